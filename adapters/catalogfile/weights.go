package catalogfile

import (
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/datafile"
)

// weightEntry is a weight as written: 0.6 or 0.6%.
type weightEntry struct {
	weight  domain.Weight
	percent bool
}

func (w *weightEntry) UnmarshalText(text []byte) (err error) {
	number, percent := strings.CutSuffix(strings.TrimSpace(string(text)), "%")
	w.percent = percent
	w.weight, err = domain.ParseWeight(strings.TrimSpace(number))
	return err
}

// decodeWeights returns nil if the weights have a problem, which it reports.
func decodeWeights(value datafile.Value) map[string]domain.Weight {
	var entries map[string]weightEntry
	if !value.Decode(&entries) {
		return nil
	}
	if len(entries) > domain.MaxRarities {
		value.Fail("there are %d weights, over the limit of %d rarities", len(entries), domain.MaxRarities)
		return nil
	}
	weights := make(map[string]domain.Weight, len(entries))
	var total domain.Weight
	var percent, plain bool
	for rarity, entry := range entries {
		weights[rarity] = entry.weight
		total += entry.weight
		percent = percent || entry.percent
		plain = plain || (!entry.percent && entry.weight > 0)
	}
	switch {
	case percent && plain:
		value.Fail("some weights are percentages and some are not: write %% after all of them or none")
	case percent && total != 100*domain.WeightUnit:
		value.Fail("the weights add up to %s%%, not 100%%", total)
	default:
		return weights
	}
	return nil
}
