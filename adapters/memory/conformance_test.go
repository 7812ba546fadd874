package memory_test

import (
	"testing"

	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/ports"
	"github.com/baule-game/baule/ports/porttest"
)

func TestAccounts(t *testing.T) {
	porttest.Accounts(t, func(*testing.T) ports.AccountStore { return memory.NewAccounts(memory.New()) })
}

func emptyChestStores(*testing.T) (ports.AccountStore, ports.ChestStore) {
	db := memory.New()
	return memory.NewAccounts(db), memory.NewChests(db)
}

func TestChests(t *testing.T) { porttest.Chests(t, emptyChestStores) }

func TestOperations(t *testing.T) { porttest.Operations(t, emptyChestStores) }

func TestJobs(t *testing.T) {
	porttest.Jobs(t, func(*testing.T) ports.JobStore { return memory.NewJobs(memory.New()) })
}
