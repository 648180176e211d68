package storage

import (
	"fmt"
	"net"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// behindPgBouncer returns a URL that reaches the database through PgBouncer, in
// transaction mode with few sessions. Without PgBouncer it skips the test or,
// under CI=true, fails it.
func behindPgBouncer(t *testing.T, database string) string {
	program, err := exec.LookPath("pgbouncer")
	if err != nil {
		program, err = exec.LookPath("/usr/sbin/pgbouncer") // Debian keeps it off a user's PATH.
	}
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	address, err := url.Parse(database)
	must(t, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	port := listener.Addr().(*net.TCPAddr).Port
	must(t, listener.Close())

	config := filepath.Join(t.TempDir(), "pgbouncer.ini")
	must(t, os.WriteFile(config, fmt.Appendf(nil, `[databases]
* = host=127.0.0.1 port=%s user=%s
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = %d
unix_socket_dir =
auth_type = any
pool_mode = transaction
default_pool_size = 3
`, address.Port(), address.User.Username(), port), 0o600))
	pooler := exec.Command(program, config)
	if os.Geteuid() == 0 { // It refuses to run as root.
		pooler.Args = append(pooler.Args, "--user=postgres")
	}
	var log strings.Builder
	pooler.Stderr = &log
	must(t, pooler.Start())
	exited := make(chan struct{})
	go func() { _ = pooler.Wait(); close(exited) }()
	t.Cleanup(func() { _ = pooler.Process.Kill(); <-exited })

	address.Host = fmt.Sprint("127.0.0.1:", port)
	for {
		if conn, err := net.Dial("tcp", address.Host); err == nil {
			must(t, conn.Close())
			return address.String()
		}
		select {
		case <-exited:
			t.Fatalf("PgBouncer exited:\n%s", &log)
		case <-time.After(10 * time.Millisecond):
		}
	}
}
