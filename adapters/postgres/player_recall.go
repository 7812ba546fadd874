package postgres

import (
	"context"
	"errors"
	"hash/maphash"
	"unique"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

var keyHashSeed = maphash.MakeSeed()

// recalledState is what a load would have seen. The commit checks it, and that the request's key is new.
type recalledState struct {
	storedBy xid
	era      string
}

// RecallPlayer is LoadPlayer without a read, for an order under key. It gives nil if it knows no such player.
//
// The record may be out of date, and the key may be used. So only a commit through commitIfCurrent
// counts, which fails with [ports.ErrStale] then: a refusal must be decided again on a loaded player.
func (c *chestStore) RecallPlayer(
	ctx context.Context, userID int64, catalog *domain.Catalog, key string,
) (_ *ports.PlayerRecord, commitIfCurrent func(context.Context, *ports.Operation) error) {
	if c.unitOf(ctx) != nil {
		return nil, nil
	}
	recent, isKnown := c.recent.recall(userID)
	if !isKnown || recent.layout != catalog.Layout() || recent.lastKey == maphash.String(keyHashSeed, key) {
		return nil, nil
	}
	collection, err := catalog.UnpackWithCopies(recent.packed.owned, recent.packed.extraCopies)
	if err != nil {
		return nil, nil // the load will say why
	}
	record := &ports.PlayerRecord{Version: recent.version, Player: withoutCollection(recent.player), Seeds: recent.seeds}
	record.Player.Collection = collection
	recalled := recalledState{recent.storedBy, recent.era.Value()}
	return record, func(ctx context.Context, operation *ports.Operation) error {
		err := c.commitInTurn(ctx, &commit{Operation: operation, recalled: recalled})
		if errors.Is(err, ports.ErrStale) {
			c.recent.noteMiss()
		}
		return err
	}
}

// rememberLoad keeps only a player who could open a chest as they are.
func (c *chestStore) rememberLoad(userID int64, layout string, row *playerRow, record *ports.PlayerRecord) {
	isRepeating := record.Receipt != nil
	if record.Suspended || record.SeedsExposed || isRepeating || row.packed.owned == nil {
		c.recent.forget(userID)
		return
	}
	c.recent.keep(userID, recentPlayer{
		version: record.Version, storedBy: row.storedBy, player: withoutCollection(record.Player),
		packed: row.packed, layout: layout, seeds: record.Seeds, era: unique.Make(row.seedsEra.String),
	})
}

func (c *chestStore) rememberCommit(committed *commit) {
	c.recent.advance(committed.UserID, committed.Version, recentPlayer{
		version: committed.VersionAfter(), storedBy: committed.storedBy, player: withoutCollection(committed.Player),
		packed: committed.packed, layout: committed.Player.Collection.Catalog().Layout(), seeds: committed.Seeds,
		lastKey: maphash.String(keyHashSeed, committed.requestKey()),
	})
}
