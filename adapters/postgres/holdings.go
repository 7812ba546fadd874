package postgres

import (
	"context"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// heldCard is a row of user_cards, with its card.
type heldCard struct {
	bun.BaseModel `bun:"table:user_cards,alias:held"`

	CardID     string
	ObtainedAt time.Time
	Copies     int

	Name   string `bun:",scanonly"`
	Rarity string `bun:",scanonly"`
}

func (h heldCard) owned() ports.OwnedCard {
	return ports.OwnedCard{CardID: h.CardID, Name: h.Name, Rarity: h.Rarity, ObtainedAt: h.ObtainedAt.UTC()}
}

func (h heldCard) withCopies() ports.HeldCard {
	return ports.HeldCard{OwnedCard: h.owned(), Copies: h.Copies}
}

func (c *chestStore) selectHeldCards(userID int64) *bun.SelectQuery {
	return c.bun.NewSelect().Model((*heldCard)(nil)).ColumnExpr("?TableColumns, cards.name, cards.rarity").
		Join("JOIN cards ON cards.id = held.card_id").
		Where("held.user_id = ?", userID).Order("held.obtained_at", "held.card_id")
}

// Collection implements [ports.HistoryStore].
func (c *chestStore) Collection(ctx context.Context, userID int64) ([]ports.OwnedCard, error) {
	return selectAll(ctx, c.DB, heldCard.owned, c.selectHeldCards(userID))
}

// Holdings implements [ports.OperationStore].
func (c *chestStore) Holdings(ctx context.Context, userID int64) ([]ports.HeldCard, error) {
	return selectAll(ctx, c.DB, heldCard.withCopies, c.selectHeldCards(userID))
}

// movesOfStep is the rows of card_moves that have one version.
type movesOfStep struct {
	bun.BaseModel `bun:"table:card_moves"`

	PlayerVersion int64
	Reason        domain.Reason
	CreatedAt     time.Time
	Moves         []domain.CardMove
}

func (m movesOfStep) stored() ports.StoredMoves {
	return ports.StoredMoves{Version: m.PlayerVersion, Reason: m.Reason, Moves: m.Moves, CreatedAt: m.CreatedAt.UTC()}
}

// CardMoves implements [ports.OperationStore].
func (c *chestStore) CardMoves(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredMoves, error) {
	query := c.bun.NewSelect().Model((*movesOfStep)(nil)).
		ColumnExpr("player_version, min(reason) AS reason, min(created_at) AS created_at").
		ColumnExpr("json_agg(json_build_object('card_id', card_id, 'delta', delta) ORDER BY card_id) AS moves").
		Where("user_id = ?", userID).Where("player_version < ?", before(page)).
		Group("player_version").OrderExpr("player_version DESC").Limit(int64(page.Limit))
	return selectAll(ctx, c.DB, movesOfStep.stored, query)
}
