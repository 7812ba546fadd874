package app

import (
	"cmp"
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

// flowKey names what moved one currency for one reason, on the day with that index.
type flowKey struct {
	day      int
	currency string
	reason   domain.Reason
}

// flowTotals has debits only for a reason that can also credit. They are negative.
type flowTotals struct{ net, debits int64 }

func (d *EconomyDay) addFlow(key flowKey, totals flowTotals) {
	flows, known := d.Currencies[key.currency]
	if !known {
		flows = Flows{Made: map[domain.Reason]int64{}, Spent: map[domain.Reason]int64{}}
		d.Currencies[key.currency] = flows
	}
	spent := -min(totals.debits, totals.net)
	if spent > 0 {
		flows.Spent[key.reason] = spent
	}
	made := totals.net + spent
	if made > 0 {
		flows.Made[key.reason] = made
	}
}

// Economy reports on the last days, today included.
func (s *Service) Economy(ctx context.Context, days int) (Economy, error) {
	first, totals, err := s.totalsOfLast(ctx, days)
	if err != nil {
		return Economy{}, err
	}
	economy := Economy{Days: economyDays(first, days, totals)}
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

func economyDays(first time.Time, count int, totals ports.Tallies) []EconomyDay {
	days := make([]EconomyDay, count)
	for i := range days {
		days[i] = EconomyDay{
			Day:   first.AddDate(0, 0, i).Format(time.DateOnly),
			Opens: map[string]int64{}, Gold: map[domain.Reason]int64{}, Currencies: map[string]Flows{},
		}
	}
	flows := map[flowKey]flowTotals{}
	for key, amount := range totals {
		// Another instance's clock may already be in tomorrow.
		on := min(int(key.Day.Sub(first)/day), count-1)
		flow := flowKey{on, cmp.Or(key.Currency, domain.Gold), domain.Reason(key.Name)}
		sums := flows[flow]
		switch key.Kind {
		case ports.TallyOpens:
			days[on].Opens[key.ChestID] += amount
		case ports.TallyGold:
			days[on].Gold[flow.reason] += amount
			flows[flow] = flowTotals{sums.net + amount, sums.debits}
		case ports.TallyCurrency:
			flows[flow] = flowTotals{sums.net + amount, sums.debits}
		case ports.TallyDebits:
			flows[flow] = flowTotals{sums.net, sums.debits + amount}
		}
	}
	for flow, sums := range flows {
		days[flow.day].addFlow(flow, sums)
	}
	return days
}

func (s *Service) totalsOfLast(ctx context.Context, days int) (first time.Time, _ ports.Tallies, _ error) {
	if days < 1 || days > maxEconomyDays {
		return first, nil, fault.InvalidField("days", "must be from 1 to %d", maxEconomyDays)
	}
	first = s.options.Clock.Now().Truncate(day).AddDate(0, 0, 1-days)
	totals, err := s.store.Totals(ctx, first)
	return first, totals, err
}
