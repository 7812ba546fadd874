package memory

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/baule-game/baule/ports"
)

// history returns an empty player for an unknown id, whose lists are empty.
func (c *chestStore) history(userID int64) *player { return cmp.Or(c.players[userID], &player{}) }

// Collection implements [ports.HistoryStore].
func (c *chestStore) Collection(ctx context.Context, userID int64) (owned []ports.OwnedCard, _ error) {
	defer c.read(ctx)()
	for id, at := range c.history(userID).cards {
		owned = append(owned, ports.OwnedCard{CardID: id, Name: c.cards[id].Name, Rarity: c.cards[id].Rarity, ObtainedAt: at})
	}
	slices.SortFunc(owned, func(a, b ports.OwnedCard) int {
		return cmp.Or(a.ObtainedAt.Compare(b.ObtainedAt), cmp.Compare(a.CardID, b.CardID))
	})
	return owned, nil
}

// Transactions implements [ports.HistoryStore].
func (c *chestStore) Transactions(ctx context.Context, userID int64, page ports.Page) ([]ports.Transaction, error) {
	defer c.read(ctx)()
	return pageOf(c.history(userID).ledger, page, func(t ports.Transaction) int64 { return t.ID }), nil
}

// Opens implements [ports.HistoryStore].
func (c *chestStore) Opens(ctx context.Context, userID int64, page ports.Page) (opens []ports.StoredOpen, _ error) {
	defer c.read(ctx)()
	p := c.history(userID)
	for _, o := range pageOf(p.opens, page, func(o open) int64 { return o.version }) {
		if receipt := findReceipt(p.receipts, o.key); receipt != nil {
			opens = append(opens, ports.StoredOpen{Version: o.version, Key: o.key, Answer: receipt.Body})
		}
	}
	return opens, nil
}

// RevealedSeeds implements [ports.HistoryStore].
func (c *chestStore) RevealedSeeds(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredSeed, error) {
	defer c.read(ctx)()
	return pageOf(c.history(userID).revealed, page, func(s ports.StoredSeed) int64 { return s.Version }), nil
}

// OpenOwner implements [ports.HistoryStore].
func (c *chestStore) OpenOwner(ctx context.Context, openID string) (int64, error) {
	defer c.read(ctx)()
	return c.openOwners[openID], nil
}

// Totals implements [ports.HistoryStore].
func (c *chestStore) Totals(ctx context.Context, from time.Time) (ports.Tallies, error) {
	defer c.read(ctx)()
	totals := maps.Clone(c.totals)
	maps.DeleteFunc(totals, func(key ports.TallyKey, _ int64) bool { return key.Day.Before(from) })
	return totals, nil
}

// Discrepancies implements [ports.HistoryStore].
func (c *chestStore) Discrepancies(ctx context.Context, users ports.UserRange, limit int) (found []ports.Discrepancy, _ error) {
	defer c.read(ctx)()
	listed := map[ports.DiscrepancyKind]int{}
	for _, userID := range slices.Sorted(maps.Keys(c.players)) {
		if !users.Has(userID) {
			continue
		}
		for _, d := range c.players[userID].discrepancies() {
			if listed[d.Kind]++; listed[d.Kind] <= limit {
				d.UserID = userID
				found = append(found, d)
			}
		}
	}
	return found, nil
}

func (p *player) discrepancies() (found []ports.Discrepancy) {
	type subject struct {
		kind ports.DiscrepancyKind
		name string
	}
	balance := subject{kind: ports.BalanceMismatch}
	have, want := map[subject]int64{balance: p.wallet.Balance()}, map[subject]int64{}
	for _, t := range p.ledger {
		want[balance] += t.Entry.Amount
		if t.OpenID != "" {
			have[subject{ports.ChargeMismatch, t.OpenID}] += max(0, -t.Entry.Amount)
			have[subject{ports.RefundMismatch, t.OpenID}] += max(0, t.Entry.Amount)
		}
	}
	for id := range p.cards {
		have[subject{ports.CardMismatch, id}]++
	}
	for _, o := range p.opens {
		want[subject{ports.ChargeMismatch, o.id}] += o.spent
		for _, slot := range o.slots {
			want[subject{ports.RefundMismatch, o.id}] += slot.ConvertedGold
			if slot.Card != nil {
				want[subject{ports.CardMismatch, slot.Card.ID}]++
			}
		}
	}
	all := maps.Clone(have)
	maps.Copy(all, want)
	for s := range all {
		if have[s] != want[s] {
			found = append(found, ports.Discrepancy{Kind: s.kind, Subject: s.name, Found: have[s], Expected: want[s]})
		}
	}
	slices.SortFunc(found, func(a, b ports.Discrepancy) int {
		return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Subject, b.Subject))
	})
	return found
}
