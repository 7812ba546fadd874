package chests

import (
	"fmt"
	"math"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/simulator/report"
)

// maxMeanOpens bounds the opens that an average sampled player needs to finish.
const maxMeanOpens = 10_000_000

const eulerGamma = 0.5772

// checkPace refuses players who would never finish, or take too long to sample. It
// returns about how many opens each needs.
func (f *Figures) checkPace() (opens float64, err error) {
	rarity, opens := f.slowest()
	what := "the " + rarity.Rarity + " cards"
	if f.Want != nil {
		what = f.Want.String()
		opens = f.opensForWant()
	}
	switch {
	case math.IsInf(opens, 1) && f.Want != nil:
		return opens, odds.ErrNeverComes
	case math.IsInf(opens, 1):
		return opens, odds.ErrNeverComplete
	case opens > maxMeanOpens:
		return opens, fmt.Errorf("%s would take about %.3g opens to collect, over the limit of %s: raise their weight",
			what, opens, report.Whole(maxMeanOpens))
	}
	return opens, nil
}

// slowest is the rarity that needs the most opens on average, and about how many.
func (f *Figures) slowest() (rarity RarityFigures, opens float64) {
	for _, r := range f.Rarities {
		if needs := f.opensFor(r); needs > opens {
			rarity, opens = r, needs
		}
	}
	return rarity, opens
}

// opensFor is about how many opens it takes to have each card of a rarity.
func (f *Figures) opensFor(r RarityFigures) (opens float64) {
	for _, pool := range f.pools {
		if pool.Rarity.ID == r.Rarity {
			opens = max(opens, f.drawsFor(pool.Pool)/max(pool.PerOpen, 0))
		}
	}
	return opens
}

func (f *Figures) isOfNewPlayers() bool { return f.Sample == nil || f.Sample.Owned == 0 }

// shownOpensFor keeps that estimate below what all the rarities take together, where that is known.
func (f *Figures) shownOpensFor(r RarityFigures) float64 {
	if f.distribution != nil && f.Want == nil && f.isOfNewPlayers() {
		return min(f.opensFor(r), f.Opens.Mean)
	}
	return f.opensFor(r)
}

func (f *Figures) drawsFor(pool domain.Pool) float64 {
	cards := float64(pool.Size)
	if f.subject.Chest.Spec().Duplicates == domain.DuplicatesAllowed {
		// The coupon collector's sum, in its usual approximation.
		return cards*(math.Log(cards)+eulerGamma) + 0.5
	}
	// The last card can wait until nearly all the others are full.
	return min(cards*float64(pool.Rarity.MostCopies()), cards*(math.Log(cards)+1))
}

func (f *Figures) opensForWant() float64 {
	perOpen := 0.0
	for _, drop := range f.subject.Chest.Drops() {
		if drop.Rarity.ID == f.Want.Rarity {
			perOpen = drop.PerOpen
		}
	}
	for _, pool := range f.pools {
		if pool.Has(f.Want.Card) {
			perOpen = pool.PerOpen / float64(pool.Size)
		}
	}
	return float64(f.Want.Copies) / max(perOpen, 0)
}
