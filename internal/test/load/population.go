package load

import (
	"context"
	_ "embed"
	"fmt"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/credentials"
	"github.com/baule-game/baule/domain/account"
)

var (
	//go:embed players.sql
	playersScript string
	//go:embed history.sql
	historyScript string
)

// population is a database of players numbered from 1. The even ones have every
// card, and the odd ones have three.
type population struct {
	url    string
	tokens []string
}

// populate writes the players with SQL, since hashing their passwords would take
// an hour. Without history the database is as a new installation's: its tables
// were analysed while empty, which is when the planner goes wrong.
func (l *Lab) populate(ctx context.Context, players int, history bool) (*population, error) {
	script := playersScript
	if history {
		script += historyScript
	}
	p, err := l.populateFor(ctx, l.baule, players, script)
	if err != nil || !history {
		return p, err
	}
	return p, execute(ctx, p.url, "VACUUM ANALYZE")
}

// populateFor runs script on the tables that the server of command makes.
func (l *Lab) populateFor(ctx context.Context, command []string, players int, script string) (*population, error) {
	url, err := l.createDatabase(ctx)
	if err != nil {
		return nil, err
	}
	migrator, err := l.serve(command, url)
	if err != nil {
		return nil, err
	}
	migrator.Kill()
	if err := execute(ctx, url, "ANALYZE"); err != nil {
		return nil, err
	}
	if err := seed(ctx, url, players, script); err != nil {
		return nil, fmt.Errorf("write the players: %w", err)
	}
	p, tokens := &population{url: url, tokens: make([]string, players)}, credentials.NewTokens(jwtSecret)
	for i := range p.tokens {
		if p.tokens[i], err = tokens.Issue(account.Identity{UserID: int64(i + 1)}, time.Now(), time.Now().Add(24*time.Hour)); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func seed(ctx context.Context, url string, players int, script string) error {
	catalog := catalogfile.Default()
	var cards []string
	for _, card := range catalog.Spec().Cards {
		cards = append(cards, card.ID)
	}
	layout, all := catalog.NewCollection(cards...).Pack()
	_, few := catalog.NewCollection(cards[:3]...).Pack()

	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if _, err := conn.Exec(ctx, `CREATE TEMPORARY TABLE given AS SELECT $1::int AS players, $2::text[] AS cards, $3::text AS layout,
		$4::bytea AS all_cards, $5::bytea AS few_cards, $6::text AS catalog_version`, players, cards, layout, all, few, catalog.Version()); err != nil {
		return err
	}
	_, err = conn.Exec(ctx, script)
	return err
}
