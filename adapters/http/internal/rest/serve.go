package rest

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"log/slog"
	"net/http"
	"regexp"
	"runtime/debug"
	"slices"
	"time"

	"github.com/baule-game/baule/ports"
)

// exchange is one request on its way through the middleware.
type exchange struct {
	http.ResponseWriter
	router *Router
	status int
	route  string
	vars   map[string]string
	body   []byte
	attrs  []slog.Attr
}

type exchangeKey struct{}

func exchangeOf(r *http.Request) *exchange { return r.Context().Value(exchangeKey{}).(*exchange) }

func (e *exchange) WriteHeader(status int) {
	if e.status == 0 {
		e.status = status
	}
	e.ResponseWriter.WriteHeader(status)
}

func (e *exchange) Write(data []byte) (int, error) {
	if e.status == 0 {
		e.status = http.StatusOK
	}
	return e.ResponseWriter.Write(data)
}

func (e *exchange) Unwrap() http.ResponseWriter { return e.ResponseWriter }

// Annotate adds to the request's log line. Never give it a secret.
func Annotate(r *http.Request, attrs ...slog.Attr) {
	e := exchangeOf(r)
	e.attrs = append(e.attrs, attrs...)
}

func (rt *Router) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	e := &exchange{ResponseWriter: w, router: rt}
	r = r.WithContext(context.WithValue(r.Context(), exchangeKey{}, e))
	if stream := rt.streams[r.URL.Path]; stream != nil {
		stream.ServeHTTP(w, r)
		return
	}
	began, id := time.Now(), requestID(r)
	header := w.Header()
	header["X-Request-Id"] = []string{id}
	header["X-Content-Type-Options"] = []string{"nosniff"}
	header["Cache-Control"] = []string{"no-store"}

	err := rt.dispatch(e, r)
	if err != nil && e.status == 0 {
		rt.writeError(e, r, err)
	}
	took := time.Since(began)
	rt.log(e, r, id, took, err)
	if rt.options.Observe != nil {
		rt.options.Observe(e.route, e.status, took)
	}
}

func (rt *Router) dispatch(e *exchange, r *http.Request) (err error) {
	defer func() {
		if cause := recover(); cause == http.ErrAbortHandler { //nolint:errorlint // net/http's own signal
			panic(cause)
		} else if cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	if answered, err := rt.crossOrigin(e, r); answered || err != nil {
		return err
	}
	route, vars, err := rt.match(e, r)
	if err != nil {
		return err
	}
	e.route, e.vars = route.name, vars
	// The body comes before the slot, so that slow senders hold none.
	if !slices.Contains(route.traits, ReadsOwnBody) {
		if e.body, err = ReadBody(e, r, maxBodyBytes); err != nil {
			return err
		}
	}
	if !slices.Contains(route.traits, NeverShed) {
		select {
		case rt.inFlight <- struct{}{}:
			defer func() { <-rt.inFlight }()
		default:
			return ports.ErrBusy
		}
	}
	return route.handler(e, r)
}

// log names the route and not the address, which may hold a nickname or an email.
func (rt *Router) log(e *exchange, r *http.Request, id string, took time.Duration, err error) {
	level := slog.LevelInfo
	switch {
	case e.status == http.StatusInternalServerError:
		level = slog.LevelError
	case e.status > http.StatusInternalServerError:
		level = slog.LevelWarn
	}
	handler := rt.options.Logger.Handler()
	if !handler.Enabled(r.Context(), level) {
		return
	}
	record := slog.NewRecord(time.Now().UTC(), level, "request", 0)
	record.AddAttrs(slog.String("request_id", id), slog.String("route", e.route), slog.Int("status", e.status),
		slog.Int64("duration_us", took.Microseconds()))
	record.AddAttrs(e.attrs...)
	if level > slog.LevelInfo && err != nil {
		record.AddAttrs(slog.String("error", err.Error()))
	}
	_ = handler.Handle(r.Context(), record)
}

var plainID = regexp.MustCompile(`^[\w.-]{1,64}$`)

// requestID keeps a proxy's id, so that the two logs can be joined.
func requestID(r *http.Request) string {
	if given := r.Header.Get("X-Request-Id"); given != "" && plainID.MatchString(given) {
		return given
	}
	var id [8]byte
	rand.Read(id[:])
	return hex.EncodeToString(id[:])
}
