package client

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// Action is what an [Order] does. The login file keeps these words.
type Action string

// The actions.
const (
	OpenOne  Action = "open"
	OpenMany Action = "opens"
	Buy      Action = "buy"
	Craft    Action = "craft"
	Sell     Action = "sell"
)

// actionFacts has each action's route, and how a message names one of its orders and its command.
var actionFacts = map[Action]struct{ route, noun, command string }{
	OpenOne:  {"/chests/%s/open", "open", "open"},
	OpenMany: {"/chests/%s/opens", "order of opens", "open --at-once"},
	Buy:      {"/offers/%s/buy", "purchase", "buy"},
	Craft:    {"/me/cards/%s/craft", "craft", "craft"},
	Sell:     {"/me/cards/%s/sell", "sale", "sell"},
}

// Order is one request that is charged once, however often it is sent.
type Order struct {
	Action Action `json:"action"`
	// ID is that of the chest, the offer or the card.
	ID    string `json:"id"`
	Count int    `json:"count"`
	// Expected, if set, is what one must cost. For a sale it is the gain.
	Expected *domain.Amounts `json:"expected,omitempty"`
}

// Show takes each result of an order: an [app.Open] or a [Trade].
type Show func(result any) error

// pendingOrder may have been charged, and has not been shown.
type pendingOrder struct {
	Order
	Key string `json:"key"`
}

func (o Order) String() string { return fmt.Sprintf("%s of %q", actionFacts[o.Action].noun, o.ID) }

// repeats reports whether finishing an earlier order gives no more than this one asks for, and on its terms.
func (o Order) repeats(earlier Order) bool {
	sameTerms := o.Expected == nil || (earlier.Expected != nil && *o.Expected == *earlier.Expected)
	return o.Action == earlier.Action && o.ID == earlier.ID && o.Count == earlier.Count && sameTerms
}

// request must stay the same for a saved order, since the server refuses a key with another body.
func (p pendingOrder) request() request {
	body := map[string]any{}
	if p.Action != OpenOne {
		body["count"] = p.Count
	}
	switch {
	case p.Expected == nil:
	case p.Action == Sell:
		body["expected_gain"] = p.Expected
	case p.Action == OpenOne && isOnlyGold(*p.Expected):
		// The first release knows only this spelling.
		body["expected_cost_gold"] = p.Expected.Get(domain.Gold)
	default:
		body["expected_cost"] = p.Expected
	}
	path := fmt.Sprintf(actionFacts[p.Action].route, url.PathEscape(p.ID))
	return request{method: http.MethodPost, path: path, body: body, key: p.Key}
}

func isOnlyGold(amounts domain.Amounts) bool {
	return amounts == domain.Amount(domain.Gold, amounts.Get(domain.Gold))
}

// place saves the order's key before it sends it, and keeps it until the result was shown.
func (c *Client) place(ctx context.Context, order Order, show Show) error {
	c.Memory.player().Pending = &pendingOrder{order, rand.Text()}
	err := c.Memory.save()
	if err != nil {
		return err
	}
	return c.finishPending(ctx, show)
}

// settlePending deals with the order that an earlier command left, if there is one. It finishes
// that order if next repeats it. Otherwise it cancels it, or shows it if it went through.
func (c *Client) settlePending(ctx context.Context, next Order, show Show) (repeated, wentThrough bool, _ error) {
	player := c.Memory.player()
	pending := player.Pending
	if pending == nil {
		return false, false, nil
	}
	if next.repeats(pending.Order) {
		c.Server.notify("finishing an interrupted %s", pending)
		return true, true, c.finishPending(ctx, show)
	}

	var outcome struct {
		State  ports.OrderState `json:"state"`
		Result json.RawMessage  `json:"result"`
	}
	err := c.call(ctx, request{method: http.MethodPost, path: "/me/order/cancel", key: pending.Key}, &outcome)
	if err != nil {
		return false, false, fmt.Errorf("an interrupted %s cannot be cancelled: %w; %s", pending, err, pending.howToFinish())
	}
	switch outcome.State {
	case ports.OrderCancelled:
		c.Server.notify("cancelled an interrupted %s, which was not charged", pending)
	case ports.OrderDone:
		c.Server.notify("an interrupted %s went through", pending)
		err = c.showAnswer(pending.Order, outcome.Result, show)
	default:
		err = c.Server.notBaule("it gave no order")
	}
	if err != nil {
		return false, false, err
	}
	player.Pending = nil
	return false, outcome.State == ports.OrderDone, c.Memory.save()
}

func (c *Client) finishPending(ctx context.Context, show Show) error {
	player := c.Memory.player()
	var answer json.RawMessage
	err := c.call(ctx, player.Pending.request(), &answer)
	if err == nil {
		err = c.showAnswer(player.Pending.Order, answer, show)
	}
	if err != nil && !neverCharged(err) {
		return fmt.Errorf("%w; %s", err, player.Pending.howToFinish())
	}
	refusal, refused := errors.AsType[*Refusal](err)
	if refused && refusal.Code == "NOT_FOUND" {
		err = fmt.Errorf("%s is too old for client %s: %w", c.Server.URL, actionFacts[player.Pending.Action].command, err)
	}
	player.Pending = nil
	return errors.Join(err, c.Memory.save())
}

func (o Order) howToFinish() string {
	with := fmt.Sprintf("%q", o.ID)
	if o.Action != OpenOne {
		with += fmt.Sprintf(" and -n %d", o.Count)
	}
	facts := actionFacts[o.Action]
	return fmt.Sprintf("run client %s again with %s to finish this %s, which is charged only once", facts.command, with, facts.noun)
}

func (c *Client) showAnswer(order Order, answer []byte, show Show) error {
	if order.Action == OpenOne || order.Action == OpenMany {
		return c.showOpens(order, answer, show)
	}
	return c.showTrade(order, answer, show)
}

// neverCharged knows the refusals that come after the server has looked the key up.
// Any other may be a proxy's, about an order that an earlier attempt paid for.
func neverCharged(err error) bool {
	refusal, ok := errors.AsType[*Refusal](err)
	if !ok {
		return false
	}
	fromBaule := refusal.Code != fmt.Sprint("HTTP_", refusal.Status)
	return fromBaule && refusal.Status < 500 && refusal.Status != http.StatusUnauthorized && refusal.Status != http.StatusTooManyRequests
}
