package app

import (
	"context"
	"errors"
	"slices"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

const versionsPageSize = 100

// purchaseTerms is what a purchase gives, and the catalog under which it moves.
type purchaseTerms struct {
	// version is that of the catalog with the offer. It is empty if none has had the product.
	version string
	offer   domain.Offer
	// rules is the current catalog, unless a card of the purchase has left it.
	rules *domain.Catalog
}

func (s *Service) termsOf(ctx context.Context, purchase *domain.Purchase) (purchaseTerms, error) {
	current, err := s.Catalog(ctx)
	if err != nil {
		return purchaseTerms{}, err
	}
	terms := purchaseTerms{version: purchase.CatalogVersion}
	cards := purchase.Given.Cards
	if purchase.IsDue() {
		terms, err = s.findProduct(ctx, purchase)
		cards = terms.offer.Gives.Cards
	}
	terms.rules = current
	if err == nil && !current.HasCards(cards) {
		terms.rules, err = s.CatalogAt(ctx, terms.version)
	}
	return terms, err
}

// findProduct takes the catalog at the time of the purchase, or else the last one that had the product.
func (s *Service) findProduct(ctx context.Context, purchase *domain.Purchase) (found purchaseTerms, _ error) {
	page := ports.Page{Limit: versionsPageSize}
	for {
		versions, err := s.store.CatalogVersions(ctx, page)
		if err != nil || len(versions) == 0 {
			return found, err
		}
		for _, published := range versions {
			page.Before = published.Number
			isOlder := !published.PublishedAt.After(purchase.PurchasedAt)
			wasCurrent := isOlder && (published.RetiredAt.IsZero() || published.RetiredAt.After(purchase.PurchasedAt))
			if found.version == "" || wasCurrent {
				offers, err := s.productsOf(ctx, published.Version)
				if err != nil {
					return found, err
				}
				offer, hasProduct := domain.OfferOf(offers, purchase.Shop, purchase.ProductID)
				if hasProduct {
					found = purchaseTerms{version: published.Version, offer: offer}
				}
			}
			if isOlder && found.version != "" {
				return found, nil
			}
		}
	}
}

// productsOf remembers its answers, since an unknown product is looked for in every catalog.
func (s *Service) productsOf(ctx context.Context, version string) ([]domain.Offer, error) {
	known, isKnown := s.products.Load(version)
	if isKnown {
		return known.([]domain.Offer), nil
	}
	catalog, err := s.CatalogAt(ctx, version)
	if errors.Is(err, ports.ErrCatalogUnreadable) {
		// One damaged catalog must not stop every purchase that is looked for past it.
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	offers := slices.Clone(slices.DeleteFunc(catalog.Offers(), func(offer domain.Offer) bool { return !offer.IsForMoney() }))
	s.products.Store(version, offers)
	return offers, nil
}
