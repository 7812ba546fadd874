package postgres

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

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
