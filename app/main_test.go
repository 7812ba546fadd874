package app_test

import (
	"flag"
	"testing"

	"github.com/baule-game/baule/internal/testkit/pgtest"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1")
	pgtest.Main(m)
}
