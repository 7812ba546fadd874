package client

import (
	"context"
	"errors"
	"slices"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
)

// Open places an order of [OpenOne] or [OpenMany] so many times, and shows each open.
//
// Without an ID it takes the first chest on sale. Without Expected it holds every open to the
// price that is listed as it starts. An interrupted order is settled first, so running an
// interrupted command again does not charge for it twice.
func (c *Client) Open(ctx context.Context, order Order, times int, show Show) error {
	_, err := c.login()
	if err != nil {
		return err
	}
	chests, err := c.Chests(ctx)
	if err != nil {
		return err
	}
	anyChest := order.ID == ""
	if anyChest && len(chests) > 0 {
		order.ID = chests[0].ID
	}
	// With nothing on sale, an interrupted order still has to be settled.
	earlier := c.Memory.player().Pending
	repeated, wentThrough, err := c.settlePending(ctx, order, show)
	if err != nil {
		return err
	}
	if repeated || (wentThrough && anyChest && earlier.Action == order.Action && earlier.Count == order.Count) {
		times--
	}
	if times == 0 {
		return nil
	}
	if order.ID == "" {
		return errors.New("no chest is on sale")
	}
	// The server refuses a chest that is not listed.
	listed := slices.IndexFunc(chests, func(chest Chest) bool { return chest.ID == order.ID })
	if order.Expected == nil && listed >= 0 {
		order.Expected = new(chests[listed].Price())
	}
	err = c.ensureOwnSeed(ctx)
	for ; times > 0 && err == nil; times-- {
		err = c.place(ctx, order, show)
	}
	return err
}

func (c *Client) showOpens(order Order, answer []byte, show Show) error {
	var read struct {
		app.Open
		Opens []app.Open `json:"opens"`
	}
	err := c.Server.decode(answer, &read)
	if err != nil {
		return err
	}
	if order.Action == OpenOne {
		read.Opens = []app.Open{read.Open}
	}
	if len(read.Opens) == 0 || read.Opens[0].OpenID == "" {
		return c.Server.notBaule("it gave no open")
	}
	for _, open := range read.Opens {
		err = show(withMoney(open))
		if err != nil {
			return err
		}
	}
	return nil
}

// withMoney spells out the amounts of an open that the first release answered.
func withMoney(open app.Open) app.Open {
	if open.Balances.IsZero() {
		open.Spent = domain.Amount(domain.Gold, open.SpentGold)
		open.Received = domain.Amount(domain.Gold, open.ConvertedGold)
		open.Balances = onlyGold(open.Balance)
	}
	return open
}
