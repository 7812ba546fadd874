package app

import (
	"context"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

func (s *Service) export(ctx context.Context, userID int64) (any, error) {
	step, err := s.load(ctx, userID, "")
	if err != nil {
		return nil, err
	}
	collection, err := s.Collection(ctx, userID)
	if err != nil {
		return nil, err
	}
	ledger, err := paging.All(s.readLedger(ctx, userID), transactionID)
	if err != nil {
		return nil, err
	}
	opens, err := paging.All(s.readOpens(ctx, userID), openNumber)
	if err != nil {
		return nil, err
	}
	seeds, err := paging.All(s.readSeeds(ctx, userID), seedNumber)
	if err != nil {
		return nil, err
	}
	export := map[string]any{
		"wallet":             Wallet{step.Player.Wallet.Balance()},
		"collection":         collection,
		"transactions":       paging.Map(ledger, transactionOf),
		"opens":              paging.Map(opens, answerOf),
		"idempotency_keys":   paging.Map(opens, func(open ports.StoredOpen) string { return open.Key }),
		"guarantee_counters": append([]domain.Counter{}, step.Player.Counters...),
		"fairness":           fairnessOf(step.Seeds),
		"revealed_seeds":     paging.Map(seeds, revealedOf),
	}
	if next := step.Player.NextDaily; !next.IsZero() {
		export["next_daily_at"] = next
	}
	return export, nil
}
