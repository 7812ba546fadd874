package ports

import "github.com/baule-game/baule/domain/fault"

// ErrCatalogUnreadable refuses work that needs a stored catalog which this program
// does not read as it was published, such as one with a key from a newer release.
// [CatalogStore.CatalogSpec] may return it for content that it cannot decode.
var ErrCatalogUnreadable = fault.New(fault.Unavailable, "CATALOG_UNREADABLE", "this server cannot read the stored catalog")
