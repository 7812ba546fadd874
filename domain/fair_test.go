package domain_test

import (
	"strings"
	"testing"

	"github.com/baule-game/baule/domain"
)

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
