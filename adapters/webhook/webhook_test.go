package webhook

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/hooktest"
	"github.com/baule-game/baule/internal/testkit/standin"
	"github.com/baule-game/baule/ports"
)

var anySecret = secretOf(24)

func secretOf(bytes int) string {
	return base64.StdEncoding.EncodeToString([]byte(strings.Repeat("s", bytes)))
}

// eventsOf makes one event for each size of data.
func eventsOf(sizes ...int) []ports.Event {
	var events []ports.Event
	for i, size := range sizes {
		events = append(events, ports.Event{
			ID:        fmt.Sprintf("%036d", i),
			Type:      "chest.opened",
			UserID:    7,
			CreatedAt: time.Date(2030, 1, 15, 12, 0, 0, 0, time.UTC),
			Data:      json.RawMessage(`"` + strings.Repeat("<", size) + `"`),
		})
	}
	return events
}

func connect(t testing.TB, url, secret string) ports.EventReceiver {
	return expect.Value(New(Options{URL: url, Secret: secret}))(t)
}

func withSecrets(url string) string {
	return strings.Replace(url, "://", "://user:SECRET@", 1) + "/SECRET?key=SECRET"
}

func expectDiscreet(t *testing.T, err error, cause string) {
	t.Helper()
	expect.Contains(t, fmt.Sprint(err), cause)
	expect.Equal(t, strings.Contains(err.Error(), "SECRET"), false, err)
}

func TestRefusedOptions(t *testing.T) {
	const url = "https://studio.invalid"
	for name, c := range map[string]struct{ url, secret, cause string }{
		"no URL":       {"", anySecret, "URL"},
		"other scheme": {"ftp://studio.invalid/SECRET", anySecret, "URL"},
		"broken URL":   {url + "/SECRET%zz", anySecret, "URL"},
		"no secret":    {url, "", "openssl rand"},
		"short secret": {url, secretOf(23), "openssl rand"},
		"not base64":   {url, anySecret + "SECRET!", "openssl rand"},
	} {
		t.Run(name, func(t *testing.T) {
			expectDiscreet(t, expect.ErrorOf(New(Options{URL: c.url, Secret: c.secret})), c.cause)
		})
	}
}

func TestSignature(t *testing.T) {
	studio := hooktest.New(t)
	events := eventsOf(1, 2)
	expect.NoError(t, connect(t, studio.URL, studio.Secret)(t.Context(), events))
	expect.NoError(t, connect(t, studio.URL, strings.TrimPrefix(studio.Secret, "whsec_"))(t.Context(), events))
	expectDiscreet(t, connect(t, studio.URL, anySecret)(t.Context(), events), "401")
	expect.Equal(t, studio.Events(), append(events, events...))
}

func TestPostID(t *testing.T) {
	studio := hooktest.New(t)
	deliver := connect(t, studio.URL, studio.Secret)
	events := eventsOf(1, 1, 1)
	expect.NoError(t, deliver(t.Context(), events[:2]))
	for name, c := range map[string]struct {
		events []ports.Event
		same   bool
	}{
		"again":     {events[:2], true},
		"reordered": {[]ports.Event{events[1], events[0]}, true},
		"fewer":     {events[:1], false},
		"more":      {events, false},
		"others":    {events[1:], false},
	} {
		expect.NoError(t, deliver(t.Context(), c.events))
		posts := studio.Posts()
		expect.Equal(t, posts[len(posts)-1].ID == posts[0].ID, c.same, name)
	}
}

