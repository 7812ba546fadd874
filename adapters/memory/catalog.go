package memory

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

type publishedCatalog struct {
	ports.CatalogVersion
	catalog *domain.Catalog
}

// CatalogState implements [ports.CatalogStore].
func (c *chestStore) CatalogState(ctx context.Context) (ports.CatalogState, error) {
	defer c.read(ctx)()
	return c.catalogState, nil
}

// LockCatalogs implements [ports.CatalogStore]. A unit already excludes all others.
func (c *chestStore) LockCatalogs(ctx context.Context) (ports.CatalogState, error) {
	return c.CatalogState(ctx)
}

// PublishCatalog implements [ports.CatalogStore].
func (c *chestStore) PublishCatalog(ctx context.Context, catalog *domain.Catalog, at time.Time) error {
	return c.write(ctx, func(u *unit) error {
		retired, had := c.catalogs[c.catalogState.Current]
		if had {
			retired.RetiredAt = at
			put(u, c.catalogs, retired.Version, retired)
		}
		version := ports.CatalogVersion{Version: catalog.Version(), Number: retired.Number + 1, PublishedAt: at}
		put(u, c.catalogs, version.Version, publishedCatalog{version, catalog})
		set(u, &c.catalogState.Current, version.Version)
		for _, card := range catalog.Spec().Cards {
			put(u, c.cards, card.ID, card)
		}
		return nil
	})
}

// SetCatalogFile implements [ports.CatalogStore].
func (c *chestStore) SetCatalogFile(ctx context.Context, version string) error {
	return c.write(ctx, func(u *unit) error {
		set(u, &c.catalogState.File, version)
		return nil
	})
}

func (c *chestStore) published(ctx context.Context, version string) (publishedCatalog, error) {
	defer c.read(ctx)()
	published, ok := c.catalogs[version]
	if !ok {
		return published, ports.ErrCatalogNotFound
	}
	return published, nil
}

// CatalogSpec implements [ports.CatalogStore].
func (c *chestStore) CatalogSpec(ctx context.Context, version string) (domain.CatalogSpec, error) {
	published, err := c.published(ctx, version)
	if err != nil {
		return domain.CatalogSpec{}, err
	}
	return published.catalog.Spec(), nil
}

// CatalogVersion implements [ports.CatalogStore].
func (c *chestStore) CatalogVersion(ctx context.Context, version string) (ports.CatalogVersion, error) {
	published, err := c.published(ctx, version)
	return published.CatalogVersion, err
}

// CatalogVersions implements [ports.CatalogStore].
func (c *chestStore) CatalogVersions(ctx context.Context, page ports.Page) ([]ports.CatalogVersion, error) {
	defer c.read(ctx)()
	var versions []ports.CatalogVersion
	for _, published := range c.catalogs {
		versions = append(versions, published.CatalogVersion)
	}
	slices.SortFunc(versions, func(a, b ports.CatalogVersion) int { return cmp.Compare(a.Number, b.Number) })
	return pageOf(versions, page, func(v ports.CatalogVersion) int64 { return v.Number }), nil
}
