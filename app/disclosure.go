package app

import (
	"cmp"
	"context"
	"io"
	"time"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/odds"
)

// disclosure is the JSON of all that a chest can do. The OpenAPI file describes each field.
type disclosure struct {
	ChestOdds
	Name           string            `json:"name"`
	Cost           domain.Amounts    `json:"cost"`
	Bonus          domain.Amounts    `json:"bonus,omitzero"`
	Limit          domain.Limit      `json:"limit,omitzero"`
	AvailableFrom  time.Time         `json:"available_from,omitzero"`
	AvailableUntil time.Time         `json:"available_until,omitzero"`
	Duplicates     domain.Duplicates `json:"duplicates"`
	SharedWith     []namedChest      `json:"shares_counters_with"`
	Pools          []disclosedPool   `json:"pools"`
	Layouts        []disclosedLayout `json:"layouts"`
	Cards          []disclosedCard   `json:"cards"`
}

type namedChest struct {
	ChestID string `json:"chest_id"`
	Name    string `json:"name"`
}

type disclosedPool struct {
	Rarity      string  `json:"rarity"`
	Featured    bool    `json:"featured"`
	Size        int     `json:"size"`
	MaxCopies   int     `json:"max_copies"`
	PerOpen     float64 `json:"per_open"`
	CardPerOpen float64 `json:"card_per_open"`
}

type disclosedLayout struct {
	Variant     string               `json:"variant,omitempty"`
	Probability float64              `json:"probability"`
	Slots       []disclosedSlots     `json:"slots"`
	Guarantees  []disclosedGuarantee `json:"guarantees"`
}

type disclosedSlots struct {
	First    int                `json:"first"`
	Last     int                `json:"last"`
	Rarities map[string]float64 `json:"rarities"`
	LongRun  map[string]float64 `json:"long_run"`
	Pools    []poolChance       `json:"pools"`
}

type poolChance struct {
	Probability     float64 `json:"probability"`
	CardProbability float64 `json:"card_probability"`
}

type disclosedGuarantee struct {
	Rarity     string           `json:"rarity"`
	Opens      []disclosedOpens `json:"opens"`
	FirstOpens []disclosedOpens `json:"first_opens,omitempty"`
}

type disclosedOpens struct {
	First       int     `json:"first"`
	Last        int     `json:"last"`
	Probability float64 `json:"probability"`
	OrRarer     float64 `json:"or_rarer"`
}

type disclosedCard struct {
	CardID string `json:"card_id"`
	Name   string `json:"name"`
	Rarity string `json:"rarity"`
	Pool   int    `json:"pool"`
}

// WriteDisclosure writes, as JSON, every chance of a chest on sale. Names are in language, if it is not empty.
func (s *Service) WriteDisclosure(ctx context.Context, chestID, language string, w io.Writer) error {
	catalog, err := s.Catalog(ctx)
	if err != nil {
		return err
	}
	now := s.options.Clock.Now()
	chest, err := catalog.ChestOnSale(chestID, now)
	if err != nil {
		return err
	}
	spec := chest.Spec()
	chances := odds.Disclose(chest)
	frame := disclosure{
		ChestOdds: oddsOf(catalog, chest), Name: spec.Names.In(language, spec.Name),
		Cost: chest.Price(), Bonus: spec.Bonus, Limit: spec.Limit, Duplicates: cmp.Or(spec.Duplicates, domain.DuplicatesNever),
		AvailableFrom: spec.AvailableFrom, AvailableUntil: spec.AvailableUntil,
		SharedWith: []namedChest{}, Pools: paging.Map(chances.Pools, poolOf), Cards: []disclosedCard{},
	}
	for _, other := range catalog.Chests() {
		if other != chest && other.CounterGroup() == chest.CounterGroup() && other.OnSale(now) {
			otherSpec := other.Spec()
			frame.SharedWith = append(frame.SharedWith, namedChest{other.ID(), otherSpec.Names.In(language, otherSpec.Name)})
		}
	}
	for _, layout := range chances.Layouts {
		frame.Layouts = append(frame.Layouts, frame.layoutOf(layout))
	}
	cards := func(yield func(disclosedCard) bool) {
		for i, pool := range chances.Pools {
			for card := range pool.Cards() {
				if !yield(disclosedCard{card.ID, card.Names.In(language, card.Name), card.Rarity, i}) {
					return
				}
			}
		}
	}
	return jsonstream.Fill(w, frame, jsonstream.Field{Name: "cards", List: jsonstream.List(jsonstream.InPages(cards))})
}

func poolOf(pool odds.DisclosedPool) disclosedPool {
	return disclosedPool{pool.Rarity.ID, pool.Featured, pool.Size, pool.Rarity.MostCopies(), pool.PerOpen, pool.PerOpen / float64(pool.Size)}
}

func (d *disclosure) layoutOf(layout odds.DisclosedLayout) disclosedLayout {
	return disclosedLayout{layout.Variant, layout.Chance, paging.Map(layout.Slots, d.slotsOf), paging.Map(layout.Guarantees, guaranteeOf)}
}

func (d *disclosure) slotsOf(slots odds.DisclosedSlots) disclosedSlots {
	written := disclosedSlots{First: slots.First, Last: slots.Last, Rarities: d.byRarity(slots.Rarities), LongRun: d.byRarity(slots.LongRun)}
	for i, chance := range slots.Pools {
		written.Pools = append(written.Pools, poolChance{chance, chance / float64(d.Pools[i].Size)})
	}
	return written
}

func (d *disclosure) byRarity(chances []float64) map[string]float64 {
	byID := map[string]float64{}
	for r, chance := range chances {
		if chance > 0 {
			byID[d.Rarities[r].Rarity] = chance
		}
	}
	return byID
}

func guaranteeOf(g odds.DisclosedGuarantee) disclosedGuarantee {
	rowOf := func(opens odds.DisclosedOpens) disclosedOpens {
		return disclosedOpens{opens.First, opens.Last, opens.Chance, opens.OrRarer}
	}
	return disclosedGuarantee{g.Rarity, paging.Map(g.Opens, rowOf), paging.Map(g.FirstOpens, rowOf)}
}
