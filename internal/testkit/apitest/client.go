package apitest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"testing"
)

var transport = &http.Transport{MaxIdleConnsPerHost: 128}

// Client calls a server. It is safe for concurrent use.
type Client struct {
	URL    string
	t      testing.TB
	header http.Header
}

// NewClient calls the server at url, which may be another process.
func NewClient(t testing.TB, url string) *Client {
	return &Client{URL: url, t: t, header: http.Header{}}
}

// With returns a client that also sends a header.
func (c *Client) With(name, value string) *Client {
	header := c.header.Clone()
	header.Set(name, value)
	return &Client{c.URL, c.t, header}
}

// WithToken returns a client that sends a bearer token.
func (c *Client) WithToken(token string) *Client { return c.With("Authorization", "Bearer "+token) }

// WithKey returns a client that sends an Idempotency-Key.
func (c *Client) WithKey(key string) *Client { return c.With("Idempotency-Key", key) }

// At returns a client with the same headers for another server.
func (c *Client) At(url string) *Client { return &Client{url, c.t, c.header} }

// Get sends a GET.
func (c *Client) Get(path string) *Answer {
	c.t.Helper()
	return c.Do(http.MethodGet, path, nil)
}

// Post sends a POST.
func (c *Client) Post(path string, body any) *Answer {
	c.t.Helper()
	return c.Do(http.MethodPost, path, body)
}

// Do sends a request. body is nil, a string to send as it is, or a value to send
// as JSON. A 500, or an answer that the OpenAPI file does not describe, fails the test.
func (c *Client) Do(method, path string, body any) *Answer {
	c.t.Helper()
	answer, err := c.Try(method, path, body)
	if err != nil {
		c.t.Errorf("%s %s: %v", method, path, err)
	}
	return answer
}

// Try is Do for a server that may be down.
func (c *Client) Try(method, path string, body any) (*Answer, error) {
	c.t.Helper()
	answer := &Answer{t: c.t, call: method + " " + path}
	var content []byte
	if text, isText := body.(string); isText {
		content = []byte(text)
	} else if body != nil {
		content, _ = json.Marshal(body)
	}
	request, err := http.NewRequest(method, c.URL+path, bytes.NewReader(content))
	if err != nil {
		return answer, err
	}
	request.Header = c.header.Clone()
	response, err := transport.RoundTrip(request)
	if err != nil {
		return answer, err
	}
	defer response.Body.Close()
	if answer.Body, err = io.ReadAll(response.Body); err != nil {
		return answer, err
	}
	answer.Status, answer.Header = response.StatusCode, response.Header
	if answer.Status == http.StatusInternalServerError {
		c.t.Errorf("%s: 500 %s", answer.call, answer.Body)
	}
	if err := conform(request, answer); err != nil {
		c.t.Errorf("%s: the answer does not match the OpenAPI file: %v", answer.call, err)
	}
	return answer, nil
}

// Answer is what the server said.
type Answer struct {
	Status int
	Header http.Header
	Body   []byte
	t      testing.TB
	call   string
}

// Want stops the test unless the answer has this status.
func (a *Answer) Want(status int) *Answer {
	a.t.Helper()
	if a.Status != status {
		a.t.Fatalf("%s: got %d %.500s, want %d", a.call, a.Status, a.Body, status)
	}
	return a
}

// WantError stops the test unless the answer is this refusal.
func (a *Answer) WantError(status int, code string) *Answer {
	a.t.Helper()
	if a.Want(status); !bytes.Contains(a.Body, []byte(`"code":"`+code+`"`)) {
		a.t.Fatalf("%s: got %.500s, want the code %s", a.call, a.Body, code)
	}
	return a
}

// Into decodes the body.
func (a *Answer) Into(value any) {
	a.t.Helper()
	if err := json.Unmarshal(a.Body, value); err != nil {
		a.t.Fatalf("%s: %v in %.500s", a.call, err, a.Body)
	}
}

// As decodes the body of a 200.
func As[T any](a *Answer) (value T) {
	a.t.Helper()
	a.Want(http.StatusOK).Into(&value)
	return value
}

// Statuses counts answers by status.
func Statuses(answers []*Answer) map[int]int {
	counts := map[int]int{}
	for _, answer := range answers {
		counts[answer.Status]++
	}
	return counts
}

// String is the body, so that an answer can be compared with a text.
func (a *Answer) String() string { return string(a.Body) }
