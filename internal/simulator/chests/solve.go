package chests

import (
	"context"
	"errors"

	"github.com/baule-game/baule/domain/odds"
)

// Bounds of the sample that stands in for a solution: some seconds of work.
const (
	maxStandInSlots   = 100_000_000
	minStandInPlayers = 100
)

// Exact computes the figures of a new player with unlimited gold.
func Exact(ctx context.Context, s Subject) (*Figures, error) {
	f := describe(s)
	f.Method = "exact"
	if s.Want != nil {
		wait, err := s.wait(ctx, *s.Want)
		if err != nil {
			return nil, err
		}
		f.Opens.Mean = wait.MeanOpens
		f.setDistribution(wait)
		return f, nil
	}
	completion, err := odds.Complete(ctx, s.Chest)
	if err != nil {
		return nil, err
	}
	f.Opens.Mean = completion.MeanOpens
	f.NetGold.Mean = completion.MeanNetGold
	f.setDistribution(completion)
	return f, nil
}

func (s Subject) wait(ctx context.Context, want Want) (*odds.Wait, error) {
	if want.Card == "" {
		return odds.WaitForRarity(ctx, s.Chest, want.Rarity, want.Copies)
	}
	return odds.WaitForCard(ctx, s.Chest, want.Card, want.Copies)
}

// Solve is [Exact], and samples what that finds too large. What is too slow even to sample is left out.
func Solve(ctx context.Context, s Subject, o Options) (*Figures, error) {
	f, err := Exact(ctx, s)
	if errors.Is(err, odds.ErrTooLarge) {
		f, err = standIn(ctx, s, o, err)
	}
	if err != nil {
		return nil, err
	}
	return f, f.addFeatured(ctx)
}

func standIn(ctx context.Context, s Subject, o Options, unsolved error) (*Figures, error) {
	f := describe(s)
	opens, err := f.checkPace()
	if errors.Is(err, odds.ErrNeverComplete) || errors.Is(err, odds.ErrNeverComes) {
		return nil, err
	}
	affordable := int(maxStandInSlots / max(opens*s.slotsPerOpen(), 1))
	if affordable >= minStandInPlayers {
		o.Players = min(o.Players, affordable)
		f, err = Run(ctx, s, o)
		if err != nil {
			return nil, err
		}
	}
	f.Method = "mixed"
	f.Unsolved = unsolved.Error()
	return f, nil
}

// FeaturedFigures is the wait for one given featured card of a rarity. It is always exact.
type FeaturedFigures struct {
	Rarity string `json:"rarity"`
	Cards  int    `json:"cards"`
	// Wins is the long-run share of the rarity's slots that give a featured card.
	Wins float64 `json:"win_share"`
	// Opens is nil if it is too large to solve.
	Opens *Opens `json:"opens_to_get"`
}

// addFeatured leaves it out beside a want, which should cost only its own solution.
func (f *Figures) addFeatured(ctx context.Context) error {
	if f.Want != nil {
		return nil
	}
	for _, featured := range f.subject.Chest.Featured(nil) {
		figures := FeaturedFigures{Rarity: featured.Rarity, Wins: featured.LongRun}
		var anyCard string
		for anyCard = range featured.Cards.All() {
			figures.Cards++
		}
		wait, err := odds.WaitForCard(ctx, f.subject.Chest, anyCard, 1)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err == nil {
			figures.Opens = &Opens{Mean: wait.MeanOpens, P50: wait.P50, P90: wait.P90, P99: wait.P99}
		}
		f.Featured = append(f.Featured, figures)
	}
	return nil
}
