package client

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/ports"
)

// Open opens a chest count times, the first on sale for "", and shows each result.
//
// An open's key is saved before it is sent, and kept until its result was shown.
// If an earlier command left one, that is settled first, so running an interrupted
// command again does not charge for it twice.
func (c *Client) Open(ctx context.Context, chestID string, count int, show func(app.Open) error) error {
	if _, err := c.login(); err != nil {
		return err
	}
	player := c.Memory.player()
	if player.Pending != nil {
		counts, err := c.settleInterrupted(ctx, chestID, show)
		if err != nil {
			return err
		}
		if counts {
			count--
		}
	}
	if count == 0 {
		return nil
	}
	chestID, err := c.chooseChest(ctx, chestID)
	if err != nil {
		return err
	}
	if err := c.ensureOwnSeed(ctx); err != nil {
		return err
	}
	for range count {
		player.Pending = &pendingOpen{ChestID: chestID, Key: rand.Text()}
		if err := c.Memory.save(); err != nil {
			return err
		}
		if err := c.finishOpen(ctx, show); err != nil {
			return err
		}
	}
	return nil
}

// settleInterrupted finishes the pending open if its chest is the one asked for.
// Otherwise it cancels that open, or shows it if it was already paid for. It
// reports whether the open counts as one of those asked for.
func (c *Client) settleInterrupted(ctx context.Context, asked string, show func(app.Open) error) (counts bool, err error) {
	player := c.Memory.player()
	pending := player.Pending
	// With nothing on sale, the pending open still has to be settled.
	chosen, _ := c.chooseChest(ctx, asked)
	if chosen == pending.ChestID {
		c.Server.notify("finishing an interrupted open of %q", pending.ChestID)
		return true, c.finishOpen(ctx, show)
	}

	var order struct {
		State  ports.OrderState `json:"state"`
		Result app.Open         `json:"result"`
	}
	err = c.call(ctx, request{method: http.MethodPost, path: "/me/order/cancel", key: pending.Key}, &order)
	if err != nil {
		return false, fmt.Errorf("an interrupted open of %q cannot be cancelled: %w; open that chest to finish it", pending.ChestID, err)
	}
	switch order.State {
	case ports.OrderCancelled:
		c.Server.notify("cancelled an interrupted open of %q, which was not charged", pending.ChestID)
	case ports.OrderDone:
		c.Server.notify("an interrupted open of %q went through", pending.ChestID)
		if err := show(order.Result); err != nil {
			return false, err
		}
		counts = asked == ""
	default:
		return false, fmt.Errorf("%s does not answer as a Baule server: it gave no order", c.Server.URL)
	}
	player.Pending = nil
	return counts, c.Memory.save()
}

func (c *Client) chooseChest(ctx context.Context, id string) (string, error) {
	if id != "" {
		return id, nil
	}
	chests, err := c.Chests(ctx)
	if err != nil {
		return "", err
	}
	if len(chests) == 0 {
		return "", errors.New("no chest is on sale")
	}
	return chests[0].ID, nil
}

func (c *Client) finishOpen(ctx context.Context, show func(app.Open) error) error {
	player := c.Memory.player()
	var open app.Open
	path := "/chests/" + url.PathEscape(player.Pending.ChestID) + "/open"
	err := c.call(ctx, request{method: http.MethodPost, path: path, key: player.Pending.Key}, &open)
	if err == nil && open.OpenID == "" {
		err = fmt.Errorf("%s does not answer as a Baule server: it gave no open", c.Server.URL)
	}
	if err == nil {
		err = show(open)
	}
	if err != nil && !neverCharged(err) {
		return fmt.Errorf("%w; run client open again with this chest to finish this open, which is charged only once", err)
	}
	player.Pending = nil
	return errors.Join(err, c.Memory.save())
}

// neverCharged knows the refusals that come after the server has looked the key up.
// Any other may be a proxy's, about an open that an earlier attempt paid for.
func neverCharged(err error) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok {
		return false
	}
	fromBaule := refusal.Code != fmt.Sprint("HTTP_", refusal.Status)
	return fromBaule && refusal.Status < 500 && refusal.Status != http.StatusUnauthorized && refusal.Status != http.StatusTooManyRequests
}
