package chests

import (
	"context"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/simulator/report"
)

var (
	ratePattern   = regexp.MustCompile(`(?i)^(.+) (?:every (\d{1,9}(?:\.\d{1,9})?) opens?|at (\d{1,3}(?:\.\d{1,9})?) ?%)$`)
	rateSeparator = regexp.MustCompile(`(?i),? and |, `)
)

const (
	// maxRounds bounds how often the rates take turns, since each weight moves the other rates too.
	maxRounds = 30
	// rateTolerance is how far a rate that counts as met may be from its target, as a part of it.
	rateTolerance = 1e-3
)

// Rate is how often a rarity comes in the long run: once in some opens, or in a share of the slots.
type Rate struct {
	Rarity string  `json:"rarity"`
	Every  float64 `json:"every_opens,omitempty"`
	Share  float64 `json:"share,omitempty"`
}

// ParseRates reads rates such as "EPIC every 5 opens and LEGENDARY at 1%". It returns none for another kind of target.
func ParseRates(text string) (rates []Rate, err error) {
	for _, part := range rateSeparator.Split(strings.Join(strings.Fields(text), " "), -1) {
		match := ratePattern.FindStringSubmatch(part)
		if match == nil {
			return nil, nil
		}
		every, _ := strconv.ParseFloat(match[2], 64)
		percent, _ := strconv.ParseFloat(match[3], 64)
		switch {
		case every == 0 && (percent == 0 || percent >= 100):
			return nil, fmt.Errorf("%.80q is no rate: the opens must be above 0, and a share above 0%% and below 100%%", part)
		case slices.ContainsFunc(rates, func(rate Rate) bool { return rate.Rarity == match[1] }):
			return nil, fmt.Errorf("the target has two rates for %.80q", match[1])
		}
		rates = append(rates, Rate{match[1], every, percent / 100})
	}
	return rates, nil
}

func (r Rate) String() string {
	if r.Every > 0 {
		return fmt.Sprintf("%s every %v opens", r.Rarity, r.Every)
	}
	return fmt.Sprintf("%s at %.9g%%", r.Rarity, 100*r.Share)
}

// excess is by what part of the target the chest gives the rarity too often. It is negative for too seldom.
func (r Rate) excess(s Subject) float64 {
	actual := s.rateOf(r.Rarity)
	if r.Every > 0 {
		return r.Every/actual.Every - 1
	}
	return actual.Share/r.Share - 1
}

func (s Subject) rateOf(rarity string) Rate {
	drops := s.Chest.Drops()
	drop := drops[slices.IndexFunc(drops, func(drop domain.Drop) bool { return drop.Rarity.ID == rarity })]
	return Rate{rarity, min(1/drop.PerOpen, math.MaxFloat64), drop.Effective}
}

// RateTuning is the search for the weights that give some rates.
type RateTuning struct {
	Chest   string `json:"chest"`
	Targets []Rate `json:"targets"`
	// Met is false when no weights give the rates, or the catalog's check refuses those that do.
	Met     bool      `json:"met"`
	Refusal string    `json:"refusal,omitempty"`
	Current RateTrial `json:"current"`
	Found   RateTrial `json:"found"`

	subject, found Subject
}

// RateTrial is some weights, and the rates that they give to the targets' rarities.
type RateTrial struct {
	Weights map[string]domain.Weight `json:"weights"`
	Rates   []Rate                   `json:"rates"`
}

// TuneRates moves weight between each rarity and the commonest, until the exact long-run rates are the targets.
func TuneRates(ctx context.Context, s Subject, targets []Rate) (*RateTuning, error) {
	for _, target := range targets {
		if s.Chest.Spec().Weights[target.Rarity] == 0 {
			return nil, fmt.Errorf("a rate is that of a rarity, and %.80q is none with a weight in the last slot of chest %q", target.Rarity, s.Chest.ID())
		}
		if target.Rarity == s.commonest() {
			return nil, s.errCommonest()
		}
	}
	found, err := searchRates(ctx, s, targets)
	if err != nil {
		return nil, err
	}
	t := &RateTuning{Chest: s.Chest.ID(), Targets: targets, subject: s, found: found}
	t.Current = t.trial(s)
	t.Found = t.trial(found)
	t.Met = !slices.ContainsFunc(targets, func(target Rate) bool { return math.Abs(target.excess(found)) > rateTolerance })
	_, err = s.changed(func(chest *domain.ChestSpec) {
		for rarity, weight := range t.Found.Weights {
			setWeight(chest, rarity, weight)
		}
	})
	if err != nil {
		t.Met = false
		t.Refusal = err.Error()
	}
	return t, nil
}

