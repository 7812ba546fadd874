package app

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

const (
	day            = 24 * time.Hour
	maxEconomyDays = 366
	// maxDropReports bounds how many catalogs one report has to load.
	maxDropReports = 20
	// z99 is the normal quantile of a two-sided 99% interval.
	z99 = 2.5758293035489
)

// Economy is the chest game at a glance.
type Economy struct {
	// Days has every UTC day asked for, oldest first.
	Days []EconomyDay `json:"days"`
	// Drops has the most opened chests, the current catalog's first.
	Drops []DropReport `json:"drops"`
}

// EconomyDay is one UTC day's totals.
type EconomyDay struct {
	Day string `json:"day"`
	// Opens is by chest id.
	Opens map[string]int64 `json:"opens"`
	// Gold is by reason: positive if made, negative if spent.
	Gold map[domain.Reason]int64 `json:"gold"`
}

// DropReport compares what one chest of one catalog gave with what it promised.
// Slots that a guarantee forced are counted apart, which leaves an exact
// binomial sample of the base probabilities.
type DropReport struct {
	CatalogVersion string         `json:"catalog_version"`
	Current        bool           `json:"current"`
	ChestID        string         `json:"chest_id"`
	Opens          int64          `json:"opens"`
	FreeSlots      int64          `json:"free_slots"`
	Rarities       []ObservedDrop `json:"rarities"`
}

// ObservedDrop is one rarity of a [DropReport].
type ObservedDrop struct {
	Rarity    string  `json:"rarity"`
	Published float64 `json:"published"`
	Observed  float64 `json:"observed"`
	// Low and High are the 99% Wilson interval of Observed. It should hold Published.
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
	Count  int64   `json:"count"`
	Forced int64   `json:"forced"`
}

// Economy reports on the last days, today included.
func (s *Service) Economy(ctx context.Context, days int) (Economy, error) {
	if days < 1 || days > maxEconomyDays {
		return Economy{}, fault.InvalidField("days", "must be from 1 to %d", maxEconomyDays)
	}
	first := s.options.Clock.Now().Truncate(day).AddDate(0, 0, 1-days)
	totals, err := s.store.Totals(ctx, first)
	if err != nil {
		return Economy{}, err
	}
	economy := Economy{Days: make([]EconomyDay, days)}
	for i := range economy.Days {
		economy.Days[i] = EconomyDay{first.AddDate(0, 0, i).Format(time.DateOnly), map[string]int64{}, map[domain.Reason]int64{}}
	}
	overAllDays := ports.Tallies{}
	for key, amount := range totals {
		// Another instance's clock may already be in tomorrow.
		on := &economy.Days[min(int(key.Day.Sub(first)/day), days-1)]
		switch key.Kind {
		case ports.TallyGold:
			on.Gold[domain.Reason(key.Name)] += amount
		case ports.TallyOpens:
			on.Opens[key.ChestID] += amount
		}
		key.Day = time.Time{}
		overAllDays[key] += amount
	}
	economy.Drops, err = s.dropReports(ctx, overAllDays)
	return economy, err
}

func (s *Service) dropReports(ctx context.Context, totals ports.Tallies) ([]DropReport, error) {
	current, err := s.Catalog(ctx)
	if err != nil {
		return nil, err
	}
	age := func(key ports.TallyKey) int {
		if key.CatalogVersion == current.Version() {
			return 0
		}
		return 1
	}
	chests := slices.DeleteFunc(slices.Collect(maps.Keys(totals)), func(key ports.TallyKey) bool { return key.Kind != ports.TallyOpens })
	slices.SortFunc(chests, func(a, b ports.TallyKey) int {
		return cmp.Or(age(a)-age(b), cmp.Compare(totals[b], totals[a]),
			cmp.Compare(a.ChestID, b.ChestID), cmp.Compare(a.CatalogVersion, b.CatalogVersion))
	})
	reports := []DropReport{}
	for _, key := range chests[:min(len(chests), maxDropReports)] {
		catalog, err := s.CatalogAt(ctx, key.CatalogVersion)
		if err != nil {
			return nil, err
		}
		if chest, ok := catalog.Chest(key.ChestID); ok {
			report := dropReport(chest, key, totals)
			report.Current = age(key) == 0
			reports = append(reports, report)
		}
	}
	return reports, nil
}

func dropReport(chest *domain.Chest, key ports.TallyKey, totals ports.Tallies) DropReport {
	report := DropReport{CatalogVersion: key.CatalogVersion, ChestID: key.ChestID, Opens: totals[key]}
	for _, drop := range chest.Drops() {
		free, forced := key, key
		free.Kind, free.Name = ports.TallyFreeSlots, drop.Rarity.ID
		forced.Kind, forced.Name = ports.TallyForcedSlots, drop.Rarity.ID
		report.FreeSlots += totals[free]
		report.Rarities = append(report.Rarities,
			ObservedDrop{Rarity: drop.Rarity.ID, Published: drop.Base, High: 1, Count: totals[free], Forced: totals[forced]})
	}
	if n := float64(report.FreeSlots); n > 0 {
		for i := range report.Rarities {
			drop := &report.Rarities[i]
			hits := float64(drop.Count)
			centre := (hits + z99*z99/2) / (n + z99*z99)
			half := z99 / (n + z99*z99) * math.Sqrt(hits*(n-hits)/n+z99*z99/4)
			drop.Observed = hits / n
			drop.Low, drop.High = min(max(0, centre-half), drop.Observed), max(min(1, centre+half), drop.Observed)
		}
	}
	return report
}
