package engineio

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
)

type echo struct{ session *Session }

func (e echo) Receive(text []byte) { e.session.Send(Message(text)) }
func (echo) Closed()               {}

type rig struct {
	*testing.T
	server   *Server
	url      string
	sessions chan *Session
}

func newRig(t *testing.T, options Options) *rig {
	t.Parallel()
	r := &rig{T: t, sessions: make(chan *Session, 100)}
	options.Accept = func(_ *http.Request, s *Session) (Receiver, error) {
		r.sessions <- s
		return echo{s}, nil
	}
	r.server = NewServer(options)
	web := httptest.NewUnstartedServer(r.server)
	web.Config.WriteTimeout, web.Config.ReadTimeout = time.Second, time.Second
	web.Start()
	t.Cleanup(web.Close)
	t.Cleanup(r.server.Close)
	r.url = web.URL + "/?EIO=4&transport="
	return r
}

func (r *rig) request(method, url, body string, headers ...string) (*http.Response, string) {
	request, _ := http.NewRequestWithContext(r.Context(), method, url, strings.NewReader(body))
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return &http.Response{}, err.Error()
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response, string(text)
}

func (r *rig) expect(method, url, body string, status int, want string) {
	r.Helper()
	if response, got := r.request(method, url, body); response.StatusCode != status || !strings.Contains(got, want) {
		r.Fatalf("%s %q: got %d %q, want %d %q", method, body, response.StatusCode, got, status, want)
	}
}

func (r *rig) polling() (*Session, string) {
	_, text := r.request("GET", r.url+"polling", "")
	var open struct{ SID string }
	if err := json.Unmarshal([]byte(text[1:]), &open); err != nil {
		r.Fatalf("handshake %q: %v", text, err)
	}
	return <-r.sessions, r.url + "polling&sid=" + open.SID
}

// held starts a poll and waits until the server holds it.
func (r *rig) held(s *Session, url string) <-chan string {
	answer := make(chan string, 1)
	go func() {
		_, text := r.request("GET", url, "")
		answer <- text
	}()
	for waiting := false; !waiting; time.Sleep(time.Millisecond) {
		s.mu.Lock()
		waiting = s.waiting != nil
		s.mu.Unlock()
	}
	return answer
}

func (r *rig) dial(query string) *websocket.Conn {
	conn, _, err := websocket.Dial(r.Context(), r.url+"websocket"+query, nil)
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { _ = conn.CloseNow() })
	return conn
}

func (r *rig) socket() (*Session, *websocket.Conn) {
	conn := r.dial("")
	r.hear(conn, `0{"sid":`)
	return <-r.sessions, conn
}

func (r *rig) say(conn *websocket.Conn, text string) {
	_ = conn.Write(r.Context(), websocket.MessageText, []byte(text))
}

func (r *rig) hear(conn *websocket.Conn, prefix string) {
	r.Helper()
	ctx, cancel := context.WithTimeout(r.Context(), 20*time.Second)
	defer cancel()
	if _, got, err := conn.Read(ctx); err != nil || !bytes.HasPrefix(got, []byte(prefix)) {
		r.Fatalf("heard %.40q, %v; want %q", got, err, prefix)
	}
}

func (r *rig) ends(s *Session) {
	r.Helper()
	select {
	case <-s.Context().Done():
	case <-time.After(8 * time.Second):
		r.Fatal("the session is still open")
	}
}

func TestWrongHandshakesAreRefused(t *testing.T) {
	r := newRig(t, Options{})
	r.expect("GET", strings.Replace(r.url, "EIO=4", "EIO=3", 1)+"polling", "", 400, `"code":5`)
	r.expect("GET", r.url+"pigeon", "", 400, `"code":0`)
	r.expect("GET", r.url+"polling&sid=%00", "", 400, `"code":1`)
	r.expect("POST", r.url+"polling", "", 400, `"code":2`)
	r.expect("GET", r.url+"websocket", "", 426, "Upgrade")
	r.ends(<-r.sessions)
}

