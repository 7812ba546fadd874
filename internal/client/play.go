package client

import (
	"context"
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
