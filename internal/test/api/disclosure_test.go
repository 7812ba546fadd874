package api

import (
	"crypto/rand"
	"fmt"
	"math"
	mathrand "math/rand/v2"
	"net/http"
	"strings"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

const examples = "../../../examples/catalogs/"

type disclosure struct {
	app.ChestOdds
	Pools []struct {
		Rarity      string
		Featured    bool
		CardPerOpen float64 `json:"card_per_open"`
	}
	Layouts []disclosedLayout
	Cards   []struct {
		CardID string `json:"card_id"`
		Pool   int
	}
}

type disclosedLayout struct {
	Variant     string
	Probability float64
	Slots       []struct {
		First, Last int
		Rarities    map[string]float64
		LongRun     map[string]float64 `json:"long_run"`
		Pools       []struct {
			Card float64 `json:"card_probability"`
		}
	}
	Guarantees []struct {
		Rarity string
		Opens  []struct {
			First, Last int
			Probability float64
		}
	}
}

// eachDisclosure reads those of an example's chests from a server.
func eachDisclosure(t *testing.T, example string, check func(*domain.Catalog, *domain.Chest, disclosure)) {
	config := apitest.Memory()
	config.Catalog = examples + example
	s := apitest.Start(t, config)
	catalog := expect.Must(catalogfile.Load(config.Catalog))
	for _, chest := range catalog.Chests() {
		d := apitest.As[disclosure](s.Get("/catalog/chests/" + chest.ID() + "/disclosure"))
		expect.Equal(t, d.CatalogVersion, catalog.Version())
		check(catalog, chest, d)
	}
}

func TestADisclosuresChancesAddUpToOne(t *testing.T) {
	wantOne := func(sum float64, what ...any) { expect.Equal(t, math.Abs(sum-1) < 1e-12, true, sum, what) }
	for _, example := range []string{"banner", "boosters", "pocket", "gacha", "bazaar.yaml"} {
		eachDisclosure(t, example, func(_ *domain.Catalog, chest *domain.Chest, d disclosure) {
			layouts := 0.0
			for _, layout := range d.Layouts {
				layouts += layout.Probability
				next := 1
				for _, slots := range layout.Slots {
					expect.Equal(t, slots.First, next, "no slot is left out")
					next = slots.Last + 1
					var cards, rarities, longRun float64
					for _, card := range d.Cards {
						cards += slots.Pools[card.Pool].Card
					}
					for _, rarity := range d.Rarities {
						rarities += slots.Rarities[rarity.Rarity]
						longRun += slots.LongRun[rarity.Rarity]
					}
					for _, sum := range []float64{cards, rarities, longRun} {
						wantOne(sum, example, chest.ID(), layout.Variant, slots.First)
					}
				}
				expect.Equal(t, next-1, chest.Slots())
			}
			wantOne(layouts, example, chest.ID())
		})
	}
}

// tallied counts what some opens gave. A slot is told by its variant and its place from 1.
type tallied struct {
	opens    map[string]float64
	rarities map[slotOf]float64
	cards    map[slotOf]float64
	draws    map[string]float64
	// tries and hits follow the last slot under the rarest guarantee, by the open since its reset.
	tries, hits map[int]float64
}

type slotOf struct {
	variant string
	place   int
	what    string
}

// sampleOpens keeps the counters going, and the collection empty, as the disclosure assumes.
func sampleOpens(catalog *domain.Catalog, chest *domain.Chest, opens int) tallied {
	tally := tallied{map[string]float64{}, map[slotOf]float64{}, map[slotOf]float64{}, map[string]float64{}, map[int]float64{}, map[int]float64{}}
	source := mathrand.New(mathrand.NewPCG(1, 2))
	wallet := expect.Must(domain.WalletOf(chest.Price()))
	player := domain.Player{Collection: catalog.NewCollection()}
	var opening domain.Opening
	for range opens {
		player.Wallet = wallet
		if err := chest.OpenInto(&opening, &player, source); err != nil {
			panic(err)
		}
		if guarantees := chest.Guarantees(player.Counters); len(guarantees) > 0 && len(opening.Slots) == 1 {
			rarest := guarantees[len(guarantees)-1]
			tally.tries[rarest.Misses+1]++
			if opening.Slots[0].Rarity == rarest.Rarity {
				tally.hits[rarest.Misses+1]++
			}
		}
		player.Apply(&opening)
		tally.opens[opening.Variant]++
		for i, slot := range opening.Slots {
			card := slot.Drawn
			if slot.Card != nil {
				card = slot.Card
				player.Collection.Restore(card.ID, 0)
			}
			tally.rarities[slotOf{opening.Variant, i + 1, slot.Rarity}]++
			if card != nil {
				tally.cards[slotOf{opening.Variant, i + 1, card.ID}]++
				tally.draws[card.ID]++
			}
		}
	}
	return tally
}

func TestADisclosureAgreesWithAMillionOpens(t *testing.T) {
	const opens = 1_000_000
	for example, chestID := range map[string]string{"banner": "banner", "boosters": "workshop", "pocket": "pack"} {
		t.Run(example, func(t *testing.T) {
			t.Parallel()
			agree := func(count, tries, chance float64, what ...any) {
				// The 2 is for counts so small that the normal curve does not hold.
				margin := 4.5*math.Sqrt(tries*chance*(1-chance)) + 2
				if math.Abs(count-tries*chance) > margin || chance == 0 && count > 0 {
					t.Errorf("%v: %v in %v, and the chance is %v", what, count, tries, chance)
				}
			}
			eachDisclosure(t, example, func(catalog *domain.Catalog, chest *domain.Chest, d disclosure) {
				if chest.ID() != chestID {
					return
				}
				tally := sampleOpens(catalog, chest, opens)
				for _, card := range d.Cards {
					slots := float64(chest.Slots())
					agree(tally.draws[card.CardID], opens*slots, d.Pools[card.Pool].CardPerOpen/slots, card.CardID)
				}
				for _, layout := range d.Layouts {
					tries := tally.opens[layout.Variant]
					agree(tries, opens, layout.Probability, layout.Variant)
					for _, slots := range layout.Slots {
						isUnaided := len(d.Featured) == 0 && (len(d.Guarantees) == 0 || slots.Last < chest.Slots())
						for place := slots.First; place <= slots.Last; place++ {
							for _, r := range d.Rarities {
								agree(tally.rarities[slotOf{layout.Variant, place, r.Rarity}], tries, slots.LongRun[r.Rarity], layout.Variant, place, r.Rarity)
							}
							for i := 0; isUnaided && i < len(d.Cards); i++ {
								card := d.Cards[i]
								agree(tally.cards[slotOf{layout.Variant, place, card.CardID}], tries, slots.Pools[card.Pool].Card, layout.Variant, place, card.CardID)
							}
						}
					}
				}
				if example == "banner" {
					ramp := d.Layouts[0].Guarantees[1].Opens
					expect.Equal(t, len(ramp), 18)
					for _, row := range ramp {
						for open := row.First; open <= row.Last; open++ {
							agree(tally.hits[open], tally.tries[open], row.Probability, "open", open)
						}
					}
				}
			})
		})
	}
}

const twoBanners = `gold_initial: 1000000
rarities: [{id: C, conversion_gold: 1}, {id: L, conversion_gold: 2, max_copies: 2}]
cards:
  - {id: ant, name: Ant, rarity: C, set: all}
  - {id: elk, name: Elk, rarity: L, set: all}
  - {id: fox, name: Fox, rarity: L, set: limited}
  - {id: secret-card, name: Secret card, rarity: L, set: limited}
chests:
  - &now
    id: now
    name: Now
    cost_gold: 100
    duplicates: allowed
    sets: [all]
    slots: [{weights: {C: 99, L: 1}}, {weights: {C: 98, L: 2}}]
    variants: [{id: lucky, chance: 20, slots: [{count: 3, weights: {C: 60, L: 40}}]}]
    counter_group: banners
    guarantees: [{rarity: L, within: 9, ramp: [{from: 2, step: 30}]}]
    featured: [{rarity: L, cards: [fox], chance: 50, sure_after: 1}]
  - <<: *now
    id: secret-chest
    name: Secret chest
    available_from: 2999-01-01
    featured: [{rarity: L, cards: [secret-card], chance: 75}]
`

func TestNothingShowsOfAChestThatHasNotStarted(t *testing.T) {
	config := apitest.Memory()
	config.Catalog = catalogFile(t, twoBanners)
	s := apitest.Start(t, config)
	p := s.Register("")
	version := apitest.As[disclosure](s.Get("/catalog/chests/now/disclosure")).CatalogVersion
	for _, path := range []string{
		"/catalog/chests/now/disclosure", "/catalog/chests/now/odds", "/me/chests/now/odds",
		"/catalog", "/catalog/chests", "/catalog/cards", "/catalog/versions/" + version,
	} {
		body := strings.ToLower(p.Get(path).Want(http.StatusOK).String())
		expect.Equal(t, strings.Contains(body, "fox") && !strings.Contains(body, "secret"), true, path, body)
	}
	for _, route := range []string{"/catalog/chests/%s/disclosure", "/catalog/chests/%s/odds", "/me/chests/%s/odds"} {
		unknown := p.Get(fmt.Sprintf(route, "unknown")).Want(http.StatusNotFound)
		coming := p.Get(fmt.Sprintf(route, "secret-chest")).Want(http.StatusNotFound)
		expect.Equal(t, coming.String(), unknown.String(), route)
	}

	started := strings.Replace(twoBanners, "2999-01-01", "2001-01-01", 1)
	s.Admin.With("Content-Type", "application/yaml").Do(http.MethodPut, "/admin/catalog", started).Want(http.StatusOK)
	wantFields(t, s.Get("/catalog/chests/now/disclosure"), `{"shares_counters_with":[{"chest_id":"secret-chest","name":"Secret chest"}]}`)
}

func TestOwnOddsAddUpAndTheDropReportExpectsWhatARampGives(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config.Catalog = catalogFile(t, twoBanners)
		s := apitest.Start(t, config)
		p := s.Register("")
		for range 15 {
			p.WithKey(rand.Text()).Post("/chests/now/opens", object{"count": 100}).Want(http.StatusOK)
		}

		own := apitest.As[app.PlayerOdds](p.Get("/me/chests/now/odds"))
		expect.Equal(t, []int{len(own.Cards), len(own.OwnedCards)}, []int{0, 3})
		draws := 0.0
		for _, card := range own.OwnedCards {
			draws += card.ExpectedDraws
		}
		expect.Equal(t, math.Abs(draws-(0.8*2+0.2*3)) < 1e-12, true, draws)
		expect.Equal(t, len(apitest.As[app.PlayerOdds](p.Get("/me/chests/now/odds?cards=false")).OwnedCards), 0)
		p.Get("/me/chests/now/odds?cards=no").Want(http.StatusBadRequest)

		// The rolls are the server's own, so the margin is six standard errors. The weights alone say 12%, and the ramp about 25%.
		report := apitest.As[app.Economy](s.Admin.Get("/admin/economy")).Drops[0]
		top := report.Rarities[1]
		expect.Equal(t, math.Abs(top.Observed-top.Published) < 6*math.Sqrt(0.25*0.75/float64(report.FreeSlots)), true, top)
		expect.Equal(t, top.Published > 0.19, true, top)
		s.Admin.WantCleanAudit()
	})
}
