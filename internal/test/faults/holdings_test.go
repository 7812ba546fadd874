//go:build unix

package faults

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// tally counts by name, and has no entry for 0.
type tally map[string]int64

func (t tally) add(name string, amount int64) {
	t[name] += amount
	if t[name] == 0 {
		delete(t, name)
	}
}

func (t tally) addAll(amounts domain.Amounts, sign int64) {
	for name, amount := range amounts.All() {
		t.add(name, sign*amount)
	}
}

// difference names one entry in which two tallies differ.
func (t tally) difference(other tally) (name string, differs bool) {
	for _, names := range []tally{t, other} {
		for name := range names {
			if t[name] != other[name] {
				return name, true
			}
		}
	}
	return "", false
}

// holdings is what a list of the chest game's answers adds up to.
type holdings struct {
	// opens are counted by their bytes, and moves by their reason and cards.
	opens, moves     tally
	balances, copies tally
	bought           tally
	// usedUp has the offers that were refused for their limit.
	usedUp map[string]bool
}

func newHoldings() holdings {
	return holdings{opens: tally{}, moves: tally{}, balances: tally{}, copies: tally{}, bought: tally{}, usedUp: map[string]bool{}}
}

func (h holdings) addMoney(money app.Money) {
	h.balances.addAll(money.Spent, -1)
	h.balances.addAll(money.Received, 1)
}

func (h holdings) addOpen(answer []byte) {
	open := decode[app.Open](reply{body: answer})
	h.opens.add(string(answer), 1)
	h.addMoney(open.Money)
	for _, item := range open.Items {
		if item.CardID != nil {
			h.copies.add(*item.CardID, 1)
		}
	}
}

func (h holdings) addMoves(reason domain.Reason, moves []domain.CardMove) {
	if len(moves) > 0 {
		h.moves.add(fmt.Sprint(reason, moves), 1)
	}
	for _, move := range moves {
		h.copies.add(move.CardID, int64(move.Delta))
	}
}

// readAll reads every page of a list. The path ends where a parameter can follow.
func readAll[T any](c caller, path string) []T {
	items, _ := readPages[T](c, path)
	return items
}

// readPages also returns the cursors that led from page to page.
func readPages[T any](c caller, path string) (items []T, cursors []string) {
	for cursor := ""; ; {
		page := decode[struct {
			Items      []T
			NextCursor string `json:"next_cursor"`
		}](c.must("GET "+path+"limit=200&cursor="+cursor, "", nil))
		items = append(items, page.Items...)
		cursor = page.NextCursor
		if cursor == "" {
			return items, cursors
		}
		if slices.Contains(cursors, cursor) {
			c.found("%s comes back to the cursor %s", path, cursor)
			return items, cursors
		}
		cursors = append(cursors, cursor)
	}
}

// wantSame takes a format for the stored amount, its name, and the amount that it should be.
func (p *player) wantSame(stored, want tally, format string) {
	name, differs := stored.difference(want)
	if differs {
		p.found("player %d has "+format, p.id, stored[name], name, want[name])
	}
}

func (p *player) checkBalances() {
	wallet := tally{}
	wallet.addAll(decode[app.Balances](p.must("GET /me/wallet", "", nil)).Balances, 1)
	ledger := tally{}
	lines, cursors := readPages[app.StatementLine](p.caller, "/me/transactions?currency=all&")
	p.checkLedgerOrder(lines, cursors)
	for _, line := range lines {
		ledger.add(line.Currency, signedAmount(line))
	}
	for _, currency := range []string{domain.Gold, "gems", "dust"} {
		held := tally{currency: wallet[currency]}
		p.wantSame(held, tally{currency: p.holdings.balances[currency]}, "%d %s, but the answers add up to %d")
		p.wantSame(held, tally{currency: ledger[currency]}, "%d %s, but the ledger adds up to %d")
	}
}

func (p *player) checkCards() {
	timeline := newHoldings()
	items, cursors := readPages[app.TimelineItem](p.caller, "/me/timeline?")
	p.checkTimelineOrder(items, cursors)
	for _, item := range items {
		if item.Kind == app.TimelineOpen {
			timeline.addOpen(item.Open)
		} else {
			timeline.addMoves(item.Reason, item.Moves)
		}
	}
	p.wantSame(timeline.opens, p.holdings.opens, "%d of the open %.60s stored, and %d answered")
	p.wantSame(timeline.moves, p.holdings.moves, "%d of the move %s stored, and %d answered")

	collection := tally{}
	for _, card := range decode[[]ports.HeldCard](p.must("GET /me/collection", "", nil)) {
		collection.add(card.CardID, int64(card.Copies))
		if card.Copies > mostCopies || (card.Copies > 1 && card.Rarity != "TOKEN") {
			p.found("player %d has too many copies of %s: %d", p.id, card.CardID, card.Copies)
		}
	}
	p.wantSame(collection, p.holdings.copies, "%d copies of %s, but the answers add up to %d")
	p.wantSame(collection, timeline.copies, "%d copies of %s, but the timeline adds up to %d")
}

// checkRolls has the server replay the whole timeline, which finds a nonce that was used twice or skipped.
func (p *player) checkRolls() {
	newest := decode[struct{ Items []json.RawMessage }](p.must("GET /me/opens?limit=1", "", nil)).Items
	if len(newest) == 0 {
		return
	}
	admin := p.admin()
	openID := decode[app.Open](reply{body: newest[0]}).OpenID
	r := admin.must(p.atDesk("GET", "/opens/"+openID+"/check"), "", nil)
	check := decode[app.OpenCheck](r)
	if !check.OK || check.Verified != len(p.holdings.opens) {
		p.found("the %d opens of player %d do not replay: %s", len(p.holdings.opens), p.id, r.body)
	}
}

func (p *player) checkRevealedSeeds() {
	stored := tally{}
	for _, seed := range readAll[app.RevealedSeed](p.caller, "/me/fairness/revealed?") {
		stored.add(seed.Commitment, 1)
	}
	for _, commitment := range p.revealed {
		if stored[commitment] != 1 {
			p.found("player %d has the revealed seed %s stored %d times", p.id, commitment, stored[commitment])
		}
	}
}

func (p *player) checkLimits() {
	used := tally{}
	for _, offer := range decode[[]app.PlayerOffer](p.must("GET /me/offers", "", nil)) {
		if !offer.IsForMoney() {
			used.add(offer.ID, int64(purchasesLimit-offer.Limit.Left))
		}
	}
	p.wantSame(used, p.holdings.bought, "%d purchases of %s counted, and %d answered")
	for offer, bought := range p.holdings.bought {
		if bought > purchasesLimit {
			p.found("player %d bought %s %d times, which is past its limit", p.id, offer, bought)
		}
	}
	for offer := range p.holdings.usedUp {
		if p.holdings.bought[offer] < purchasesLimit {
			p.found("player %d was refused %s after only %d purchases", p.id, offer, p.holdings.bought[offer])
		}
	}
}
