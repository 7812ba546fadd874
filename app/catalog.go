package app

import (
	"context"
	"errors"
	"io"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// followLag is how long after a publication an instance may still use the
// catalog before it.
const followLag = 10 * time.Second

var versionPattern = regexp.MustCompile(`^[0-9a-f]{1,64}$`)

// Catalog returns the current catalog, at most 3 seconds after another instance
// published it. It refuses with [ports.ErrCatalogUnreadable].
func (s *Service) Catalog(ctx context.Context) (*domain.Catalog, error) {
	catalog, err := s.catalogOrStandIn(ctx)
	if err != nil {
		return nil, err
	}
	err = s.requireReadable(catalog)
	if err != nil {
		return nil, err
	}
	return catalog, nil
}

// catalogOrStandIn is Catalog for work that can go on while the catalog is unreadable.
func (s *Service) catalogOrStandIn(ctx context.Context) (*domain.Catalog, error) {
	err := s.gate.Ensure(ctx, s.follow)
	if err != nil {
		return nil, err
	}
	return s.catalogs.current.Load(), nil
}

// Languages is [domain.Catalog.Languages] of the current catalog, and empty while that cannot be read.
func (s *Service) Languages(ctx context.Context) ([]string, error) {
	catalog, err := s.catalogOrStandIn(ctx)
	if err != nil {
		return nil, err
	}
	return catalog.Languages(), nil
}

// CatalogVersions lists the published catalogs, the current one first.
func (s *Service) CatalogVersions(ctx context.Context, page ports.Page) (ports.Paged[ports.CatalogVersion], error) {
	read := func(page ports.Page) ([]ports.CatalogVersion, error) { return s.store.CatalogVersions(ctx, page) }
	return paging.List(page, read, func(v ports.CatalogVersion) int64 { return v.Number })
}

// CatalogAt returns a published catalog whole, unreleased chests included.
func (s *Service) CatalogAt(ctx context.Context, version string) (*domain.Catalog, error) {
	return s.findOrRebuild(ctx, version, func() (*domain.Catalog, error) {
		catalog, err := s.rebuild(ctx, version)
		if err == nil {
			s.catalogs.keep(catalog)
		}
		return catalog, err
	})
}

// findOrRebuild runs one rebuild at a time, since each takes several times its catalog's memory.
func (s *Service) findOrRebuild(ctx context.Context, version string, rebuild func() (*domain.Catalog, error)) (*domain.Catalog, error) {
	catalog := s.catalogs.find(version)
	if catalog != nil {
		return catalog, nil
	}
	if !versionPattern.MatchString(version) {
		return nil, ports.ErrCatalogNotFound
	}
	err := s.rebuilds.Do(ctx, 0, func() (err error) {
		catalog = s.catalogs.find(version)
		if catalog == nil {
			catalog, err = rebuild()
		}
		return err
	})
	return catalog, err
}

// PublicCatalog is a catalog as players may see it at one moment.
type PublicCatalog struct {
	catalog *domain.Catalog
	asOf    time.Time
}

// Version is the catalog's.
func (p PublicCatalog) Version() string { return p.catalog.Version() }

// Spec leaves out the chests and offers that have not started, and the cards that only
// they hold. It copies the catalog, so keep the result for as long as Tag is the same.
func (p PublicCatalog) Spec() domain.CatalogSpec { return p.catalog.PublicSpec(p.asOf) }

// WriteCards writes the cards of Spec as a JSON array, with the names in a language.
func (p PublicCatalog) WriteCards(w io.Writer, language string) error {
	cards := p.Spec().Cards
	for i, card := range cards {
		cards[i].Name = card.Names.In(language, card.Name)
	}
	return jsonstream.List(jsonstream.InPages(slices.Values(cards)))(w)
}

// Tag changes when Spec does: with the version, and when a chest or an offer starts.
func (p PublicCatalog) Tag() string {
	chests := slices.DeleteFunc(p.catalog.Chests(), func(chest *domain.Chest) bool { return !chest.Started(p.asOf) })
	offers := slices.DeleteFunc(p.catalog.Offers(), func(offer domain.Offer) bool { return !offer.Started(p.asOf) })
	return p.Version() + "-" + strconv.Itoa(len(chests)+len(offers))
}

// PublicCatalog returns what players may see of the current catalog.
func (s *Service) PublicCatalog(ctx context.Context) (PublicCatalog, error) {
	catalog, err := s.Catalog(ctx)
	return PublicCatalog{catalog, s.options.Clock.Now()}, err
}

// PublicCatalogAt returns what players may see of a published catalog. A chest
// that was withdrawn before it started never shows. Rebuilding old catalogs has an
// allowance, beyond which it refuses with [ports.ErrRateLimited].
func (s *Service) PublicCatalogAt(ctx context.Context, version string) (PublicCatalog, error) {
	asOf, err := s.PublicCatalogFinalSince(ctx, version)
	if err != nil {
		return PublicCatalog{}, err
	}
	if asOf.IsZero() {
		asOf = s.options.Clock.Now()
		// The version may be the current one, which no allowance should keep from anyone.
		_, err = s.catalogOrStandIn(ctx)
		if err != nil {
			return PublicCatalog{}, err
		}
	}
	catalog, err := s.findOrRebuild(ctx, version, func() (*domain.Catalog, error) { return s.rebuildForPublic(ctx, version) })
	return PublicCatalog{catalog, asOf}, err
}

func (s *Service) rebuildForPublic(ctx context.Context, version string) (*domain.Catalog, error) {
	err := s.catalogs.allowRebuild(s.options.Clock.Now())
	if err != nil {
		return nil, err
	}
	// A caller who hangs up must not leave a rebuild half done and unpaid.
	catalog, err := s.rebuild(context.WithoutCancel(ctx), version)
	if errors.Is(err, ports.ErrCatalogUnreadable) {
		// Its size is not known, so it pays as a large one.
		s.catalogs.chargeRebuild(s.options.Clock.Now(), recentBytes)
	}
	if err != nil {
		return nil, err
	}
	s.catalogs.chargeRebuild(s.options.Clock.Now(), catalog.Footprint())
	if catalog.Footprint() <= recentBytes {
		s.catalogs.keep(catalog)
	}
	return catalog, nil
}

// PublicCatalogFinalSince tells when what players may see of a published catalog
// stopped changing, or gives the zero time while it may still change. It is cheap,
// so with the version it makes a key for a cache of [Service.PublicCatalogAt].
func (s *Service) PublicCatalogFinalSince(ctx context.Context, version string) (time.Time, error) {
	if !versionPattern.MatchString(version) {
		return time.Time{}, ports.ErrCatalogNotFound
	}
	published, err := s.store.CatalogVersion(ctx, version)
	lastUsed := published.RetiredAt.Add(followLag)
	if err != nil || published.RetiredAt.IsZero() || !lastUsed.Before(s.options.Clock.Now()) {
		return time.Time{}, err
	}
	return lastUsed, nil
}

// ChestsOnSale lists the chests that can be bought now.
func (s *Service) ChestsOnSale(ctx context.Context) ([]domain.ChestSpec, error) {
	chests, err := s.chestsOnSale(ctx)
	if err != nil {
		return nil, err
	}
	return paging.Map(chests, (*domain.Chest).Spec), nil
}

// WriteChestsOnSale writes [Service.ChestsOnSale] as JSON, a chest at a time, with the names in a language.
func (s *Service) WriteChestsOnSale(ctx context.Context, language string, w io.Writer) error {
	chests, err := s.chestsOnSale(ctx)
	if err != nil {
		return err
	}
	return jsonstream.List(func(yield func([]domain.ChestSpec, error) bool) {
		for _, chest := range chests {
			spec := chest.Spec()
			spec.Name = spec.Names.In(language, spec.Name)
			if !yield([]domain.ChestSpec{spec}, nil) {
				return
			}
		}
	})(w)
}

func (s *Service) chestsOnSale(ctx context.Context) ([]*domain.Chest, error) {
	catalog, err := s.Catalog(ctx)
	if err != nil {
		return nil, err
	}
	now := s.options.Clock.Now()
	return slices.DeleteFunc(catalog.Chests(), func(chest *domain.Chest) bool { return !chest.OnSale(now) }), nil
}

// storedCatalog asks the store what is current. Unlike Catalog, it may be called in a unit.
func (s *Service) storedCatalog(ctx context.Context) (*domain.Catalog, error) {
	state, err := s.store.CatalogState(ctx)
	if err != nil {
		return nil, err
	}
	return s.currentCatalog(ctx, state.Current)
}

func (s *Service) follow(ctx context.Context, _ time.Time) error {
	before := s.catalogs.current.Load()
	catalog, err := s.storedCatalog(ctx)
	if errors.Is(err, ports.ErrCatalogUnreadable) {
		catalog, err = standIn(), nil
	}
	if err == nil {
		// If this instance published meanwhile, what was read is already old.
		s.catalogs.current.CompareAndSwap(before, catalog)
	}
	return err
}
