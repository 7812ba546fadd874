package domain

import (
	"errors"
	"slices"

	"github.com/baule-game/baule/domain/internal/drop"
)

// Limits of one order of opens.
const (
	maxOpensAtOnce = 100
	maxSlotsAtOnce = 1_000
)

var errOtherCatalog = errors.New("domain: the player's collection belongs to another catalog")

// Source supplies random numbers. A *rand.Rand of math/rand/v2 is one, and
// [NewFairSource] makes the verifiable one that the server uses.
type Source interface {
	// Uint64N returns a uniform number from 0 to n-1. n is never 0.
	Uint64N(n uint64) uint64
}

// Slot is one result of an open: a card, or its rarity's conversion in its place.
type Slot struct {
	Rarity string
	// Card is nil when the slot converted. It belongs to the catalog: read only.
	Card          *Card
	ConvertedGold int64
	// Forced reports that a guarantee was due at this slot, and narrowed its roll.
	Forced bool
	// Copy reports that the player already had the card.
	Copy bool
	// Drawn is the card that converted, in a chest that allows duplicates.
	Drawn *Card
	// Converted is what a conversion pays beside gold, before any cap.
	Converted Amounts
	// Featured reports that the slot won, and drew among its rarity's featured cards.
	Featured bool

	rarity, position int
}

// Outcome is NEW, COPY or CONVERTED.
func (s Slot) Outcome() string {
	switch {
	case s.Card == nil:
		return "CONVERTED"
	case s.Copy:
		return "COPY"
	default:
		return "NEW"
	}
}

// Opening describes what one open does.
type Opening struct {
	Slots         []Slot
	SpentGold     int64
	ConvertedGold int64
	// Wallet is the player's wallet afterwards.
	Wallet Wallet
	// Change has the cost, each conversion and then the bonus, and a move for each card.
	Change Change
	// Variant is the id of the variant that was rolled, or empty.
	Variant string

	chest  *Chest
	layout *drop.Layout
	seen   drop.Seen
	best   int
	// lastWeights are those that the last slot was rolled with.
	lastWeights   drop.Weights
	weightsBuffer []uint64
	// standing is the player's afterwards, or nil if it stays as it was.
	standing *Standing
}

// Expected adds up, for each rarity id, the chance that it had in each slot that was not forced.
// Totals of it are what a chart must compare the drops with. It is nil for a chest in which
// all such slots have the chances of [Drop.Base].
func (o *Opening) Expected() map[string]float64 {
	if o.chest.table.IsSimple() {
		return nil
	}
	runs := o.layout.Earlier()
	if !o.Slots[len(o.Slots)-1].Forced {
		runs = append(runs, drop.Run{Count: 1, Weights: o.lastWeights})
	}
	expected := map[string]float64{}
	for _, run := range runs {
		for r, weight := range run.Weights.Of {
			if weight > 0 && run.Count > 0 {
				expected[o.chest.catalog.spec.Rarities[r].ID] += float64(run.Count) * run.Weights.Chance(r)
			}
		}
	}
	return expected
}

// Entries lists the open's postings of gold.
func (o *Opening) Entries() []Entry { return o.Change.Entries() }

// ConfirmCost refuses with [ErrCostChanged] unless the chest costs shown in gold.
func (c *Chest) ConfirmCost(shown int64) error {
	if shown != c.spec.CostGold {
		return ErrCostChanged.Saying("the chest now costs %s, not %d gold", c.price, shown)
	}
	return nil
}

// mostAtOnce is the most opens of one order, even if each has the largest variant.
func (c *Chest) mostAtOnce() int { return min(maxOpensAtOnce, maxSlotsAtOnce/c.table.MostSlots()) }

// OpenChests carries out all the opens of an order or none, and holds it to the chest's limit
// and to the restrictions. next gives the numbers of each open in turn, as [Seeds.Draw] does.
func (p *Player) OpenChests(chest *Chest, order Order, next func() Source) ([]*Opening, error) {
	err := order.check(chest.mostAtOnce(), "cost", chest.price)
	if err != nil {
		return nil, err
	}
	if order.Expected == nil && !chest.spec.Cost.IsZero() {
		// A client that knows only cost_gold would have shown this chest as free.
		return nil, ErrCostChanged.Saying("the chest costs %s: send that as expected_cost", chest.price)
	}
	limits, err := chest.limited().spend(p.Limits, order.Count, order.At)
	if err != nil {
		return nil, err
	}
	// The whole price must be there first: what one open gives back cannot pay for the next.
	trial := p.draft(ChestOpen)
	err = trial.pay(chest.price, order.Count, ChestOpen)
	if err != nil {
		return nil, err
	}
	// It is held to the restrictions in the same way, so that a refusal tells nothing of the rolls.
	err = p.requireAllowance(trial.PaidSpent(), order.At)
	if err != nil {
		return nil, err
	}
	after := p.Clone()
	after.Limits = limits
	openings := make([]*Opening, order.Count)
	for i := range openings {
		openings[i], err = chest.Open(&after, next())
		if err != nil {
			return nil, err
		}
		after.Apply(openings[i])
	}
	after.Standing.countSpending(p.Standing.Paid.minus(after.Standing.Paid), order.At)
	*p = after
	return openings, nil
}

// Open decides one open, whatever the chest's limit and the restrictions. It leaves the
// player as it is: see [Player.Apply].
func (c *Chest) Open(player *Player, source Source) (*Opening, error) {
	opening := new(Opening)
	err := c.OpenInto(opening, player, source)
	if err != nil {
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
	draft := player.draft(ChestOpen)
	draft.Postings = slices.Grow(opening.Change.Postings[:0], 1+c.Slots())
	draft.Moves = slices.Grow(opening.Change.Moves[:0], c.Slots())
	// The debit comes first: what this open gives back cannot pay for it.
	err := draft.pay(c.price, 1, ChestOpen)
	if err != nil {
		return err
	}
	c.roll(opening, player, source)
	opening.ConvertedGold = 0
	for i := range opening.Slots {
		slot := &opening.Slots[i]
		opening.ConvertedGold += slot.ConvertedGold
		err = draft.takeSlot(slot)
		if err != nil {
			return err
		}
	}
	err = draft.earn(c.spec.Bonus, 1, ChestBonus)
	opening.chest = c
	opening.SpentGold = c.spec.CostGold
	opening.Wallet = draft.wallet
	opening.Change = draft.Change
	opening.standing = nil
	if draft.standing != &player.Standing {
		opening.standing = draft.standing
	}
	return err
}

// takeSlot needs no check of room, since the roll has converted what has none.
func (d *draft) takeSlot(slot *Slot) error {
	if slot.Card != nil {
		d.Moves = append(d.Moves, CardMove{slot.Card.ID, 1})
		return nil
	}
	err := d.post(Gold, slot.ConvertedGold, DuplicateConvert)
	if err != nil {
		return err
	}
	return d.earn(slot.Converted, 1, DuplicateConvert)
}

// Apply carries out an opening that was decided for the player's present state.
func (p *Player) Apply(opening *Opening) {
	p.Wallet = opening.Wallet
	if opening.standing != nil {
		p.Standing = *opening.standing
	}
	for i := range opening.Slots {
		slot := &opening.Slots[i]
		if slot.Card != nil {
			p.Collection.move(slot.position, 1)
		}
	}
	p.Counters = opening.chest.count(p.Counters, opening)
}
