package memory

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// history returns an empty player for an unknown id, whose lists are empty.
func (c *chestStore) history(userID int64) *player { return cmp.Or(c.players[userID], &player{}) }

// Holdings implements [ports.OperationStore].
func (c *chestStore) Holdings(ctx context.Context, userID int64) (held []ports.HeldCard, _ error) {
	defer c.read(ctx)()
	for id, card := range c.history(userID).cards {
		owned := ports.OwnedCard{CardID: id, Name: c.cards[id].Name, Rarity: c.cards[id].Rarity, ObtainedAt: card.obtainedAt}
		held = append(held, ports.HeldCard{OwnedCard: owned, Copies: card.copies})
	}
	slices.SortFunc(held, func(a, b ports.HeldCard) int {
		return cmp.Or(a.ObtainedAt.Compare(b.ObtainedAt), cmp.Compare(a.CardID, b.CardID))
	})
	return held, nil
}

// Collection implements [ports.HistoryStore].
func (c *chestStore) Collection(ctx context.Context, userID int64) (owned []ports.OwnedCard, _ error) {
	held, err := c.Holdings(ctx, userID)
	for _, card := range held {
		owned = append(owned, card.OwnedCard)
	}
	return owned, err
}

// Postings implements [ports.OperationStore].
func (c *chestStore) Postings(ctx context.Context, userID int64, page ports.LedgerPage) (postings []ports.StoredPosting, _ error) {
	defer c.read(ctx)()
	p := c.history(userID)
	end := len(p.ledger)
	if page.Before != (ports.LedgerPlace{}) {
		end, _ = slices.BinarySearchFunc(p.ledger, page.Before, func(posting ports.StoredPosting, place ports.LedgerPlace) int {
			return cmp.Or(cmp.Compare(posting.Place.Version, place.Version), cmp.Compare(posting.Place.ID, place.ID))
		})
	}
	if page.Currency == "" {
		return newest(p.ledger[:end], page.Limit), nil
	}
	positions := p.ledgerOf[page.Currency]
	below, _ := slices.BinarySearch(positions, end)
	for _, position := range newest(positions[:below], page.Limit) {
		postings = append(postings, p.ledger[position])
	}
	return postings, nil
}

// Transactions implements [ports.HistoryStore].
func (c *chestStore) Transactions(ctx context.Context, userID int64, page ports.Page) (entries []ports.Transaction, _ error) {
	defer c.read(ctx)()
	p := c.history(userID)
	for _, position := range pageOf(p.ledgerOf[domain.Gold], page, func(position int) int64 { return p.ledger[position].Place.ID }) {
		stored := p.ledger[position]
		entry := domain.Entry{Amount: stored.Posting.Amount, Reason: stored.Posting.Reason}
		entries = append(entries, ports.Transaction{ID: stored.Place.ID, Entry: entry, OpenID: stored.OpenID, CreatedAt: stored.CreatedAt})
	}
	return entries, nil
}

// CardMoves implements [ports.OperationStore].
func (c *chestStore) CardMoves(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredMoves, error) {
	defer c.read(ctx)()
	steps := pageOf(c.history(userID).moves, page, func(step ports.StoredMoves) int64 { return step.Version })
	for i := range steps {
		steps[i].Moves = slices.Clone(steps[i].Moves)
	}
	return steps, nil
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
