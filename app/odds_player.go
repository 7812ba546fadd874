package app

import (
	"context"
	"io"
	"iter"
	"slices"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
)

// PlayerOdds describe one player's next open of a chest. The ExpectedDraws of Cards and
// OwnedCards add up, with the rarities' ExpectedEmpty, to the rarities' ExpectedSlots.
type PlayerOdds struct {
	ChestID            string  `json:"chest_id"`
	CatalogVersion     string  `json:"catalog_version"`
	CostGold           int64   `json:"cost_gold"`
	ExpectedRefundGold float64 `json:"expected_refund_gold"`
	// Cards are those of which the player has no copy.
	Cards      []CardOdds      `json:"cards"`
	Guarantees []GuaranteeOdds `json:"guarantees"`
	// Cost is in whichever currency, and empty for a free chest.
	Cost domain.Amounts `json:"cost"`
	// ExpectedRefund is the mean of each currency from slots that convert, before any cap.
	ExpectedRefund map[string]float64 `json:"expected_refund"`
	// Limit is nil if the chest has none.
	Limit      *domain.LimitStatus `json:"limit,omitempty"`
	OwnedCards []CardOdds          `json:"owned_cards"`
	Rarities   []NextRarityOdds    `json:"rarities"`
	Featured   []NextFeaturedOdds  `json:"featured"`
}

// CardOdds is the chance that the next open draws one card. It converts if there is no room for it.
type CardOdds struct {
	CardID      string  `json:"card_id"`
	Name        string  `json:"name"`
	Rarity      string  `json:"rarity"`
	Probability float64 `json:"probability"`
	// ExpectedDraws is the mean number of slots that draw it.
	ExpectedDraws float64 `json:"expected_draws"`
	Copies        int     `json:"copies,omitzero"`
	Featured      bool    `json:"featured,omitzero"`
}

// GuaranteeOdds is how near a guarantee is: OpensLeft 1 means the next open.
type GuaranteeOdds struct {
	domain.Guarantee
	OpensLeft int `json:"opens_left"`
	// Misses is the player's counter.
	Misses int `json:"misses"`
	// First reports that FirstWithin applies.
	First bool `json:"first,omitzero"`
}

// NextRarityOdds is one rarity in a player's next open.
type NextRarityOdds struct {
	Rarity string `json:"rarity"`
	// Probability is that of at least one such slot.
	Probability   float64 `json:"probability"`
	ExpectedSlots float64 `json:"expected_slots"`
	// ExpectedEmpty is the slots that convert without drawing a card, since none has room.
	ExpectedEmpty float64 `json:"expected_empty"`
	// Cards counts the chest's cards of this rarity, and Missing those of which the player has no copy.
	Cards   int `json:"cards"`
	Missing int `json:"missing"`
}

// NextFeaturedOdds is where a player stands with a rule on featured cards.
type NextFeaturedOdds struct {
	domain.Featured
	Losses int `json:"losses"`
	// Sure reports that the next slot of the rarity wins.
	Sure bool `json:"sure"`
}

// PlayerOddsQuery asks for [PlayerOdds].
type PlayerOddsQuery struct {
	ChestID  string
	Language string
	// WithoutCards leaves both lists of cards empty.
	WithoutCards bool
}

// PlayerOdds returns the odds of the player's next open of a chest on sale.
func (s *Service) PlayerOdds(ctx context.Context, userID int64, chestID string) (PlayerOdds, error) {
	next, err := s.nextOpen(ctx, userID, chestID)
	if err != nil {
		return PlayerOdds{}, err
	}
	summary := next.summary()
	summary.Cards = slices.AppendSeq(summary.Cards, next.cards(false, ""))
	summary.OwnedCards = slices.AppendSeq(summary.OwnedCards, next.cards(true, ""))
	return summary, nil
}

// WritePlayerOdds writes [Service.PlayerOdds] as JSON, without holding its lists of cards.
func (s *Service) WritePlayerOdds(ctx context.Context, userID int64, query PlayerOddsQuery, w io.Writer) error {
	next, err := s.nextOpen(ctx, userID, query.ChestID)
	if err != nil {
		return err
	}
	if query.WithoutCards {
		return jsonstream.Write(w, next.summary())
	}
	return jsonstream.Fill(w, next.summary(),
		jsonstream.Field{Name: "cards", List: jsonstream.List(jsonstream.InPages(next.cards(false, query.Language)))},
		jsonstream.Field{Name: "owned_cards", List: jsonstream.List(jsonstream.InPages(next.cards(true, query.Language)))})
}

// nextOpen is a loaded player before one chest.
type nextOpen struct {
	odds.NextOpen
	loaded *attempt
	chest  *domain.Chest
}

func (s *Service) nextOpen(ctx context.Context, userID int64, chestID string) (nextOpen, error) {
	loaded, err := s.loadReadable(ctx, userID)
	if err != nil {
		return nextOpen{}, err
	}
	chest, err := loaded.catalog.ChestOnSale(chestID, loaded.At)
	if err != nil {
		return nextOpen{}, err
	}
	return nextOpen{odds.Next(chest, &loaded.Player), loaded, chest}, nil
}

// summary has empty lists of cards.
func (n nextOpen) summary() PlayerOdds {
	player := &n.loaded.Player
	summary := PlayerOdds{
		ChestID: n.chest.ID(), CatalogVersion: n.loaded.catalog.Version(), CostGold: n.chest.Cost(), Cost: n.chest.Price(),
		ExpectedRefundGold: n.ExpectedRefund, ExpectedRefund: map[string]float64{}, Limit: n.chest.LimitFor(player, n.loaded.At),
		Cards: []CardOdds{}, OwnedCards: []CardOdds{},
		Guarantees: paging.Map(n.chest.Guarantees(player.Counters), func(g domain.GuaranteeStatus) GuaranteeOdds {
			return GuaranteeOdds{g.Guarantee, g.OpensLeft, g.Misses, g.IsFirst}
		}),
		Featured: paging.Map(n.chest.Featured(player.Counters), func(f domain.FeaturedStatus) NextFeaturedOdds {
			return NextFeaturedOdds{f.Featured, f.Losses, f.IsSure}
		}),
	}
	for r, rarity := range n.loaded.catalog.Rarities() {
		next := n.Rarities[r]
		for currency, amount := range rarity.Refund().All() {
			summary.ExpectedRefund[currency] += next.Conversions * float64(amount)
		}
		line := NextRarityOdds{Rarity: rarity.ID, Probability: next.Chance, ExpectedSlots: next.Slots, Missing: next.Missing}
		for _, pool := range n.Pools {
			if pool.Rarity.ID == rarity.ID {
				line.Cards += pool.Size
				line.ExpectedEmpty += pool.Empty
			}
		}
		summary.Rarities = append(summary.Rarities, line)
	}
	return summary
}

// cards yields those that the player owns, or those that are missing.
func (n nextOpen) cards(owned bool, language string) iter.Seq[CardOdds] {
	return func(yield func(CardOdds) bool) {
		for _, pool := range n.Pools {
			for card := range pool.Cards() {
				copies := n.loaded.Player.Collection.Copies(card.ID)
				if (copies > 0) != owned {
					continue
				}
				chances := pool.Card(copies)
				name := card.Names.In(language, card.Name)
				if !yield(CardOdds{card.ID, name, card.Rarity, chances.Chance, chances.Draws, copies, pool.Featured}) {
					return
				}
			}
		}
	}
}