func TestOrigins(t *testing.T) {
	r := newRig(t, Options{Origins: []string{"https://game.example"}})
	own, _, _ := strings.Cut(r.url, "/?")
	for origin, allowed := range map[string]bool{
		own: true, "https://game.example": true,
		"http://game.example": false, "https://game.example.org": false, "null": false, "http://127.0.0.1:1": false,
	} {
		response, _ := r.request("GET", r.url+"polling", "", "Origin", origin)
		conn, _, err := websocket.Dial(t.Context(), r.url+"websocket", &websocket.DialOptions{HTTPHeader: http.Header{"Origin": {origin}}})
		if err == nil {
			_ = conn.CloseNow()
		}
		if (response.StatusCode == 200) != allowed || (err == nil) != allowed {
			t.Errorf("%s: polling got %d and WebSocket %v", origin, response.StatusCode, err)
		}
		if cors := response.Header.Get("Access-Control-Allow-Origin"); (cors == origin) != (origin == "https://game.example") {
			t.Errorf("%s: Access-Control-Allow-Origin is %q", origin, cors)
		}
		if got := response.Header.Get("Access-Control-Allow-Credentials"); (got == "true") != (origin == "https://game.example") {
			t.Errorf("%s: Access-Control-Allow-Credentials is %q", origin, got)
		}
	}
}

func TestPollOutlastsTheHTTPServersTimeouts(t *testing.T) {
	r := newRig(t, Options{})
	s, url := r.polling()
	answer := r.held(s, url)
	time.Sleep(1200 * time.Millisecond)
	r.expect("POST", url, "4città", 200, "ok")
	if got := <-answer; got != "4città" {
		t.Fatalf("got %q", got)
	}
	r.expect("POST", url, "4a\x1e4b", 200, "ok")
	r.expect("GET", url, "", 200, "4a\x1e4b")
}

func TestOverlappingPollsEndTheSession(t *testing.T) {
	r := newRig(t, Options{})
	s, url := r.polling()
	answer := r.held(s, url)
	r.expect("GET", url, "", 400, "already")
	if got := <-answer; got != "1" {
		t.Fatalf("the first poll got %q", got)
	}
}

func TestBadInputEndsTheSession(t *testing.T) {
	r := newRig(t, Options{})
	for body, status := range map[string]int{
		"": 400, "9": 400, "bAAAA": 400, "4\xff": 400, "2probe": 400, "5": 400,
		"4" + strings.Repeat("x", maxPayload): 413,
	} {
		s, url := r.polling()
		r.expect("POST", url, body, status, "")
		r.ends(s)
		s, conn := r.socket()
		r.say(conn, body)
		r.ends(s)
	}
	s, url := r.polling()
	r.expect("POST", url, strings.Repeat("6\x1e", 2000)+"6", 400, "too many")
	r.ends(s)
	s, conn := r.socket()
	_ = conn.Write(t.Context(), websocket.MessageBinary, []byte("4a"))
	r.ends(s)
}

func TestUpgradeKeepsTheOrder(t *testing.T) {
	r := newRig(t, Options{})
	s, url := r.polling()
	answer := r.held(s, url)
	conn := r.dial("&sid=" + s.id)
	r.say(conn, "2probe")
	r.hear(conn, "3probe")
	if got := <-answer; got != "6" {
		t.Fatalf("the held poll got %q", got)
	}
	r.expect("GET", url, "", 200, "6")
	s.Send(Packet("4first"))
	r.say(conn, "5")
	r.say(conn, "4second")
	r.hear(conn, "4first")
	r.hear(conn, "4second")

	r.expect("GET", url, "", 400, "already")
	r.expect("POST", url, "4late", 400, "WebSocket")
	r.expect("GET", r.url+"websocket&sid="+s.id, "", 400, "already")
	r.say(conn, "4third")
	r.hear(conn, "4third")
}

