// Package baule is the whole server as a library: [New] wires the stores, the
// games and their pages into an http.Handler that a program can mount.
package baule

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"sync"

	httpapi "github.com/baule-game/baule/adapters/http"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/adapters/redis"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/internal/metrics"
	"github.com/baule-game/baule/ports"
)

// Server is one instance of Baule. It is an http.Handler.
type Server struct {
	config   Config
	logger   *slog.Logger
	metrics  *metrics.Metrics
	stores   Stores
	limiter  ports.Limiter
	accounts *account.Service
	chests   *app.Service
	outside  outside
	redis    *redis.Client // nil without REDIS_URL

	// The wiring steps fill these in.
	apis    []httpapi.API
	jobs    []ports.Job
	drains  []func()
	closers []func()

	handler      http.Handler
	drain, close sync.Once
}

// New checks config, migrates the database, publishes the catalog and starts the
// periodic jobs. ctx bounds only that; [Server.Close] stops the server.
func New(ctx context.Context, config Config) (*Server, error) {
	if err := errors.Join(config.check(), config.checkDatabase()); err != nil {
		return nil, err
	}
	s := &Server{
		config: config, logger: cmp.Or(config.Logger, slog.Default()), metrics: metrics.New(),
		limiter: &memory.Limiter{Clock: config.Clock},
	}
	if err := s.wire(ctx); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// background runs work until the server closes.
func (s *Server) background(work func(context.Context)) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { work(ctx) })
	s.onClose(func() {
		cancel()
		running.Wait()
	})
}

// onClose adds to what Close does, which is in reverse order.
func (s *Server) onClose(stop func()) { s.closers = append(s.closers, stop) }

// onDrain adds to what Drain does.
func (s *Server) onDrain(stop func()) { s.drains = append(s.drains, stop) }

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) { s.handler.ServeHTTP(w, r) }

// Accounts gives a program's own routes the accounts, as for reading a token.
func (s *Server) Accounts() *account.Service { return s.accounts }

// Chests gives a program's own routes the chest game, as for granting gold.
func (s *Server) Chests() *app.Service { return s.chests }

// AdminToken is the token in use: the configured one, a random one in a local
// server without one, or else empty.
func (s *Server) AdminToken() string { return s.config.AdminToken }

// Metrics serves Prometheus metrics. Mount it where players cannot reach it.
func (s *Server) Metrics() http.Handler { return s.metrics.Handler() }

// Drain ends the sockets and long polls, which would hold up a graceful stop.
// Give it to http.Server.RegisterOnShutdown.
func (s *Server) Drain() {
	s.drain.Do(func() {
		for _, stop := range s.drains {
			stop()
		}
	})
}

// Close stops the jobs and closes the connections. Call it once no request is running.
func (s *Server) Close() {
	s.Drain()
	s.close.Do(func() {
		for _, stop := range slices.Backward(s.closers) {
			stop()
		}
	})
}
