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
	down   atomic.Bool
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
	options, err := goredis.ParseURL(rawURL)
	if err != nil {
		// The parser's own message can quote the password.
		return nil, errors.New("must be a URL like redis://user:password@host:6379/0, with the password percent-encoded")
	}
	redirectLibraryLog()

	c := &Client{logger: cmp.Or(logger, slog.Default()), patience: requestTimeout}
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

// Up reports whether Redis is in use, as opposed to the fallbacks.
func (c *Client) Up() bool { return !c.down.Load() }

// call has a timeout of its own and not the caller's, so that a player who hangs
// up is not taken for an outage.
func (c *Client) call(timeout time.Duration, command func(context.Context) error) error {
	if c.down.Load() {
		return errDown
	}
	ctx, cancel := context.WithTimeout(context.Background(), timeout)
	defer cancel()
	err := command(ctx)
	if err != nil && !c.down.Swap(true) {
		c.logger.Warn("redis is unavailable; carrying on without it", "error", err)
	}
	return err
}

func (c *Client) run(timeout time.Duration, script *goredis.Script, keys []string, args ...any) (reply []string, err error) {
	err = c.call(timeout, func(ctx context.Context) error {
		reply, err = script.Run(ctx, c.redis, keys, args...).StringSlice()
		return err
	})
	return reply, err
}

// The probe is a script that writes, since a server that is full, read-only or
// closed to scripts still answers PING.
var probeScript = goredis.NewScript(`return redis.call('SET', KEYS[1], '', 'PX', 1000)`)

func (c *Client) keepProbing() {
	for c.pause(retryEvery) {
		if !c.down.Load() {
			continue
		}
		ctx, cancel := context.WithTimeout(c.ctx, backgroundTimeout)
		// The first try may have to connect. The second shows that it is quick enough.
		err := probeScript.Run(ctx, c.redis, []string{"baule:probe"}).Err()
		cancel()
		if err == nil {
			ctx, cancel = context.WithTimeout(c.ctx, c.patience)
			err = probeScript.Run(ctx, c.redis, []string{"baule:probe"}).Err()
			cancel()
		}
		if err == nil {
			c.down.Store(false)
			c.logger.Info("redis is back")
		}
	}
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
