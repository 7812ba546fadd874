package postgres

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// Collection implements [ports.HistoryStore].
func (c *chestStore) Collection(ctx context.Context, userID int64) ([]ports.OwnedCard, error) {
	return list(ctx, c.DB, func(card ports.OwnedCard) ports.OwnedCard {
		card.ObtainedAt = card.ObtainedAt.UTC()
		return card
	}, `SELECT o.card_id, c.name, c.rarity, o.obtained_at FROM user_cards o JOIN cards c ON c.id = o.card_id
		WHERE o.user_id = ? ORDER BY o.obtained_at, o.card_id`, userID)
}

// Transactions implements [ports.HistoryStore].
func (c *chestStore) Transactions(ctx context.Context, userID int64, page ports.Page) ([]ports.Transaction, error) {
	type row struct {
		ID, Amount  int64
		Reason      domain.Reason
		ReferenceID string
		CreatedAt   time.Time
	}
	return list(ctx, c.DB, func(r row) ports.Transaction {
		return ports.Transaction{ID: r.ID, Entry: domain.Entry{Amount: r.Amount, Reason: r.Reason}, OpenID: r.ReferenceID, CreatedAt: r.CreatedAt.UTC()}
	}, `SELECT id, CASE type WHEN 'DEBIT' THEN -amount ELSE amount END AS amount, reason, reference_id, created_at
		FROM wallet_transactions WHERE user_id = ? AND id < ? ORDER BY id DESC LIMIT ?`, userID, before(page), page.Limit)
}

// Opens implements [ports.HistoryStore].
func (c *chestStore) Opens(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredOpen, error) {
	type row struct {
		PlayerVersion     int64
		Key, ResponseBody string
	}
	return list(ctx, c.DB, func(r row) ports.StoredOpen {
		return ports.StoredOpen{Version: r.PlayerVersion, Key: r.Key, Answer: []byte(r.ResponseBody)}
	}, `SELECT o.player_version, k.key, k.response_body
		FROM (SELECT * FROM chest_opens WHERE user_id = ?0 AND player_version < ?1 ORDER BY player_version DESC LIMIT ?2) o,
		LATERAL (SELECT * FROM idempotency_keys WHERE user_id = ?0 AND key = o.idempotency_key AND endpoint = ?3 LIMIT 1) k
		ORDER BY o.player_version DESC`, userID, before(page), page.Limit, openEndpoint)
}

// RevealedSeeds implements [ports.HistoryStore].
func (c *chestStore) RevealedSeeds(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredSeed, error) {
	type row struct {
		PlayerVersion, Opens int64
		RevealedAt           time.Time
		ServerSeed           []byte
		ClientSeed           string
	}
	return list(ctx, c.DB, func(r row) ports.StoredSeed {
		seed := domain.RevealedSeed{Server: domain.ServerSeed(r.ServerSeed), Client: r.ClientSeed, Opens: r.Opens}
		return ports.StoredSeed{Version: r.PlayerVersion, Seed: seed, RevealedAt: r.RevealedAt.UTC()}
	}, `SELECT player_version, opens, revealed_at, server_seed, client_seed FROM revealed_seeds
		WHERE user_id = ? AND player_version < ? ORDER BY player_version DESC LIMIT ?`, userID, before(page), page.Limit)
}

// OpenOwner implements [ports.HistoryStore].
func (c *chestStore) OpenOwner(ctx context.Context, openID string) (userID int64, err error) {
	err = c.scan(ctx, &userID, "SELECT user_id FROM chest_opens WHERE id = ?", openID)
	return userID, orNotFound(err, nil)
}

// Totals implements [ports.HistoryStore].
func (c *chestStore) Totals(ctx context.Context, from time.Time) (ports.Tallies, error) {
	var rows []struct {
		ports.TallyKey
		Amount int64
	}
	err := c.scan(ctx, &rows, `
		SELECT day, kind, catalog_version, chest_id, name, least(greatest(sum(amount), -9e18), 9e18)::bigint AS amount
		FROM economy_totals WHERE day >= ? GROUP BY day, kind, catalog_version, chest_id, name`, from.Format(time.DateOnly))
	totals := ports.Tallies{}
	for _, row := range rows {
		row.Day = row.Day.UTC()
		totals[row.TallyKey] = row.Amount
	}
	return totals, err
}
