package account

import (
	"context"

	"github.com/baule-game/baule/app/internal/audit"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// AuditReport counts the problems of an audit, and lists the first 100 of each kind.
type AuditReport struct {
	OK       bool                 `json:"ok"`
	Problems []ports.AuditProblem `json:"problems"`
	// Truncated has the kinds with more problems than are listed.
	Truncated []TruncatedKind `json:"truncated,omitempty"`
}

// TruncatedKind counts the problems of one kind, listed or not.
type TruncatedKind struct {
	Game  string `json:"game"`
	Code  string `json:"code"`
	Count int    `json:"count"`
	// AtLeast reports that counting stopped at Count.
	AtLeast bool `json:"at_least"`
}

// Audit checks these users' books in every game. No problems means that they add up.
func (s *Service) Audit(ctx context.Context, users ports.UserRange) ([]ports.AuditProblem, error) {
	// A range with nobody in it would pass, and hide the mistake.
	if !users.Has(users.From) {
		return nil, fault.InvalidField("to_user_id", "must not be below from_user_id")
	}
	all := []ports.AuditProblem{}
	for _, game := range s.games {
		if game.Audit == nil {
			continue
		}
		problems, err := game.Audit(ctx, users)
		if err != nil {
			return nil, err
		}
		for _, problem := range problems {
			problem.Game = game.Name
			all = append(all, problem)
		}
	}
	return all, nil
}

// AuditReportOf sums up what [Service.Audit] found.
func AuditReportOf(problems []ports.AuditProblem) AuditReport {
	report := AuditReport{OK: len(problems) == 0, Problems: []ports.AuditProblem{}}
	counts := map[TruncatedKind]int{}
	for _, problem := range problems {
		kind := TruncatedKind{Game: problem.Game, Code: problem.Code}
		counts[kind]++
		if counts[kind] <= audit.MaxListed {
			report.Problems = append(report.Problems, problem)
		} else if counts[kind] == audit.MaxListed+1 {
			report.Truncated = append(report.Truncated, kind)
		}
	}
	for i, kind := range report.Truncated {
		report.Truncated[i].Count = counts[kind]
		report.Truncated[i].AtLeast = counts[kind] >= audit.MaxCounted
	}
	return report
}
