package memory

import (
	"github.com/baule-game/baule/ports"
	"github.com/baule-game/baule/ports/porttest"
)

// The suites skip the cases of an interface that a store lacks, so these must not get lost.
var (
	_ ports.LinkStore           = (*accountStore)(nil)
	_ ports.KeyStore            = (*accountStore)(nil)
	_ ports.PurchaseStore       = (*chestStore)(nil)
	_ ports.MailStore           = (*chestStore)(nil)
	_ ports.EventStore          = (*chestStore)(nil)
	_ ports.OperationStore      = (*chestStore)(nil)
	_ ports.ReceiptStore        = (*chestStore)(nil)
	_ porttest.CardTamperer     = (*chestStore)(nil)
	_ porttest.HoldingsTamperer = (*chestStore)(nil)
)
