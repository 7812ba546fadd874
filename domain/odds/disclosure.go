package odds

import (
	"slices"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/internal/drop"
)

// Disclosure is a chest's chances, from the function that gives its rolls their weights. The
// chance of one card is that of a player who has room for every card.
type Disclosure struct {
	// Pools has one element for each of [domain.Chest.Pools].
	Pools []DisclosedPool
	// Layouts has the chest's own slots, and then each variant.
	Layouts []DisclosedLayout
}

// DisclosedPool is cards that all have the same chances.
type DisclosedPool struct {
	domain.Pool
	// Share is the part of its rarity's slots that draw from it, unless a win is sure.
	Share float64
	// PerOpen is the mean number of slots of one open that draw from it, in the long run.
	PerOpen float64
}

// DisclosedLayout is the slots of a chest, or of one variant.
type DisclosedLayout struct {
	// Variant is empty for the chest's own.
	Variant string
	// Chance is that an open has these slots.
	Chance float64
	Slots  []DisclosedSlots
	// Guarantees has what each does to the last slot, commonest first.
	Guarantees []DisclosedGuarantee
}

// DisclosedSlots is slots in a row that have the same chances. Each list adds up to 1.
type DisclosedSlots struct {
	// First and Last count from 1.
	First, Last int
	// Rarities has the chance of each of the catalog's, when no guarantee acts.
	Rarities []float64
	// LongRun is the same over endless opens, with the guarantees.
	LongRun []float64
	// Pools has the chance of each of [Disclosure.Pools], when no guarantee acts and no win is sure.
	Pools []float64
}

// DisclosedGuarantee follows the last slot open by open, while no earlier slot meets the guarantee
// and no other guarantee acts.
type DisclosedGuarantee struct {
	Rarity string
	Opens  []DisclosedOpens
	// FirstOpens stands in for Opens while first_within applies. It is nil without that key.
	FirstOpens []DisclosedOpens
}

// DisclosedOpens is opens in a row that have the same chances.
type DisclosedOpens struct {
	// First and Last count from 1, since the counter was reset.
	First, Last int
	// Chance is that of exactly the guarantee's rarity, and OrRarer that of it or a rarer one.
	Chance, OrRarer float64
}

// Disclose gives all of a chest's chances.
func Disclose(chest *domain.Chest) Disclosure {
	var d Disclosure
	drops := chest.Drops()
	featured := chest.Featured(nil)
	for _, pool := range chest.Pools() {
		path, _ := pathTo(pool, featured)
		perOpen := drops[rarityIndex(drops, pool.Rarity.ID)].PerOpen * path.share(path.feature.LongRun())
		d.Pools = append(d.Pools, DisclosedPool{pool, path.share(path.feature.WinChance(0)), perOpen})
	}
	table := drop.TableOf(chest)
	for i, layout := range table.Layouts {
		disclosed := DisclosedLayout{Variant: layout.Variant, Chance: layout.Share()}
		disclosed.Slots = d.slotsOf(table, i, drops)
		for j, g := range table.Guarantees {
			disclosed.Guarantees = append(disclosed.Guarantees, DisclosedGuarantee{
				Rarity:     drops[g.Rarity].Rarity.ID,
				Opens:      opensOf(table, j, layout.Last(), g.Within, true),
				FirstOpens: opensOf(table, j, layout.Last(), g.FirstWithin, false),
			})
		}
		if layout.Variant == "" {
			d.Layouts = slices.Insert(d.Layouts, 0, disclosed)
		} else {
			d.Layouts = append(d.Layouts, disclosed)
		}
	}
	return d
}

// slotsOf lists the last slot apart if guarantees act on it.
func (d Disclosure) slotsOf(table *drop.Table, layout int, drops []domain.Drop) (all []DisclosedSlots) {
	runs := table.Layouts[layout].Runs
	if len(table.Guarantees) > 0 {
		runs = append(table.Layouts[layout].Earlier(), drop.Run{Count: 1, Weights: table.Layouts[layout].Last()})
	}
	before := 0
	for _, run := range runs {
		if run.Count == 0 {
			continue
		}
		slots := DisclosedSlots{First: before + 1, Last: before + run.Count, Rarities: run.Weights.Chances(), LongRun: run.Weights.Chances()}
		for _, pool := range d.Pools {
			slots.Pools = append(slots.Pools, pool.Share*slots.Rarities[rarityIndex(drops, pool.Rarity.ID)])
		}
		all = append(all, slots)
		before = slots.Last
	}
	if len(table.Guarantees) > 0 {
		copy(all[len(all)-1].LongRun, table.LongRun().Last[layout])
	}
	return all
}

func opensOf(table *drop.Table, guarantee int, own drop.Weights, within int, pastFirst bool) (all []DisclosedOpens) {
	g := table.Guarantees[guarantee]
	var before drop.Weights
	for open := 1; open <= within; open++ {
		weights := table.WeightsUnder(guarantee, drop.Counter{Misses: open - 1, PastFirst: pastFirst}, own)
		if slices.Equal(weights.Of, before.Of) {
			all[len(all)-1].Last = open
		} else {
			all = append(all, DisclosedOpens{open, open, weights.Chance(g.Rarity), weights.ChanceFrom(g.Rarity)})
		}
		before = weights
	}
	return all
}
