// Package discord carries interactions between Discord and the bot, over the
// Gateway or an HTTP endpoint, and makes the bot's other REST calls.
package discord

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"

	"mastermind/bot"
)

const (
	maxAttempts    = 4
	firstRetryWait = 100 * time.Millisecond
	attemptTimeout = 10 * time.Second
	// patience bounds the retries of a call that has no deadline of Discord's.
	patience = 30 * time.Second
)

// Client makes REST calls as one bot. No error of its holds a token.
type Client struct {
	token     string
	transport *transport
	rest      *discordgo.Session
	// replyWindow bounds the retries of an interaction's first reply.
	replyWindow time.Duration
}

// NewClient returns a Client for Discord or, if apiURL is not nil, for the
// scheme and host that stand in for it.
func NewClient(token string, apiURL *url.URL) *Client {
	c := &Client{token: token, replyWindow: firstReplyWindow, transport: &transport{apiURL: apiURL, pool: &http.Transport{
		ForceAttemptHTTP2:   true,
		MaxIdleConnsPerHost: 256, // with the default of 2, most replies in a burst would dial anew
		IdleConnTimeout:     90 * time.Second,
		TLSHandshakeTimeout: attemptTimeout,
	}}}
	c.rest = c.newSession()
	return c
}

// Close closes the kept connections.
func (c *Client) Close() { c.transport.pool.CloseIdleConnections() }

func (c *Client) newSession() *discordgo.Session {
	session, _ := discordgo.New("Bot " + c.token) // never fails
	session.Client = &http.Client{Transport: c.transport}
	session.LogLevel = discordgo.LogError - 1 // its errors print URLs, which hold tokens
	return session
}

// call is one REST request.
type call struct {
	method, path string
	payload      any // encoded as JSON; nil for none
	file         *bot.File
	deadline     time.Time // no retry starts later; default: [patience] from now
}

// do retries rate limits, server errors and lost connections, and nothing else.
func (c *Client) do(ctx context.Context, call call) (response []byte, err error) {
	contentType, body, err := call.encode()
	if err != nil {
		return nil, err
	}
	if call.deadline.IsZero() {
		call.deadline = time.Now().Add(patience)
	}
	for attempt := 1; ; attempt++ {
		if response, err = c.try(ctx, call, contentType, body); err == nil {
			return response, nil
		}
		wait := firstRetryWait<<(attempt-1) + rand.N(firstRetryWait/2)
		if refusal, ok := errors.AsType[*apiError](err); ok {
			if attempt > 1 && refusal.Code == discordgo.ErrCodeInteractionHasAlreadyBeenAcknowledged {
				return nil, nil // an earlier attempt got through after all
			}
			if !refusal.passing() {
				return nil, err
			}
			wait = max(wait, refusal.wait())
		}
		if attempt == maxAttempts || time.Until(call.deadline) < wait || !sleep(ctx, wait) {
			return nil, err
		}
	}
}

func (c *Client) try(ctx context.Context, call call, contentType string, body []byte) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	// The session's own limiter keeps a bucket for every interaction for good,
	// and lets only one edit through at a time.
	bucket := discordgo.NewRatelimiter().LockBucket("")
	response, err := c.rest.RequestWithLockedBucket(call.method, discordgo.EndpointAPI+call.path, contentType, body, bucket, 0, discordgo.WithContext(ctx))
	if withURL, ok := errors.AsType[*url.Error](err); ok {
		err = withURL.Err
	}
	return response, err
}

func (c call) encode() (contentType string, body []byte, err error) {
	switch {
	case c.file != nil:
		file := &discordgo.File{Name: c.file.Name, ContentType: http.DetectContentType(c.file.Data), Reader: bytes.NewReader(c.file.Data)}
		return discordgo.MultipartBodyWithJSON(c.payload, []*discordgo.File{file})
	case c.payload != nil:
		body, err = json.Marshal(c.payload)
	}
	return "application/json", body, err
}

func get[T any](ctx context.Context, c *Client, path string) (result T, err error) {
	response, err := c.do(ctx, call{method: http.MethodGet, path: path})
	if err == nil {
		err = json.Unmarshal(response, &result)
	}
	return result, err
}
