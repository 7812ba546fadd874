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
	// Vary is "cost_gold", "cost" or "weight". Currency says which cost, and Rarity whose weight.
	Currency string `json:"currency,omitempty"`
	Vary     string `json:"vary"`
	Rarity   string `json:"rarity,omitempty"`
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
	sampled bool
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
// weight at which the target is just met. Targets in opens are solved exactly, where
// they can be. The others are sampled, with the same players for every value.
func Tune(ctx context.Context, s Subject, target Target, rarity string, o Options) (*Tuning, error) {
	o.Days, o.economyOnly = target.Days, target.Days > 0
	t := &Tuning{Chest: s.Chest.ID(), Target: target, Vary: "cost_gold", Rarity: rarity, subject: s, options: o}
	t.sampled = target.Days > 0
	currency, current := s.price()
	if rarity != "" {
		t.Vary, current = "weight", int64(s.Chest.Spec().Weights[rarity])
	} else if currency != domain.Gold {
		t.Vary, t.Currency = "cost", currency
	}
	_, paceErr := describe(s).checkPace()
	switch {
	case rarity != "" && current == 0:
		return nil, fmt.Errorf("chest %q gives no weight to a rarity %q", t.Chest, rarity)
	case rarity == "" && target.Days == 0:
		return nil, errors.New("the cost does not change how many opens it takes: give a target in days, or tune a --weight")
	case target.Days == 0 && (o.Owned > 0 || o.Gold != nil):
		return nil, errors.New("--owned and --gold need a target in days")
	case errors.Is(paceErr, odds.ErrNeverComplete):
		return nil, paceErr
	case rarity != "" && s.hasRamp() && rarity == s.commonest():
		return nil, s.errCommonest()
	}
	var err error
	t.Current, err = t.try(ctx, current)
	if errors.Is(err, odds.ErrTooLarge) && !t.sampled {
		t.sampled = true
		t.Current, err = t.try(ctx, current)
	}
	if err != nil {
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
	most := domain.MaxWeight
	if t.subject.hasRamp() {
		most = t.subject.mostWeight(t.Rarity)
	}
	for weight := float64(last.raw) * factor; weight >= 1 && roundWeight(int64(weight)) <= int64(most); weight *= factor {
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
	case t.sampled:
		if _, err := describe(s).checkPace(); err != nil {
			return trial, odds.ErrTooLarge.Saying("%v", err)
		}
		f, err := Run(ctx, s, t.options)
		if err != nil {
			return trial, err
		}
		finished := f.budget(t.Target.Opens)
		trial.Finished, trial.CI95 = finished.Chance, finished.CI95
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
	changed, err := t.subject.changed(func(chest *domain.ChestSpec) {
		switch {
		case t.Rarity != "" && t.subject.hasRamp():
			t.subject.shiftWeight(chest, t.Rarity, domain.Weight(raw))
		case t.Rarity != "":
			setWeight(chest, t.Rarity, domain.Weight(raw))
		case t.Currency == "":
			chest.CostGold = raw
		default:
			chest.Cost = domain.Amount(t.Currency, raw)
		}
	})
	return changed, err == nil
}
