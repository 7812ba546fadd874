package chests

import "github.com/baule-game/baule/domain"

// tally has sums over some players.
type tally struct {
	// slots counts the slots of each rarity.
	slots [domain.MaxRarities]int64
	days  []daySums
	// flows has, for each day, one element for each of [Subject.currencies].
	flows []Flow
	// broke counts the players who ran out of money before they finished.
	broke            int
	opensBeforeBroke float64
}

type daySums struct {
	finished, idle int
	opens, owned   float64
}

func newTally(days, currencies int) tally {
	return tally{days: make([]daySums, days), flows: make([]Flow, days*currencies)}
}

func (t *tally) flowsOn(day int) []Flow {
	currencies := len(t.flows) / len(t.days)
	return t.flows[day*currencies:][:currencies]
}

func (t *tally) clear() {
	clear(t.days)
	clear(t.flows)
	*t = tally{days: t.days, flows: t.flows}
}

func (t *tally) copyOf(other *tally) {
	*t = tally{other.slots, append(t.days[:0], other.days...), append(t.flows[:0], other.flows...), other.broke, other.opensBeforeBroke}
}

// totals is everything kept about the players who are done.
type totals struct {
	tally
	players        int
	opensMade      int64
	opens, netGold moments
	playersByOpens map[int]int
	// last counts the players by the rarity of their last card.
	last [domain.MaxRarities]int
}

func newTotals(days, currencies int) *totals {
	return &totals{tally: newTally(days, currencies), playersByOpens: map[int]int{}}
}

func (t *totals) add(b *batch) {
	t.players += b.count
	for _, f := range b.finishes {
		t.opensMade += int64(f.opens)
		t.opens.add(float64(f.opens))
		t.netGold.add(f.netGold)
		t.playersByOpens[f.opens]++
		if f.lastRarity >= 0 {
			t.last[f.lastRarity]++
		}
	}
	t.broke += b.tally.broke
	t.opensBeforeBroke += b.tally.opensBeforeBroke
	for r, slots := range b.tally.slots {
		t.slots[r] += slots
	}
	for i, day := range b.tally.days {
		sum := &t.days[i]
		*sum = daySums{sum.finished + day.finished, sum.idle + day.idle, sum.opens + day.opens, sum.owned + day.owned}
	}
	for i, flow := range b.tally.flows {
		t.flows[i].add(flow)
	}
}

func (t *totals) fill(f *Figures, o Options) {
	h := newHistogram(t.playersByOpens)
	f.Method = "sampled"
	f.Sample = &Sample{Players: t.players, Seed: o.Seed, Owned: o.Owned, Opens: t.opensMade, Interrupted: t.players < o.Players}
	f.Opens = Opens{
		Mean: float64(t.opensMade) / float64(t.players), StandardError: new(t.opens.standardError()),
		CI95: &OpensIntervals{t.opens.interval(), h.percentileInterval(0.5), h.percentileInterval(0.9), h.percentileInterval(0.99)},
	}
	f.NetGold = NetGold{t.netGold.mean, new(t.netGold.standardError()), &NetGoldIntervals{t.netGold.interval()}}
	f.setDistribution(h)
	var allSlots int64
	for _, slots := range t.slots {
		allSlots += slots
	}
	for r := range f.Rarities {
		f.Rarities[r].Observed = new(float64(t.slots[r]) / float64(max(allSlots, 1)))
		f.Rarities[r].Last = new(float64(t.last[r]) / float64(t.players))
	}
	if o.Days > 0 {
		f.Economy = t.economy(f, o)
	}
}
