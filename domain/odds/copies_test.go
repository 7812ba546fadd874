package odds_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestNextWithCopiesEqualsBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 60 {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			tiers := []tier{{1 + random.IntN(4), 2}, {1 + random.IntN(3), 1}}
			written := spec(1+random.IntN(4), tiers, 0, random.IntN(2))
			for r := range written.Rarities {
				written.Rarities[r].MaxCopies = 1 + random.IntN(3)
			}
			written.Chests[0].Duplicates = []domain.Duplicates{domain.DuplicatesNever, domain.DuplicatesAllowed}[i%2]
			catalog := expect.Value(domain.NewCatalog(written))(t)
			chest := catalog.Chests()[0]
			player, _ := catalog.Enrol()
			player.Wallet = expect.Must(domain.NewWallet(1e6))
			for _, card := range written.Cards {
				player.Collection.Restore(card.ID, max(0, random.IntN(5)-1))
			}

			walked := state{player: player, cards: map[string]float64{}}
			everyOpening(t, chest, &player, func(opening *domain.Opening, chance float64) {
				walked.refund += chance * float64(opening.ConvertedGold)
				for _, slot := range opening.Slots {
					if slot.Outcome() == "NEW" {
						walked.cards[slot.Card.ID] += chance
					}
				}
			})
			checkNext(t, chest, []*state{&walked})
		})
	}
}

// With room for every slot no card fills up, so the two rules on duplicates draw alike.
func TestNextAtTheLimitsEqualsIndependentDraws(t *testing.T) {
	var chances []float64
	for _, duplicates := range []domain.Duplicates{domain.DuplicatesNever, domain.DuplicatesAllowed} {
		written := spec(domain.MaxSlots, []tier{{500, 1}})
		written.Rarities[0].MaxCopies = domain.MaxCopies
		written.Chests[0].Duplicates = duplicates
		written.Chests[0].AllowProfit = true
		catalog := expect.Value(domain.NewCatalog(written))(t)
		player, _ := catalog.Enrol()
		chances = append(chances, odds.Next(catalog.Chests()[0], &player).Rarities[0].CardChance)
	}
	near(t, "the chance of a card", chances[0], chances[1])
}

func TestCompleteRefusesAChestWhoseCardsRepeat(t *testing.T) {
	for name, change := range map[string]func(*domain.CatalogSpec){
		"copies":     func(s *domain.CatalogSpec) { s.Rarities[0].MaxCopies = 2 },
		"duplicates": func(s *domain.CatalogSpec) { s.Chests[0].Duplicates = domain.DuplicatesAllowed },
	} {
		written := spec(1, []tier{{3, 1}})
		change(&written)
		_, err := odds.Complete(t.Context(), expect.Must(domain.NewCatalog(written)).Chests()[0])
		expect.ErrorIs(t, err, odds.ErrTooLarge, name)
	}
}
