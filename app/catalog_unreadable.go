package app

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// rereadAfter spaces the tries at a current catalog that could not be read.
const rereadAfter = 10 * time.Second

// unreadableCatalog is the last current catalog that could not be read.
type unreadableCatalog struct {
	version string
	refusal error
	triedAt time.Time
}

// standIn takes the place of an unreadable catalog, since a store needs one to load
// a player. Wallets, seeds and the answers to used keys do not depend on which.
var standIn = sync.OnceValue(func() *domain.Catalog {
	const none = "none"
	catalog, err := domain.NewCatalog(domain.CatalogSpec{
		Rarities: []domain.Rarity{{ID: none}},
		Cards:    []domain.Card{{ID: none, Name: none, Rarity: none}},
		Chests: []domain.ChestSpec{{
			ID: none, Name: none, CostGold: 1, CardsPerOpen: 1, Weights: map[string]domain.Weight{none: 1},
			AvailableUntil: time.Unix(0, 0),
		}},
	})
	if err != nil {
		panic(err) // The spec is fixed at compile time.
	}
	return catalog
})

// rebuild reads a stored catalog. A version is the hash of its content, so any
// other result means that the store or this program dropped or changed something.
func (s *Service) rebuild(ctx context.Context, version string) (*domain.Catalog, error) {
	spec, err := s.store.CatalogSpec(ctx, version)
	if errors.Is(err, ports.ErrCatalogUnreadable) {
		return nil, refuseUnreadable(version, "it does not decode", err)
	}
	if err != nil {
		return nil, err
	}
	catalog, err := domain.NewCatalog(spec)
	if err != nil {
		return nil, refuseUnreadable(version, "it breaks this release's rules", err)
	}
	if catalog.Version() != version {
		return nil, refuseUnreadable(version, "it decodes as version "+catalog.Version(), nil)
	}
	err = s.requireServable(catalog)
	if err != nil {
		return nil, ports.ErrCatalogUnreadable.Saying("this server cannot serve the stored catalog %s: %v", version, err)
	}
	return catalog, nil
}

// refuseUnreadable leaves the details to the log, as they may name an unreleased chest.
func refuseUnreadable(version, reason string, details error) error {
	const message = "this server cannot read the stored catalog %s: %s. Upgrade the server, or publish a catalog that it reads"
	return ports.ErrCatalogUnreadable.Saying(message, version, reason).Because(details)
}

// currentCatalog finds or rebuilds the version that the store calls current.
func (s *Service) currentCatalog(ctx context.Context, version string) (*domain.Catalog, error) {
	catalog := s.catalogs.find(version)
	if catalog != nil {
		return catalog, nil
	}
	last := s.catalogs.unreadable.Load()
	known := last != nil && last.version == version
	if known && time.Since(last.triedAt) < rereadAfter {
		return nil, last.refusal
	}
	catalog, err := s.rebuild(ctx, version)
	if errors.Is(err, ports.ErrCatalogUnreadable) {
		s.catalogs.unreadable.Store(&unreadableCatalog{version, err, time.Now()})
		logger := cmp.Or(s.options.Logger, slog.Default())
		logger.ErrorContext(ctx, "the current catalog cannot be read, so no chest is sold", "version", version, "error", err.Error())
	}
	if err != nil {
		return nil, err
	}
	s.catalogs.keep(catalog)
	return catalog, nil
}

// requireReadable refuses work that depends on the catalog's content, if it is the stand-in.
func (s *Service) requireReadable(catalog *domain.Catalog) error {
	if catalog == standIn() {
		return s.catalogs.unreadable.Load().refusal
	}
	return nil
}

// baseline is what a preview compares a new catalog with.
type baseline struct {
	catalog  *domain.Catalog
	version  string
	warnings []string
}

// baselineFor gives next itself if the current catalog cannot be read, since
// publishing is what mends that.
func (s *Service) baselineFor(ctx context.Context, next *domain.Catalog) (baseline, error) {
	state, err := s.store.CatalogState(ctx)
	if err != nil {
		return baseline{}, err
	}
	current, err := s.currentCatalog(ctx, state.Current)
	if errors.Is(err, ports.ErrCatalogUnreadable) {
		warning := fmt.Sprintf("this server cannot read the live catalog %s, so what changes is not listed", state.Current)
		return baseline{next, state.Current, []string{warning}}, nil
	}
	return baseline{catalog: current, version: state.Current}, err
}
