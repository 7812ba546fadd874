package drop

// Guarantee bounds the opens between two slots of its rarity.
type Guarantee struct {
	Rarity int
	Within int
	// FirstWithin stands in for Within until the first reset. 0 is none.
	FirstWithin int
	// Ramp is in rising order of From.
	Ramp      []Step
	KeepRarer bool
	// ResetByOwn keeps a rarer slot from resetting the counter.
	ResetByOwn bool
}

// Step raises a weight at each open from the open From, until the next step takes over.
type Step struct {
	From int
	Size uint64
}

// Counter is where one player stands with one guarantee.
type Counter struct {
	Misses int
	// PastFirst reports that FirstWithin has been used up.
	PastFirst bool
}

// Boosts reports whether the guarantee can raise the weight of exactly its rarity.
func (g *Guarantee) Boosts() bool { return g.KeepRarer || len(g.Ramp) > 0 }

// OpensLeft is the most opens until the guarantee is due: 1 means the next one.
func (g *Guarantee) OpensLeft(counter Counter) int {
	within := g.Within
	if g.FirstWithin > 0 && !counter.PastFirst {
		within = g.FirstWithin
	}
	// A new catalog may have lowered Within below the count.
	return max(1, within-counter.Misses)
}

// Acts reports whether the guarantee can change the weights of the next open.
func (g *Guarantee) Acts(counter Counter) bool {
	return g.OpensLeft(counter) == 1 || g.boost(counter) > 0
}

// boost sums the ramp's steps, up to the next open.
func (g *Guarantee) boost(counter Counter) (boost uint64) {
	end := counter.Misses + 2
	for i := len(g.Ramp) - 1; i >= 0; i-- {
		step := g.Ramp[i]
		if step.From < end {
			boost += uint64(end-step.From) * step.Size
			end = step.From
		}
	}
	return boost
}

// After moves the counter on by one open.
func (g *Guarantee) After(counter Counter, isReset bool) Counter {
	if isReset {
		return Counter{PastFirst: counter.PastFirst || g.FirstWithin > 0}
	}
	counter.Misses++
	return counter
}

// isSettled reports that more misses would change no weight.
func (g *Guarantee) isSettled(counter Counter) bool {
	if g.OpensLeft(counter) > 1 {
		return false
	}
	if g.KeepRarer || len(g.Ramp) == 0 {
		return true
	}
	last := g.Ramp[len(g.Ramp)-1]
	hasLevelled := last.Size == 0 && counter.Misses >= last.From
	return hasLevelled || g.boost(counter) >= Certain
}

// Seen is what some slots of one open mean to the guarantees, with a bit for each.
type Seen struct {
	// closed has those with a slot of their rarity or rarer.
	closed uint32
	// reset has those whose counter goes to 0.
	reset uint32
}

func markOf(r int, guarantees []Guarantee) (mark Seen) {
	for i, g := range guarantees {
		if r >= g.Rarity {
			mark.closed |= 1 << i
		}
		if r == g.Rarity || (r > g.Rarity && !g.ResetByOwn) {
			mark.reset |= 1 << i
		}
	}
	return mark
}

// See adds a slot of rarity r.
func (t *Table) See(seen Seen, r int) Seen {
	return Seen{seen.closed | t.marks[r].closed, seen.reset | t.marks[r].reset}
}

// Resets reports whether the slots set the counter of guarantee i to 0.
func (s Seen) Resets(i int) bool { return s.reset&(1<<i) != 0 }

func (s Seen) closes(i int) bool { return s.closed&(1<<i) != 0 }
