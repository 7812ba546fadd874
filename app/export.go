package app

import (
	"context"
	"io"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// export lists the history up to the moment that it began, so that opens made
// during a long download do not part the ledger from the balance, or the keys from the opens.
func (s *Service) export(ctx context.Context, userID int64) (any, error) {
	step, err := s.load(ctx, userID, "")
	if err != nil {
		return nil, err
	}
	ledger, err := paging.AsOfNow(s.readLedger(ctx, userID), transactionID)
	if err != nil {
		return nil, err
	}
	opens := paging.Below(step.Version+1, s.readOpens(ctx, userID))
	seeds := paging.Below(step.Version+1, s.readSeeds(ctx, userID))
	collection := func(w io.Writer) error { return s.WriteCollection(ctx, userID, w) }
	export := map[string]any{
		"wallet":             Wallet{step.Player.Wallet.Balance()},
		"collection":         jsonstream.Part(collection),
		"transactions":       paging.Stream(ledger, transactionID, transactionOf),
		"opens":              paging.Stream(opens, openNumber, answerOf),
		"idempotency_keys":   paging.Stream(opens, openNumber, func(open ports.StoredOpen) string { return open.Key }),
		"guarantee_counters": append([]domain.Counter{}, step.Player.Counters...),
		"fairness":           fairnessOf(step.Seeds),
		"revealed_seeds":     paging.Stream(seeds, seedNumber, revealedOf),
	}
	if !step.Player.NextDaily.IsZero() {
		export["next_daily_at"] = step.Player.NextDaily
	}
	return jsonstream.Export(ctx, export)
}
