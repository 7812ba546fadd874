// Package client is the command-line player of the chest game: it talks to a
// server, remembers a login, and checks the server's rolls.
package client

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"
)

const (
	attemptTimeout = 15 * time.Second
	firstPause     = 100 * time.Millisecond
	longestPause   = 2 * time.Second
	// maxAnswer leaves room for the largest catalog.
	maxAnswer = 256 << 20
)

// Refusal is an answer that is not a success.
type Refusal struct {
	Status  int    `json:"status"`
	Code    string `json:"code"`
	Message string `json:"message"`

	retryAfter time.Duration
	// repeated says that an earlier attempt may have gone through.
	repeated bool
}

func (r *Refusal) Error() string { return fmt.Sprintf("%.500s (%.70s)", r.Message, r.Code) }

func refusedWith(err error, status int) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	return ok && refusal.Status == status
}

// Server is a Baule server, and how to talk to it.
type Server struct {
	// URL has no slash at its end: see [ParseServerURL].
	URL string
	// Patience is how long a request is repeated while it gets no answer, a 5xx or a 429.
	Patience time.Duration
	// Notify, if set, hears why a request is being repeated, and what became of an interrupted order.
	Notify func(text string)
}

func (s Server) notify(format string, args ...any) {
	if s.Notify != nil {
		s.Notify(fmt.Sprintf(format, args...))
	}
}

// ParseServerURL checks an address, and adds http:// if it has no scheme.
func ParseServerURL(text string) (string, error) {
	if !strings.Contains(text, "://") {
		text = "http://" + text
	}
	u, err := url.Parse(text)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || u.User != nil || u.RawQuery != "" || u.Fragment != "" {
		return "", errors.New("the server must be an address such as https://play.example.com")
	}
	return strings.TrimRight(u.String(), "/"), nil
}

// A redirect would take a password or a token to an address that the player did not give.
var httpClient = &http.Client{CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}

type request struct {
	method, path string
	body         any
	token, key   string
}

// send repeats the request until it has a definite answer, and decodes that into out.
func (s Server) send(ctx context.Context, r request, out any) error {
	deadline := time.Now().Add(s.Patience)
	for pause := firstPause; ; pause = min(2*pause, longestPause) {
		answer, err := s.attempt(ctx, r)
		if err == nil {
			return s.decode(answer, out)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
		wait := pause
		if refusal, ok := errors.AsType[*Refusal](err); ok {
			refusal.repeated = pause > firstPause
			if refusal.Status < 500 && refusal.Status != http.StatusTooManyRequests {
				return err
			}
			wait = max(wait, refusal.retryAfter)
		}
		if time.Until(deadline) < wait {
			return err
		}
		if pause == firstPause {
			s.notify("%v; trying again for up to %v", err, s.Patience)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(wait):
		}
	}
}

func (s Server) decode(answer []byte, out any) error {
	if out == nil {
		return nil
	}
	err := json.Unmarshal(answer, out)
	if err != nil {
		return s.notBaule(err.Error())
	}
	return nil
}

func (s Server) notBaule(why string) error {
	return fmt.Errorf("%s does not answer as a Baule server: %s", s.URL, why)
}

func (s Server) attempt(ctx context.Context, r request) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	outgoing, err := s.build(ctx, r)
	if err != nil {
		return nil, err
	}
	response, err := httpClient.Do(outgoing)
	if err != nil {
		return nil, fmt.Errorf("no answer from %s: %w", s.URL, errors.Unwrap(err))
	}
	defer response.Body.Close()
	answer, err := io.ReadAll(io.LimitReader(response.Body, maxAnswer))
	if err != nil {
		return nil, fmt.Errorf("no whole answer from %s: %w", s.URL, err)
	}
	if response.StatusCode/100 != 2 {
		return nil, s.refusal(response, answer)
	}
	return answer, nil
}

func (s Server) build(ctx context.Context, r request) (*http.Request, error) {
	var body []byte
	if r.body != nil {
		var err error
		if body, err = json.Marshal(r.body); err != nil {
			return nil, err
		}
	}
	outgoing, err := http.NewRequestWithContext(ctx, r.method, s.URL+r.path, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if r.body != nil {
		outgoing.Header.Set("Content-Type", "application/json")
	}
	if r.token != "" {
		outgoing.Header.Set("Authorization", "Bearer "+r.token)
	}
	if r.key != "" {
		outgoing.Header.Set("Idempotency-Key", r.key)
	}
	return outgoing, nil
}

func (s Server) refusal(response *http.Response, answer []byte) *Refusal {
	refusal := new(Refusal)
	if json.Unmarshal(answer, refusal) != nil || refusal.Code == "" {
		refusal.Code, refusal.Message = "HTTP_"+strconv.Itoa(response.StatusCode), s.URL+" answered "+response.Status
		if location := response.Header.Get("Location"); location != "" {
			refusal.Message += ", pointing to " + location
		}
	}
	seconds, _ := strconv.ParseInt(response.Header.Get("Retry-After"), 10, 32)
	refusal.Status, refusal.retryAfter = response.StatusCode, time.Duration(seconds)*time.Second
	if seconds > 0 {
		refusal.Message += fmt.Sprintf("; wait %v", refusal.retryAfter)
	}
	return refusal
}
