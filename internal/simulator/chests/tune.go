package chests

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
)

// Tuning is the search for a cost or a weight that meets a target.
type Tuning struct {
	Chest  string `json:"chest"`
	Target Target `json:"target"`
	// Vary is "cost_gold" or "weight", and Rarity says whose weight.
	Vary   string `json:"vary"`
	Rarity string `json:"rarity,omitempty"`
	// Met is false when no value meets the target; Found is then the nearest.
	Met     bool  `json:"met"`
	Current Trial `json:"current"`
	Found   Trial `json:"found"`
	// Unbounded reports that the target is met up to the end of the value's range.
	Unbounded bool `json:"unbounded"`
	// Trials are all the values tried, in rising order.
	Trials []Trial `json:"trials"`

	subject Subject
	options Options
}

// Trial is one value, and the share of players who finish in time with it.
type Trial struct {
	Value    float64   `json:"value"`
	Finished float64   `json:"finished"`
	CI95     *Interval `json:"ci95,omitempty"`
	// PrintsMoney marks a value that the catalog's checks refuse.
	PrintsMoney bool `json:"prints_money,omitempty"`

	// raw is the value in gold, or in millionths of a weight.
	raw int64
}

// Tune finds the highest cost that meets the target or, given a rarity, the
// weight at which the target is just met. Targets in opens are solved exactly.
// Those in days are sampled, with the same players for every value.
func Tune(ctx context.Context, s Subject, target Target, rarity string, o Options) (*Tuning, error) {
	o.Days, o.economyOnly = target.Days, true
	t := &Tuning{Chest: s.Chest.ID(), Target: target, Vary: "cost_gold", Rarity: rarity, subject: s, options: o}
	current := s.Chest.Cost()
	if rarity != "" {
		t.Vary, current = "weight", int64(s.Chest.Spec().Weights[rarity])
	}
	switch {
	case rarity != "" && current == 0:
		return nil, fmt.Errorf("chest %q gives no weight to a rarity %q", t.Chest, rarity)
	case rarity == "" && target.Days == 0:
		return nil, errors.New("the cost does not change how many opens it takes: give a target in days, or tune a --weight")
	case target.Days == 0 && (o.Owned > 0 || o.Gold != nil):
		return nil, errors.New("--owned and --gold need a target in days")
	case s.checkDays(target.Days) != nil:
		return nil, s.checkDays(target.Days)
	case neverCompletes(describe(s)):
		return nil, odds.ErrNeverComplete
	}
	var err error
	if t.Current, err = t.try(ctx, current); err != nil {
		return nil, err
	}
	if rarity == "" {
		err = t.findCost(ctx)
	} else {
		err = t.findWeight(ctx)
	}
	if err != nil {
		return nil, err
	}
	if t.Met = t.meets(t.Found); !t.Met {
		t.Found = t.Current
		for _, trial := range t.Trials {
			if trial.Finished > t.Found.Finished {
				t.Found = trial
			}
		}
	}
	slices.SortFunc(t.Trials, func(a, b Trial) int { return cmp.Compare(a.raw, b.raw) })
	return t, nil
}

func (t *Tuning) meets(trial Trial) bool { return trial.Finished >= t.Target.Share-1e-10 }

// findCost relies on order: costs that print money come first, then those that
// meet the target, then those that miss it.
func (t *Tuning) findCost(ctx context.Context) (err error) {
	lowEnough := func(trial Trial) bool { return trial.PrintsMoney || t.meets(trial) }
	low, high := t.Current, t.Current
	for lowEnough(high) {
		if low = high; low.raw == domain.MaxAmount {
			t.Found, t.Unbounded = low, true
			return nil
		}
		if high, err = t.try(ctx, min(max(2*low.raw, 1), domain.MaxAmount)); err != nil {
			return err
		}
	}
	for !lowEnough(low) && low.raw > 0 {
		high = low
		if low, err = t.try(ctx, low.raw/2); err != nil {
			return err
		}
	}
	t.Found, err = t.bisect(ctx, low, high, lowEnough, func(raw int64) int64 { return raw })
	return err
}

