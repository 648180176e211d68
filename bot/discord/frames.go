package discord

import (
	"bufio"
	"crypto/rand"
	"encoding/binary"
	"errors"
	"io"
	"slices"

	"github.com/gorilla/websocket"
)

// This file reads and writes the WebSocket frames of RFC 6455, section 5.2.

const (
	finalBit, maskedBit = 0x80, 0x80
	opcodeBits          = 0x0f
	// A frame's second byte holds its size, or one of these to say that 2 or 8 more bytes do.
	sizeIn2Bytes, sizeIn8Bytes = 126, 127

	maxMessageSize = 16 << 20
)

// messageReader joins a server's frames into messages.
type messageReader struct {
	in      *bufio.Reader
	partial []byte
}

// next returns the next text message or control frame. Its payload is valid until the next call.
func (r *messageReader) next() (opcode byte, payload []byte, err error) {
	for {
		first, size, err := r.header()
		if err != nil {
			return 0, nil, err
		}
		start := len(r.partial)
		if size > uint64(maxMessageSize-start) {
			return 0, nil, errors.New("the Gateway sent an oversized message")
		}
		joined := slices.Grow(r.partial, int(size))[:start+int(size)]
		if _, err := io.ReadFull(r.in, joined[start:]); err != nil {
			return 0, nil, err
		}
		switch opcode := first & opcodeBits; {
		case opcode >= websocket.CloseMessage: // a control frame may come between the parts of a message
			r.partial = joined[:start]
			return opcode, joined[start:], nil
		case first&finalBit != 0:
			r.partial = joined[:0]
			return websocket.TextMessage, joined, nil
		default:
			r.partial = joined
		}
	}
}

func (r *messageReader) header() (first byte, size uint64, err error) {
	head, err := r.in.Peek(2)
	if err != nil {
		return 0, 0, err
	}
	first, size = head[0], uint64(head[1]&^maskedBit)
	length := 2
	if size >= sizeIn2Bytes {
		if length = 2 + 2; size == sizeIn8Bytes {
			length = 2 + 8
		}
		if head, err = r.in.Peek(length); err != nil {
			return 0, 0, err
		}
		size = 0
		for _, b := range head[2:] {
			size = size<<8 | uint64(b)
		}
	}
	_, err = r.in.Discard(length)
	return first, size, err
}

func appendHeader(frame []byte, opcode, masked byte, size int) []byte {
	frame = append(frame, finalBit|opcode)
	switch {
	case size < sizeIn2Bytes:
		return append(frame, masked|byte(size))
	case size < 1<<16:
		return binary.BigEndian.AppendUint16(append(frame, masked|sizeIn2Bytes), uint16(size))
	default:
		return binary.BigEndian.AppendUint64(append(frame, masked|sizeIn8Bytes), uint64(size))
	}
}

// appendServerFrame appends a whole message as a server sends it.
func appendServerFrame(frames []byte, opcode byte, payload []byte) []byte {
	return append(appendHeader(frames, opcode, 0, len(payload)), payload...)
}

// clientFrame returns a message as a client must send it, under a random mask.
func clientFrame(opcode byte, payload []byte) []byte {
	var mask [4]byte
	_, _ = rand.Read(mask[:]) // it never fails
	frame := append(appendHeader(nil, opcode, maskedBit, len(payload)), mask[:]...)
	for i, b := range payload {
		frame = append(frame, b^mask[i%len(mask)])
	}
	return frame
}
