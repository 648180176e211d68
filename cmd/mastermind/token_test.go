package main

import (
	"os"
	"testing"
)

func TestAMissingTokenPointsAtFilesThatLieUnread(t *testing.T) {
	for _, name := range []string{".env", "config.yml"} {
		isolate(t)
		if err := os.WriteFile(name, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		expectRun(t, "", "check", exitFailure, name+" lies here, but is not read")
		expectRun(t, "", "run", exitFailure, name+" lies here, but is not read")
	}
}
