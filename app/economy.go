package app

import (
	"context"
	"slices"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

const (
	day            = 24 * time.Hour
	maxEconomyDays = 366
)

// Economy is the chest game at a glance.
type Economy struct {
	// Days has every UTC day asked for, oldest first.
	Days []EconomyDay `json:"days"`
	// Drops has the 20 most opened chests, the current catalog's first.
	Drops []DropReport `json:"drops"`
	// DropsLeftOut names the catalogs with opened chests that Drops has no room for,
	// or that cannot be read. [Service.Drops] reports on those.
	DropsLeftOut []LeftOutDrops `json:"drops_left_out"`
}

// EconomyDay is one UTC day's totals.
type EconomyDay struct {
	Day string `json:"day"`
	// Opens is by chest id.
	Opens map[string]int64 `json:"opens"`
	// Gold is by reason: positive if made, negative if spent.
	Gold map[domain.Reason]int64 `json:"gold"`
	// Currencies has each currency that moved, gold included.
	Currencies map[string]Flows `json:"currencies"`
}

// Flows are the sources and the sinks of one currency, by reason. Both are positive.
type Flows struct {
	Made  map[domain.Reason]int64 `json:"made"`
	Spent map[domain.Reason]int64 `json:"spent"`
}

// addFlow counts a net amount of one currency.
func (d *EconomyDay) addFlow(currency string, reason domain.Reason, net int64) {
	flows, known := d.Currencies[currency]
	if !known {
		flows = Flows{Made: map[domain.Reason]int64{}, Spent: map[domain.Reason]int64{}}
		d.Currencies[currency] = flows
	}
	if net > 0 {
		flows.Made[reason] += net
	}
	if net < 0 {
		flows.Spent[reason] -= net
	}
}

// Economy reports on the last days, today included.
func (s *Service) Economy(ctx context.Context, days int) (Economy, error) {
	first, totals, err := s.totalsOfLast(ctx, days)
	if err != nil {
		return Economy{}, err
	}
	economy := Economy{Days: make([]EconomyDay, days)}
	for i := range economy.Days {
		economy.Days[i] = EconomyDay{
			Day:   first.AddDate(0, 0, i).Format(time.DateOnly),
			Opens: map[string]int64{}, Gold: map[domain.Reason]int64{}, Currencies: map[string]Flows{},
		}
	}
	for key, amount := range totals {
		// Another instance's clock may already be in tomorrow.
		on := &economy.Days[min(int(key.Day.Sub(first)/day), days-1)]
		switch key.Kind {
		case ports.TallyGold:
			on.Gold[domain.Reason(key.Name)] += amount
			on.addFlow(domain.Gold, domain.Reason(key.Name), amount)
		case ports.TallyCurrency:
			on.addFlow(key.Currency, domain.Reason(key.Name), amount)
		case ports.TallyOpens:
			on.Opens[key.ChestID] += amount
		}
	}
	opened, err := s.rankOpened(ctx, totals)
	if err != nil {
		return Economy{}, err
	}
	shown := min(len(opened.chests), maxDropReports)
	drops, unreadable, err := s.dropReports(ctx, opened, opened.chests[:shown])
	economy.Drops = drops
	economy.DropsLeftOut = countByCatalog(slices.Concat(opened.chests[shown:], unreadable))
	return economy, err
}

func (s *Service) totalsOfLast(ctx context.Context, days int) (first time.Time, _ ports.Tallies, _ error) {
	if days < 1 || days > maxEconomyDays {
		return first, nil, fault.InvalidField("days", "must be from 1 to %d", maxEconomyDays)
	}
	first = s.options.Clock.Now().Truncate(day).AddDate(0, 0, 1-days)
	totals, err := s.store.Totals(ctx, first)
	return first, totals, err
}
