package odds

import (
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/internal/drop"
	"github.com/baule-game/baule/domain/internal/vector"
)

// path is how the slots of one rarity arrive at a target: through the roll for a featured card,
// which depends on the player's losses, and then by a fixed chance.
type path struct {
	feature drop.Feature
	// onWin and onLoss are the chances that a slot arrives after each.
	onWin, onLoss float64
}

// everySlot is the path on which all slots arrive.
var everySlot = path{onLoss: 1}

// pathTo leads to a pool. It also returns the losses that the player has there.
func pathTo(pool domain.Pool, statuses []domain.FeaturedStatus) (_ path, losses int) {
	for _, status := range statuses {
		if status.Rarity != pool.Rarity.ID {
			continue
		}
		p := path{feature: drop.Feature{Chance: uint64(status.Chance), SureAfter: status.SureAfter}, onLoss: 1}
		if pool.Featured {
			p.onWin, p.onLoss = 1, 0
		}
		return p, min(status.Losses, status.SureAfter)
	}
	return everySlot, 0
}

// toOneOf narrows the path to one of so many cards.
func (p path) toOneOf(cards int) path {
	return path{p.feature, p.onWin / float64(cards), p.onLoss / float64(cards)}
}

// states counts the numbers of losses that differ in what follows.
func (p path) states() int { return p.feature.SureAfter + 1 }

// share is the part of the slots that arrive, when this part of them win.
func (p path) share(wins float64) float64 { return wins*p.onWin + (1-wins)*p.onLoss }

// progress is the chance of each number of arrivals so far, by the losses. It has no list for losses that cannot be.
type progress [][]float64

func (p path) start(losses int) progress {
	start := make(progress, p.states())
	start[losses] = []float64{1}
	return start
}

// step adds one slot.
func (p path) step(before progress) progress {
	after := make(progress, len(before))
	add := func(losses int, from []float64, chance, arrives float64) {
		if chance == 0 {
			return
		}
		if after[losses] == nil {
			after[losses] = make([]float64, len(from)+1)
		}
		vector.AddScaled(after[losses], chance*(1-arrives), from)
		vector.AddScaled(after[losses][1:], chance*arrives, from)
	}
	for losses, counts := range before {
		if counts != nil {
			wins := p.feature.WinChance(losses)
			add(0, counts, wins, p.onWin)
			add(min(losses+1, p.feature.SureAfter), counts, 1-wins, p.onLoss)
		}
	}
	return after
}

// arrivals turns the distribution of a number of slots into that of their arrivals.
func (p path) arrivals(slots []float64, losses int) []float64 {
	arrivals := make([]float64, len(slots))
	now := p.start(losses)
	for _, chance := range slots {
		for _, counts := range now {
			vector.AddScaled(arrivals, chance, counts)
		}
		now = p.step(now)
	}
	return arrivals
}
