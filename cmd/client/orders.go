package main

import (
	"context"
	"errors"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/client"
)

// terms are the flags that every order takes.
type terms struct {
	Count  int              `short:"n" default:"1" help:"How many."`
	Expect map[string]int64 `placeholder:"CURRENCY=AMOUNT" help:"Refuse unless this is the price of one, as in gems=160."`
}

func (t *terms) Validate() error {
	if t.Count < 1 {
		return errCount
	}
	for _, amount := range t.Expect {
		if amount < 0 {
			return errors.New("--expect must not be negative")
		}
	}
	return nil
}

func (t *terms) order(action client.Action, id string) client.Order {
	order := client.Order{Action: action, ID: id, Count: t.Count}
	if len(t.Expect) > 0 {
		// Plus drops an amount of 0, so gold=0 asks for something free.
		order.Expected = new(domain.AmountsOf(t.Expect).Plus(domain.Amounts{}))
	}
	return order
}

func (s *session) show(result any) error { return s.print.Result(result, nil) }

type openCommand struct {
	Chest string `arg:"" optional:"" help:"The chest's id. Default: the first on sale."`
	terms
	AtOnce bool `help:"Open them all in one order, or none."`
}

func (c *openCommand) Run(ctx context.Context, s *session) error {
	if c.AtOnce {
		return s.Open(ctx, c.order(client.OpenMany, c.Chest), 1, s.show)
	}
	single := c.order(client.OpenOne, c.Chest)
	single.Count = 1
	return s.Open(ctx, single, c.Count, s.show)
}

type buyCommand struct {
	Offer string `arg:"" help:"The offer's id: see client offers."`
	terms
}

func (c *buyCommand) Run(ctx context.Context, s *session) error {
	return s.Trade(ctx, c.order(client.Buy, c.Offer), s.show)
}

type cardOrder struct {
	Card string `arg:"" help:"The card's id: see client cards."`
	terms
}

type craftCommand struct{ cardOrder }

func (c *craftCommand) Run(ctx context.Context, s *session) error {
	return s.Trade(ctx, c.order(client.Craft, c.Card), s.show)
}

type sellCommand struct{ cardOrder }

func (c *sellCommand) Run(ctx context.Context, s *session) error {
	return s.Trade(ctx, c.order(client.Sell, c.Card), s.show)
}