func TestUpgradeTakesAnyNumberOfProbes(t *testing.T) {
	for name, probes := range map[string]int{"none, as socket.io-client-csharp sends": 0, "a repeated one": 2} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, Options{})
			s, url := r.polling()
			answer := r.held(s, url)
			conn := r.dial("&sid=" + s.id)
			for range probes {
				r.say(conn, "2probe")
				r.hear(conn, "3probe")
			}
			r.say(conn, "5")
			r.say(conn, "4first")
			r.hear(conn, "4first")
			if got := <-answer; got != "6" {
				t.Fatalf("the held poll got %q", got)
			}
		})
	}
}

func TestPollingOutlivesAFailedUpgrade(t *testing.T) {
	r := newRig(t, Options{})
	s, url := r.polling()
	conn := r.dial("&sid=" + s.id)
	r.say(conn, "2wrong")
	if _, _, err := conn.Read(t.Context()); err == nil {
		t.Fatal("a wrong probe was answered")
	}
	r.expect("POST", url, "4a", 200, "ok")
	r.expect("GET", url, "", 200, "4a")
}

func TestHeartbeat(t *testing.T) {
	r := newRig(t, Options{PingInterval: 10 * time.Millisecond, PingTimeout: 2 * time.Second})
	vanished, _ := r.polling()
	s, conn := r.socket()
	for range 3 {
		r.hear(conn, "2")
		r.say(conn, "3")
	}
	r.ends(s)
	r.ends(vanished)
}

func TestSlowReadersAreDroppedAndHoldNobodyUp(t *testing.T) {
	r := newRig(t, Options{WriteTimeout: time.Hour})
	deaf, _ := r.socket()
	absent, _ := r.polling()
	good, conn := r.socket()
	for i := 0; deaf.Context().Err() == nil || absent.Context().Err() == nil; i++ {
		if i == 2000 {
			t.Fatal("60 MB are queued")
		}
		prefix := "4" + strconv.Itoa(i)
		for _, s := range []*Session{deaf, absent, good} {
			s.Send(Packet(prefix + strings.Repeat("x", 30_000)))
		}
		r.hear(conn, prefix)
	}
}

func TestAStuckWriteEndsTheSession(t *testing.T) {
	r := newRig(t, Options{WriteTimeout: 100 * time.Millisecond})
	s, _ := r.socket()
	// One packet at a time, so that the queue's own limit is never met.
	for deadline := time.Now().Add(15 * time.Second); s.Context().Err() == nil; time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatal("the session is still open")
		}
		s.mu.Lock()
		if !s.writing {
			s.enqueue(make(Packet, 200_000))
		}
		s.mu.Unlock()
	}
}

func TestCloseSendsWhatIsQueuedAndRefusesNewSessions(t *testing.T) {
	r := newRig(t, Options{})
	polled, url := r.polling()
	answer := r.held(polled, url)
	r.polling() // never polls again
	s, conn := r.socket()
	s.Send(Packet("4last"))
	r.server.Close()

	r.hear(conn, "4last")
	r.hear(conn, "1")
	if got := <-answer; got != "1" || len(r.server.sessions) != 0 {
		t.Errorf("the poll got %q, and %d sessions are left", got, len(r.server.sessions))
	}
	r.expect("GET", r.url+"polling", "", 503, "stopping")
}

func FuzzParsePayload(f *testing.F) {
	for _, seed := range []string{"", "3", "4hello\x1e2\x1e4€", "bAQID", "4a\x1e", "4\xff"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		packets, err := parsePayload(body)
		if err != nil {
			return
		}
		for _, p := range packets {
			if len(p) == 0 || !strings.Contains("0123456", string(p[:1])) {
				t.Fatalf("accepted %q", p)
			}
		}
		if again := joinPayload(packets); !bytes.Equal(again, body) {
			t.Fatalf("%q came back as %q", body, again)
		}
	})
}
