package catalogfile

import (
	"fmt"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/datafile"
)

// addDropReaders is [addReaders] for the drop rules of a chest.
func addDropReaders(doc *datafile.Value) {
	datafile.ReadWith(doc, decodeSlot)
	datafile.ReadWith(doc, decodeGuarantee)
	datafile.ReadWith(doc, decodeRamp)
	datafile.ReadWith(doc, decodeReset)
	datafile.ReadWith(doc, decodeFeatured)
	datafile.ReadWith(doc, decodePercent)
}

// requireSlots reports a chest that says neither way what an open holds.
func requireSlots(chest datafile.Value, given map[string]bool) {
	slots := chest.Get("slots")
	_, isText := slots.Text()
	isMisspelt := given["slots"] && !slots.Exists()
	if slots.Len() > 0 || slots.IsMapping() || isText || isMisspelt {
		return
	}
	for _, key := range []string{"cards_per_open", "weights"} {
		if !given[key] {
			chest.FailMissing("%s is missing from %s", key, chest.Label())
		}
	}
}

func decodeSlot(value datafile.Value) (slot domain.SlotSpec) {
	value.DecodeFields(&slot, "count")
	refuseZero(value.Get("count"), slot.Count, fmt.Sprintf("is 0, out of the range 1 to %d", domain.MaxSlots))
	return slot
}

func decodeGuarantee(value datafile.Value) (guarantee domain.Guarantee) {
	value.Decode(&guarantee)
	value.RefuseBlank("first_within", "ramp", "keep_rarer", "reset_by_rarer")
	refuseZero(value.Get("first_within"), guarantee.FirstWithin, "is 0: it must be 1 or more, or left out")
	return guarantee
}

func decodeRamp(value datafile.Value) domain.Ramp {
	var steps []domain.RampStep
	value.Decode(&steps)
	return domain.RampOf(steps...)
}

func decodeReset(value datafile.Value) domain.Reset {
	byRarer := true
	value.Decode(&byRarer)
	return domain.ResetByRarer(byRarer)
}

func decodeFeatured(value datafile.Value) (featured domain.Featured) {
	value.Decode(&featured)
	value.RefuseBlank("sure_after")
	refuseZero(value.Get("sure_after"), featured.SureAfter, "is 0: for a slot that always wins, say chance: 100%")
	return featured
}

// decodePercent reads a chance or a step, with or without the sign.
func decodePercent(value datafile.Value) domain.Weight {
	var entry percentEntry
	value.Decode(&entry)
	return entry.weight
}

type percentEntry struct{ weightEntry }

func (p *percentEntry) UnmarshalText(text []byte) error {
	if p.weightEntry.UnmarshalText(text) != nil {
		return fmt.Errorf("%.40q is not a percentage: write one from 0 to 100 with up to six decimals, such as 50%% or 0.05%%", text)
	}
	return nil
}
