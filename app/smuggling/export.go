package smuggling

import (
	"context"

	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/app/internal/paging"
)

func (s *Service) exportRecords(ctx context.Context, userID int64) (any, error) {
	record, err := s.Record(ctx, userID)
	if err != nil {
		return nil, err
	}
	ledger, err := paging.AsOfNow(s.readLedger(ctx, userID), entryID)
	if err != nil {
		return nil, err
	}
	runs, err := paging.AsOfNow(s.readRuns(ctx, userID), runNumber)
	if err != nil {
		return nil, err
	}
	return jsonstream.Export(ctx, map[string]any{
		"player":       record,
		"transactions": paging.Stream(ledger, entryID, recordEntry),
		"missions":     paging.Stream(runs, runNumber, recordRun),
	})
}
