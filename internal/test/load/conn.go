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
	// opens is how many were ordered, and wins how many of them gave a card.
	opens, wins int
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
	return reply{status: answer.StatusCode, replayed: answer.Header["Idempotent-Replayed"] != nil}, err
}

// action is one kind of request.
type action func(*conn) (reply, error)

// order is a request that opens a chest some number of times.
type order struct {
	route, body string
	opens       int
}

var (
	plainOpen  = order{route: "POST /chests/base/open", opens: 1}
	tenAtOnce  = order{route: "POST /chests/base/opens", body: `{"count":10}`, opens: 10}
	bannerOpen = order{route: "POST /chests/banner/open", body: `{"expected_cost":{"gems":160}}`, opens: 1}
)

// by sends the order as any one of the players.
func (o order) by(tokens []string) action {
	return func(c *conn) (reply, error) {
		answer, err := c.call(o.route, tokens[rand.IntN(len(tokens))], o.body)
		answer.opens, answer.wins = o.opens, countWins(c.body.Bytes())
		return answer, err
	}
}

// countWins counts the opens of an answer that gave a new card, or a further copy of one.
func countWins(body []byte) (wins int) {
	for open := range bytes.SplitSeq(body, []byte(`"open_id"`)) {
		if bytes.Contains(open, []byte(`"NEW"`)) || bytes.Contains(open, []byte(`"COPY"`)) {
			wins++
		}
	}
	return wins
}
