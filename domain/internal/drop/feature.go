package drop

import "math"

// Feature decides whether a slot of one rarity wins a featured card.
type Feature struct {
	// Chance is out of [Certain].
	Chance uint64
	// SureAfter is the losses in a row after which a slot wins. 0 is never.
	SureAfter int
}

// IsSure reports that the next slot wins, and takes no number.
func (f Feature) IsSure(losses int) bool { return f.SureAfter > 0 && losses >= f.SureAfter }

// WinChance is that of the next slot.
func (f Feature) WinChance(losses int) float64 {
	if f.IsSure(losses) {
		return 1
	}
	return float64(f.Chance) / Certain
}

// LongRun is the share of slots that win, over endless opens.
func (f Feature) LongRun() float64 {
	if f.SureAfter == 0 {
		return f.WinChance(0)
	}
	slotsForAWin := 0.0
	for losses := range f.SureAfter + 1 {
		slotsForAWin += math.Pow(1-f.WinChance(0), float64(losses))
	}
	return 1 / slotsForAWin
}
