package baule_test

import (
	"testing"

	"github.com/baule-game/baule/internal/testkit/pgtest"
)

func TestMain(m *testing.M) { pgtest.MainWithExample(m, "ExampleServer_Chests") }
