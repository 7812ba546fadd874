package redis

import (
	"context"
	"errors"
	"sync/atomic"

	goredis "github.com/redis/go-redis/v9"
)

// part is one use of Redis. A server that answers may still refuse a part's commands,
// because of an ACL, or because it is full or read-only. The other parts then carry on.
type part struct {
	name string
	// probe runs every command that the part needs, so that one refused command keeps it off.
	probe func(context.Context) error
	off   atomic.Bool
}

// isRefusal tells the server's own "no" from a failure to reach it.
func isRefusal(err error) bool {
	_, answered := errors.AsType[goredis.Error](err)
	return answered
}

func (c *Client) turnOff(p *part, cause error) {
	if !p.off.Swap(true) {
		c.logger.Warn("redis is unavailable; carrying on without it", "part", p.name, "error", cause)
	}
}

func (c *Client) turnOn(p *part) {
	if p.off.Swap(false) {
		c.logger.Info("redis is back", "part", p.name)
	}
}

// usable reports whether a call for p is worth making.
func (c *Client) usable(p *part) bool { return !c.server.off.Load() && !p.off.Load() }