func TestSplitting(t *testing.T) {
	twoEmpty, _, err := encodePost(eventsOf(0, 0))
	expect.NoError(t, err)
	room := maxPostBytes - len(twoEmpty)
	for name, c := range map[string]struct{ sizes, want []int }{
		"nothing":       {nil, nil},
		"exactly full":  {[]int{room, 0}, []int{2}},
		"one byte over": {[]int{room, 1}, []int{1, 1}},
		"a huge event":  {[]int{1, 1, maxPostBytes, 1}, []int{2, 1, 1}},
	} {
		studio := hooktest.New(t)
		events := eventsOf(c.sizes...)
		expect.NoError(t, connect(t, studio.URL, studio.Secret)(t.Context(), events))
		var counts []int
		ids := map[string]bool{}
		for _, post := range studio.Posts() {
			counts = append(counts, len(post.Events))
			ids[post.ID] = true
			expect.Equal(t, len(post.Body) <= 512<<10 || len(post.Events) == 1, true, name)
		}
		expect.Equal(t, counts, c.want, name)
		expect.Equal(t, len(ids), len(counts), name)
		expect.Equal(t, studio.Events(), events, name)
	}
}

func TestOutages(t *testing.T) {
	for cause, c := range map[string]struct {
		mode    standin.Mode
		timeout time.Duration
	}{
		"503":     {standin.Down, time.Minute},
		"in time": {standin.Hang, 30 * time.Millisecond},
	} {
		studio := hooktest.New(t)
		studio.Set(c.mode)
		deliver := expect.Value(New(Options{URL: withSecrets(studio.URL), Secret: studio.Secret, Timeout: c.timeout}))(t)
		expectDiscreet(t, deliver(t.Context(), eventsOf(1)), cause)
	}
}

func TestOddAnswers(t *testing.T) {
	elsewhere := hooktest.New(t)
	for cause, handler := range map[string]http.HandlerFunc{
		"307": func(w http.ResponseWriter, r *http.Request) {
			http.Redirect(w, r, elsewhere.URL, http.StatusTemporaryRedirect)
		},
		"404": func(w http.ResponseWriter, r *http.Request) { http.Error(w, r.RequestURI, http.StatusNotFound) },
		"protocol": func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.Copy(io.Discard, r.Body)
			connection, _, _ := http.NewResponseController(w).Hijack()
			defer connection.Close()
			_, _ = fmt.Fprintf(connection, "POST %s HTTP/1.1\r\n\r\n", r.RequestURI)
		},
	} {
		deliver := connect(t, withSecrets(standin.Serve(t, handler)), elsewhere.Secret)
		expectDiscreet(t, deliver(t.Context(), eventsOf(1)), cause)
	}
	expect.Equal(t, elsewhere.Requests(), 0)
}

func TestUntrustedCertificate(t *testing.T) {
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	expectDiscreet(t, connect(t, withSecrets(server.URL), anySecret)(t.Context(), eventsOf(1)), "not trusted")
}

func TestEndlessAnswerIsCutOff(t *testing.T) {
	url := standin.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		w.Write(make([]byte, 2*maxAnswerBytes))
		<-r.Context().Done()
	})
	began := time.Now()
	expect.NoError(t, connect(t, url, anySecret)(t.Context(), eventsOf(1)))
	expect.Equal(t, time.Since(began) < defaultTimeout/2, true)
}

func TestOneConnectionWithThePassword(t *testing.T) {
	callers := make(chan string, 2)
	url := standin.Serve(t, func(w http.ResponseWriter, r *http.Request) {
		user, password, _ := r.BasicAuth()
		callers <- fmt.Sprintf("%s:%s@%s%s", user, password, r.RemoteAddr, r.RequestURI)
		w.Write([]byte("thanks"))
	})
	deliver := connect(t, withSecrets(url), anySecret)
	expect.NoError(t, deliver(t.Context(), eventsOf(1)))
	expect.NoError(t, deliver(t.Context(), eventsOf(1)))
	first := <-callers
	expect.Contains(t, first, "user:SECRET@", "/SECRET?key=SECRET")
	expect.Equal(t, <-callers, first)
}

func BenchmarkDeliver500(b *testing.B) {
	url := standin.Serve(b, func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(io.Discard, r.Body) })
	deliver := connect(b, url, anySecret)
	events := eventsOf(slices.Repeat([]int{470}, 500)...)
	b.ReportAllocs()
	for b.Loop() {
		expect.NoError(b, deliver(b.Context(), events))
	}
}
