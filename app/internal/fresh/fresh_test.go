package fresh

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"github.com/baule-game/baule/ports"
)

func TestACallerWhoBlocksTheRefreshIsLetGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var gate Gate
		unitEnded := make(chan struct{})
		refresh := func(context.Context, time.Time) error { <-unitEnded; return nil }
		if err := gate.Ensure(t.Context(), refresh); !errors.Is(err, ports.ErrUnavailable) {
			t.Fatal(err)
		}
		close(unitEnded)
		if err := gate.Ensure(t.Context(), refresh); err != nil {
			t.Fatal(err)
		}
	})
}
