package postgres

import (
	"context"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

const (
	// longCollection is the number of cards from which a shared load does not list them.
	longCollection = 2000
	// repacksAtOnce bounds the connections and the memory that long collections take.
	repacksAtOnce = 2
)

// packedCollection is the two columns of wallets that hold a collection.
type packedCollection struct{ owned, extraCopies []byte }

// repacked is a player's collection in a catalog's layout, as of one of their versions.
type repacked struct {
	version int64
	packedCollection
}

// repack packs a long collection for a new card list. A player's concurrent loads share the work.
func (c *chestStore) repack(ctx context.Context, userID int64, catalog *domain.Catalog) (repacked, error) {
	if c.unitOf(ctx) != nil {
		return c.readCollection(ctx, userID, catalog)
	}
	result, err, _ := c.repacks.Do(fmt.Sprint(userID, " ", catalog.Layout()), func() (any, error) {
		ctx := context.WithoutCancel(ctx)
		packed, err := c.readCollectionInTurn(ctx, userID, catalog)
		if err != nil {
			return packed, err
		}
		// This only spares later loads the work, so it neither waits for the row nor fails the load.
		_ = c.exec(ctx, `
			UPDATE wallets SET owned_layout = ?0, owned = ?1, extra_copies = coalesce(?2, ''::bytea)
			WHERE user_id = ?3 AND EXISTS (SELECT FROM wallets WHERE user_id = ?3 AND version = ?4 FOR NO KEY UPDATE SKIP LOCKED)`,
			catalog.Layout(), packed.owned, packed.extraCopies, userID, packed.version)
		return packed, nil
	})
	return result.(repacked), err
}

func (c *chestStore) readCollectionInTurn(ctx context.Context, userID int64, catalog *domain.Catalog) (repacked, error) {
	select {
	case c.repacking <- struct{}{}:
		defer func() { <-c.repacking }()
		return c.readCollection(ctx, userID, catalog)
	case <-time.After(queryTimeout):
		return repacked{}, ports.ErrBusy
	}
}

func (c *chestStore) readCollection(ctx context.Context, userID int64, catalog *domain.Catalog) (packed repacked, err error) {
	var cards map[string]int
	err = c.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		const statement = `
			SELECT version, (SELECT json_object_agg(card_id, copies) FROM user_cards WHERE user_id = $1) FROM wallets WHERE user_id = $1`
		return conn.QueryRow(ctx, statement, pgx.QueryExecModeCacheDescribe, userID).Scan(&packed.version, &cards)
	})
	collection := collectionOf(catalog, cards)
	_, packed.owned = collection.Pack()
	packed.extraCopies = collection.PackCopies()
	return packed, err
}

func collectionOf(catalog *domain.Catalog, cards map[string]int) domain.Collection {
	collection := catalog.NewCollection()
	for id, copies := range cards {
		collection.Restore(id, copies)
	}
	return collection
}
