// Package retry repeats work that lost a race in the store.
package retry

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"

	"github.com/baule-game/baule/ports"
)

const (
	patience     = 10 * time.Second
	longestPause = 32 * time.Millisecond
)

// OnStale runs attempt until it returns something other than [ports.ErrStale].
func OnStale(ctx context.Context, attempt func() error) error {
	err := attempt()
	if !errors.Is(err, ports.ErrStale) {
		return err
	}
	deadline := time.Now().Add(patience)
	for pause := time.Millisecond; errors.Is(err, ports.ErrStale) && time.Now().Before(deadline); pause = min(2*pause, longestPause) {
		select {
		case <-ctx.Done():
			return err
		case <-time.After(rand.N(pause)):
			err = attempt()
		}
	}
	return err
}
