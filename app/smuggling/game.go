package smuggling

import (
	"context"
	"fmt"

	"github.com/baule-game/baule/app/internal/audit"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Game is this game's part in renames, bans, deletion, export and the audit. It
// has none in registration, so that those who never play are on no leaderboard.
func (s *Service) Game() ports.Game {
	return ports.Game{
		Name: "smuggling", Changed: s.accountChanged, Erase: s.store.EraseSmugglerReceipts,
		Export: s.exportRecords, Audit: s.audit, Owner: s.runOwner,
	}
}

func (s *Service) accountChanged(ctx context.Context, user account.User) error {
	s.store.AfterCommit(ctx, func(context.Context) { s.standingChanged(user.ID) })
	return s.store.LabelSmuggler(ctx, user.ID, user.Nickname.Text, user.Banned() || user.Deleted())
}

func (s *Service) audit(ctx context.Context, users ports.UserRange) ([]ports.AuditProblem, error) {
	found, err := s.store.SmugglingDiscrepancies(ctx, users, audit.MaxCounted)
	return paging.Map(found, func(d ports.Discrepancy) ports.AuditProblem {
		message := fmt.Sprintf("the player has %d money, and the ledger adds up to %d", d.Found, d.Expected)
		if d.Kind == ports.SettlementMismatch {
			message = fmt.Sprintf("mission %s moved %d in the ledger, and was settled for %d", d.Subject, d.Found, d.Expected)
		}
		return ports.AuditProblem{UserID: d.UserID, Code: string(d.Kind), Message: message}
	}), err
}
