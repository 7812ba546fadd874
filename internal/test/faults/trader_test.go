//go:build unix

package faults

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	mathrand "math/rand/v2"
	"net/http"
	"slices"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
)

// grantReason marks the grants of currencies and cards, in the ledgers and on the wire.
const grantReason = "QUEST"

var tenBoosters = object{"count": 10, "expected_cost": object{"gems": boosterInGems}}

// trade places one order of any kind. Gems, dust and room for tokens often run out.
func (p *player) trade() {
	orders := []func(){p.openChest, p.openTen, p.sellAndCraft, p.sellAll, p.buyOffer, p.getGrant, p.purchase, p.claimMail, p.rotateSeed}
	orders[mathrand.IntN(len(orders))]()
}

func (p *player) openTen() {
	r, done := p.order("POST /chests/booster/opens", tenBoosters, "INSUFFICIENT_FUNDS")
	if done {
		p.bookTen(r)
	}
}

func (p *player) bookTen(r reply) {
	opens := decode[app.OpensAnswer](r).Opens
	if len(opens) != 10 {
		p.found("ten opens got %d", len(opens))
	}
	p.book("ten opens", func() {
		for _, open := range opens {
			p.holdings.addOpen(open)
		}
	})
}

// sellAndCraft makes room first, since opens soon fill every token.
func (p *player) sellAndCraft() {
	token := mathrand.IntN(tokens)
	p.tradeToken("sell", domain.CardSale, token, -1, "NOT_ENOUGH_COPIES")
	p.tradeToken("craft", domain.CardCraft, token, 1, "INSUFFICIENT_FUNDS", "MAX_COPIES")
}

// sellAll takes a card out of the collection.
func (p *player) sellAll() {
	p.tradeToken("sell", domain.CardSale, mathrand.IntN(tokens), -mostCopies, "NOT_ENOUGH_COPIES")
}

func (p *player) tradeToken(action string, reason domain.Reason, token, delta int, refusals ...string) {
	route := fmt.Sprintf("POST /me/cards/%s/%s", tokenID(token), action)
	r, done := p.order(route, object{"count": max(delta, -delta)}, refusals...)
	if !done {
		return
	}
	p.book(action, func() {
		p.holdings.addMoney(decode[app.Money](r))
		p.holdings.addMoves(reason, []domain.CardMove{{CardID: tokenID(token), Delta: delta}})
	})
}

func (p *player) buyOffer() {
	p.mu.Lock()
	offer := offerID(len(p.holdings.usedUp) % offers)
	p.mu.Unlock()
	r, done := p.order("POST /offers/"+offer+"/buy", nil, "INSUFFICIENT_GOLD", "LIMIT_REACHED")
	switch {
	case done:
		p.book("offer", func() {
			p.holdings.addMoney(decode[app.Money](r))
			p.holdings.bought[offer]++
		})
	case codeOf(r) == "LIMIT_REACHED":
		p.book("limit reached", func() { p.holdings.usedUp[offer] = true })
	}
}

// getGrant moves three currencies and a card at once, so a part of it would show.
func (p *player) getGrant() {
	admin := p.admin()
	bundle := object{
		"currencies": object{"gems": 40, "dust": 5, "gold": 5},
		"cards":      object{tokenID(mathrand.IntN(tokens)): 1},
		"reason":     grantReason,
	}
	answer := decode[app.BundleAnswer](admin.must(p.atDesk("POST", "/grants"), rand.Text(), bundle))
	p.book("grant", func() {
		p.holdings.addMoney(answer.Money)
		p.holdings.addMoves(grantReason, answer.Moves)
	})
}

// rotateSeed takes no key, so a lost try may have rotated too.
func (p *player) rotateSeed() {
	r := p.must("POST /me/fairness/rotate", "", object{"client_seed": rand.Text()})
	revealed := decode[struct{ Revealed app.RevealedSeed }](r).Revealed
	p.book("rotation", func() { p.revealed = append(p.revealed, revealed.Commitment) })
}

// order reports whether the order was carried out. If it was not, it was cancelled, or got one of the refusals.
func (p *player) order(route string, body any, refusals ...string) (r reply, done bool) {
	place := p.call
	if mathrand.IntN(3) == 0 {
		place = p.callOrCancel
	}
	// Any order can come between a refund and its reversal.
	refusals = append(refusals, "IN_DEBT")
	r = place(route, rand.Text(), body)
	if r.status != http.StatusOK && r.status != statusCancelled && !slices.Contains(refusals, codeOf(r)) {
		p.found("%s got %d %s", route, r.status, r.body)
	}
	return r, r.status == http.StatusOK
}

// statusCancelled stands in a reply for an order that was given up, and had not been carried out.
const statusCancelled = -1

// callOrCancel does as a client that restarts: it sends the order once, and cancels it if no answer comes.
func (c caller) callOrCancel(route, key string, body any) reply {
	r, err := c.send(c.servers[mathrand.IntN(2)].Load().URL, route, key, body)
	if err == nil && r.status != http.StatusServiceUnavailable {
		return r
	}
	c.givenUp.Add(1)
	outcome := decode[struct {
		State  string
		Result json.RawMessage
	}](c.must("POST /me/order/cancel", key, nil))
	if outcome.State == "done" {
		return reply{status: http.StatusOK, body: outcome.Result}
	}
	return reply{status: statusCancelled}
}

func codeOf(r reply) string { return decode[struct{ Code string }](r).Code }
