package app

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

const (
	// maxDropReports bounds how many catalogs [Service.Economy] has to load.
	maxDropReports = 20
	// z99 is the normal quantile of a two-sided 99% interval.
	z99 = 2.5758293035489
)

// DropReport compares what one chest of one catalog gave with what it promised.
// Slots that a guarantee forced are counted apart, which leaves an exact binomial
// sample of the base probabilities. Under ramps, variants or slots that differ, each
// slot had chances of its own. Their mean is then the promise, and the interval errs wide.
type DropReport struct {
	CatalogVersion string         `json:"catalog_version"`
	Current        bool           `json:"current"`
	ChestID        string         `json:"chest_id"`
	Opens          int64          `json:"opens"`
	FreeSlots      int64          `json:"free_slots"`
	Rarities       []ObservedDrop `json:"rarities"`
	// ChestName is the chest's name in that catalog.
	ChestName string `json:"chest_name"`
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

// LeftOutDrops counts one catalog's opened chests that an [Economy] does not report on.
type LeftOutDrops struct {
	CatalogVersion string `json:"catalog_version"`
	Chests         int    `json:"chests"`
}

// Drops reports on every chest of one catalog that was opened in the last days,
// the most opened first. A catalog has at most [domain.MaxChests].
func (s *Service) Drops(ctx context.Context, days int, version string) ([]DropReport, error) {
	_, totals, err := s.totalsOfLast(ctx, days)
	if err != nil {
		return nil, err
	}
	// An unknown or unreadable version is refused, or it would pass for one that nobody opened.
	if _, err := s.CatalogAt(ctx, version); err != nil {
		return nil, err
	}
	opened, err := s.rankOpened(ctx, totals)
	if err != nil {
		return nil, err
	}
	reports, _, err := s.dropReports(ctx, opened, chestsOf(opened.chests, version))
	return reports, err
}

// openedChests is a period's totals with their days added up.
type openedChests struct {
	currentVersion string
	totals         ports.Tallies
	// chests has the key of each chest's opens: the current catalog's first, then the most opened.
	chests []ports.TallyKey
}

func (s *Service) rankOpened(ctx context.Context, byDay ports.Tallies) (openedChests, error) {
	current, err := s.Catalog(ctx)
	if err != nil {
		return openedChests{}, err
	}
	opened := openedChests{currentVersion: current.Version(), totals: ports.Tallies{}}
	for key, amount := range byDay {
		key.Day = time.Time{}
		opened.totals[key] += amount
	}
	for key := range opened.totals {
		if key.Kind == ports.TallyOpens {
			opened.chests = append(opened.chests, key)
		}
	}
	age := func(key ports.TallyKey) int {
		if key.CatalogVersion == opened.currentVersion {
			return 0
		}
		return 1
	}
	slices.SortFunc(opened.chests, func(a, b ports.TallyKey) int {
		return cmp.Or(age(a)-age(b), cmp.Compare(opened.totals[b], opened.totals[a]),
			cmp.Compare(a.ChestID, b.ChestID), cmp.Compare(a.CatalogVersion, b.CatalogVersion))
	})
	return opened, nil
}

// countByCatalog keeps the catalogs in the order of their first chest.
func countByCatalog(chests []ports.TallyKey) []LeftOutDrops {
	counts := []LeftOutDrops{}
	places := map[string]int{}
	for _, key := range chests {
		place, seen := places[key.CatalogVersion]
		if !seen {
			place = len(counts)
			places[key.CatalogVersion] = place
			counts = append(counts, LeftOutDrops{CatalogVersion: key.CatalogVersion})
		}
		counts[place].Chests++
	}
	return counts
}

// dropReports reports on chests in their order. It also returns those whose
// catalog this program cannot read, which must not hide the others.
func (s *Service) dropReports(
	ctx context.Context, opened openedChests, chests []ports.TallyKey,
) (reports []DropReport, unreadable []ports.TallyKey, _ error) {
	byChest := map[ports.TallyKey]DropReport{}
	// One catalog at a time, since the cache may have room for only one.
	for _, group := range countByCatalog(chests) {
		ofCatalog := chestsOf(chests, group.CatalogVersion)
		catalog, err := s.CatalogAt(ctx, group.CatalogVersion)
		if errors.Is(err, ports.ErrCatalogUnreadable) {
			unreadable = append(unreadable, ofCatalog...)
			continue
		}
		if err != nil {
			return nil, nil, err
		}
		for _, key := range ofCatalog {
			if chest, found := catalog.Chest(key.ChestID); found {
				byChest[key] = dropReport(chest, key, opened)
			}
		}
	}
	reports = []DropReport{}
	for _, key := range chests {
		if report, found := byChest[key]; found {
			reports = append(reports, report)
		}
	}
	return reports, unreadable, nil
}

func chestsOf(chests []ports.TallyKey, version string) []ports.TallyKey {
	return slices.DeleteFunc(slices.Clone(chests), func(key ports.TallyKey) bool { return key.CatalogVersion != version })
}

func dropReport(chest *domain.Chest, key ports.TallyKey, opened openedChests) DropReport {
	totals := opened.totals
	report := DropReport{
		CatalogVersion: key.CatalogVersion, Current: key.CatalogVersion == opened.currentVersion,
		ChestID: key.ChestID, ChestName: chest.Spec().Name, Opens: totals[key],
	}
	var expected []float64
	allExpected := 0.0
	for r, drop := range chest.Drops() {
		sum := key
		sum.Kind, sum.Name = ports.TallyExpectedSlots, drop.Rarity.ID
		expected = append(expected, float64(totals[sum]))
		allExpected += expected[r]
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
			if allExpected > 0 {
				drop.Published = expected[i] / allExpected
			}
			drop.Low, drop.High = min(max(0, centre-half), drop.Observed), max(min(1, centre+half), drop.Observed)
		}
	}
	return report
}
