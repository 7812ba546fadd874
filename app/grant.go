package app

import (
	"context"
	"encoding/json"
	"strconv"

	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Grant is gold given by the studio, or taken if Amount is negative.
type Grant struct {
	UserID int64
	Amount int64
	Note   string
	// Key is shared by all players, so that one purchase's receipt pays once.
	Key string
}

// Grant moves the gold and records who asked. The answer is a [Balances] as JSON.
func (s *Service) Grant(ctx context.Context, grant Grant) (ports.Answer, error) {
	note, err := account.ParseNote("note", grant.Note)
	if err != nil {
		return ports.Answer{}, err
	}
	receipt, err := ports.NewReceipt(grant.Key, grant.UserID, grant.Amount, note)
	if err != nil {
		return ports.Answer{}, err
	}
	record := ports.AdminChange{Action: "GOLD", UserID: grant.UserID, Detail: strconv.FormatInt(grant.Amount, 10), Note: note}
	return s.grantOnce(ctx, record, receipt, nil, func(try *attempt) (any, error) {
		change, err := try.Player.AdjustGold(grant.Amount)
		if err != nil {
			return nil, err
		}
		try.record(change)
		try.emitChange(event.GrantMade, change, facts{})
		answer := balancesOf(&try.Player)
		answer.Repaid = change.Repaid
		return answer, nil
	})
}

// BundleGrant is currencies and cards given by the studio. Negative numbers take.
type BundleGrant struct {
	UserID int64
	Bundle domain.Bundle
	// Reason is the studio's own word for its ledger and charts, such as QUEST. It may be empty.
	Reason domain.Reason
	Note   string
	// Key is in one namespace with those of [Grant].
	Key string
}

// GrantBundle moves all of the bundle or none, and records who asked. The answer is a [BundleAnswer] as JSON.
func (s *Service) GrantBundle(ctx context.Context, grant BundleGrant) (ports.Answer, error) {
	return s.GrantBundleWith(ctx, grant, nil)
}

// GrantBundleWith is [Service.GrantBundle], and runs also in the grant's own unit of work: both commit, or neither.
// also does not run for a replay, and runs again if the unit lost a race. It may call stores, but no use case.
func (s *Service) GrantBundleWith(ctx context.Context, grant BundleGrant, also func(context.Context) error) (ports.Answer, error) {
	note, err := account.ParseNote("note", grant.Note)
	if err != nil {
		return ports.Answer{}, err
	}
	detail, err := json.Marshal(struct {
		domain.Bundle
		Reason domain.Reason `json:"reason,omitempty"`
	}{grant.Bundle, grant.Reason})
	if err != nil {
		return ports.Answer{}, err
	}
	record := ports.AdminChange{Action: "GRANT", UserID: grant.UserID, Detail: string(detail), Note: note}
	receipt, err := ports.NewReceipt(grant.Key, record.Action, grant.UserID, record.Detail, note)
	if err != nil {
		return ports.Answer{}, err
	}
	return s.grantOnce(ctx, record, receipt, also, func(try *attempt) (any, error) {
		err := s.requireReadable(try.catalog)
		if err != nil {
			return nil, err
		}
		change, err := try.Player.Grant(grant.Bundle, grant.Reason)
		if err != nil {
			return nil, err
		}
		try.record(change)
		data := facts{}
		if grant.Reason != "" {
			data["reason"] = grant.Reason
		}
		try.emitChange(event.GrantMade, change, data)
		return bundleAnswer(&try.Player, grant.Bundle, change), nil
	})
}

// grantOnce is [Service.carryOut] for the studio, whose receipt goes with its record of the change.
func (s *Service) grantOnce(
	ctx context.Context, record ports.AdminChange, receipt ports.Receipt,
	also func(context.Context) error, decide func(*attempt) (any, error),
) (ports.Answer, error) {
	var answer ports.Answer
	err := s.withPlayer(ctx, record.UserID, func(try *attempt) error {
		// Read after the player: if a duplicate commits later, this commit is stale.
		earlier, err := s.options.AdminLog.AdminReceipt(ctx, receipt.Key)
		if err != nil {
			return err
		}
		if earlier != nil {
			answer, err = earlier.Replay(receipt)
			return err
		}
		if try.erased {
			return account.ErrUserNotFound
		}
		value, err := decide(try)
		if err != nil {
			return err
		}
		receipt.Body, err = json.Marshal(value)
		if err != nil {
			return err
		}
		answer = ports.Answer{Body: receipt.Body}
		record.CreatedAt = try.At
		return s.store.Do(ctx, func(ctx context.Context) error {
			err := once.Record(ctx, s.options.AdminLog, record, true, &receipt)
			if err == nil && also != nil {
				err = also(ctx)
			}
			if err != nil {
				return err
			}
			return s.commit(ctx, try)
		})
	})
	if err != nil {
		return ports.Answer{}, err
	}
	return answer, nil
}
