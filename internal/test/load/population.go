package load

import (
	"context"
	_ "embed"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/credentials"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
)

var (
	//go:embed players.sql
	playersScript string
	//go:embed collections.sql
	collectionsScript string
	//go:embed history.sql
	historyScript string
	//go:embed banner.sql
	bannerScript string
)

// population is a database of players numbered from 1. The even ones have every
// card, and the odd ones have three.
type population struct {
	url    string
	tokens []string
	// name is the database's, and nodes are the servers that hold it.
	name  string
	nodes []*pgcluster.Cluster
	// settings are those that a server of these players needs.
	settings []string
}

// recipe is how to make a population.
type recipe struct {
	// command is the server whose migrations make the tables.
	command []string
	players int
	// script writes what the players hold.
	script string
	// catalogPath is empty for the built-in catalog.
	catalogPath string
}

func plainRecipe(command []string, players int) recipe {
	return recipe{command: command, players: players, script: collectionsScript}
}

func bannerRecipe(ctx context.Context, command []string, players int) (recipe, error) {
	root, err := exec.CommandContext(ctx, "go", "list", "-m", "-f", "{{.Dir}}").Output()
	if err != nil {
		return recipe{}, fmt.Errorf("find the checkout: %w", err)
	}
	path := filepath.Join(strings.TrimSpace(string(root)), "examples", "catalogs", "banner", "catalog.yaml")
	return recipe{command: command, players: players, script: bannerScript, catalogPath: path}, nil
}

// firstReleaseRecipe has a history, in the tables of release 1.0.0. Its script names a column that those lack.
func firstReleaseRecipe(command []string, players int) recipe {
	const (
		addColumn  = "ALTER TABLE wallet_transactions ADD COLUMN player_version bigint;"
		dropColumn = "ALTER TABLE wallet_transactions DROP COLUMN player_version;"
	)
	return recipe{command: command, players: players, script: collectionsScript + addColumn + historyScript + dropColumn}
}

func (r recipe) catalog() (*domain.Catalog, error) {
	if r.catalogPath == "" {
		return catalogfile.Default(), nil
	}
	return catalogfile.Load(r.catalogPath)
}

// populate makes players of the built-in catalog. Without history the database is as a new
// installation's: its tables were analysed while empty, which is when the planner goes wrong.
func (l *Lab) populate(ctx context.Context, players int, history bool) (*population, error) {
	r := plainRecipe(l.baule, players)
	if history {
		r.script += historyScript
	}
	p, err := l.populateBy(ctx, r)
	if err != nil || !history {
		return p, err
	}
	return p, execute(ctx, p.url, "VACUUM ANALYZE")
}

func (l *Lab) populateBy(ctx context.Context, r recipe) (*population, error) {
	p := &population{nodes: []*pgcluster.Cluster{l.cluster}}
	var err error
	p.name, err = l.createDatabase(ctx, "")
	if err != nil {
		return nil, err
	}
	p.url = l.cluster.URL(p.name)
	return p, l.fill(ctx, p, r)
}

// fill writes the players into an empty database with SQL, since hashing their passwords would take an hour.
func (l *Lab) fill(ctx context.Context, p *population, r recipe) error {
	if r.catalogPath != "" {
		p.settings = []string{"CATALOG=" + r.catalogPath}
	}
	err := l.migrate(r.command, p)
	if err != nil {
		return err
	}
	err = execute(ctx, p.url, "ANALYZE")
	if err != nil {
		return err
	}
	err = seed(ctx, p.url, r)
	if err != nil {
		return fmt.Errorf("write the players: %w", err)
	}
	p.tokens = make([]string, r.players)
	issuer := credentials.NewTokens(jwtSecret)
	for i := range p.tokens {
		p.tokens[i], err = issuer.Issue(account.Identity{UserID: int64(i + 1)}, time.Now(), time.Now().Add(24*time.Hour))
		if err != nil {
			return err
		}
	}
	return nil
}

func (l *Lab) migrate(command []string, p *population) error {
	server, err := l.serve(command, p.url, p.settings...)
	if err != nil {
		return err
	}
	server.Kill()
	return nil
}

// copyOf has the same rows and statistics, and the same era of seeds.
func (l *Lab) copyOf(ctx context.Context, original *population, options string) (*population, error) {
	name, err := l.createDatabase(ctx, "TEMPLATE "+original.name+" "+options)
	copied := *original
	copied.name, copied.url = name, l.cluster.URL(name)
	return &copied, err
}

// drop also forces a checkpoint, so nothing of the database is left to be written during a later run.
func (l *Lab) drop(ctx context.Context, p *population) error {
	return execute(ctx, l.cluster.URL("postgres"), "DROP DATABASE "+p.name+" WITH (FORCE)")
}

func seed(ctx context.Context, url string, r recipe) error {
	catalog, err := r.catalog()
	if err != nil {
		return err
	}
	copiesByRarity := map[string]int{}
	for _, rarity := range catalog.Spec().Rarities {
		copiesByRarity[rarity.ID] = max(1, rarity.MaxCopies)
	}
	var cards []string
	var mostCopies []int
	complete := catalog.NewCollection()
	for _, card := range catalog.Spec().Cards {
		cards = append(cards, card.ID)
		mostCopies = append(mostCopies, copiesByRarity[card.Rarity])
		complete.Restore(card.ID, copiesByRarity[card.Rarity])
	}
	layout, all := complete.Pack()
	_, few := catalog.NewCollection(cards[:3]...).Pack()

	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	_, err = conn.Exec(ctx, `CREATE TEMPORARY TABLE given AS
		SELECT $1::int AS players, $2::text[] AS cards, $3::int[] AS most_copies, $4::text AS layout,
			$5::bytea AS all_cards, $6::bytea AS all_copies, $7::bytea AS few_cards, $8::text AS catalog_version`,
		r.players, cards, mostCopies, layout, all, complete.PackCopies(), few, catalog.Version())
	if err != nil {
		return err
	}
	_, err = conn.Exec(ctx, playersScript+r.script)
	return err
}
