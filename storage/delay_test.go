package storage

import (
	"io"
	"net"
	"net/url"
	"testing"
	"time"
)

// behindDelay returns a URL that reaches the database through a loopback proxy,
// which adds roundTrip to every exchange. Like a network, it lets data follow
// other data without waiting for it to arrive.
func behindDelay(tb testing.TB, database string, roundTrip time.Duration) string {
	address, err := url.Parse(database)
	must(tb, err)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(tb, err)
	tb.Cleanup(func() { listener.Close() })
	go func(target string) {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := net.Dial("tcp", target)
			if err != nil {
				client.Close()
				continue
			}
			go relayLate(client, server, roundTrip)
			go func() {
				defer server.Close()
				_, _ = io.Copy(server, client) // It ends when either side hangs up.
			}()
		}
	}(address.Host)
	address.Host = listener.Addr().String()
	return address.String()
}

func relayLate(to, from net.Conn, delay time.Duration) {
	type packet struct {
		data []byte
		due  time.Time
	}
	inFlight := make(chan packet, 1024)
	go func() {
		defer to.Close()
		for p := range inFlight {
			time.Sleep(time.Until(p.due))
			_, _ = to.Write(p.data) // The reader below notices a hang-up.
		}
	}()
	defer close(inFlight)
	for buffer := make([]byte, 64<<10); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		inFlight <- packet{append([]byte(nil), buffer[:n]...), time.Now().Add(delay)}
	}
}
