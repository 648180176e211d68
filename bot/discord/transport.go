package discord

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"time"
)

// apiError is any answer from 400 up.
type apiError struct {
	Status     int             `json:"-"`
	Code       int             `json:"code"`
	Message    string          `json:"message"`
	Fields     json.RawMessage `json:"errors"`
	RetryAfter float64         `json:"retry_after"` // seconds
}

func (e *apiError) Error() string {
	return fmt.Sprintf("Discord answered %d, code %d: %s%s", e.Status, e.Code, e.Message, e.Fields)
}

func (e *apiError) wait() time.Duration { return time.Duration(e.RetryAfter * float64(time.Second)) }

func (e *apiError) passing() bool {
	return e.Status == http.StatusTooManyRequests || e.Status >= http.StatusInternalServerError
}

// transport aims requests at apiURL, and turns refusals into an [*apiError]
// before discordgo can retry them without bound or lose their status.
type transport struct {
	apiURL *url.URL
	pool   *http.Transport
}

func (t *transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if t.apiURL != nil {
		target := *request.URL
		target.Scheme, target.Host = t.apiURL.Scheme, t.apiURL.Host
		request = request.WithContext(request.Context())
		request.URL, request.Host = &target, ""
	}
	response, err := t.pool.RoundTrip(request)
	if err != nil || response.StatusCode < http.StatusBadRequest {
		return response, err
	}
	defer response.Body.Close()
	refusal := &apiError{Status: response.StatusCode}
	refusal.RetryAfter, _ = strconv.ParseFloat(response.Header.Get("Retry-After"), 64)
	body, _ := io.ReadAll(io.LimitReader(response.Body, 1<<14))
	_ = json.Unmarshal(body, refusal) // a proxy's page is no JSON, and may echo the URL
	return nil, refusal
}
