package app

import (
	"context"
	"encoding/json"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
)

// ChestOdds are a chest's published odds.
type ChestOdds struct {
	ChestID        string             `json:"chest_id"`
	CatalogVersion string             `json:"catalog_version"`
	Rarities       []RarityOdds       `json:"rarities"`
	Guarantees     []domain.Guarantee `json:"guarantees"`
}

// RarityOdds is the chance of one rarity, for one slot.
type RarityOdds struct {
	Rarity string `json:"rarity"`
	// BaseProbability holds when no guarantee is due, and EffectiveProbability in
	// the long run with the guarantees.
	BaseProbability      float64 `json:"base_probability"`
	EffectiveProbability float64 `json:"effective_probability"`
	Cards                int     `json:"cards"`
	ConversionGold       int64   `json:"conversion_gold"`
	// Conversion is paid beside ConversionGold.
	Conversion domain.Amounts `json:"conversion,omitzero"`
}

// PlayerOdds describe one player's next open of a chest.
type PlayerOdds struct {
	ChestID            string          `json:"chest_id"`
	CatalogVersion     string          `json:"catalog_version"`
	CostGold           int64           `json:"cost_gold"`
	ExpectedRefundGold float64         `json:"expected_refund_gold"`
	Cards              []CardOdds      `json:"cards"`
	Guarantees         []GuaranteeOdds `json:"guarantees"`
	// Cost is in whichever currency, and empty for a free chest.
	Cost domain.Amounts `json:"cost"`
	// ExpectedRefund is the mean of each currency from slots that convert, before any cap.
	ExpectedRefund map[string]float64 `json:"expected_refund"`
	// Limit is nil if the chest has none.
	Limit *domain.LimitStatus `json:"limit,omitempty"`
}

// CardOdds is the chance that the next open gives one missing card.
type CardOdds struct {
	CardID      string  `json:"card_id"`
	Name        string  `json:"name"`
	Rarity      string  `json:"rarity"`
	Probability float64 `json:"probability"`
}

// GuaranteeOdds is how near a guarantee is: OpensLeft 1 means the next open.
type GuaranteeOdds struct {
	domain.Guarantee
	OpensLeft int `json:"opens_left"`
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
			return RarityOdds{drop.Rarity.ID, drop.Base, drop.Effective, drop.Cards, drop.Rarity.ConversionGold, drop.Rarity.Conversion}
		}),
		Guarantees: append([]domain.Guarantee{}, chest.Spec().Guarantees...),
	}
}

// PlayerOdds returns the odds of the player's next open of a chest on sale.
func (s *Service) PlayerOdds(ctx context.Context, userID int64, chestID string) (PlayerOdds, error) {
	summary, cards, err := s.playerOdds(ctx, userID, chestID, "")
	if err != nil {
		return PlayerOdds{}, err
	}
	summary.Cards = slices.AppendSeq(summary.Cards, cards)
	return summary, nil
}

// WritePlayerOdds writes [Service.PlayerOdds] as JSON, without holding its list of cards.
func (s *Service) WritePlayerOdds(ctx context.Context, userID int64, chestID, language string, w io.Writer) error {
	summary, cards, err := s.playerOdds(ctx, userID, chestID, language)
	if err != nil {
		return err
	}
	frame, err := json.Marshal(summary)
	if err != nil {
		return err
	}
	// Quotes inside a text are escaped, so this can only be the field.
	before, after, _ := strings.Cut(string(frame), `"cards":[]`)
	_, err = io.WriteString(w, before+`"cards":`)
	if err != nil {
		return err
	}
	err = jsonstream.List(jsonstream.InPages(cards))(w)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, after)
	return err
}

// playerOdds returns the cards apart from the rest, whose list of them is empty.
func (s *Service) playerOdds(ctx context.Context, userID int64, chestID, language string) (PlayerOdds, iter.Seq[CardOdds], error) {
	loaded, err := s.loadReadable(ctx, userID)
	if err != nil {
		return PlayerOdds{}, nil, err
	}
	chest, err := loaded.catalog.ChestOnSale(chestID, loaded.At)
	if err != nil {
		return PlayerOdds{}, nil, err
	}
	next := odds.Next(chest, &loaded.Player)
	chances := map[string]float64{}
	refund := map[string]float64{}
	for r, rarity := range loaded.catalog.Rarities() {
		chances[rarity.ID] = next.Rarities[r].CardChance
		for currency, amount := range rarity.Refund().All() {
			refund[currency] += next.Rarities[r].Conversions * float64(amount)
		}
	}
	cards := func(yield func(CardOdds) bool) {
		for card := range loaded.Player.Collection.Lacking(chest) {
			if !yield(CardOdds{card.ID, card.Names.In(language, card.Name), card.Rarity, chances[card.Rarity]}) {
				return
			}
		}
	}
	return PlayerOdds{
		ChestID: chest.ID(), CatalogVersion: loaded.catalog.Version(), CostGold: chest.Cost(), ExpectedRefundGold: next.ExpectedRefund,
		Cards: []CardOdds{}, Cost: chest.Price(), ExpectedRefund: refund, Limit: chest.LimitFor(&loaded.Player, loaded.At),
		Guarantees: paging.Map(chest.Guarantees(loaded.Player.Counters), func(g domain.GuaranteeStatus) GuaranteeOdds {
			return GuaranteeOdds{g.Guarantee, g.OpensLeft}
		}),
	}, cards, nil
}
