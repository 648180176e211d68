//go:build unix

package bolt

import (
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
)

// inheritOwner gives file the permissions of old, the data file that it comes
// from. When root made it, it also gets that file's owner or, if old is nil, its
// folder's. Otherwise a tool run with sudo would lock the service out.
func inheritOwner(file *os.File, old fs.FileInfo) (err error) {
	model := old
	if old != nil {
		_ = file.Chmod(old.Mode().Perm()) // Some file systems keep no permissions.
	} else if model, err = os.Stat(filepath.Dir(file.Name())); err != nil {
		return err
	}
	owner, ok := model.Sys().(*syscall.Stat_t)
	if !ok || os.Geteuid() != 0 {
		return nil
	}
	if err := file.Chown(int(owner.Uid), int(owner.Gid)); err != nil && old != nil {
		return err
	}
	return nil // A new file is of use even in a container that forbids giving it away.
}
