// Package postgrestest runs a throwaway PostgreSQL cluster on loopback, for tests.
package postgrestest

import (
	"fmt"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"sync/atomic"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Password is in every URL of a cluster, so that a test can look for it in logs.
const Password = "pg-hunter2"

// Cluster is a running PostgreSQL server.
type Cluster struct {
	bin, dir  string
	port      int
	databases atomic.Int32
}

// New starts a cluster that lasts as long as the test. Without PostgreSQL it
// skips the test or, under CI=true, fails it.
func New(tb testing.TB) *Cluster {
	tb.Helper()
	programs, _ := filepath.Glob("/usr/lib/postgresql/*/bin/pg_ctl") // Debian keeps them off the PATH
	if onPath, err := exec.LookPath("pg_ctl"); err == nil {
		programs = append(programs, onPath)
	}
	if len(programs) == 0 {
		const why = "PostgreSQL is not installed: pg_ctl is neither on the PATH nor under /usr/lib/postgresql"
		if os.Getenv("CI") == "true" {
			tb.Fatal(why)
		}
		tb.Skip(why)
	}

	c := &Cluster{bin: filepath.Dir(programs[len(programs)-1]), port: freePort(tb)}
	// Not tb.TempDir, which PostgreSQL's own user could not enter.
	c.dir = filepath.Join(os.TempDir(), fmt.Sprintf("mastermind-postgres-%d-%d", os.Getpid(), c.port))
	tb.Cleanup(func() {
		_ = c.command("pg_ctl", "stop", "--mode=immediate").Run() // it may be stopped already
		_ = os.RemoveAll(c.dir)
	})
	c.run(tb, "initdb", "--auth=trust", "--username=mastermind", "--encoding=UTF8", "--no-locale", "--no-sync")
	c.Start(tb)
	return c
}

// freePort stays below the ports that systems hand out by themselves, one of which
// another test could be given while the server is not yet, or no longer, listening.
func freePort(tb testing.TB) int {
	tb.Helper()
	const lowest, count = 20000, 12000
	for range 100 {
		port := lowest + rand.IntN(count)
		if listener, err := net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)); err == nil {
			listener.Close()
			return port
		}
	}
	tb.Fatal("no port is free on loopback")
	return 0
}

// Start starts the server again after Stop.
func (c *Cluster) Start(tb testing.TB) {
	tb.Helper()
	options := fmt.Sprintf("-p %d -c listen_addresses=127.0.0.1 -c unix_socket_directories=", c.port)
	c.run(tb, "pg_ctl", "start", "--wait", "--log="+filepath.Join(c.dir, "log"), "--options="+options)
}

// Stop cuts every connection and stops the server.
func (c *Cluster) Stop(tb testing.TB) {
	tb.Helper()
	c.run(tb, "pg_ctl", "stop", "--wait", "--mode=fast")
}

// Database creates an empty database and returns its URL.
func (c *Cluster) Database(tb testing.TB) string {
	tb.Helper()
	name := fmt.Sprint("test", c.databases.Add(1))
	conn, err := pgx.Connect(tb.Context(), c.url("postgres"))
	if err != nil {
		tb.Fatal(err)
	}
	defer conn.Close(tb.Context())
	if _, err := conn.Exec(tb.Context(), "CREATE DATABASE "+name); err != nil {
		tb.Fatal(err)
	}
	return c.url(name)
}

func (c *Cluster) url(database string) string {
	return fmt.Sprintf("postgres://mastermind:%s@127.0.0.1:%d/%s?sslmode=disable", Password, c.port, database)
}

func (c *Cluster) command(program string, args ...string) *exec.Cmd {
	args = append([]string{filepath.Join(c.bin, program), "--pgdata=" + c.dir}, args...)
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root
		args = append([]string{"setpriv", "--reuid=postgres", "--regid=postgres", "--clear-groups"}, args...)
	}
	command := exec.Command(args[0], args[1:]...)
	command.Dir = os.TempDir()
	return command
}

func (c *Cluster) run(tb testing.TB, program string, args ...string) {
	tb.Helper()
	if output, err := c.command(program, args...).CombinedOutput(); err != nil {
		tb.Fatalf("%s: %v\n%s", program, err, output)
	}
}