func (t *RateTuning) trial(s Subject) RateTrial {
	trial := RateTrial{Weights: s.Chest.Spec().Weights}
	for _, target := range t.Targets {
		trial.Rates = append(trial.Rates, s.rateOf(target.Rarity))
	}
	return trial
}

func searchRates(ctx context.Context, s Subject, targets []Rate) (Subject, error) {
	s, err := s.alone()
	for round, moved := 0, true; moved && round < maxRounds && err == nil; round++ {
		moved = false
		for i := 0; i < len(targets) && err == nil; i++ {
			before := s.Chest.Spec().Weights[targets[i].Rarity]
			s, err = meetRate(ctx, s, targets[i])
			moved = moved || err == nil && s.Chest.Spec().Weights[targets[i].Rarity] != before
		}
	}
	return s, err
}

// alone is the chest in a catalog that is quick to build, and that no weight makes invalid: rates need no more.
func (s Subject) alone() (Subject, error) {
	spec := s.Catalog.Spec()
	chest := s.Chest.Spec()
	chest.AllowProfit = true
	chest.Sets = nil
	chest.Featured = nil
	spec.Chests = []domain.ChestSpec{chest}
	spec.Offers = nil
	spec.Restrictions = nil
	spec.Cards = nil
	for _, rarity := range spec.Rarities {
		spec.Cards = append(spec.Cards, domain.Card{ID: rarity.ID, Name: rarity.ID, Rarity: rarity.ID})
	}
	return s.within(spec)
}

// meetRate bisects for the least weight that reaches the rate, since more weight never makes a rarity rarer.
func meetRate(ctx context.Context, s Subject, target Rate) (Subject, error) {
	with := func(weight domain.Weight) (Subject, error) {
		return s.changed(func(chest *domain.ChestSpec) { s.shiftWeight(chest, target.Rarity, weight) })
	}
	low, high := domain.Weight(1), s.mostWeight(target.Rarity)
	for low < high && ctx.Err() == nil {
		middle := (low + high) / 2
		trial, err := with(middle)
		if err != nil {
			return s, err
		}
		if target.excess(trial) >= 0 {
			high = middle
		} else {
			low = middle + 1
		}
	}
	if ctx.Err() != nil {
		return s, ctx.Err()
	}
	return with(high)
}

// Report lays the search out for people.
func (t *RateTuning) Report() *report.Report {
	r := &report.Report{
		Method: fmt.Sprintf("Chest %q of %s (version %s). The rates are exact, in the long run, with the guarantees.",
			t.Chest, t.subject.Source, t.subject.Catalog.Version()),
		Findings: []string{t.finding()},
		Columns:  []string{"rarity", "weight_before", "weight_after", "share_before", "share_after", "every_before", "every_after"},
	}
	table := report.Table{Title: "Rates", Header: []string{"Rarity", "Weight", "Share of slots", "Once in this many opens"}}
	var targets []string
	for i, target := range t.Targets {
		targets = append(targets, target.String())
		was, is := t.Current.Rates[i], t.Found.Rates[i]
		weightWas, weightIs := t.Current.Weights[target.Rarity], t.Found.Weights[target.Rarity]
		table.Add(target.Rarity, weightWas.String()+" → "+weightIs.String(),
			report.Percent(was.Share)+" → "+report.Percent(is.Share), report.Number(was.Every)+" → "+report.Number(is.Every))
		unit := float64(domain.WeightUnit)
		r.Rows = append(r.Rows, []any{target.Rarity, float64(weightWas) / unit, float64(weightIs) / unit, was.Share, is.Share, was.Every, is.Every})
	}
	r.Title = t.subject.Chest.Spec().Name + ": the weights for " + strings.Join(targets, " and ")
	r.Tables = []report.Table{table}
	return r
}

func (t *RateTuning) finding() string {
	switch {
	case t.Refusal != "":
		return "The check refuses the weights that come nearest: " + t.Refusal
	case !t.Met:
		return "No weights give these rates, and the table has the nearest. Change the guarantees or the slots."
	}
	return t.found.weightsAdvice()
}
