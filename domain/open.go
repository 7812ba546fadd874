package domain

import (
	"errors"
	"slices"

	"github.com/baule-game/baule/domain/fault"
)

// ErrCostChanged refuses an open whose cost is not the one that the player saw.
var ErrCostChanged = fault.New(fault.Conflict, "COST_CHANGED", "the chest's cost has changed")

var errOtherCatalog = errors.New("domain: the player's collection belongs to another catalog")

// Source supplies random numbers. A *rand.Rand of math/rand/v2 is one, and
// [NewFairSource] makes the verifiable one that the server uses.
type Source interface {
	// Uint64N returns a uniform number from 0 to n-1. n is never 0.
	Uint64N(n uint64) uint64
}

// Slot is one result of an open: a new card, or gold in its place.
type Slot struct {
	Rarity string
	// Card is nil when the slot converted. It belongs to the catalog: read only.
	Card          *Card
	ConvertedGold int64
	// Forced reports that a guarantee narrowed this slot's roll.
	Forced bool

	position int
}

// Opening describes what one open does.
type Opening struct {
	Slots         []Slot
	SpentGold     int64
	ConvertedGold int64
	// Wallet is the player's wallet afterwards.
	Wallet Wallet

	chest *Chest
	best  int
}

// ConfirmCost refuses with [ErrCostChanged] unless the chest costs shown.
func (c *Chest) ConfirmCost(shown int64) error {
	if shown != c.spec.CostGold {
		return ErrCostChanged.Saying("the chest now costs %d gold, not %d", c.spec.CostGold, shown)
	}
	return nil
}

// Open decides one open. It leaves the player as it is: see [Player.Apply].
func (c *Chest) Open(player *Player, source Source) (*Opening, error) {
	opening := new(Opening)
	if err := c.OpenInto(opening, player, source); err != nil {
		return nil, err
	}
	return opening, nil
}

// OpenInto is [Chest.Open] reusing the memory of an earlier opening, for loops
// that run millions. After an error the opening's content is undefined.
func (c *Chest) OpenInto(opening *Opening, player *Player, source Source) error {
	if player.Collection.catalog != c.catalog {
		return errOtherCatalog
	}
	// The debit comes first: gold that this open gives back cannot pay for it.
	wallet, err := player.Wallet.Move(-c.spec.CostGold)
	if err != nil {
		return err
	}
	count := c.table.slots
	slots := slices.Grow(opening.Slots[:0], count)[:count]
	due, best, converted := c.rarestDue(player.Counters), 0, int64(0)
	var buffer [8]pick
	picks := buffer[:0]
	for i := range slots {
		floor := 0
		if i == count-1 && best < due {
			floor = due
		}
		r := c.table.roll(source, floor)
		best = max(best, r)
		rarity, slot := &c.catalog.spec.Rarities[r], &slots[i]
		slot.Rarity, slot.Forced = rarity.ID, floor > 0

		var found bool
		if slot.position, picks, found = c.pickCard(&player.Collection, r, picks, source); found {
			slot.Card, slot.ConvertedGold = c.catalog.cards[slot.position].Card, 0
		} else {
			slot.Card, slot.ConvertedGold = nil, rarity.ConversionGold
			converted += rarity.ConversionGold
		}
	}
	opening.Slots, opening.chest, opening.best = slots, c, best
	opening.SpentGold, opening.ConvertedGold = c.spec.CostGold, converted
	opening.Wallet, err = wallet.Move(converted)
	return err
}

// pick is a card won earlier in the same open, by its rank among the cards of
// its rarity that were missing when the open began.
type pick struct{ rarity, rank, missing int }

// pickCard draws among the cards of rarity r that are neither owned nor picked.
// Stepping over the earlier picks, kept sorted by rank, saves copying the collection.
func (c *Chest) pickCard(collection *Collection, r int, picks []pick, source Source) (position int, _ []pick, found bool) {
	missing, picked := 0, 0
	for _, earlier := range picks {
		if earlier.rarity == r {
			missing = earlier.missing
			picked++
		}
	}
	if picked == 0 {
		missing = c.countMissing(collection, r)
	}
	if missing == picked {
		return 0, picks, false
	}
	rank, at := int(source.Uint64N(uint64(missing-picked))), 0
	for ; at < len(picks) && picks[at].rank <= rank; at++ {
		if picks[at].rarity == r {
			rank++
		}
	}
	picks = append(picks, pick{})
	copy(picks[at+1:], picks[at:])
	picks[at] = pick{r, rank, missing}
	return c.pools[r].nthOutside(collection.owned, rank, missing), picks, true
}

// Entries lists the ledger entries of the open: the cost, then each conversion.
func (o *Opening) Entries() []Entry {
	entries := appendEntry(make([]Entry, 0, 1+len(o.Slots)), -o.SpentGold, ChestOpen)
	for _, slot := range o.Slots {
		entries = appendEntry(entries, slot.ConvertedGold, DuplicateConvert)
	}
	return entries
}

// Apply carries out an opening that was decided for the player's present state.
func (p *Player) Apply(opening *Opening) {
	p.Wallet = opening.Wallet
	for i := range opening.Slots {
		if slot := &opening.Slots[i]; slot.Card != nil {
			p.Collection.add(slot.position)
		}
	}
	if len(p.Counters) > 0 || len(opening.chest.table.guarantees) > 0 {
		p.Counters = opening.chest.count(p.Counters, opening.best)
	}
}
