package fakediscord

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

type gateway struct {
	mu    sync.Mutex
	links []*Link
	live  atomic.Pointer[Link]

	sequence            atomic.Int64
	identifies, resumes atomic.Int32
	sessionEnded        atomic.Bool
}

// Link is one Gateway connection.
type Link struct {
	conn    *websocket.Conn
	writing sync.Mutex
	silent  atomic.Bool
}

// Send writes one message as it is.
func (l *Link) Send(message string) error {
	l.writing.Lock()
	defer l.writing.Unlock()
	return l.conn.WriteMessage(websocket.TextMessage, []byte(message))
}

// CloseWith sends a close code.
func (l *Link) CloseWith(code int) error {
	return l.conn.WriteControl(websocket.CloseMessage, websocket.FormatCloseMessage(code, ""), time.Now().Add(time.Second))
}

// Drop cuts the connection without a word.
func (l *Link) Drop() error { return l.conn.Close() }

// GoSilent stops acknowledging heartbeats.
func (l *Link) GoSilent() { l.silent.Store(true) }

// Link waits for a live connection other than previous, which may be nil.
func (s *Server) Link(previous *Link) (link *Link) {
	s.tb.Helper()
	Eventually(s.tb, "a Gateway connection", func() bool {
		link = s.gateway.live.Load()
		return link != nil && link != previous
	})
	return link
}

// Handshakes counts the Identify and Resume messages so far.
func (s *Server) Handshakes() (identifies, resumes int) {
	return int(s.gateway.identifies.Load()), int(s.gateway.resumes.Load())
}

func (g *gateway) dispatch(event string, data []byte) error {
	link := g.live.Load()
	if link == nil {
		return errors.New("the bot is not connected")
	}
	return g.send(link, event, data)
}

func (g *gateway) send(link *Link, event string, data []byte) error {
	return link.Send(fmt.Sprintf(`{"op":0,"s":%d,"t":%q,"d":%s}`, g.sequence.Add(1), event, data))
}

func (g *gateway) closeAll() {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, link := range g.links {
		_ = link.Drop()
	}
}

func (s *Server) serveGateway(w http.ResponseWriter, r *http.Request) {
	conn, err := (&websocket.Upgrader{}).Upgrade(w, r, nil)
	if err != nil {
		return
	}
	defer conn.Close()
	g, link := &s.gateway, &Link{conn: conn}
	defer g.live.CompareAndSwap(link, nil)
	g.mu.Lock()
	g.links = append(g.links, link)
	number := len(g.links)
	g.mu.Unlock()
	takenOver := func(greeted bool) bool {
		return s.options.Handshake != nil && s.options.Handshake(link, number, greeted)
	}

	if !takenOver(false) {
		interval := cmp.Or(s.options.Heartbeat, 41250*time.Millisecond)
		err = link.Send(fmt.Sprintf(`{"op":10,"d":{"heartbeat_interval":%d}}`, interval.Milliseconds()))
	}
	for err == nil {
		var message gatewayMessage
		if err = conn.ReadJSON(&message); err == nil {
			err = s.answer(link, message, takenOver)
		}
	}
	if websocket.IsCloseError(err, websocket.CloseNormalClosure, websocket.CloseGoingAway) {
		g.sessionEnded.Store(true)
	}
}

type gatewayMessage struct {
	Op   int
	Data json.RawMessage `json:"d"`
}

func (s *Server) answer(link *Link, message gatewayMessage, takenOver func(greeted bool) bool) error {
	const opHeartbeat, opIdentify = 1, 2
	g := &s.gateway
	if message.Op == opHeartbeat {
		if link.silent.Load() {
			return nil
		}
		return link.Send(`{"op":11}`)
	}
	var hello struct {
		Token   string
		Intents int
	}
	const privileged = 1<<1 | 1<<8 | 1<<15
	if err := json.Unmarshal(message.Data, &hello); err != nil || hello.Intents&privileged != 0 {
		s.tb.Errorf("fake Discord: op %d with intents %d: %v", message.Op, hello.Intents, err)
	}
	event := "RESUMED"
	if message.Op == opIdentify {
		event = "READY"
		g.identifies.Add(1)
		g.sessionEnded.Store(false)
	} else {
		g.resumes.Add(1)
	}
	switch {
	case takenOver(true):
		return nil
	case hello.Token != "Bot "+Token:
		return link.CloseWith(4004)
	case g.sessionEnded.Load():
		return link.Send(`{"op":9,"d":false}`)
	}
	defer g.live.Store(link)
	return g.send(link, event, fmt.Appendf(nil, `{"v":9,"session_id":"fake-session","user":{"id":%q,"bot":true}}`, AppID))
}
