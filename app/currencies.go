package app

import (
	"context"

	"github.com/baule-game/baule/domain"
)

// Currencies lists gold and then the catalog's currencies, with the names in a language.
// A catalog cannot name gold, so that name is always English.
func (s *Service) Currencies(ctx context.Context, language string) ([]domain.Currency, error) {
	catalog, err := s.Catalog(ctx)
	if err != nil {
		return nil, err
	}
	currencies := []domain.Currency{{ID: domain.Gold, Name: "Gold", Initial: catalog.GoldInitial()}}
	for _, currency := range catalog.Currencies() {
		currency.Name = currency.Names.In(language, currency.Name)
		currencies = append(currencies, currency)
	}
	return currencies, nil
}
