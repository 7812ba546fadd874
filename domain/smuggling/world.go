package smuggling

import (
	"math/rand/v2"
	"slices"
	"time"
)

// World is what all players share. The zero value is a new world, whose boards
// the first [Rules.Tick] fills.
//
// A rule reads only the part that it is about, so a store may load just that: a
// trade needs one stock and the events, a start one mission and the events.
type World struct {
	// Stocks lacks those that were never traded.
	Stocks   map[Stall]Stock
	Missions []Mission
	Events   []Event
}

// TickReport is what a [Rules.Tick] changed.
type TickReport struct {
	Posted  []Mission
	Removed []Mission
	Ended   []Event
}

// Tick removes the missions and events that are over, and tops up every board.
// One call catches up with any downtime, and a repeated call changes nothing.
// Prices need no call: a [Stock] recovers with the time that has passed.
func (r *Rules) Tick(w *World, now time.Time, random *rand.Rand) TickReport {
	var report TickReport
	w.Events, report.Ended = split(w.Events, func(e *Event) bool { return now.Before(e.EndsAt) })
	w.Missions, report.Removed = split(w.Missions, func(m *Mission) bool { return r.onBoard(m, now) })
	for _, city := range r.balance.Cities {
		report.Posted = append(report.Posted, r.topUp(w, city.ID, now, random)...)
	}
	w.Missions = append(w.Missions, report.Posted...)
	return report
}

// split leaves all as it is, since a store may still be reading it.
func split[T any](all []T, keep func(*T) bool) (kept, dropped []T) {
	kept = slices.Grow(kept, len(all))
	for i := range all {
		if keep(&all[i]) {
			kept = append(kept, all[i])
		} else {
			dropped = append(dropped, all[i])
		}
	}
	return kept, dropped
}
