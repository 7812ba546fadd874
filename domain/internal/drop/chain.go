package drop

import "encoding/binary"

// Chain is every combination of counters that a new player can reach, and how one open leads
// from each to the others. State 0 is the new player's.
type Chain struct {
	// Moves has those that leave each state.
	Moves [][]Move

	walk *walk
	// counters has those of every state, one state after another.
	counters []Counter
}

// Move is one way that an open can go.
type Move struct {
	To int32
	// Count is its number of slots of the counted rarity.
	Count  int32
	Chance float64
}

// Chain follows the counters, and counts the slots of one rarity, or of [NoRarity].
func (t *Table) Chain(counted int, budget *Budget) (*Chain, error) {
	w, err := t.newWalk(counted, budget)
	if err != nil {
		return nil, err
	}
	c := &Chain{walk: w}
	states := map[string]int32{}
	after := make([]Counter, len(t.Guarantees))
	c.number(states, after)
	allMoves := 0
	for state := 0; state < len(states); state++ {
		var moves []Move
		for _, o := range w.open(c.countersOf(state)) {
			c.advance(after, state, o.seen)
			to := c.number(states, after)
			for count, chance := range o.counts {
				moves = append(moves, Move{to, int32(count), chance})
			}
		}
		c.Moves = append(c.Moves, moves)
		allMoves += len(moves)
		err = budget.spend(w.steps + (stateSteps+counterSteps*len(after))*len(moves))
		if err != nil || len(c.counters) > maxCounters || allMoves > maxMoves {
			return nil, ErrTooLarge
		}
	}
	return c, nil
}

func (c *Chain) countersOf(state int) []Counter {
	size := len(c.walk.Guarantees)
	return c.counters[state*size:][:size]
}

// advance stops a counter whose further misses change nothing, which keeps the states finite.
func (c *Chain) advance(after []Counter, state int, seen Seen) {
	for i, counter := range c.countersOf(state) {
		g := &c.walk.Guarantees[i]
		after[i] = counter
		if seen.Resets(i) || !g.isSettled(counter) {
			after[i] = g.After(counter, seen.Resets(i))
		}
	}
}

// number finds the state with these counters, or adds it.
func (c *Chain) number(states map[string]int32, counters []Counter) int32 {
	key := make([]byte, 0, 128)
	for _, counter := range counters {
		doubled := 2 * uint64(counter.Misses)
		if counter.PastFirst {
			doubled++
		}
		key = binary.AppendUvarint(key, doubled)
	}
	state, known := states[string(key)]
	if !known {
		state = int32(len(states))
		states[string(key)] = state
		c.counters = append(c.counters, counters...)
	}
	return state
}
