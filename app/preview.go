package app

import (
	"context"
	"reflect"
	"time"

	"github.com/baule-game/baule/domain"
)

const (
	// maxListedCards bounds each list of a preview; the counts are always whole.
	maxListedCards = 200
	// solveTime is shared by all the chests of a preview.
	solveTime = 5 * time.Second
)

// Preview is what publishing a catalog changes.
type Preview struct {
	Version string `json:"version"`
	// PreviousVersion is the catalog compared with.
	PreviousVersion string                  `json:"previous_version"`
	GoldInitial     Change[int64]           `json:"gold_initial"`
	DailyGold       Change[int64]           `json:"daily_gold"`
	Rarities        Change[[]domain.Rarity] `json:"rarities"`
	CardCounts      CardCounts              `json:"card_counts"`
	Warnings        []string                `json:"warnings"`
	// Cards has the first of the cards that differ.
	Cards []Change[*domain.Card] `json:"cards"`
	// Chests has the chests whose settings, odds or cards differ.
	Chests []Change[*ChestFigures] `json:"chests"`
	// Currencies has all of those beside gold, and Offers only those that differ.
	Currencies Change[[]domain.Currency] `json:"currencies"`
	Offers     []Change[*domain.Offer]   `json:"offers"`
	Cautions   []Caution                 `json:"cautions"`
	// Restrictions has all of them.
	Restrictions Change[[]domain.Restriction] `json:"restrictions"`
}

// Change is a value in the current catalog and in the new one. For a card, a
// chest or an offer, nil means that the catalog lacks it.
type Change[T any] struct {
	Before T `json:"before"`
	After  T `json:"after"`
}

// CardCounts counts the cards that differ, and those of the new catalog.
type CardCounts struct {
	Added   int `json:"added"`
	Removed int `json:"removed"`
	Changed int `json:"changed"`
	Total   int `json:"total"`
}

// Preview compares next with the current catalog, and changes nothing.
func (s *Service) Preview(ctx context.Context, next *domain.Catalog) (Preview, error) {
	baseline, err := s.baselineFor(ctx, next)
	if err != nil {
		return Preview{}, err
	}
	current := baseline.catalog
	preview := Preview{
		Version: next.Version(), PreviousVersion: baseline.version,
		GoldInitial: Change[int64]{current.GoldInitial(), next.GoldInitial()},
		DailyGold:   Change[int64]{current.DailyGold(), next.DailyGold()},
		Rarities:    Change[[]domain.Rarity]{current.Rarities(), next.Rarities()},
		Warnings:    append(next.Warnings(s.options.Clock.Now()), baseline.warnings...),
		Cards:       []Change[*domain.Card]{},
		Chests:      []Change[*ChestFigures]{},
		Currencies:  Change[[]domain.Currency]{currenciesOf(current), currenciesOf(next)},
		Offers:      compareOffers(current, next),
		Cautions:    cautionsOf(current, next),

		Restrictions: Change[[]domain.Restriction]{restrictionsOf(current), restrictionsOf(next)},
	}
	preview.compareCards(current, next)

	ctx, cancel := context.WithTimeout(ctx, solveTime)
	defer cancel()
	for _, chest := range pairByID(figuresOf(current), figuresOf(next), func(chest ChestFigures) string { return chest.ID }) {
		if !reflect.DeepEqual(chest.Before, chest.After) {
			chest.Before.solve(ctx, current)
			chest.After.solve(ctx, next)
			preview.Chests = append(preview.Chests, chest)
		}
	}
	return preview, nil
}

func (p *Preview) compareCards(current, next *domain.Catalog) {
	list := func(count *int, before, after *domain.Card) {
		if *count++; *count <= maxListedCards {
			p.Cards = append(p.Cards, Change[*domain.Card]{before, after})
		}
	}
	for _, card := range next.Spec().Cards {
		p.CardCounts.Total++
		if old, ok := current.Card(card.ID); !ok {
			list(&p.CardCounts.Added, nil, &card)
		} else if old != card {
			list(&p.CardCounts.Changed, &old, &card)
		}
	}
	for _, card := range current.Spec().Cards {
		if _, ok := next.Card(card.ID); !ok {
			list(&p.CardCounts.Removed, &card, nil)
		}
	}
}

// currenciesOf is never nil, so that its JSON is a list.
func currenciesOf(catalog *domain.Catalog) []domain.Currency {
	return append([]domain.Currency{}, catalog.Currencies()...)
}

func restrictionsOf(catalog *domain.Catalog) []domain.Restriction {
	return append([]domain.Restriction{}, catalog.Restrictions()...)
}

func compareOffers(current, next *domain.Catalog) []Change[*domain.Offer] {
	differing := []Change[*domain.Offer]{}
	for _, offer := range pairOffers(current, next) {
		if !reflect.DeepEqual(offer.Before, offer.After) {
			differing = append(differing, offer)
		}
	}
	return differing
}

func pairOffers(current, next *domain.Catalog) []Change[*domain.Offer] {
	return pairByID(current.Offers(), next.Offers(), func(offer domain.Offer) string { return offer.ID })
}

// pairByID matches two lists: first the items of after, in their order, and then those that have left.
func pairByID[T any](before, after []T, idOf func(T) string) (pairs []Change[*T]) {
	unmatched := map[string]*T{}
	for _, item := range before {
		unmatched[idOf(item)] = &item
	}
	for _, item := range after {
		pairs = append(pairs, Change[*T]{unmatched[idOf(item)], &item})
		delete(unmatched, idOf(item))
	}
	for _, item := range before {
		if unmatched[idOf(item)] != nil {
			pairs = append(pairs, Change[*T]{Before: &item})
		}
	}
	return pairs
}