// findWeight allows for a peak: with too little weight the rarity holds players
// up, and with too much the other rarities do.
func (t *Tuning) findWeight(ctx context.Context) (err error) {
	if t.meets(t.Current) {
		good, bad, err := t.walk(ctx, 0.5, t.meets)
		if t.Found, t.Unbounded = good, bad == nil; bad != nil {
			t.Found, err = t.bisect(ctx, good, *bad, t.meets, roundWeight)
		}
		return err
	}
	for _, factor := range []float64{1.25, 0.8} {
		best, steps := t.Current.Finished, 0
		bad, last, err := t.walk(ctx, factor, func(trial Trial) bool {
			best, steps = max(best, trial.Finished), steps+1
			return !t.meets(trial) && !trial.PrintsMoney && trial.Finished >= best-0.02 && steps < 32
		})
		if err != nil {
			return err
		}
		if last != nil && t.meets(*last) {
			t.Found, err = t.bisect(ctx, *last, bad, t.meets, roundWeight)
			return err
		}
	}
	return nil
}

// walk multiplies the current weight until goOn is false. It returns the last
// trial before that, and the one that stopped it, if any did.
func (t *Tuning) walk(ctx context.Context, factor float64, goOn func(Trial) bool) (last Trial, stop *Trial, err error) {
	last = t.Current
	for weight := float64(last.raw) * factor; weight >= 1 && weight <= float64(domain.MaxWeight); weight *= factor {
		trial, err := t.try(ctx, roundWeight(int64(weight)))
		if errors.Is(err, odds.ErrTooLarge) {
			break
		} else if err != nil {
			return last, nil, err
		} else if !goOn(trial) {
			return last, &trial, nil
		}
		last = trial
	}
	return last, nil, nil
}

// bisect narrows in on the last good value before the bad one.
func (t *Tuning) bisect(ctx context.Context, good, bad Trial, isGood func(Trial) bool, round func(int64) int64) (Trial, error) {
	for {
		middle := round((good.raw + bad.raw) / 2)
		if middle <= min(good.raw, bad.raw) || middle >= max(good.raw, bad.raw) {
			return good, nil
		}
		trial, err := t.try(ctx, middle)
		if err != nil {
			return good, err
		}
		if isGood(trial) {
			good = trial
		} else {
			bad = trial
		}
	}
}

// roundWeight keeps three digits, as a designer would.
func roundWeight(raw int64) int64 {
	unit := int64(math.Pow10(max(len(strconv.FormatInt(raw, 10))-3, 0)))
	return (raw + unit/2) / unit * unit
}

func (t *Tuning) try(ctx context.Context, raw int64) (Trial, error) {
	if i := slices.IndexFunc(t.Trials, func(trial Trial) bool { return trial.raw == raw }); i >= 0 {
		return t.Trials[i], nil
	}
	trial := Trial{Value: float64(raw), raw: raw}
	if t.Rarity != "" {
		trial.Value /= float64(domain.WeightUnit)
	}
	s, valid := t.with(raw)
	switch {
	case !valid:
		trial.PrintsMoney = true
	case t.Target.Days > 0:
		total, err := sample(ctx, s, t.options)
		if err != nil {
			return trial, err
		}
		finished := total.share(total.days[t.Target.Days-1].finished)
		trial.Finished, trial.CI95 = finished.Share, &finished.CI95
	default:
		f, err := Exact(ctx, s)
		if err != nil {
			return trial, err
		}
		trial.Finished = f.distribution.ChanceWithin(t.Target.Opens)
	}
	t.Trials = append(t.Trials, trial)
	return trial, nil
}

// with is the subject with another value. The values tried are within range, so
// the only check that one can fail is that on printing money.
func (t *Tuning) with(raw int64) (_ Subject, valid bool) {
	spec, chest := t.subject.Catalog.Spec(), t.subject.Chest.Spec()
	if t.Rarity == "" {
		chest.CostGold = raw
	} else {
		chest.Weights[t.Rarity] = domain.Weight(raw)
	}
	// Only beside offers or crafting can the other chests be part of a loop with this one.
	others := slices.DeleteFunc(spec.Chests, func(other domain.ChestSpec) bool { return other.ID == chest.ID || t.subject.Catalog.IsPlain() })
	spec.Chests = append([]domain.ChestSpec{chest}, others...)
	catalog, err := domain.NewCatalog(spec)
	if err != nil {
		return Subject{}, false
	}
	return Subject{t.subject.Source, catalog, catalog.Chests()[0]}, true
}
