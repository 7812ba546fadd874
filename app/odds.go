package app

import (
	"context"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
)

// ChestOdds are a chest's published odds.
type ChestOdds struct {
	ChestID        string             `json:"chest_id"`
	CatalogVersion string             `json:"catalog_version"`
	Rarities       []RarityOdds       `json:"rarities"`
	Guarantees     []domain.Guarantee `json:"guarantees"`
	Featured       []FeaturedOdds     `json:"featured,omitempty"`
}

// FeaturedOdds is a rule on featured cards.
type FeaturedOdds struct {
	domain.Featured
	// EffectiveProbability is the share of the rarity's slots that win, in the long run.
	EffectiveProbability float64 `json:"effective_probability"`
}

// RarityOdds is the chance of one rarity, for one slot.
type RarityOdds struct {
	Rarity string `json:"rarity"`
	// BaseProbability holds when no guarantee acts, and is the mean where slots differ.
	// EffectiveProbability is the share of all slots in the long run.
	BaseProbability      float64 `json:"base_probability"`
	EffectiveProbability float64 `json:"effective_probability"`
	Cards                int     `json:"cards"`
	ConversionGold       int64   `json:"conversion_gold"`
	// Conversion is paid beside ConversionGold.
	Conversion domain.Amounts `json:"conversion,omitzero"`
	// PerOpen is the mean number of such slots in one open, in the long run.
	PerOpen float64 `json:"per_open"`
}

// ChestOdds returns the odds of a chest on sale.
func (s *Service) ChestOdds(ctx context.Context, chestID string) (ChestOdds, error) {
	catalog, err := s.Catalog(ctx)
	if err != nil {
		return ChestOdds{}, err
	}
	chest, err := catalog.ChestOnSale(chestID, s.options.Clock.Now())
	if err != nil {
		return ChestOdds{}, err
	}
	return oddsOf(catalog, chest), nil
}

func oddsOf(catalog *domain.Catalog, chest *domain.Chest) ChestOdds {
	return ChestOdds{
		ChestID: chest.ID(), CatalogVersion: catalog.Version(),
		Rarities: paging.Map(chest.Drops(), func(drop domain.Drop) RarityOdds {
			rarity := drop.Rarity
			return RarityOdds{rarity.ID, drop.Base, drop.Effective, drop.Cards, rarity.ConversionGold, rarity.Conversion, drop.PerOpen}
		}),
		Guarantees: append([]domain.Guarantee{}, chest.Spec().Guarantees...),
		Featured: paging.Map(chest.Featured(nil), func(status domain.FeaturedStatus) FeaturedOdds {
			return FeaturedOdds{status.Featured, status.LongRun}
		}),
	}
}
