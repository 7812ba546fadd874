package domain_test

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// sizeCase is a chest and a player whose open is timed at two sizes of catalog.
type sizeCase struct {
	maxCopies  int
	duplicates domain.Duplicates
	sets       []string
	// percent of the cards are owned, each from once to maxCopies times.
	percent int
}

// collector has a catalog of 100 times scale cards.
func (c sizeCase) collector(b *testing.B, scale int) (*domain.Chest, *domain.Player) {
	spec := specWith(60*scale, 30*scale, 10*scale)
	spec.Chests[0].Sets = c.sets
	spec.Chests[0].Duplicates = c.duplicates
	for r := range spec.Rarities {
		spec.Rarities[r].MaxCopies = c.maxCopies
	}
	_, chest, player := build(b, spec)
	random := rand.New(rand.NewPCG(3, 4))
	for _, n := range random.Perm(100 * scale)[:c.percent*scale] {
		player.Collection.Restore(spec.Cards[n].ID, 1+random.IntN(c.maxCopies))
	}
	return chest, player
}

// BenchmarkOpenByCatalogSize reports what an open costs with 10,000 cards, as a
// multiple of its cost with 100.
func BenchmarkOpenByCatalogSize(b *testing.B) {
	pcg := rand.New(rand.NewPCG(1, 2))
	sources := map[string]func() domain.Source{
		"fair": func() domain.Source { return domain.NewFairSource(domain.ServerSeed{}, "seed", pcg.Int64()) },
		"pcg":  func() domain.Source { return pcg },
	}
	var cases []sizeCase
	for _, sets := range [][]string{nil, {"set0"}} {
		for _, percent := range []int{0, 95} {
			cases = append(cases,
				sizeCase{1, domain.DuplicatesNever, sets, percent},
				sizeCase{3, domain.DuplicatesNever, sets, percent},
				sizeCase{3, domain.DuplicatesAllowed, sets, percent})
		}
	}
	for _, source := range []string{"fair", "pcg"} {
		for _, c := range cases {
			name := fmt.Sprintf("source=%s/copies=%d/duplicates=%s/sets=%d/owned=%d%%", source, c.maxCopies, c.duplicates, len(c.sets), c.percent)
			b.Run(name, func(b *testing.B) { c.compareSizes(b, sources[source]) })
		}
	}
}

func (c sizeCase) compareSizes(b *testing.B, source func() domain.Source) {
	var chests [2]*domain.Chest
	var players [2]*domain.Player
	for i, scale := range []int{1, 100} {
		chests[i], players[i] = c.collector(b, scale)
	}
	// The sizes take turns, so that a slow spell hits them alike.
	const turn = 1000
	var took [2]time.Duration
	for b.Loop() {
		for i := range took {
			began := time.Now()
			for range turn {
				expect.Must(chests[i].Open(players[i], source()))
			}
			took[i] += time.Since(began)
		}
	}
	b.ReportMetric(float64(took[0])/float64(b.N*turn), "ns/op")
	b.ReportMetric(float64(took[1])/float64(took[0]), "x-with-10000-cards")
}
