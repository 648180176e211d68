//go:build !unix

package bolt

import (
	"io/fs"
	"os"
)

// inheritOwner has nothing to do where a file takes its permissions from its folder.
func inheritOwner(*os.File, fs.FileInfo) error { return nil }
