package postgres

import (
	"context"
	"encoding/json"

	"github.com/jackc/pgx/v5"
	"github.com/uptrace/bun/dialect/pgdialect"

	"github.com/baule-game/baule/domain/misfortune"
)

type mishapRow struct {
	ID          int64             `json:"id"`
	Fingerprint string            `json:"fingerprint"`
	Names       map[string]string `json:"names"`
	Image       string            `json:"image"`
	Badluck     float64           `json:"badluck"`
}

func (r mishapRow) card() misfortune.Card {
	return misfortune.Card{Face: misfortune.Face{ID: r.ID, Names: r.Names, Image: r.Image}, Badluck: r.Badluck}
}

// KeepMisfortuneDeck implements [ports.MisfortuneStore]. Rows go in sorted, so
// that instances which start together do not deadlock.
func (m *misfortuneStore) KeepMisfortuneDeck(ctx context.Context, deck *misfortune.Deck) ([]misfortune.Card, error) {
	var paths, fingerprints []string
	var data [][]byte
	var rows []mishapRow
	for _, picture := range deck.Pictures() {
		paths, data = append(paths, picture.Path), append(data, picture.Data)
	}
	for _, card := range deck.Cards() {
		row := mishapRow{card.ID, card.Fingerprint(), card.Names, card.Image, card.Badluck}
		rows, fingerprints = append(rows, row), append(fingerprints, row.Fingerprint)
	}
	encoded, err := json.Marshal(rows)
	if err != nil {
		return nil, err
	}
	err = m.withConn(ctx, bulkTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, `INSERT INTO misfortune_pictures (path, data)
			SELECT * FROM unnest($1::text[], $2::bytea[]) ORDER BY 1 ON CONFLICT DO NOTHING`, paths, data)
		if err != nil {
			return err
		}
		_, err = conn.Exec(ctx, `INSERT INTO misfortune_cards
			SELECT * FROM jsonb_populate_recordset(NULL::misfortune_cards, $1::jsonb) ORDER BY fingerprint
			ON CONFLICT DO NOTHING`, string(encoded))
		return err
	})
	if err != nil {
		return nil, err
	}
	return list(ctx, m.DB, mishapRow.card, `SELECT id, names, image, badluck
		FROM unnest(?::text[]) WITH ORDINALITY wanted (fingerprint, place) JOIN misfortune_cards USING (fingerprint)
		ORDER BY place`, pgdialect.Array(fingerprints))
}

// MisfortunePicture implements [ports.MisfortuneStore].
func (m *misfortuneStore) MisfortunePicture(ctx context.Context, path string) (picture misfortune.Picture, err error) {
	err = m.scan(ctx, &picture, "SELECT path, data FROM misfortune_pictures WHERE path = ?", path)
	return picture, orNotFound(err, misfortune.ErrPictureNotFound)
}
