package client

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/ports"
)

// Chest is a chest on sale.
type Chest struct {
	ID           string `json:"id"`
	Name         string `json:"name"`
	CostGold     int64  `json:"cost_gold"`
	CardsPerOpen int    `json:"cards_per_open"`
}

// Daily is the daily gold, once claimed.
type Daily struct {
	Gold    int64     `json:"gold"`
	Balance int64     `json:"balance"`
	NextAt  time.Time `json:"next_at"`
}

// Chests lists the chests on sale. It needs no login.
func (c *Client) Chests(ctx context.Context) (chests []Chest, err error) {
	err = c.Server.send(ctx, request{method: http.MethodGet, path: "/catalog/chests"}, &chests)
	return chests, err
}

// Wallet returns the player's gold.
func (c *Client) Wallet(ctx context.Context) (app.Wallet, error) {
	return fetch[app.Wallet](ctx, c, http.MethodGet, "/me/wallet", nil)
}

// ClaimDaily claims today's gold.
func (c *Client) ClaimDaily(ctx context.Context) (Daily, error) {
	return fetch[Daily](ctx, c, http.MethodPost, "/me/daily", nil)
}

// Collection lists the cards of the player with this nickname, or one's own for "".
func (c *Client) Collection(ctx context.Context, nickname string) ([]ports.OwnedCard, error) {
	owner := "/me"
	if nickname != "" {
		owner = "/users/" + url.PathEscape(nickname)
	}
	return fetch[[]ports.OwnedCard](ctx, c, http.MethodGet, owner+"/collection", nil)
}

// Open opens a chest count times, the first on sale for "", and shows each result.
//
// An open's key is saved before it is sent, and kept until its result was shown.
// If an earlier command left one, that open is finished first and counts as one of
// these, so running an interrupted command again does not charge for it twice.
func (c *Client) Open(ctx context.Context, chestID string, count int, show func(app.Open) error) error {
	if _, err := c.login(); err != nil {
		return err
	}
	player := c.Memory.player()
	if pending := player.Pending; pending != nil {
		if c.Server.Notify != nil {
			c.Server.Notify(fmt.Sprintf("finishing an interrupted open of %q", pending.ChestID))
		}
		if err := c.finishOpen(ctx, show); err != nil {
			return err
		}
		if chestID == "" || chestID == pending.ChestID {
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
		return fmt.Errorf("%w; run client open again to finish this open, which is charged only once", err)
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
