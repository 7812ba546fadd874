package drop

// LastWeights gives the weights of an open's last slot, from its own, the counter of each
// guarantee, and the earlier slots. Every other slot keeps its own weights. forced reports
// that a guarantee was due. Weights that changed are written to buffer, which can be reused.
func (t *Table) LastWeights(buffer *[]uint64, own Weights, counters []Counter, earlier Seen) (weights Weights, forced bool) {
	var changed []uint64
	floor := 0
	for i := range t.Guarantees {
		g := &t.Guarantees[i]
		if earlier.closes(i) || !g.Acts(counters[i]) {
			continue
		}
		if changed == nil {
			*buffer = append((*buffer)[:0], own.Of...)
			changed = *buffer
		}
		changed[g.Rarity] += g.boost(counters[i])
		if g.OpensLeft(counters[i]) > 1 {
			continue
		}
		forced = true
		if g.KeepRarer {
			changed[g.Rarity] = own.Total
		} else {
			floor = g.Rarity
		}
	}
	if changed == nil {
		return own, false
	}
	// The rarest are served first, so a boost takes from the commonest.
	room := own.Total
	for r := len(changed) - 1; r >= floor; r-- {
		changed[r] = min(changed[r], room)
		room -= changed[r]
	}
	clear(changed[:floor])
	return Weights{changed, own.Total - room}, forced
}

// WeightsUnder is [Table.LastWeights] when guarantee i is open with this counter, and no other acts.
func (t *Table) WeightsUnder(i int, counter Counter, own Weights) Weights {
	counters := make([]Counter, len(t.Guarantees))
	counters[i] = counter
	var buffer []uint64
	weights, _ := t.LastWeights(&buffer, own, counters, Seen{closed: ^(1 << i)})
	return weights
}
