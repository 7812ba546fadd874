package client

import (
	"context"
	"net/http"
	"net/url"
	"slices"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/replay"
)

// checkOpen recomputes the open that the verifier has come to.
func (v *verifier) checkOpen(ctx context.Context, source domain.Source) error {
	err := v.useCatalog(ctx, v.open.Roll.CatalogVersion)
	if err != nil {
		return err
	}
	return v.replay.Check(*v.open, v.catalog, source)
}

// useCatalog builds a catalog from the part of it that players may see.
func (v *verifier) useCatalog(ctx context.Context, version string) error {
	if v.catalog != nil && version == v.version {
		return nil
	}
	var spec domain.CatalogSpec
	err := v.client.Server.send(ctx, request{method: http.MethodGet, path: "/catalog/versions/" + url.PathEscape(version)}, &spec)
	if refusedWith(err, http.StatusNotFound) {
		return replay.WrongChest.Because("its catalog %q was never published", version)
	}
	if err != nil {
		return err
	}
	dropEmptySets(&spec)
	catalog, err := domain.NewCatalog(spec)
	if err != nil {
		return replay.WrongChest.Because("its catalog %q is not valid: %.300v", version, err.Error())
	}
	v.version = version
	v.catalog = catalog
	if catalog.Version() != version && !slices.Contains(v.verdict.PartialCatalogs, version) {
		v.verdict.PartialCatalogs = append(v.verdict.PartialCatalogs, version)
	}
	return nil
}

// dropEmptySets mends a set that is empty in public: its cards never drop here, and wait for another chest.
func dropEmptySets(spec *domain.CatalogSpec) {
	stocked := map[string]bool{}
	for _, card := range spec.Cards {
		stocked[card.Set] = true
		for set := range card.Sets.All() {
			stocked[set] = true
		}
	}
	for i := range spec.Chests {
		spec.Chests[i].Sets = slices.DeleteFunc(spec.Chests[i].Sets, func(set string) bool { return !stocked[set] })
	}
}
