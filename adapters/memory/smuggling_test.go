package memory_test

import (
	"testing"

	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/ports"
	"github.com/baule-game/baule/ports/porttest"
)

func TestSmuggling(t *testing.T) {
	porttest.Smuggling(t, func(*testing.T) (ports.AccountStore, ports.SmugglingStore) {
		db := memory.New()
		return memory.NewAccounts(db), memory.NewSmuggling(db)
	})
}
