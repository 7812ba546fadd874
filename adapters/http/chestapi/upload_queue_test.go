package chestapi

import (
	"context"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func TestUploadsTakeTurnsInABoundedLine(t *testing.T) {
	queue := uploadQueue{admitted: make(chan struct{}, 2), working: make(chan struct{}, 1)}
	end := expect.Value(queue.takeTurn(t.Context()))(t)

	ctx, giveUp := context.WithCancel(t.Context())
	second := make(chan error)
	go func() { second <- expect.ErrorOf(queue.takeTurn(ctx)) }()
	expect.Eventually(t, "the second to wait", func() bool { return len(queue.admitted) == 2 })
	expect.ErrorIs(t, expect.ErrorOf(queue.takeTurn(t.Context())), ports.ErrBusy)
	giveUp()
	expect.ErrorIs(t, <-second, context.Canceled)

	end()
	expect.Equal(t, len(queue.admitted)+len(queue.working), 0)
}
