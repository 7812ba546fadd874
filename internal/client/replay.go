package client

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
)

func (v *verifier) checkOpen(ctx context.Context, open app.Open, source domain.Source) error {
	version := open.Roll.CatalogVersion
	if v.catalog == nil || version != v.version {
		catalog, err := v.client.publishedCatalog(ctx, version)
		if err != nil {
			return err
		}
		v.version, v.catalog = version, catalog
		if catalog.Version() != version && !slices.Contains(v.verdict.PartialCatalogs, version) {
			v.verdict.PartialCatalogs = append(v.verdict.PartialCatalogs, version)
		}
	}
	return v.replay.Check(open, v.catalog, source)
}

// publishedCatalog builds a catalog from the part of it that players may see.
func (c *Client) publishedCatalog(ctx context.Context, version string) (*domain.Catalog, error) {
	var spec domain.CatalogSpec
	err := c.Server.send(ctx, request{method: http.MethodGet, path: "/catalog/versions/" + url.PathEscape(version)}, &spec)
	if refusedWith(err, http.StatusNotFound) {
		return nil, mismatchf(app.MismatchChest, "its catalog %q was never published", version)
	}
	if err != nil {
		return nil, err
	}
	// A set can be empty in public: its cards never drop here, and wait for another chest.
	stocked := map[string]bool{}
	for _, card := range spec.Cards {
		stocked[card.Set] = true
	}
	for i := range spec.Chests {
		spec.Chests[i].Sets = slices.DeleteFunc(spec.Chests[i].Sets, func(set string) bool { return !stocked[set] })
	}
	catalog, err := domain.NewCatalog(spec)
	if err != nil {
		return nil, mismatchf(app.MismatchChest, "its catalog %q is not valid: %.300v", version, err.Error())
	}
	return catalog, nil
}
