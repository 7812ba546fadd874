// Package redis shares live events, leaderboards and rate limits between
// instances. Redis holds nothing that cannot be rebuilt, so each part carries on
// without it and picks it up again when it returns.
package redis

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	goredis "github.com/redis/go-redis/v9"
)

const (
	requestTimeout    = 250 * time.Millisecond // while a player waits
	backgroundTimeout = 2 * time.Second
	retryEvery        = 250 * time.Millisecond
)

var errDown = errors.New("redis is unavailable")

// Client is a connection to one Redis server. After a failure, calls fail at
// once until a probe in the background succeeds.
type Client struct {
	redis  *goredis.Client
	logger *slog.Logger
	// server is off while Redis cannot be reached, and each other part while it is refused.
	server, limits, boards, sending, receiving part
	// connections counts those ever made. A new one may lead to a restarted server.
	connections atomic.Int64
	patience    time.Duration

	ctx     context.Context
	stop    context.CancelFunc
	workers sync.WaitGroup
}

// Open returns a client for a redis://, rediss:// or unix:// URL. It fails only
// if the URL is wrong: the server need not be up.
//
// go-redis has one logger for the whole process, which Open points at the debug
// level of [slog.Default].
func Open(rawURL string, logger *slog.Logger) (*Client, error) {
	options, err := parseURL(rawURL)
	if err != nil {
		return nil, err
	}
	redirectLibraryLog()

	c := &Client{logger: cmp.Or(logger, slog.Default()), patience: requestTimeout}
	c.server = part{name: "all", probe: c.probeServer}
	c.limits = part{name: "rate limits", probe: c.probeLimits}
	c.boards = part{name: "leaderboards", probe: c.probeBoards}
	c.sending = part{name: "sending live events", probe: c.probeSending}
	c.receiving = part{name: "receiving live events"} // the subscription retries by itself
	options.ContextTimeoutEnabled = true
	options.MaxRetries, options.DialerRetries = -1, 1
	options.DialTimeout = backgroundTimeout
	options.Protocol, options.DisableIdentity = 2, true
	options.OnConnect = func(context.Context, *goredis.Conn) error {
		c.connections.Add(1)
		return nil
	}
	c.redis = goredis.NewClient(options)
	c.ctx, c.stop = context.WithCancel(context.Background())
	c.workers.Go(c.keepProbing)
	return c, nil
}

// Close stops everything that was built on the client.
func (c *Client) Close() error {
	c.stop()
	c.workers.Wait()
	return c.redis.Close()
}

// Up reports whether Redis is in use for everything, with no part on its fallback.
func (c *Client) Up() bool {
	return c.usable(&c.limits) && c.usable(&c.boards) && c.usable(&c.sending) && c.usable(&c.receiving)
}

// call has a timeout of its own and not the caller's, so that a player who hangs
// up is not taken for an outage.
func (c *Client) call(p *part, timeout time.Duration, command func(context.Context) error) error {
	if !c.usable(p) {
		return errDown
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	err := command(ctx)
	if isRefusal(err) {
		c.turnOff(p, err)
	} else if err != nil {
		c.turnOff(&c.server, err)
	}
	return err
}

func (c *Client) keepProbing() {
	for c.pause(retryEvery) {
		for _, p := range []*part{&c.server, &c.limits, &c.boards, &c.sending} {
			if p.off.Load() && c.within(backgroundTimeout, p.probe) == nil {
				c.turnOn(p)
			}
			if c.server.off.Load() {
				break
			}
		}
	}
}

// probeServer takes any answer, even a refusal, which is then each part's to report.
func (c *Client) probeServer(ctx context.Context) error {
	ping := func(ctx context.Context) error {
		err := c.redis.Ping(ctx).Err()
		if isRefusal(err) {
			return nil
		}
		return err
	}
	// The first try may have to connect. The second shows that it is quick enough.
	if err := ping(ctx); err != nil {
		return err
	}
	return c.within(c.patience, ping)
}

// within runs a background command, which ends when the client is closed.
func (c *Client) within(timeout time.Duration, command func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(c.ctx, timeout)
	defer cancel()
	return command(ctx)
}

// pause reports false if the client was closed.
func (c *Client) pause(d time.Duration) bool {
	select {
	case <-c.ctx.Done():
		return false
	case <-time.After(d):
		return true
	}
}

// signal wakes a worker, unless it is due to wake already.
func signal(wake chan<- struct{}) {
	select {
	case wake <- struct{}{}:
	default:
	}
}

var redirectLibraryLog = sync.OnceFunc(func() { goredis.SetLogger(libraryLog{}) })

type libraryLog struct{}

func (libraryLog) Printf(ctx context.Context, format string, args ...any) {
	slog.DebugContext(ctx, "go-redis", "detail", fmt.Sprintf(format, args...))
}
