// Package replay recomputes a player's timeline as docs/fairness.md describes it, by the
// rules that the server opens with. The client and the server's check of an open share it.
package replay

import "github.com/baule-game/baule/domain"

// Replay rebuilds a player's cards and counters from nothing, one entry of the
// timeline at a time. The zero value is a new player.
type Replay struct {
	player domain.Player
	// held also counts the cards that the present catalog lacks or hides, as they may come.
	held map[string]int
}

// Check rolls the player's next open again, under its catalog and from its
// numbers. It fails with a [*Mismatch] if open tells of another outcome.
func (r *Replay) Check(open Open, catalog *domain.Catalog, source domain.Source) error {
	chest, found := catalog.Chest(open.ChestID)
	if !found {
		return WrongChest.Because("its catalog has no chest %q", open.ChestID)
	}
	r.use(catalog)
	// A higher claim can be honest: the part of the catalog that is not public yet counts too.
	if open.Roll.Rules < r.player.Rules() {
		return WrongRoll.Because("it claims rules %d, where rules %d are due", open.Roll.Rules, r.player.Rules())
	}
	// Money comes from outside the rolls too, so each open gets just its price.
	wallet, err := domain.WalletOf(chest.Price())
	if err != nil {
		return err
	}
	r.player.Wallet = wallet
	opening, err := chest.Open(&r.player, source)
	if err != nil {
		return err
	}
	if open.Variant != opening.Variant {
		return WrongItems.Because("its variant is %q, but the seeds give %q", open.Variant, opening.Variant)
	}
	err = compareItems(open.Items, opening.Slots)
	if err != nil {
		return err
	}
	err = compareAmounts(open, opening)
	if err != nil {
		return err
	}
	r.player.Apply(opening)
	r.Trust(open)
	return nil
}

// Trust takes the cards of an open whose seed is still secret, for the moves that follow.
// It keeps no counters: no open after such a one can be checked either.
func (r *Replay) Trust(open Open) {
	for _, item := range open.Items {
		if item.CardID != "" {
			r.hold(item.CardID, r.held[item.CardID]+1)
		}
	}
}

// Move takes cards that came or went outside an open on trust. It fails with
// a [*Mismatch] only if they take copies that the timeline never gave.
func (r *Replay) Move(moves []domain.CardMove) error {
	for _, move := range moves {
		held := r.held[move.CardID]
		if move.Delta < -held {
			return WrongMove.Because("it takes %d of the card %q, of which the player held %d", -move.Delta, move.CardID, held)
		}
		r.hold(move.CardID, held+move.Delta)
		r.player.MovedCards = true
	}
	return nil
}

func (r *Replay) hold(cardID string, copies int) {
	if r.held == nil {
		r.held = map[string]int{}
	}
	r.held[cardID] = copies
	if r.player.Collection.Catalog() != nil {
		r.player.Collection.Restore(cardID, copies)
	}
}

func (r *Replay) use(catalog *domain.Catalog) {
	if r.player.Collection.Catalog() == catalog {
		return
	}
	r.player.Collection = catalog.NewCollection()
	for cardID, copies := range r.held {
		r.player.Collection.Restore(cardID, copies)
	}
}

func compareItems(items []Item, slots []domain.Slot) error {
	if len(items) != len(slots) {
		return WrongItems.Because("it has %d slots, but the seeds give %d", len(items), len(slots))
	}
	for i, answered := range items {
		rolled := itemOf(slots[i])
		if answered == rolled {
			continue
		}
		answered.Name = rolled.Name
		if answered == rolled {
			return WrongItems.Because("slot %d is not named as in its catalog", i+1)
		}
		return WrongItems.Because("slot %d is %s, but the seeds give %s", i+1, answered, rolled)
	}
	return nil
}

func compareAmounts(open Open, opening *domain.Opening) error {
	if open.SpentGold != opening.SpentGold || open.ConvertedGold != opening.ConvertedGold {
		return WrongAmounts.Because("it cost %d and gave back %d, but the catalog says %d and %d",
			open.SpentGold, open.ConvertedGold, opening.SpentGold, opening.ConvertedGold)
	}
	// Under the first rules only gold moves, so the two figures above are all there is.
	if open.Roll.Rules == 1 && open.Spent == nil && open.Received == nil {
		return nil
	}
	if open.Spent == nil || open.Received == nil {
		return WrongAmounts.Because("it does not say both what it spent and what it received")
	}
	spent := opening.Change.Spent()
	received := opening.Change.Received()
	if *open.Spent != spent || *open.Received != received {
		return WrongAmounts.Because("it spent %s and received %s, but the catalog says %s, and %s", open.Spent, open.Received, spent, received)
	}
	return nil
}
