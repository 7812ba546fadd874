package app

import (
	"cmp"
	"context"
	"fmt"

	"github.com/baule-game/baule/app/internal/audit"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

func (s *Service) audit(ctx context.Context, users ports.UserRange) ([]ports.AuditProblem, error) {
	found, err := s.store.Discrepancies(ctx, users, audit.MaxCounted)
	return paging.Map(found, func(d ports.Discrepancy) ports.AuditProblem {
		return ports.AuditProblem{UserID: d.UserID, Code: string(d.Kind), Message: describe(d)}
	}), err
}

func describe(d ports.Discrepancy) string {
	currency := cmp.Or(d.Currency, domain.Gold)
	switch d.Kind {
	case ports.BalanceMismatch:
		return fmt.Sprintf("the balance is %d %s, but the ledger adds up to %d", d.Found, currency, d.Expected)
	case ports.CardMismatch:
		return fmt.Sprintf("card %q is owned %d times, but its opens and moves add up to %d", d.Subject, d.Found, d.Expected)
	case ports.ChargeMismatch:
		return fmt.Sprintf("open %s was debited %d %s, but cost %d", d.Subject, d.Found, currency, d.Expected)
	case ports.PaidMismatch:
		return fmt.Sprintf("the paid part is %d %s, but its ledger adds up to %d", d.Found, currency, d.Expected)
	case ports.DebtMismatch:
		return fmt.Sprintf("the debt is %d %s, but its ledger adds up to %d", d.Found, currency, d.Expected)
	case ports.PurchaseMismatch:
		return fmt.Sprintf("purchases were credited %d %s, but their records say %d", d.Found, currency, d.Expected)
	default:
		return fmt.Sprintf("open %s was credited %d %s, but its record says %d", d.Subject, d.Found, currency, d.Expected)
	}
}
