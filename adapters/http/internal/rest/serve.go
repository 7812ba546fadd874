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
	"time"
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
	// usualAttrs has room for a player and an open, so that attrs seldom grows.
	usualAttrs [2]slog.Attr

	hasSlot   bool
	endTurn   func()
	producers chan struct{}
	parcel    parcel
	// undelivered is set when a write fails, which is the client's doing.
	undelivered bool
}

type exchangeKey struct{}

func exchangeOf(r *http.Request) *exchange { return r.Context().Value(exchangeKey{}).(*exchange) }

func (e *exchange) WriteHeader(status int) {
	if e.status == 0 {
		e.status = status
	}
	e.endWork()
	e.ResponseWriter.WriteHeader(status)
}

func (e *exchange) Write(data []byte) (int, error) {
	if e.status == 0 {
		e.status = http.StatusOK
	}
	e.endWork()
	n, err := e.parcel.send(data)
	e.undelivered = e.undelivered || err != nil
	return n, err
}

func (e *exchange) Unwrap() http.ResponseWriter { return e.ResponseWriter }

// Annotate adds to the request's log line. Never give it a secret.
func Annotate(r *http.Request, attrs ...slog.Attr) {
	e := exchangeOf(r)
	e.attrs = append(e.attrs, attrs...)
}

func (rt *Router) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	e := &exchange{ResponseWriter: w, router: rt, parcel: parcel{outbox: &rt.outbox, client: w}}
	e.attrs = e.usualAttrs[:0]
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
	failedMidway := err != nil && e.status != 0
	if err != nil && !failedMidway {
		rt.writeError(e, r, err)
	}
	took := time.Since(began)
	rt.log(e, r, id, took, err)
	if rt.options.Observe != nil {
		rt.options.Observe(e.route, e.status, took)
	}
	if failedMidway {
		// Returning would end the body properly, and the client would take a part for the whole.
		panic(http.ErrAbortHandler)
	}
}

func (rt *Router) dispatch(e *exchange, r *http.Request) (err error) {
	defer e.parcel.hold(0)
	defer e.endWork()
	defer func() {
		cause := recover()
		if cause == http.ErrAbortHandler { //nolint:errorlint // net/http's own signal
			panic(cause)
		}
		if cause != nil {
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
	e.route, e.vars, e.producers = route.name, vars, route.producers
	// The body comes before the slot, so that slow senders hold none.
	if !route.has(ReadsOwnBody) {
		e.body, err = ReadBody(e, r, maxBodyBytes)
		if err != nil {
			return err
		}
	}
	if !route.has(NeverShed) {
		err = e.takeSlot()
		if err != nil {
			return err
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
	case e.status == http.StatusOK && err != nil && !e.undelivered && r.Context().Err() == nil:
		level = slog.LevelError // the answer failed midway
	}
	handler := rt.options.Logger.Handler()
	if !handler.Enabled(r.Context(), level) {
		return
	}
	record := slog.NewRecord(time.Now().UTC(), level, "request", 0)
	record.AddAttrs(slog.String("request_id", id), slog.String("route", e.route), slog.Int("status", e.status),
		slog.Int64("duration_us", took.Microseconds()))
	record.AddAttrs(e.attrs...)
	if e.parcel.cutOff.Load() {
		record.AddAttrs(slog.Bool("cut_off", true))
	}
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
