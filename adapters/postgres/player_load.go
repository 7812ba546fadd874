package postgres

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// The functions' text is in the last of migrations/*_hot_statements.sql.
const (
	sharedRead = "SELECT * FROM read_players($1, $2, $3, $4)"
	playerRead = "SELECT * FROM read_player($1, $2, $3, $4)"
)

// load is one player to read, and then the row that was read.
type load struct {
	userID      int64
	layout, key string
	row         playerRow
}

// playerRow is a loaded_row of the migrations.
type playerRow struct {
	place, version, balance, nonce int64
	storedBy                       xid
	nextDaily                      pgtype.Timestamptz
	suspended, movedCards          bool
	counters, limitUses            []byte
	standing, otherBalances        []byte
	// The collection is packed, or else listed in cards as copies by id.
	packed               packedCollection
	cards                map[string]int
	serverSeed, nextSeed []byte
	clientSeed, seedsEra pgtype.Text
	requestHash          pgtype.Text
	exposed              pgtype.Bool
	responseBody         []byte
}

// LoadPlayer implements [ports.PlayerStore].
func (c *chestStore) LoadPlayer(ctx context.Context, userID int64, catalog *domain.Catalog, key string) (*ports.PlayerRecord, error) {
	row, err := c.loadRow(ctx, userID, catalog, key)
	if err != nil {
		return nil, err
	}
	record, err := row.record(catalog, key)
	if err != nil {
		return nil, fmt.Errorf("read player %d: %w", userID, err)
	}
	if c.unitOf(ctx) == nil {
		c.rememberLoad(userID, catalog.Layout(), row, record)
	}
	return record, nil
}

// loadRow completes a row whose list of cards was too long for the shared statement.
func (c *chestStore) loadRow(ctx context.Context, userID int64, catalog *domain.Catalog, key string) (*playerRow, error) {
	const attempts = 5
	for range attempts {
		l := &load{userID: userID, layout: catalog.Layout(), key: key}
		err := c.loadInTurn(ctx, l)
		if err != nil {
			return nil, err
		}
		if l.row.place == 0 {
			return nil, account.ErrUserNotFound
		}
		if len(l.row.cards) < longCollection {
			return &l.row, nil
		}
		packed, err := c.repack(ctx, userID, catalog)
		if err != nil {
			return nil, err
		}
		// Cards move only with a new version, so the same version is the same instant.
		if packed.version == l.row.version {
			l.row.packed = packed.packedCollection
			return &l.row, nil
		}
	}
	return nil, ports.ErrStale
}

func (c *chestStore) loadInTurn(ctx context.Context, l *load) error {
	if !c.perPlayer.Load() {
		err := c.staleIfDistributed(ctx, serve(ctx, c.DB, &c.loads, l))
		if !errors.Is(err, ports.ErrStale) || !c.perPlayer.Load() || c.unitOf(ctx) != nil {
			return err
		}
	}
	return c.readRows(ctx, []*call[*load]{{value: l}}, playerRead, l.userID, l.layout, l.key, longCollection)
}

func (c *chestStore) loadAll(ctx context.Context, calls []*call[*load]) {
	ids, layouts, keys := make([]int64, len(calls)), make([]string, len(calls)), make([]string, len(calls))
	for i, call := range calls {
		ids[i], layouts[i], keys[i] = call.value.userID, call.value.layout, call.value.key
	}
	err := c.readRows(ctx, calls, sharedRead, ids, layouts, keys, longCollection)
	retryAloneIfRefused(ctx, calls, err, c.loadAll)
}

// readRows gives each call the row that has its place.
func (c *chestStore) readRows(ctx context.Context, calls []*call[*load], statement string, args ...any) error {
	return c.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		rows, err := conn.Query(ctx, statement, append([]any{pgx.QueryExecModeCacheDescribe}, args...)...)
		if err != nil {
			return err
		}
		var r playerRow
		_, err = pgx.ForEachRow(rows, []any{
			&r.place, &r.version, (*uint32)(&r.storedBy), &r.balance, &r.nonce, &r.nextDaily, &r.suspended,
			&r.counters, &r.limitUses, &r.standing, &r.movedCards, &r.otherBalances,
			&r.packed.owned, &r.packed.extraCopies, &r.cards,
			&r.serverSeed, &r.nextSeed, &r.clientSeed, &r.seedsEra, &r.exposed, &r.requestHash, &r.responseBody,
		}, func() error {
			calls[r.place-1].value.row, r = r, playerRow{}
			return nil
		})
		return err
	})
}

func (r *playerRow) record(catalog *domain.Catalog, key string) (*ports.PlayerRecord, error) {
	player, err := r.player(catalog)
	if err != nil {
		return nil, err
	}
	record := &ports.PlayerRecord{
		Version: r.version, Player: player, Suspended: r.suspended, SeedsExposed: r.exposed.Bool,
		Seeds: domain.Seeds{Client: r.clientSeed.String, Nonce: r.nonce},
	}
	copy(record.Seeds.Server[:], r.serverSeed)
	copy(record.Seeds.Next[:], r.nextSeed)
	if !r.exposed.Valid {
		// The seeds are gone. Unless that was a deletion, they must be made anew.
		record.Erased, record.SeedsExposed = r.suspended, true
	}
	if r.requestHash.Valid {
		record.Receipt = &ports.Receipt{Key: key, RequestHash: r.requestHash.String, Body: r.responseBody}
	}
	return record, nil
}

func (r *playerRow) player(catalog *domain.Catalog) (player domain.Player, err error) {
	player.NextDaily = r.nextDaily.Time.UTC()
	player.MovedCards = r.movedCards
	var others domain.Amounts
	err = errors.Join(
		decodeUnlessNull(r.counters, &player.Counters),
		decodeUnlessNull(r.limitUses, &player.Limits),
		decodeUnlessNull(r.standing, &player.Standing),
		decodeUnlessNull(r.otherBalances, &others),
	)
	if err != nil {
		return player, err
	}
	player.Wallet, err = domain.WalletOf(others)
	if err != nil {
		return player, err
	}
	player.Wallet, err = player.Wallet.Move(r.balance)
	if err != nil {
		return player, err
	}
	if r.packed.owned == nil {
		player.Collection = collectionOf(catalog, r.cards)
		return player, nil
	}
	player.Collection, err = catalog.UnpackWithCopies(r.packed.owned, r.packed.extraCopies)
	return player, err
}

func decodeUnlessNull(text []byte, into any) error {
	if text == nil {
		return nil
	}
	return json.Unmarshal(text, into)
}
