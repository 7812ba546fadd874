package domain_test

import (
	"strings"
	"testing"

	"github.com/baule-game/baule/domain"
)

// The vector of docs/fairness.md, which was computed apart from this code.
func TestTheManualsVector(t *testing.T) {
	seeds := domain.Seeds{Client: "baule"}
	for i := range seeds.Server {
		seeds.Server[i] = byte(i)
	}
	if have := seeds.Server.Commitment(); have != "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd" {
		t.Fatal(have)
	}
	source := domain.NewFairSource(seeds.Server, "baule", 0)
	for _, call := range [][2]uint64{
		{100000000, 84190639}, {1, 0}, {16, 4}, {7, 6},
		{1<<63 + 1, 5261101596577731627}, {1<<63 + 1, 2414941707973827820}, {1<<63 + 1, 691428784555093887}, {1000, 207},
	} {
		if have := source.Uint64N(call[0]); have != call[1] {
			t.Fatalf("below(%d) = %d, want %d", call[0], have, call[1])
		}
	}

	spec := specWith(2, 2, 1)
	for i, id := range []string{"bee", "ant", "cat", "dog", "elk"} {
		spec.Cards[i].ID = id
	}
	spec.Chests[0].Guarantees = []domain.Guarantee{{Rarity: "LEGENDARY", Within: 3}}
	_, chest, player := build(t, spec)
	for nonce, want := range []string{"dog bee ant", "COMMON COMMON cat", "COMMON COMMON elk!"} {
		if have := describe(play(t, chest, player, seeds.Draw())); have != want {
			t.Fatalf("nonce %d gave %s, want %s", nonce, have, want)
		}
	}
}

func TestRotation(t *testing.T) {
	start := domain.Seeds{Server: domain.ServerSeed{1}, Next: domain.ServerSeed{2}, Client: "old", Nonce: 7}
	for _, bad := range []string{"", strings.Repeat("x", 65), "é", "a\n", "\x00"} {
		seeds := start
		if _, err := seeds.Rotate(bad, domain.ServerSeed{3}); err == nil || seeds != start {
			t.Errorf("client seed %q: %v, %+v", bad, err, seeds)
		}
	}
	revealed, err := start.Rotate("new", domain.ServerSeed{3})
	if err != nil || revealed != (domain.RevealedSeed{Server: domain.ServerSeed{1}, Client: "old", Opens: 7}) ||
		start != (domain.Seeds{Server: domain.ServerSeed{2}, Next: domain.ServerSeed{3}, Client: "new"}) {
		t.Fatalf("%v, %+v, %+v", err, revealed, start)
	}
}
