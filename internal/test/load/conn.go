package load

import (
	"bufio"
	"bytes"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"
	"time"
)

// conn is one HTTP connection. It is leaner than http.Client, because the load
// shares its cores with the server.
type conn struct {
	net.Conn
	reader  *bufio.Reader
	request []byte
	body    bytes.Buffer
	// patience is how long one call may take.
	patience time.Duration
}

func dial(url string) (*conn, error) {
	socket, err := net.Dial("tcp", strings.TrimPrefix(url, "http://"))
	if err != nil {
		return nil, err
	}
	return &conn{Conn: socket, reader: bufio.NewReader(socket), patience: time.Minute}, nil
}

// reply is an answer without its body, which is in conn.body until the next call.
type reply struct {
	status   int
	replayed bool
}

// call sends a request with a fresh key.
func (c *conn) call(route, token, body string) (reply, error) {
	c.request = fmt.Appendf(c.request[:0],
		"%s HTTP/1.1\r\nHost: load\r\nAuthorization: Bearer %s\r\nIdempotency-Key: %016x%016x\r\nContent-Length: %d\r\n\r\n%s",
		route, token, rand.Uint64(), rand.Uint64(), len(body), body)
	if err := c.SetDeadline(time.Now().Add(c.patience)); err != nil {
		return reply{}, err
	}
	if _, err := c.Write(c.request); err != nil {
		return reply{}, err
	}
	answer, err := http.ReadResponse(c.reader, nil)
	if err != nil {
		return reply{}, err
	}
	defer answer.Body.Close()
	c.body.Reset()
	_, err = c.body.ReadFrom(answer.Body)
	return reply{answer.StatusCode, answer.Header["Idempotent-Replayed"] != nil}, err
}

// action is one kind of request.
type action func(*conn) (reply, error)

// opensBy opens the base chest as any one of the players.
func opensBy(tokens []string) action {
	return func(c *conn) (reply, error) {
		return c.call("POST /chests/base/open", tokens[rand.IntN(len(tokens))], "")
	}
}
