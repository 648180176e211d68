package discord

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"math"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// handshakeTimeout bounds each wait until the Gateway has answered Identify or Resume.
const handshakeTimeout = 6 * time.Second

var (
	errReconnect   = errors.New("the Gateway asked for a reconnect")
	errSessionOver = errors.New("the Gateway ended the session")
)

// link is the connection under discordgo's WebSocket, above TLS. It follows the
// frames that arrive, and ends the connection on those that discordgo v0.28.1
// mishandles: it deadlocks on op 7 or 11 inside Open, answers op 9 with an
// Identify that no budget covers, drops close codes, and waits for ever in silence.
//
// Ending the connection here also keeps discordgo from sending close code 1000,
// which would make the session impossible to resume.
type link struct {
	net.Conn
	in *bufio.Reader

	upgraded bool
	unread   uint64 // bytes of the current frame
	messages int
	silence  time.Duration // the longest that a live Gateway can be quiet
	greeted  atomic.Bool   // Hello came, so Identify or Resume went out

	end   sync.Once
	ended chan struct{}
	cause error // set before ended closes
}

func newLink(conn net.Conn) *link {
	return &link{Conn: conn, in: bufio.NewReaderSize(conn, 1<<14), silence: handshakeTimeout, ended: make(chan struct{})}
}

func (l *link) Close() error { return l.fail(net.ErrClosed) }

func (l *link) fail(cause error) (err error) {
	l.end.Do(func() {
		l.cause, err = cause, l.Conn.Close()
		close(l.ended)
	})
	return err
}

func (l *link) Read(p []byte) (n int, err error) {
	for l.unread == 0 && err == nil {
		wait := l.silence
		if l.opening() {
			wait = handshakeTimeout
		}
		_ = l.SetReadDeadline(time.Now().Add(wait)) // if it fails, so does the read
		if l.upgraded {
			err = l.peekFrame()
		} else {
			err = l.peekUpgrade()
		}
	}
	if err == nil {
		n, err = l.in.Read(p[:min(uint64(len(p)), l.unread)])
		l.unread -= uint64(n)
	}
	if err != nil {
		_ = l.fail(err)
	}
	return n, err
}

// opening reports whether discordgo is still inside Open, which reads two messages.
func (l *link) opening() bool { return l.messages < 2 }

func (l *link) peekUpgrade() error {
	for size := 1; ; size++ {
		head, err := l.in.Peek(size)
		if err != nil {
			return err
		}
		if bytes.HasSuffix(head, []byte("\r\n\r\n")) {
			l.upgraded, l.unread = true, uint64(size)
			if !bytes.HasPrefix(head, []byte("HTTP/1.1 101")) {
				l.unread = math.MaxUint64 // a refusal: no frames follow
			}
			return nil
		}
	}
}

// peekFrame reads the header of RFC 6455, section 5.2. A server's frames have no mask.
func (l *link) peekFrame() error {
	const final, maxControlMessage, maxFrameSize = 0x80, 256, 64 << 20
	head, err := l.in.Peek(2)
	if err != nil {
		return err
	}
	opcode, whole, headSize, size := head[0]&0x0f, head[0]&final != 0, 2, uint64(head[1]&0x7f)
	if size >= 126 {
		headSize += 2 + 6*int(size-126)
		if head, err = l.in.Peek(headSize); err != nil {
			return err
		}
		size = 0
		for _, b := range head[2:] {
			size = size<<8 | uint64(b)
		}
	}
	if size > maxFrameSize {
		return errors.New("the Gateway sent an oversized frame")
	}
	l.unread = uint64(headSize) + size
	if size <= maxControlMessage {
		frame, err := l.in.Peek(int(l.unread))
		if err != nil {
			return err
		}
		if keep, err := l.inspect(opcode, frame[headSize:]); err != nil {
			return err
		} else if !keep {
			l.unread = 0
			_, err = l.in.Discard(len(frame))
			return err
		}
	}
	if whole && opcode < websocket.CloseMessage {
		l.messages++
	}
	return nil
}

func (l *link) inspect(opcode byte, payload []byte) (keep bool, err error) {
	const opReconnect, opInvalidSession, opHello, opHeartbeatAck = 7, 9, 10, 11
	if opcode == websocket.CloseMessage && len(payload) >= 2 {
		return false, &websocket.CloseError{Code: int(binary.BigEndian.Uint16(payload))}
	}
	var event struct {
		Op   int             `json:"op"`
		Data json.RawMessage `json:"d"`
	}
	_ = json.Unmarshal(payload, &event) // what is no JSON is discordgo's to refuse
	switch event.Op {
	case opReconnect:
		return false, errReconnect
	case opInvalidSession:
		if string(event.Data) == "true" {
			return false, errReconnect
		}
		return false, errSessionOver
	case opHello:
		var hello struct {
			Interval time.Duration `json:"heartbeat_interval"`
		}
		if json.Unmarshal(event.Data, &hello) != nil || hello.Interval <= 0 {
			return false, errors.New("the Gateway's Hello has no heartbeat interval")
		}
		l.silence = hello.Interval*time.Millisecond + handshakeTimeout // each heartbeat is acknowledged
		l.greeted.Store(true)
	case opHeartbeatAck:
		return !l.opening(), nil
	}
	return true, nil
}
