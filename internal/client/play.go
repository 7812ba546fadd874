package client

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"net/url"
	"time"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// Chest is a chest on sale.
type Chest struct {
	ID           string `json:"id"`
	Name         string `json:"name"`
	CostGold     int64  `json:"cost_gold"`
	CardsPerOpen int    `json:"cards_per_open"`
	// Cost is set if the price is not in gold.
	Cost  domain.Amounts `json:"cost,omitzero"`
	Bonus domain.Amounts `json:"bonus,omitzero"`
	Limit domain.Limit   `json:"limit,omitzero"`
}

// Price is what one open takes, in whichever currency.
func (c Chest) Price() domain.Amounts { return c.Cost.Plus(domain.Amount(domain.Gold, c.CostGold)) }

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

// Wallet returns what the player has of every currency.
func (c *Client) Wallet(ctx context.Context) (app.Balances, error) {
	wallet, err := fetch[app.Balances](ctx, c, http.MethodGet, "/me/wallet", nil)
	if wallet.Balances.IsZero() {
		wallet.Balances = onlyGold(wallet.Balance)
	}
	return wallet, err
}

// onlyGold is the balances of a player on a server of the first release.
func onlyGold(balance int64) domain.Amounts {
	return domain.AmountsOf(map[string]int64{domain.Gold: balance})
}

// Ledger lists the newest count movements of a currency, or of [app.AllCurrencies].
func (c *Client) Ledger(ctx context.Context, currency string, count int) ([]app.StatementLine, error) {
	lines, err := newest[app.StatementLine](ctx, c, "/me/transactions", url.Values{"currency": {currency}}, count)
	for i := range lines {
		// The first release lists gold, whatever it is asked for, and does not name it.
		lines[i].Currency = cmp.Or(lines[i].Currency, domain.Gold)
		if currency != app.AllCurrencies && lines[i].Currency != currency {
			return nil, fmt.Errorf("%s has no currency %q", c.Server.URL, currency)
		}
	}
	return lines, err
}

// ClaimDaily claims today's gold.
func (c *Client) ClaimDaily(ctx context.Context) (Daily, error) {
	return fetch[Daily](ctx, c, http.MethodPost, "/me/daily", nil)
}

// Collection lists the cards of the player with this nickname, or one's own for "".
func (c *Client) Collection(ctx context.Context, nickname string) ([]ports.HeldCard, error) {
	owner := "/me"
	if nickname != "" {
		owner = "/users/" + url.PathEscape(nickname)
	}
	cards, err := fetch[[]ports.HeldCard](ctx, c, http.MethodGet, owner+"/collection", nil)
	for i := range cards {
		// The first release does not count copies.
		cards[i].Copies = cmp.Or(cards[i].Copies, 1)
	}
	return cards, err
}
