package redis

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/baule-game/baule/ports"
)

// The key holds the time, in microseconds on the server's clock, at which the
// allowance is whole again, and expires then.
var takeScript = goredis.NewScript(`
local burst, every = tonumber(ARGV[1]), tonumber(ARGV[2])
local time = redis.call('TIME')
local now = time[1] * 1e6 + time[2]
local whole = math.max(tonumber(redis.call('GET', KEYS[1])) or 0, now) + every
local wait = whole - now - burst * every
if wait > 0 then return wait end
redis.call('SET', KEYS[1], string.format('%d', whole), 'PX', string.format('%d', (whole - now) / 1000 + 1))
return 0
`)

// probeLimits takes from an allowance that is never used up, so that the script writes.
func (c *Client) probeLimits(ctx context.Context) error {
	const burst, everyMicros = 1_000_000, 1
	return takeScript.Run(ctx, c.redis, []string{"baule:limit:probe"}, burst, everyMicros).Err()
}

type limiter struct {
	client *Client
	local  ports.Limiter
}

// Limiter returns a limiter that all instances share. local counts too, so that
// an outage or a flush hands out no fresh allowance on this instance.
func (c *Client) Limiter(local ports.Limiter) ports.Limiter { return limiter{c, local} }

func (l limiter) Take(ctx context.Context, key string, rate ports.Rate) time.Duration {
	// Keys hold emails and addresses, which have no business in Redis.
	hash := sha256.Sum256([]byte(key))
	keys := []string{"baule:limit:" + base64.RawURLEncoding.EncodeToString(hash[:16])}

	var micros int64
	err := l.client.call(&l.client.limits, l.client.patience, func(ctx context.Context) (err error) {
		micros, err = takeScript.Run(ctx, l.client.redis, keys, rate.Burst, max(1, rate.Every.Microseconds())).Int64()
		return err
	})
	if err == nil && micros > 0 {
		return time.Duration(micros) * time.Microsecond
	}
	return l.local.Take(ctx, key, rate)
}
