package chests

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"regexp"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/testkit/expect"
)

var hasCopies = regexp.MustCompile(`bazaar|banner|boosters|mobile|pocket`)

var errDisagree = errors.New("odds and run disagree")

// agree samples until each standard error is under 0.5% of its mean, and holds
// the exact means to 4.5 of them.
func agree(ctx context.Context, s Subject, tamper func(domain.Source) domain.Source) error {
	exact, err := Exact(ctx, s)
	if err != nil {
		return err
	}
	o := Options{Players: 500, Seed: 1, tamper: tamper}
	for {
		run := expect.Must(Run(ctx, s, o))
		opensError, goldError := *run.Opens.StandardError, *run.NetGold.StandardError
		if worst := max(opensError/run.Opens.Mean, goldError/run.NetGold.Mean); worst >= 0.005 {
			tooWide := worst / 0.0047
			o.Players = int(float64(o.Players) * tooWide * tooWide)
			continue
		}
		// The margin is for a chest that takes every player equally long.
		if math.Abs(exact.Opens.Mean-run.Opens.Mean) > 4.5*opensError+1e-6 || math.Abs(exact.NetGold.Mean-run.NetGold.Mean) > 4.5*goldError+1e-6 {
			return fmt.Errorf("%w: opens %v against %v ± %v, gold %v against %v ± %v", errDisagree,
				exact.Opens.Mean, run.Opens.Mean, opensError, exact.NetGold.Mean, run.NetGold.Mean, goldError)
		}
		return nil
	}
}

func TestOddsAgreeWithRunOnShippedCatalogs(t *testing.T) {
	for _, s := range shipped(t) {
		err := agree(t.Context(), s, nil)
		if hasCopies.MatchString(s.Source) && errors.Is(err, odds.ErrTooLarge) {
			continue // Completion is not solved for these. The next test holds what is.
		}
		if err != nil {
			t.Errorf("%s, chest %s: %v", s.Source, s.Chest.ID(), err)
		}
	}
}

func TestTheExamplesWaitsAndRatesAgreeWithRun(t *testing.T) {
	for name, wants := range map[string][]string{
		"banner":   {"FIVE", "FOUR:3", "aurora-weaver", "aurora-weaver:7", "hail-drummer:2", "monsoon-admiral"},
		"boosters": {"LEGENDARY", "LEGENDARY:3", "EPIC:2", "RARE:4"},
		"pocket":   {"MYTHIC", "GOLDEN:2", "RARE:3"},
	} {
		s := example(name)
		pools := s.Chest.Pools()
		for card := range pools[len(pools)-3].Cards() {
			wants = append(wants, card.ID+":2")
			break
		}
		for _, text := range wants {
			wanting := expect.Value(s.Wanting(text))(t)
			exact := expect.Value(Exact(t.Context(), wanting))(t)
			players := min(int(250_000/exact.Opens.Mean), 10_000)
			run := expect.Value(Run(t.Context(), wanting, Options{Players: players, Seed: 1}))(t)
			expect.Equal(t, math.Abs(exact.Opens.Mean-run.Opens.Mean) <= 4.5**run.Opens.StandardError, true, name, text, exact.Opens, run.Opens)
			for _, opens := range []int{exact.Opens.P50, exact.Opens.P90} {
				chance := exact.budget(opens).Chance
				margin := 4.5 * math.Sqrt(chance*(1-chance)/float64(players))
				expect.Equal(t, math.Abs(run.budget(opens).Chance-chance) <= margin+1e-9, true, name, text, opens)
			}
		}

		// Lives this long leave no trace of their start in the rates.
		long := expect.Value(s.Wanting(pools[len(pools)-1].Rarity.ID + ":255"))(t)
		run := expect.Value(Run(t.Context(), long, Options{Players: 4, Seed: 1}))(t)
		slots := float64(run.Sample.Opens) * s.slotsPerOpen()
		for _, r := range run.Rarities {
			expect.Equal(t, math.Abs(*r.Observed-r.Effective) <= 4.5*math.Sqrt(r.Effective*(1-r.Effective)/slots), true, name, r.Rarity, *r.Observed)
		}
	}
}

func TestOddsAgreeWithRunOnRandomCatalogs(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 12 {
		tiers := make([]tier, 2+random.IntN(4))
		for r := range tiers {
			tiers[r] = tier{cards: 1 + random.IntN(24>>r+2), weight: float64(5+random.IntN(10)) / math.Pow(2.5, float64(r))}
			if r == len(tiers)-1 || r > 0 && random.IntN(2) == 0 {
				tiers[r].within = 2 + random.IntN(3*r)
			}
		}
		slots := 1 + random.IntN(4)
		if err := agree(t.Context(), subjectOf(spec(slots, tiers...)), nil); err != nil {
			t.Errorf("%d slots of %v: %v", slots, tiers, err)
		}
	}
}

// biased makes each rarity but the commonest 5% less likely than it should be.
type biased struct{ domain.Source }

func (b biased) Uint64N(n uint64) uint64 {
	if isRarityRoll := n > domain.MaxCards; isRarityRoll && b.Source.Uint64N(20) == 0 {
		return 0
	}
	return b.Source.Uint64N(n)
}

func TestARollBiasedByFivePercentDisagrees(t *testing.T) {
	guaranteed := subjectOf(spec(2, tier{6, 85, 0}, tier{3, 10, 12}, tier{5, 5, 30}))
	for _, s := range []Subject{base(), guaranteed} {
		err := agree(t.Context(), s, func(fair domain.Source) domain.Source { return biased{fair} })
		if !errors.Is(err, errDisagree) {
			t.Errorf("%s: the bias went unnoticed", s.Source)
		}
	}
}
