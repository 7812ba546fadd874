// Package once carries out a change at most once for its idempotency key.
package once

import (
	"context"

	"github.com/baule-game/baule/app/internal/retry"
	"github.com/baule-game/baule/ports"
)

// Finder reads the receipt under a key, or nil.
type Finder func(ctx context.Context, key string) (*ports.Receipt, error)

// Receipt starts the receipt of a request whose key is optional. It is nil without a key.
func Receipt(key string, request ...any) (*ports.Receipt, error) {
	if key == "" {
		return nil, nil
	}
	receipt, err := ports.NewReceipt(key, request...)
	return &receipt, err
}

// Do replays the answer that is stored under receipt's key, or else runs change.
// change returns its answer, and stores the receipt in the same unit as its work.
// If another request stores that key first, Do replays what that one stored.
func Do(ctx context.Context, find Finder, receipt *ports.Receipt, change func() ([]byte, error)) (ports.Answer, error) {
	var answer ports.Answer
	err := retry.OnStale(ctx, func() error {
		earlier, err := stored(ctx, find, receipt)
		if err != nil {
			return err
		}
		if earlier != nil {
			answer, err = earlier.Replay(*receipt)
			return err
		}
		answer.Body, err = change()
		return err
	})
	return answer, err
}

func stored(ctx context.Context, find Finder, receipt *ports.Receipt) (*ports.Receipt, error) {
	if receipt == nil {
		return nil, nil
	}
	return find(ctx, receipt.Key)
}

// Look tells what became of the order with this key, and carries nothing out.
func Look(ctx context.Context, find Finder, key string) (ports.Order, error) {
	_, err := ports.NewReceipt(key)
	if err != nil {
		return ports.Order{}, err
	}
	receipt, err := find(ctx, key)
	return ports.OrderOf(receipt), err
}

// Cancel voids key through save, unless its order is done. save must fail with
// [ports.ErrStale] if the key is taken.
func Cancel(ctx context.Context, find Finder, key string, save func(ports.Receipt) error) (ports.Order, error) {
	void, err := ports.VoidReceipt(key)
	if err != nil {
		return ports.Order{}, err
	}
	var order ports.Order
	err = retry.OnStale(ctx, func() error {
		order, err = Look(ctx, find, key)
		if err != nil || order.State != ports.OrderUnknown {
			return err
		}
		order = ports.OrderOf(&void)
		return save(void)
	})
	return order, err
}

// Record adds an admin's change to the log, with its actor, and with receipt if there is one.
// A request that changed nothing is recorded only if it has a key to remember, and
// then not as the change that it asked for.
func Record(ctx context.Context, log ports.AdminLog, change ports.AdminChange, changed bool, receipt *ports.Receipt) error {
	if !changed && receipt == nil {
		return nil
	}
	if !changed {
		change.Action, change.Detail = "NO_CHANGE", change.Action
	}
	actor := ports.ActorOf(ctx)
	change.Actor = actor.Name
	change.ActorID = actor.ID
	return log.RecordChange(ctx, change, receipt)
}
