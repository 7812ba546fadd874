package postgres

import (
	"context"
	"encoding/json"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// catalogTimeout leaves time for a catalog at its limits.
const catalogTimeout = time.Minute

const selectCatalogState = "SELECT coalesce(current_version, '') AS current, coalesce(file_version, '') AS file FROM catalog_state"

// CatalogState implements [ports.CatalogStore].
func (c *chestStore) CatalogState(ctx context.Context) (state ports.CatalogState, err error) {
	err = c.scan(ctx, &state, selectCatalogState)
	return state, err
}

// LockCatalogs implements [ports.CatalogStore].
func (c *chestStore) LockCatalogs(ctx context.Context) (state ports.CatalogState, err error) {
	err = c.withConn(ctx, catalogTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		return conn.QueryRow(ctx, selectCatalogState+" FOR UPDATE").Scan(&state.Current, &state.File)
	})
	return state, err
}

// PublishCatalog implements [ports.CatalogStore].
func (c *chestStore) PublishCatalog(ctx context.Context, catalog *domain.Catalog, at time.Time) error {
	spec := catalog.Spec()
	var content strings.Builder
	err := spec.WriteJSON(&content)
	if err != nil {
		return err
	}
	var cardIDs, cardNames, rarities, chestIDs, chestNames, otherCosts []string
	var costs, slots []int64
	for _, card := range spec.Cards {
		cardIDs, cardNames, rarities = append(cardIDs, card.ID), append(cardNames, card.Name), append(rarities, card.Rarity)
	}
	for _, chest := range spec.Chests {
		chestIDs, chestNames = append(chestIDs, chest.ID), append(chestNames, chest.Name)
		costs, slots = append(costs, chest.CostGold), append(slots, int64(chest.CardsPerOpen))
		otherCosts = append(otherCosts, otherThanGold(chest.Cost))
	}
	var batch pgx.Batch
	batch.Queue("UPDATE catalog_versions SET retired_at = $1 WHERE retired_at IS NULL", at)
	batch.Queue(`
		INSERT INTO catalog_versions (version, number, content, published_at)
		SELECT $1, coalesce(max(number), 0) + 1, $2, $3 FROM catalog_versions
		ON CONFLICT (version) DO UPDATE
		SET (number, content, published_at, retired_at) = (excluded.number, excluded.content, excluded.published_at, NULL)`,
		catalog.Version(), content.String(), at)
	batch.Queue(`
		INSERT INTO cards (id, name, rarity, created_at) SELECT *, $4 FROM unnest($1::text[], $2::text[], $3::text[])
		ON CONFLICT (id) DO UPDATE SET (name, rarity) = (excluded.name, excluded.rarity)
		WHERE (cards.name, cards.rarity) <> (excluded.name, excluded.rarity)`, cardIDs, cardNames, rarities, at)
	batch.Queue(`
		INSERT INTO chests (id, name, cost_gold, other_cost, cards_per_open, created_at)
		SELECT id, name, gold, nullif(other, '')::jsonb, slots, $6
		FROM unnest($1::text[], $2::text[], $3::bigint[], $4::text[], $5::integer[]) chest(id, name, gold, other, slots)
		ON CONFLICT (id) DO UPDATE
		SET (name, cost_gold, other_cost, cards_per_open) = (excluded.name, excluded.cost_gold, excluded.other_cost, excluded.cards_per_open)`,
		chestIDs, chestNames, costs, otherCosts, slots, at)
	batch.Queue("UPDATE catalog_state SET current_version = $1, version_with_new_keys = CASE WHEN NOT $2 THEN $1 END",
		catalog.Version(), catalog.IsPlain())
	return c.withConn(ctx, catalogTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		return conn.SendBatch(ctx, &batch).Close()
	})
}

// SetCatalogFile implements [ports.CatalogStore].
func (c *chestStore) SetCatalogFile(ctx context.Context, version string) error {
	return c.exec(ctx, "UPDATE catalog_state SET file_version = ?", version)
}

// CatalogSpec implements [ports.CatalogStore].
func (c *chestStore) CatalogSpec(ctx context.Context, version string) (spec domain.CatalogSpec, err error) {
	var content specScanner
	err = c.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		return conn.QueryRow(ctx, "SELECT content FROM catalog_versions WHERE version = $1", version).Scan(&content)
	})
	// Once the text has come, a deadline that passed while it was decoded changes nothing.
	if !content.arrived {
		return spec, orNotFound(err, ports.ErrCatalogNotFound)
	}
	if content.err != nil {
		return spec, ports.ErrCatalogUnreadable.Because(content.err)
	}
	return content.spec, nil
}

// specScanner decodes a catalog in the driver's own buffer, which spares a copy of megabytes.
type specScanner struct {
	arrived bool
	spec    domain.CatalogSpec
	err     error
}

// ScanBytes implements pgtype.BytesScanner.
func (s *specScanner) ScanBytes(content []byte) error {
	s.arrived, s.err = true, json.Unmarshal(content, &s.spec)
	return nil
}

const selectCatalogVersions = "SELECT version, number, published_at, retired_at FROM catalog_versions "

func versionInUTC(v ports.CatalogVersion) ports.CatalogVersion {
	v.PublishedAt, v.RetiredAt = v.PublishedAt.UTC(), v.RetiredAt.UTC()
	return v
}

// CatalogVersion implements [ports.CatalogStore].
func (c *chestStore) CatalogVersion(ctx context.Context, version string) (found ports.CatalogVersion, err error) {
	err = c.scan(ctx, &found, selectCatalogVersions+"WHERE version = ?", version)
	return versionInUTC(found), orNotFound(err, ports.ErrCatalogNotFound)
}

// CatalogVersions implements [ports.CatalogStore].
func (c *chestStore) CatalogVersions(ctx context.Context, page ports.Page) ([]ports.CatalogVersion, error) {
	return list(ctx, c.DB, versionInUTC, selectCatalogVersions+"WHERE number < ? ORDER BY number DESC LIMIT ?", before(page), page.Limit)
}
