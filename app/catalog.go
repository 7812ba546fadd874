package app

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// followLag is how long after a publication an instance may still use the
// catalog before it.
const followLag = 10 * time.Second

var versionPattern = regexp.MustCompile(`^[0-9a-f]{1,64}$`)

// Catalog returns the current catalog, at most 3 seconds after another instance
// published it.
func (s *Service) Catalog(ctx context.Context) (*domain.Catalog, error) {
	if err := s.gate.Ensure(ctx, s.follow); err != nil {
		return nil, err
	}
	return s.catalogs.current.Load(), nil
}

// CatalogVersions lists the published catalogs, the current one first.
func (s *Service) CatalogVersions(ctx context.Context, page ports.Page) (ports.Paged[ports.CatalogVersion], error) {
	read := func(page ports.Page) ([]ports.CatalogVersion, error) { return s.store.CatalogVersions(ctx, page) }
	return paging.List(page, read, func(v ports.CatalogVersion) int64 { return v.Number })
}

// CatalogAt returns a published catalog whole, unreleased chests included.
func (s *Service) CatalogAt(ctx context.Context, version string) (*domain.Catalog, error) {
	if catalog := s.catalogs.find(version); catalog != nil {
		return catalog, nil
	}
	if !versionPattern.MatchString(version) {
		return nil, ports.ErrCatalogNotFound
	}
	spec, err := s.store.CatalogSpec(ctx, version)
	if err != nil {
		return nil, err
	}
	catalog, err := domain.NewCatalog(spec)
	if err != nil {
		return nil, err
	}
	s.catalogs.keep(catalog)
	return catalog, nil
}

// PublicCatalog is a catalog as players may see it at one moment.
type PublicCatalog struct {
	catalog *domain.Catalog
	asOf    time.Time
}

// Version is the catalog's.
func (p PublicCatalog) Version() string { return p.catalog.Version() }

// Spec leaves out the chests that have not started, and the cards that only they
// hold. It copies the catalog, so keep the result for as long as Tag is the same.
func (p PublicCatalog) Spec() domain.CatalogSpec { return p.catalog.PublicSpec(p.asOf) }

// Tag changes when Spec does: with the version, and when a chest starts.
func (p PublicCatalog) Tag() string {
	started := slices.DeleteFunc(p.catalog.Chests(), func(chest *domain.Chest) bool { return !chest.Started(p.asOf) })
	return p.Version() + "-" + strconv.Itoa(len(started))
}

// PublicCatalog returns what players may see of the current catalog.
func (s *Service) PublicCatalog(ctx context.Context) (PublicCatalog, error) {
	catalog, err := s.Catalog(ctx)
	return PublicCatalog{catalog, s.options.Clock.Now()}, err
}

// PublicCatalogAt returns what players may see of a published catalog. A chest
// that was withdrawn before it started never shows.
func (s *Service) PublicCatalogAt(ctx context.Context, version string) (public PublicCatalog, err error) {
	// Anyone may ask, and rebuilding an old catalog is costly, so they all share one queue.
	if public.catalog = s.catalogs.find(version); public.catalog == nil {
		err = s.rebuilds.Do(ctx, 0, func() error {
			public.catalog, err = s.CatalogAt(ctx, version)
			return err
		})
		if err != nil {
			return public, err
		}
	}
	published, err := s.store.CatalogVersion(ctx, version)
	public.asOf = s.options.Clock.Now()
	if lastUsed := published.RetiredAt.Add(followLag); !published.RetiredAt.IsZero() && lastUsed.Before(public.asOf) {
		public.asOf = lastUsed
	}
	return public, err
}

// ChestsOnSale lists the chests that can be bought now.
func (s *Service) ChestsOnSale(ctx context.Context) ([]domain.ChestSpec, error) {
	catalog, err := s.Catalog(ctx)
	if err != nil {
		return nil, err
	}
	now := s.options.Clock.Now()
	onSale := slices.DeleteFunc(catalog.Chests(), func(chest *domain.Chest) bool { return !chest.OnSale(now) })
	return paging.Map(onSale, (*domain.Chest).Spec), nil
}

// storedCatalog asks the store what is current. Unlike Catalog, it may be called in a unit.
func (s *Service) storedCatalog(ctx context.Context) (*domain.Catalog, error) {
	state, err := s.store.CatalogState(ctx)
	if err != nil {
		return nil, err
	}
	return s.CatalogAt(ctx, state.Current)
}

func (s *Service) follow(ctx context.Context, _ time.Time) error {
	before := s.catalogs.current.Load()
	catalog, err := s.storedCatalog(ctx)
	if err == nil {
		// If this instance published meanwhile, what was read is already old.
		s.catalogs.current.CompareAndSwap(before, catalog)
	}
	return err
}

// catalogCache holds the current catalog and the last few that were asked for.
type catalogCache struct {
	current atomic.Pointer[domain.Catalog]
	mu      sync.Mutex
	recent  [4]*domain.Catalog
}

func (c *catalogCache) find(version string) *domain.Catalog {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, catalog := range append([]*domain.Catalog{c.current.Load()}, c.recent[:]...) {
		if catalog != nil && catalog.Version() == version {
			return catalog
		}
	}
	return nil
}

func (c *catalogCache) keep(catalog *domain.Catalog) {
	c.mu.Lock()
	defer c.mu.Unlock()
	copy(c.recent[1:], c.recent[:])
	c.recent[0] = catalog
}
