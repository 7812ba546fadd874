package client

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"strings"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// demoOpens is how many chests the demonstration opens, if a new player can pay for them.
const demoOpens = 3

// Demo is what the demonstration did.
type Demo struct {
	Opener     Player           `json:"opener"`
	Friend     Player           `json:"friend"`
	Opens      []app.Open       `json:"opens"`
	Trades     []Trade          `json:"trades,omitempty"`
	Collection []ports.HeldCard `json:"collection"`
	Verdict    Verdict          `json:"verdict"`

	// steps has the opens, the trades and the daily gold in the order that they happened.
	steps []any
}

// RunDemo registers two players, whose logins it does not keep. One opens three chests
// and trades as far as the catalog allows, and the other checks that collection.
func RunDemo(ctx context.Context, server Server) (demo Demo, err error) {
	demo.Opens = []app.Open{}
	opener := demoPlayer{&Client{server, new(Memory)}, &demo}
	friend := &Client{server, new(Memory)}
	demo.Opener, err = opener.registerAnyone(ctx)
	if err != nil {
		return demo, err
	}
	demo.Friend, err = friend.registerAnyone(ctx)
	if err != nil {
		return demo, err
	}
	err = opener.play(ctx)
	if err != nil {
		return demo, err
	}
	_, err = opener.Privacy(ctx, &Privacy{Public: true})
	if err != nil {
		return demo, err
	}
	demo.Collection, err = friend.Collection(ctx, demo.Opener.Nickname)
	if err != nil {
		return demo, err
	}
	err = demo.checkCollection()
	if err != nil {
		return demo, err
	}
	demo.Verdict, err = opener.Verify(ctx, true)
	switch difference := demo.Verdict.Difference; {
	case difference != nil:
		err = fmt.Errorf("open %d differs: %s", difference.Number, difference.Reason)
	case demo.Verdict.CannotVerify != "":
		err = errors.New(demo.Verdict.CannotVerify)
	}
	return demo, err
}

func (c *Client) registerAnyone(ctx context.Context) (Player, error) {
	nickname := "demo-" + strings.ToLower(rand.Text()[:10])
	return c.Register(ctx, nickname+"@example.com", rand.Text(), nickname)
}

// demoPlayer takes the first thing of each kind that the rules allow.
type demoPlayer struct {
	*Client
	demo *Demo
}

func (p demoPlayer) play(ctx context.Context) error {
	for turn := range demoOpens {
		// A new player may have to earn a chest's price first.
		for _, step := range []func(context.Context) error{p.open, p.claimDaily, p.open, p.buy, p.open} {
			if len(p.demo.Opens) > turn {
				break
			}
			err := step(ctx)
			if err != nil {
				return err
			}
		}
	}
	return errors.Join(p.buy(ctx), p.tradeCard(ctx, Sell), p.tradeCard(ctx, Craft))
}

func (p demoPlayer) open(ctx context.Context) error {
	chests, err := p.Chests(ctx)
	if err != nil {
		return err
	}
	var orders []Order
	for _, chest := range chests {
		orders = append(orders, Order{OpenOne, chest.ID, 1, new(chest.Price())})
	}
	return p.placeFirst(ctx, orders)
}

func (p demoPlayer) claimDaily(ctx context.Context) error {
	daily, err := p.ClaimDaily(ctx)
	if refusedWith(err, http.StatusConflict) {
		return nil
	}
	p.demo.steps = append(p.demo.steps, daily)
	return err
}

func (p demoPlayer) buy(ctx context.Context) error {
	offers, err := p.Offers(ctx)
	if err != nil {
		return err
	}
	var orders []Order
	for _, offer := range offers {
		if !offer.IsForMoney() {
			orders = append(orders, Order{Buy, offer.ID, 1, &offer.Cost})
		}
	}
	return p.placeFirst(ctx, orders)
}

func (p demoPlayer) tradeCard(ctx context.Context, action Action) error {
	cards, err := p.Cards(ctx)
	if err != nil {
		return err
	}
	var orders []Order
	for _, card := range cards {
		switch {
		case action == Sell && card.Copies > 0 && !card.SellFor.IsZero():
			orders = append(orders, Order{Sell, card.ID, 1, &card.SellFor})
		case action == Craft && card.Copies < card.MaxCopies && !card.CraftCost.IsZero():
			orders = append(orders, Order{Craft, card.ID, 1, &card.CraftCost})
		}
	}
	return p.placeFirst(ctx, orders)
}

// placeFirst places the first order that the wallet can pay for and no rule refuses, if there is one.
func (p demoPlayer) placeFirst(ctx context.Context, orders []Order) error {
	wallet, err := p.Wallet(ctx)
	if err != nil {
		return err
	}
	for _, order := range orders {
		if order.Action != Sell && !canPay(wallet.Balances, *order.Expected) {
			continue
		}
		if order.Action == OpenOne {
			err = p.Open(ctx, order, 1, p.demo.record)
		} else {
			err = p.Trade(ctx, order, p.demo.record)
		}
		if !refusedWith(err, http.StatusConflict) {
			return err
		}
	}
	return nil
}

func canPay(balances, price domain.Amounts) bool {
	for currency, amount := range price.All() {
		if balances.Get(currency) < amount {
			return false
		}
	}
	return true
}

func (d *Demo) record(result any) error {
	d.steps = append(d.steps, result)
	switch result := result.(type) {
	case app.Open:
		d.Opens = append(d.Opens, result)
	case Trade:
		d.Trades = append(d.Trades, result)
	}
	return nil
}

func (d *Demo) checkCollection() error {
	given := map[string]int{}
	for _, open := range d.Opens {
		for _, item := range open.Items {
			if item.CardID != nil {
				given[*item.CardID]++
			}
		}
	}
	for _, trade := range d.Trades {
		for _, move := range trade.Moves {
			given[move.CardID] += move.Delta
		}
	}
	maps.DeleteFunc(given, func(_ string, copies int) bool { return copies == 0 })

	held := map[string]int{}
	for _, card := range d.Collection {
		if held[card.CardID] != 0 {
			return fmt.Errorf("card %q is in the collection twice", card.CardID)
		}
		held[card.CardID] = card.Copies
	}
	if !maps.Equal(given, held) {
		return fmt.Errorf("the answers gave %v, but the collection has %v", given, held)
	}
	return nil
}
