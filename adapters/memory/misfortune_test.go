package memory_test

import (
	"testing"

	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/ports"
	"github.com/baule-game/baule/ports/porttest"
)

func TestMisfortune(t *testing.T) {
	porttest.Misfortune(t, func(*testing.T) (ports.AccountStore, ports.MisfortuneStore) {
		db := memory.New()
		return memory.NewAccounts(db), memory.NewMisfortune(db)
	})
}
