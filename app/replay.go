package app

import (
	"fmt"

	"github.com/baule-game/baule/domain"
)

// MismatchKind says which part of an open does not follow from its seed.
type MismatchKind string

// The kinds of mismatch.
const (
	// The open is gone, or is not an open.
	MismatchRecord MismatchKind = "RECORD"
	// Its commitment, client seed or nonce is not the one that was due.
	MismatchRoll MismatchKind = "ROLL"
	// Its catalog was never published, or lacks its chest.
	MismatchChest MismatchKind = "CHEST"
	// It gave other cards or conversions.
	MismatchItems MismatchKind = "ITEMS"
	// It took or gave back another amount.
	MismatchGold MismatchKind = "GOLD"
)

// Mismatch is an error that proves an open wrong, unlike a failure to read it.
type Mismatch struct {
	Kind MismatchKind
	// Reason tells what the seed gives, so it is for those who know the seed.
	Reason string
}

func (m *Mismatch) Error() string { return m.Reason }

func mismatch(kind MismatchKind, format string, args ...any) error {
	return &Mismatch{kind, fmt.Sprintf(format, args...)}
}

// Replay rebuilds a player's cards and counters from nothing, one open at a time,
// by the rules that the server opens with. The zero value is a new player.
type Replay struct {
	catalog *domain.Catalog
	player  domain.Player
	// owned also has the cards that the present catalog lacks, as they may return.
	owned []string
}

// Check rolls the player's next open again, under its catalog and from its
// numbers. It fails with a [*Mismatch] if open tells of another outcome.
func (r *Replay) Check(open Open, catalog *domain.Catalog, source domain.Source) error {
	chest, found := catalog.Chest(open.ChestID)
	if !found {
		return mismatch(MismatchChest, "its catalog has no chest %q", open.ChestID)
	}
	if catalog != r.catalog {
		r.catalog = catalog
		r.player.Collection = catalog.NewCollection(r.owned...)
	}
	// Gold comes from outside the rolls too, so each open gets just its cost.
	wallet, err := domain.NewWallet(chest.Cost())
	if err != nil {
		return err
	}
	r.player.Wallet = wallet
	opening, err := chest.Open(&r.player, source)
	if err != nil {
		return err
	}
	if err := compareOpen(open, opening); err != nil {
		return err
	}
	r.player.Apply(opening)
	for _, slot := range opening.Slots {
		if slot.Card != nil {
			r.owned = append(r.owned, slot.Card.ID)
		}
	}
	return nil
}

func compareOpen(open Open, opening *domain.Opening) error {
	if len(open.Items) != len(opening.Slots) {
		return mismatch(MismatchItems, "it has %d slots, but the chest has %d", len(open.Items), len(opening.Slots))
	}
	for i, rolled := range itemsOf(opening.Slots) {
		answered := open.Items[i]
		if !sameOutcome(answered, rolled) {
			return mismatch(MismatchItems, "slot %d is %s, but the seeds give %s", i+1, describeItem(answered), describeItem(rolled))
		}
		if !sameValue(answered.Name, rolled.Name) {
			return mismatch(MismatchItems, "slot %d is not named as in its catalog", i+1)
		}
	}
	if open.SpentGold != opening.SpentGold || open.ConvertedGold != opening.ConvertedGold {
		return mismatch(MismatchGold, "it cost %d and gave back %d, but the catalog says %d and %d",
			open.SpentGold, open.ConvertedGold, opening.SpentGold, opening.ConvertedGold)
	}
	return nil
}

func sameOutcome(a, b OpenItem) bool {
	return a.OutcomeType == b.OutcomeType && a.Rarity == b.Rarity &&
		sameValue(a.CardID, b.CardID) && sameValue(a.ConvertedGold, b.ConvertedGold)
}

func sameValue[T comparable](a, b *T) bool {
	if a == nil || b == nil {
		return a == b
	}
	return *a == *b
}

func describeItem(item OpenItem) string {
	text := fmt.Sprintf("%s %q", item.OutcomeType, item.Rarity)
	if item.CardID != nil {
		text += fmt.Sprintf(" card %q", *item.CardID)
	}
	if item.ConvertedGold != nil {
		text += fmt.Sprintf(" for %d gold", *item.ConvertedGold)
	}
	return text
}
