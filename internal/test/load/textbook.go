package load

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"sync"

	_ "github.com/jackc/pgx/v5/stdlib" // registers the "pgx" driver
	"github.com/uptrace/bun"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/daemon"
	"github.com/baule-game/baule/ports"
)

const (
	openEndpoint = "POST:/chests/{id}/open"
	// textbookConnections is the size of Baule's own pool.
	textbookConnections = 16
)

// ServeTextbook runs the baseline: the real server, on the real tables, with the
// two calls of an open done the usual way.
func ServeTextbook(ctx context.Context) error {
	settings, err := daemon.ReadSettings()
	if err != nil {
		return err
	}
	db, err := postgres.Open(ctx, postgres.Options{URL: settings.Config.DatabaseURL})
	if err != nil {
		return err
	}
	defer db.Close()
	pool, err := sql.Open("pgx", settings.Config.DatabaseURL+"&default_query_exec_mode=exec")
	if err != nil {
		return err
	}
	defer pool.Close()
	pool.SetMaxOpenConns(textbookConnections)
	pool.SetMaxIdleConns(textbookConnections)
	settings.Config.Stores = &baule.Stores{
		Accounts: postgres.NewAccounts(db), Ping: db.Ping,
		Chests: &textbook{ChestStore: postgres.NewChests(db), db: bun.NewDB(pool, pgdialect.New())},
	}
	return daemon.Run(ctx, settings, os.Stdout, os.Stderr)
}

// textbook opens a chest in one transaction, with a row lock and one statement for
// each step. It serves only opens, and spares itself the charts' running totals.
type textbook struct {
	ports.ChestStore
	db *bun.DB
	// locked has the transaction of each player between the load and the save. One
	// that is never saved rolls back with its request's context.
	locked sync.Map
}

func (t *textbook) LoadPlayer(ctx context.Context, userID int64, catalog *domain.Catalog, key string) (*ports.PlayerRecord, error) {
	tx, err := t.db.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	t.locked.Store(userID, tx)
	var record ports.PlayerRecord
	var balance int64
	var seed []byte
	if err := tx.NewRaw(`SELECT version, balance, nonce, server_seed, client_seed FROM wallets JOIN roll_seeds USING (user_id)
		WHERE user_id = ? FOR UPDATE OF wallets`, userID).Scan(ctx, &record.Version, &balance, &record.Seeds.Nonce, &seed, &record.Seeds.Client); err != nil {
		return nil, err
	}
	var hash, body string
	if err := tx.NewRaw("SELECT request_hash, response_body FROM idempotency_keys WHERE user_id = ? AND key = ? AND endpoint = ?",
		userID, key, openEndpoint).Scan(ctx, &hash, &body); err == nil {
		record.Receipt = &ports.Receipt{Key: key, RequestHash: hash, Body: []byte(body)}
	} else if !errors.Is(err, sql.ErrNoRows) {
		return nil, err
	}
	var cards []string
	if err := tx.NewRaw("SELECT card_id FROM user_cards WHERE user_id = ?", userID).Scan(ctx, &cards); err != nil {
		return nil, err
	}
	record.Seeds.Server, record.Player.Collection = domain.ServerSeed(seed), catalog.NewCollection(cards...)
	record.Player.Wallet, err = domain.NewWallet(balance)
	return &record, err
}

func (t *textbook) SavePlayer(ctx context.Context, change *ports.PlayerChange) (err error) {
	locked, _ := t.locked.LoadAndDelete(change.UserID)
	tx, user, open, at := locked.(bun.Tx), change.UserID, change.Open, change.At
	step := func(statement string, args ...any) {
		if err == nil {
			_, err = tx.ExecContext(ctx, statement, args...)
		}
	}
	const entry = `INSERT INTO wallet_transactions (user_id, player_version, type, amount, reason, reference_id, created_at)
		VALUES (?, ?, ?, ?, ?, ?, ?)`
	const item = `INSERT INTO chest_open_items (chest_open_id, user_id, card_id, rarity, outcome_type, converted_gold, created_at)
		VALUES (?, ?, ?, ?, ?, ?, ?)`

	// The packed collection is Baule's. It is kept up, since both take turns on one database.
	layout, packed := change.Player.Collection.Pack()
	step("UPDATE wallets SET balance = ?, version = version + 1, nonce = ?, owned_layout = ?, owned = ? WHERE user_id = ?",
		change.Player.Wallet.Balance(), change.Seeds.Nonce, layout, packed, user)
	step(entry, user, change.Version+1, "DEBIT", open.SpentGold, domain.ChestOpen, open.ID, at)
	step(`INSERT INTO chest_opens (id, user_id, player_version, chest_id, catalog_version, spent_gold, idempotency_key, created_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?)`, open.ID, user, change.Version+1, open.ChestID, open.CatalogVersion, open.SpentGold, open.Receipt.Key, at)
	for _, slot := range open.Slots {
		if slot.Card != nil {
			step("INSERT INTO user_cards (user_id, card_id, obtained_at) VALUES (?, ?, ?)", user, slot.Card.ID, at)
			step(item, open.ID, user, slot.Card.ID, slot.Rarity, "NEW", nil, at)
		} else {
			step(entry, user, change.Version+1, "CREDIT", slot.ConvertedGold, domain.DuplicateConvert, open.ID, at)
			step(item, open.ID, user, nil, slot.Rarity, "CONVERTED", slot.ConvertedGold, at)
		}
	}
	step("INSERT INTO idempotency_keys (user_id, key, endpoint, request_hash, response_body, created_at) VALUES (?, ?, ?, ?, ?, ?)",
		user, open.Receipt.Key, openEndpoint, open.Receipt.RequestHash, string(open.Receipt.Body), at)
	if err != nil {
		return err
	}
	return tx.Commit()
}
