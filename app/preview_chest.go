package app

import (
	"context"
	"slices"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
)

// ChestFigures is a chest with what it means for players.
type ChestFigures struct {
	domain.ChestSpec
	Odds []RarityOdds `json:"odds"`
	// Completion is nil where [odds.Complete] does not solve it in a moment.
	Completion *Completion `json:"completion"`
	// FeaturedWaits has each featured rarity that can be solved in a moment.
	FeaturedWaits []FeaturedWait `json:"featured_waits,omitempty"`
}

// FeaturedWait is what a new player needs to win one given featured card of a rarity.
type FeaturedWait struct {
	Rarity    string  `json:"rarity"`
	MeanOpens float64 `json:"mean_opens"`
	P50Opens  int     `json:"p50_opens"`
	P90Opens  int     `json:"p90_opens"`
	P99Opens  int     `json:"p99_opens"`
}

// Completion is what a new player needs to win every card of a chest.
type Completion struct {
	MeanOpens   float64 `json:"mean_opens"`
	P50Opens    int     `json:"p50_opens"`
	P90Opens    int     `json:"p90_opens"`
	P99Opens    int     `json:"p99_opens"`
	MeanNetGold float64 `json:"mean_net_gold"`
}

func figuresOf(catalog *domain.Catalog) (all []ChestFigures) {
	for _, chest := range catalog.Chests() {
		figures := ChestFigures{ChestSpec: chest.Spec(), Odds: oddsOf(catalog, chest).Rarities}
		// An empty list and none are the same chest.
		figures.Sets = append([]string(nil), figures.Sets...)
		figures.Guarantees = append([]domain.Guarantee(nil), figures.Guarantees...)
		figures.Slots = append([]domain.SlotSpec(nil), figures.Slots...)
		figures.Variants = append([]domain.Variant(nil), figures.Variants...)
		figures.Featured = append([]domain.Featured(nil), figures.Featured...)
		all = append(all, figures)
	}
	return all
}

func (f *ChestFigures) solve(ctx context.Context, catalog *domain.Catalog) {
	if f == nil || ctx.Err() != nil {
		return
	}
	chest, _ := catalog.Chest(f.ID)
	for _, featured := range f.Featured {
		// The featured cards of one rarity are equally likely.
		cardID := slices.Collect(featured.Cards.All())[0]
		if wait, err := odds.WaitForCard(ctx, chest, cardID, 1); err == nil {
			f.FeaturedWaits = append(f.FeaturedWaits, FeaturedWait{featured.Rarity, wait.MeanOpens, wait.P50, wait.P90, wait.P99})
		}
	}
	if c, err := odds.Complete(ctx, chest); err == nil {
		f.Completion = &Completion{c.MeanOpens, c.P50, c.P90, c.P99, c.MeanNetGold}
	}
}
