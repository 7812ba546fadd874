package release

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"testing"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// oldInstance sends the statements with which release 1.0.0 writes, in its transactions.
// It rolls nothing: each of its opens costs 100 gold, and converts one slot to 20.
type oldInstance struct {
	t    *testing.T
	conn *pgx.Conn
	at   time.Time
	// catalog is the one that it takes for current.
	catalog *domain.Catalog
}

func startOldInstance(t *testing.T, databaseURL string, at time.Time) *oldInstance {
	conn := expect.Value(pgx.Connect(t.Context(), databaseURL))(t)
	t.Cleanup(func() { conn.Close(context.Background()) })
	return &oldInstance{t: t, conn: conn, at: at, catalog: catalogfile.Default()}
}

func (o *oldInstance) exec(statement string, args ...any) error {
	_, err := o.conn.Exec(o.t.Context(), statement, args...)
	return err
}

func (o *oldInstance) inUnit(steps ...func() error) error {
	return pgx.BeginFunc(o.t.Context(), o.conn, func(pgx.Tx) error {
		for _, step := range steps {
			err := step()
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (o *oldInstance) step(statement string, args ...any) func() error {
	return func() error { return o.exec(statement, args...) }
}

// oldChange is one player's part of a call of save_players.
type oldChange struct {
	userID  int64
	entries []domain.Entry
	isOpen  bool
}

func oldOpen(userID int64) oldChange {
	entries := []domain.Entry{{Amount: -100, Reason: domain.ChestOpen}, {Amount: 20, Reason: domain.DuplicateConvert}}
	return oldChange{userID: userID, entries: entries, isOpen: true}
}

func oldCredit(userID int64, reason domain.Reason) oldChange {
	return oldChange{userID: userID, entries: []domain.Entry{{Amount: 100, Reason: reason}}}
}

// save loads the players, and saves their changes in one statement.
func (o *oldInstance) save(changes ...oldChange) error {
	var columns oldColumns
	for i, change := range changes {
		o.addChange(&columns, int32(i+1), change)
	}
	var stale []int64
	err := o.conn.QueryRow(o.t.Context(), `SELECT save_players($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16,
		$17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29)`, columns.arguments(o.at)...).Scan(&stale)
	if err == nil && len(stale) > 0 {
		return fmt.Errorf("the players %v are stale", stale)
	}
	return err
}

type oldColumns struct {
	userIDs, versions, balances, nonces, costs      []int64
	nextDailies, times                              []*time.Time
	counters, layouts                               []string
	owneds                                          [][]byte
	openIDs                                         []*uuid.UUID
	chestIDs, catalogVersions, keys, hashes, bodies []string
	entryPlayer, itemPlayer                         []int32
	entryAmount, itemGold                           []int64
	entryReason, itemCard, itemRarity               []string
}

func (o *oldInstance) addChange(c *oldColumns, place int32, change oldChange) {
	var version, balance, nonce int64
	var nextDaily *time.Time
	var owned []byte
	var cardIDs []string
	expect.NoError(o.t, o.conn.QueryRow(o.t.Context(),
		"SELECT version, balance, nonce, next_daily_at, owned, card_ids FROM load_players($1, $2, $3)",
		[]int64{change.userID}, []string{o.catalog.Layout()}, []string{""}).Scan(&version, &balance, &nonce, &nextDaily, &owned, &cardIDs))
	if owned == nil {
		_, owned = o.catalog.NewCollection(cardIDs...).Pack()
	}
	for _, entry := range change.entries {
		balance += entry.Amount
		c.entryPlayer = append(c.entryPlayer, place)
		c.entryAmount = append(c.entryAmount, entry.Amount)
		c.entryReason = append(c.entryReason, string(entry.Reason))
	}
	var openID *uuid.UUID
	var catalogVersion string
	if change.isOpen {
		nonce++
		openID = new(uuid.New())
		catalogVersion = o.catalog.Version()
		c.itemPlayer, c.itemGold = append(c.itemPlayer, place), append(c.itemGold, 20)
		c.itemCard, c.itemRarity = append(c.itemCard, ""), append(c.itemRarity, "COMMON")
	}
	c.userIDs, c.versions = append(c.userIDs, change.userID), append(c.versions, version)
	c.balances, c.nonces = append(c.balances, balance), append(c.nonces, nonce)
	c.nextDailies, c.times = append(c.nextDailies, nextDaily), append(c.times, &o.at)
	c.counters, c.layouts, c.owneds = append(c.counters, ""), append(c.layouts, o.catalog.Layout()), append(c.owneds, owned)
	c.openIDs, c.chestIDs = append(c.openIDs, openID), append(c.chestIDs, "base")
	c.catalogVersions, c.costs = append(c.catalogVersions, catalogVersion), append(c.costs, 100)
	c.keys, c.hashes = append(c.keys, rand.Text()), append(c.hashes, "hash")
	c.bodies = append(c.bodies, o.answer(openID))
}

// answer has the fields that the API requires of an open.
func (o *oldInstance) answer(openID *uuid.UUID) string {
	return string(expect.Must(json.Marshal(object{
		"open_id": openID, "chest_id": "base", "spent_gold": 100, "converted_gold": 20, "balance": 0, "created_at": o.at,
		"items": []object{}, "roll": app.Roll{},
	})))
}

// arguments end with one total, so that the statement also writes economy_totals.
func (c *oldColumns) arguments(day time.Time) []any {
	return []any{
		c.userIDs, c.versions, c.balances, c.nonces, c.nextDailies, c.counters, c.layouts, c.owneds, c.times,
		c.openIDs, c.chestIDs, c.catalogVersions, c.costs, c.keys, c.hashes, c.bodies,
		c.entryPlayer, c.entryAmount, c.entryReason,
		c.itemPlayer, c.itemCard, c.itemRarity, c.itemGold,
		[]time.Time{day}, []string{"gold"}, []string{""}, []string{""}, []string{"DAILY_REWARD"}, []int64{1},
	}
}

const oldStoreSeeds = `
	INSERT INTO roll_seeds (user_id, server_seed, next_seed, client_seed, era) VALUES ($1, $2, $2, 'old', current_seed_era())
	ON CONFLICT (user_id) DO UPDATE SET (server_seed, next_seed, client_seed) =
		(excluded.server_seed, excluded.next_seed, excluded.client_seed)`

func (o *oldInstance) open(userID int64) error { return o.save(oldOpen(userID)) }

func (o *oldInstance) claimDaily(userID int64) error {
	return o.save(oldCredit(userID, domain.DailyReward))
}

func (o *oldInstance) grantGold(userID int64) error {
	return o.inUnit(
		o.step(`INSERT INTO admin_changes (action, user_id, detail, note, created_at, idempotency_key, request_hash, response_body)
			VALUES ('GOLD', $1, '100', '', $2, $3, 'hash', '{}')`, userID, o.at, rand.Text()),
		func() error { return o.save(oldCredit(userID, domain.AdminGrant)) },
	)
}

func (o *oldInstance) rotate(userID int64) error {
	seed := make([]byte, 32)
	return o.inUnit(
		func() error { return o.save(oldChange{userID: userID}) },
		o.step(oldStoreSeeds, userID, seed),
		o.step(`INSERT INTO revealed_seeds (user_id, player_version, opens, revealed_at, server_seed, client_seed)
			SELECT user_id, version, nonce, $2, $3, 'old' FROM wallets WHERE user_id = $1`, userID, o.at, seed),
	)
}

func (o *oldInstance) signUp() (userID int64, err error) {
	err = o.inUnit(
		func() error {
			return o.conn.QueryRow(o.t.Context(), `INSERT INTO users (email, email_key, password_hash, stamp, created_at)
				VALUES ($1, $1, '', 0, $2) RETURNING id`, rand.Text(), o.at).Scan(&userID)
		},
		func() error { return o.exec("INSERT INTO wallets (user_id) VALUES ($1)", userID) },
		func() error { return o.save(oldCredit(userID, domain.RegisterBonus)) },
		func() error { return o.exec(oldStoreSeeds, userID, make([]byte, 32)) },
	)
	return userID, err
}

// publish makes its own catalog the current one.
func (o *oldInstance) publish() error {
	version, content := o.catalog.Version(), expect.Must(json.Marshal(o.catalog.Spec()))
	return o.inUnit(
		o.step("SELECT FROM catalog_state FOR UPDATE"),
		o.step("UPDATE catalog_versions SET retired_at = $1 WHERE retired_at IS NULL", o.at),
		o.step(`INSERT INTO catalog_versions (version, number, content, published_at)
			SELECT $1, coalesce(max(number), 0) + 1, $2, $3 FROM catalog_versions
			ON CONFLICT (version) DO UPDATE SET (number, published_at, retired_at) = (excluded.number, excluded.published_at, NULL)`,
			version, string(content), o.at),
		o.step("UPDATE catalog_state SET current_version = $1", version),
	)
}

// erase is the chest game's part of a deletion.
func (o *oldInstance) erase(userID int64) error {
	return o.inUnit(
		o.step("UPDATE wallets SET suspended = true, version = version + 1 WHERE user_id = $1", userID),
		o.step(`WITH receipts AS (DELETE FROM idempotency_keys WHERE user_id = $1 AND endpoint = 'POST:/chests/{id}/open'),
				seeds AS (DELETE FROM roll_seeds WHERE user_id = $1),
				revealed AS (DELETE FROM revealed_seeds WHERE user_id = $1)
			UPDATE chest_opens SET idempotency_key = NULL WHERE user_id = $1`, userID),
	)
}
