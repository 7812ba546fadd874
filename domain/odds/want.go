package odds

import (
	"context"
	"slices"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/domain/internal/drop"
	"github.com/baule-game/baule/domain/internal/vector"
)

// ErrNeverComes refuses to wait for what the chest does not give, or stops giving.
var ErrNeverComes = fault.New(fault.Unprocessable, "NEVER_COMES", "the chest never gives that")

// WaitForCard solves how long a new player waits until a card has been drawn this many times.
// It fails with [ErrNeverComes], [ErrTooLarge] or the context's error.
func WaitForCard(ctx context.Context, chest *domain.Chest, cardID string, copies int) (*Wait, error) {
	pools := chest.Pools()
	i := slices.IndexFunc(pools, func(pool domain.Pool) bool { return pool.Has(cardID) })
	if i < 0 {
		return nil, ErrNeverComes.Saying("chest %q does not give the card %.70q", chest.ID(), cardID)
	}
	pool := pools[i]
	path, _ := pathTo(pool, chest.Featured(nil))
	if chest.Spec().Duplicates == domain.DuplicatesAllowed {
		return waitForSlots(ctx, chest, pool.Rarity.ID, path.toOneOf(pool.Size), copies)
	}
	if copies < 1 || copies > pool.Rarity.MostCopies() {
		return nil, ErrNeverComes.Saying("chest %q gives the card %q from 1 to %d times", chest.ID(), cardID, pool.Rarity.MostCopies())
	}
	work := &meter{ctx: ctx}
	short, err := drawsUntil(copies, pool, work)
	if err != nil {
		return nil, err
	}
	return waitFor(chest, pool.Rarity.ID, path, short, work)
}

// WaitForRarity is [WaitForCard] for this many slots of exactly one rarity.
func WaitForRarity(ctx context.Context, chest *domain.Chest, rarityID string, slots int) (*Wait, error) {
	return waitForSlots(ctx, chest, rarityID, everySlot, slots)
}

func waitForSlots(ctx context.Context, chest *domain.Chest, rarityID string, path path, count int) (*Wait, error) {
	if count < 1 || count > domain.MaxCopies {
		return nil, fault.InvalidField("copies", "must be from 1 to %d", domain.MaxCopies)
	}
	return waitFor(chest, rarityID, path, slices.Repeat([]float64{1}, count), &meter{ctx: ctx})
}

// waitFor takes short[n], the chance that n arrivals are too few. A slot's rarity never depends
// on the cards, so those two can be solved apart.
func waitFor(chest *domain.Chest, rarityID string, path path, short []float64, work *meter) (*Wait, error) {
	drops := chest.Drops()
	r := rarityIndex(drops, rarityID)
	if r < 0 || drops[r].PerOpen < negligibleCell {
		return nil, ErrNeverComes.Saying("chest %q does not keep giving the rarity %.70q", chest.ID(), rarityID)
	}
	chain, err := drop.TableOf(chest).Deciding(r).Chain(r, drop.NewBudget())
	if err != nil {
		return nil, ErrTooLarge
	}
	moves, err := path.along(chain.Moves, work)
	if err != nil {
		return nil, err
	}
	opens := float64(len(short)) / (drops[r].PerOpen * path.share(path.feature.LongRun()))
	err = work.expect(opens*float64(countMoves(moves)), max(opens, float64(len(moves)*len(short))))
	if err != nil {
		return nil, err
	}
	unfinished, err := follow(moves, short, work)
	if err != nil {
		return nil, err
	}
	return newWait(unfinished), nil
}

// along gives the moves of a chain whose states also have the losses, and which counts arrivals in place of slots.
func (p path) along(moves [][]drop.Move, work *meter) ([][]drop.Move, error) {
	states := p.states()
	err := work.expect(0, float64(len(moves)*states))
	if err != nil {
		return nil, err
	}
	joint := make([][]drop.Move, len(moves)*states)
	total := 0
	for losses := range states {
		bySlots := []progress{p.start(losses)}
		for state := range moves {
			merged := map[[2]int32]int{}
			list := &joint[state*states+losses]
			for _, move := range moves[state] {
				for len(bySlots) <= int(move.Count) {
					bySlots = append(bySlots, p.step(bySlots[len(bySlots)-1]))
				}
				steps := addMoves(list, merged, move, bySlots[move.Count])
				err = work.spend(steps, 2*(total+len(*list)))
				if err != nil {
					return nil, err
				}
			}
			total += len(*list)
		}
	}
	return joint, nil
}

// addMoves splits a move by what its slots do. merged finds a move in the list by its target and its count.
func addMoves(list *[]drop.Move, merged map[[2]int32]int, move drop.Move, outcomes progress) (steps int) {
	for losses, counts := range outcomes {
		steps += 1 + lookupCost*len(counts)
		for count, chance := range counts {
			if chance*move.Chance < negligibleTerm {
				continue
			}
			key := [2]int32{move.To*int32(len(outcomes)) + int32(losses), int32(count)}
			i, known := merged[key]
			if !known {
				i = len(*list)
				merged[key] = i
				*list = append(*list, drop.Move{To: key[0], Count: key[1]})
			}
			(*list)[i].Chance += chance * move.Chance
		}
	}
	return steps
}

func countMoves(moves [][]drop.Move) (count int) {
	for _, list := range moves {
		count += len(list)
	}
	return count
}

// follow carries the chance of each state and each number of arrivals forward, one open at a time.
func follow(moves [][]drop.Move, short []float64, work *meter) (curve, error) {
	width := len(short)
	now, next := make([]float64, len(moves)*width), make([]float64, len(moves)*width)
	now[0] = 1
	mostArrivals := 0
	for _, move := range slices.Concat(moves...) {
		mostArrivals = max(mostArrivals, int(move.Count))
	}
	moveCount := countMoves(moves)
	// byArrivals sums over the states. Only the counts from low to below high are not negligible.
	byArrivals := make([]float64, width)
	low, high := 0, 1
	var unfinished curve
	for {
		clear(byArrivals[low:high])
		for state, list := range moves {
			here := now[state*width:][low:high]
			vector.AddScaled(byArrivals[low:], 1, here)
			for _, move := range list {
				spread := next[int(move.To)*width:][:width]
				spread = spread[min(low+int(move.Count), width):]
				vector.AddScaled(spread, move.Chance, here[:min(len(here), len(spread))])
			}
			clear(here)
		}
		chance := 0.0
		for count := low; count < high; count++ {
			chance += byArrivals[count] * short[count]
		}
		if chance < negligibleTail {
			return unfinished, nil
		}
		unfinished = append(unfinished, min(chance, tailOr(unfinished, 1))) // rounding must not raise it
		now, next = next, now
		// Arrivals never fall, so a negligible low count gets nothing more, and can be left behind.
		for byArrivals[low] < negligibleCell*negligibleTail {
			low++
		}
		for byArrivals[high-1] < negligibleTerm && high-1 > low {
			high--
		}
		high = min(high+mostArrivals, width)
		err := work.spend(moveCount*(high-low+3), len(unfinished))
		if err != nil {
			return nil, err
		}
	}
}

// tailOr is the last of some values, or fallback if there is none.
func tailOr(values []float64, fallback float64) float64 {
	if len(values) == 0 {
		return fallback
	}
	return values[len(values)-1]
}
