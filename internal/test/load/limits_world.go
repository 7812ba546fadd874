package load

import (
	"bytes"
	"context"
	_ "embed"
	"fmt"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/domain"
)

//go:embed limits.sql
var limitsScript string

// The players of a [largeWorld], as indexes into its tokens.
const (
	bystander = iota
	collector
	veteran
	firstOfCrowd
)

const (
	oldVersions = 6
	crowdSize   = 64
)

// largeWorld is a database at the stated limits.
type largeWorld struct {
	*population
	spec domain.CatalogSpec
	// retired has the versions of the earlier catalogs, which are as large.
	retired []string
}

func (l *Lab) populateLarge(ctx context.Context) (*largeWorld, error) {
	players, err := l.populate(ctx, firstOfCrowd+crowdSize, false)
	if err != nil {
		return nil, err
	}
	world := &largeWorld{population: players, spec: largeSpec(l.NameLength)}
	db, err := postgres.Open(ctx, postgres.Options{URL: players.url})
	if err != nil {
		return nil, err
	}
	defer db.Close()
	store := postgres.NewChests(db)
	retired := oldVersions
	if !l.runsCase(oldVersionsCase) {
		retired = 0 // they take most of the time to set up
	}
	for range retired + 1 {
		world.spec.GoldInitial++
		catalog, err := domain.NewCatalog(world.spec)
		if err != nil {
			return nil, err
		}
		err = store.PublishCatalog(ctx, catalog, time.Now().Add(-time.Hour))
		if err != nil {
			return nil, err
		}
		world.retired = append(world.retired, catalog.Version())
	}
	world.retired = world.retired[:retired]
	return world, execute(ctx, players.url, limitsScript)
}

// largeSpec has the most cards. With the longest names its file is just under 32 MiB.
func largeSpec(nameLength int) domain.CatalogSpec {
	spec := domain.CatalogSpec{
		Rarities: []domain.Rarity{{ID: "COMMON", ConversionGold: 10}, {ID: "RARE", ConversionGold: 20}},
		Chests: []domain.ChestSpec{{
			ID: "base", Name: "Base", CostGold: 100, CardsPerOpen: 3, Weights: map[string]domain.Weight{"COMMON": 9e6, "RARE": 1e6},
		}},
	}
	// Random words keep the names from compressing better than real ones.
	random := rand.New(rand.NewPCG(1, 2))
	words := strings.Fields("amber bold crown dusk ember frost gale harbour iron jade keen lantern moss north oak pearl")
	for i := range domain.MaxCards {
		name := "The"
		for len(name) < nameLength {
			name += " " + words[random.IntN(len(words))]
		}
		id := fmt.Sprintf("card-%06d", i)
		spec.Cards = append(spec.Cards, domain.Card{
			ID: id, Name: name[:nameLength-1] + "s", Rarity: spec.Rarities[i%2].ID,
			Set: fmt.Sprint("set-", i%100), Image: "/media/cards/full-size/" + id + ".png",
		})
	}
	return spec
}

// nextAsYAML is the world's catalog with a small change, as a designer would upload it.
func (w *largeWorld) nextAsYAML() []byte {
	file := bytes.NewBufferString(`gold_initial: 1000
rarities: [{id: COMMON, conversion_gold: 10}, {id: RARE, conversion_gold: 20}]
chests: [{id: base, name: Base, cost_gold: 100, cards_per_open: 3, weights: {COMMON: 9, RARE: 1}}]
cards:
`)
	for _, card := range w.spec.Cards {
		const item = "- id: %s\n  name: %s\n  rarity: %s\n  set: %s\n  image: %s\n"
		fmt.Fprintf(file, item, card.ID, card.Name, card.Rarity, card.Set, card.Image)
	}
	return file.Bytes()
}

// costliestYAML is the invalid upload that takes the most memory of those we know:
// it is just under the limits on both bytes and values.
func costliestYAML() []byte {
	var keys []string
	for _, letter := range "abcdefghij" {
		keys = append(keys, strings.Repeat(string(letter), 41))
	}
	card := "- {" + strings.Join(keys, ",") + "}\n"
	return []byte(`&root
gold_initial: 1
rarities: [{id: A, conversion_gold: 1}]
chests: [{id: base, name: Base, cost_gold: 9, cards_per_open: 1, weights: {A: 1}}]
cards:
` + strings.Repeat(card, 77_000))
}
