package app

import (
	"context"
	"encoding/json"
	"errors"
	"strconv"

	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/app/internal/retry"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// attempt is one try at changing a player: the player as loaded, and then the operation to commit.
type attempt struct {
	ports.Operation
	// catalog may be the stand-in: see [Service.requireReadable].
	catalog   *domain.Catalog
	suspended bool
	erased    bool
	// earlier is the receipt already stored under the request's key, or nil.
	earlier *ports.Receipt
	// exposed seeds must be replaced before they roll or are shown.
	exposed bool

	// commitIfCurrent is set if the player was recalled, and not loaded.
	commitIfCurrent func(context.Context, *ports.Operation) error

	wantsEvents bool
}

// emit adds an event to the operation, if events are on.
func (a *attempt) emit(eventType string, data any) {
	if a.wantsEvents {
		a.Events = append(a.Events, event.New(eventType, a.UserID, a.At, data))
	}
}

// facts are the fields of an event's data.
type facts map[string]any

// emitChange is emit for an action that is no open. The data has the action's own facts, and what it moved.
func (a *attempt) emitChange(eventType string, change domain.Change, data facts) {
	if !a.wantsEvents {
		return
	}
	money := moneyOf(change, a.catalog.Balances(a.Player.Wallet))
	data["spent"] = money.Spent
	data["received"] = money.Received
	data["balances"] = money.Balances
	data["moves"] = append([]domain.CardMove{}, change.Moves...)
	for name, amounts := range map[string]domain.Amounts{"dropped": money.Dropped, "repaid": money.Repaid, "paid_spent": money.PaidSpent} {
		if !amounts.IsZero() {
			data[name] = amounts
		}
	}
	a.emit(eventType, data)
}

// record adds what an action did to the operation.
func (a *attempt) record(change domain.Change) { a.Steps = append(a.Steps, ports.Step{Change: change}) }

// answer makes value the answer that the request's key gets from now on.
func (a *attempt) answer(receipt ports.Receipt, value any) (body []byte, err error) {
	receipt.Body, err = json.Marshal(value)
	a.Receipt = &receipt
	return receipt.Body, err
}

// carryOut is the path of every order that a player sends with a key: load, decide, commit.
// A key that has succeeded gets its first answer again, before any rule applies. decide
// returns the answer, and leaves it in a receipt of the attempt. Orders of one kind share
// an allowance.
func (s *Service) carryOut(
	ctx context.Context, userID int64, receipt ports.Receipt, kind string, decide func(*attempt) ([]byte, error),
) (ports.Answer, error) {
	var answer ports.Answer
	admitted := false
	work := func(try *attempt) (err error) {
		if try.earlier != nil {
			answer, err = try.earlier.Replay(receipt)
			return err
		}
		err = s.requireInPlay(try)
		if err != nil {
			return err
		}
		if !admitted {
			err = s.options.OpenRate.Spend(ctx, s.options.Limiter, kind+":"+strconv.FormatInt(userID, 10))
			if err != nil {
				return err
			}
			admitted = true
		}
		answer.Body, err = decide(try)
		if err != nil {
			return err
		}
		return s.commit(ctx, try)
	}
	err := s.turns.Do(ctx, userID, func() error {
		isSettled, err := s.tryRecalled(ctx, userID, receipt.Key, work)
		if isSettled {
			return err
		}
		return s.tryLoaded(ctx, userID, receipt.Key, work)
	})
	if err != nil {
		return ports.Answer{}, err
	}
	return answer, nil
}

// requireInPlay refuses a banned player, and any player while the catalog cannot be read.
func (s *Service) requireInPlay(try *attempt) error {
	if try.suspended {
		return account.ErrBanned
	}
	return s.requireReadable(try.catalog)
}

// withPlayer loads the player in their turn and runs work, for a request that has no key of theirs.
func (s *Service) withPlayer(ctx context.Context, userID int64, work func(*attempt) error) error {
	return s.turns.Do(ctx, userID, func() error { return s.tryLoaded(ctx, userID, "", work) })
}

// tryLoaded loads the player and runs work, again if another instance committed first.
func (s *Service) tryLoaded(ctx context.Context, userID int64, key string, work func(*attempt) error) error {
	return retry.OnStale(ctx, func() error {
		try, err := s.load(ctx, userID, key)
		if err != nil {
			return err
		}
		if try.exposed && !try.suspended {
			err = s.replaceSeeds(ctx, try)
			if err != nil {
				return err
			}
		}
		return work(try)
	})
}

// recaller is a store that remembers its recent players, as that of PostgreSQL does.
type recaller interface {
	RecallPlayer(ctx context.Context, userID int64, catalog *domain.Catalog, key string) (
		_ *ports.PlayerRecord, commitIfCurrent func(context.Context, *ports.Operation) error)
}

// tryRecalled runs work, which must end in a commit, on the player as the store remembers them. That
// may be out of date, so only a commit or an outage settles the request, and no refusal does.
func (s *Service) tryRecalled(ctx context.Context, userID int64, key string, work func(*attempt) error) (isSettled bool, _ error) {
	store, recalls := s.store.(recaller)
	if !recalls {
		return false, nil
	}
	catalog, err := s.catalogOrStandIn(ctx)
	if err != nil {
		return true, err
	}
	record, commitIfCurrent := store.RecallPlayer(ctx, userID, catalog, key)
	if record == nil {
		return false, nil
	}
	try := s.attemptOn(record, userID, catalog)
	try.commitIfCurrent = commitIfCurrent
	err = work(try)
	return err == nil || errors.Is(err, ports.ErrUnavailable), err
}

func (s *Service) load(ctx context.Context, userID int64, key string) (*attempt, error) {
	catalog, err := s.catalogOrStandIn(ctx)
	if err != nil {
		return nil, err
	}
	return s.loadUnder(ctx, catalog, userID, key)
}

func (s *Service) loadUnder(ctx context.Context, catalog *domain.Catalog, userID int64, key string) (*attempt, error) {
	record, err := s.store.LoadPlayer(ctx, userID, catalog, key)
	if err != nil {
		return nil, err
	}
	return s.attemptOn(record, userID, catalog), nil
}

func (s *Service) attemptOn(record *ports.PlayerRecord, userID int64, catalog *domain.Catalog) *attempt {
	return &attempt{
		Operation: ports.Operation{
			UserID: userID, Version: record.Version, At: s.options.Clock.Now(), Player: record.Player, Seeds: record.Seeds,
		},
		catalog: catalog, suspended: record.Suspended, erased: record.Erased, earlier: record.Receipt, exposed: record.SeedsExposed,
		wantsEvents: s.wantsEvents(),
	}
}

// loadReadable is load for a read that depends on the catalog's content.
func (s *Service) loadReadable(ctx context.Context, userID int64) (*attempt, error) {
	loaded, err := s.load(ctx, userID, "")
	if err != nil {
		return nil, err
	}
	return loaded, s.requireReadable(loaded.catalog)
}

// loadAround runs read until the player has not changed meanwhile, and returns the player as of then.
func (s *Service) loadAround(ctx context.Context, userID int64, read func() error) (loaded *attempt, err error) {
	readOnce := func() error {
		before, err := s.load(ctx, userID, "")
		if err != nil {
			return err
		}
		err = read()
		if err != nil {
			return err
		}
		loaded, err = s.load(ctx, userID, "")
		if err == nil && loaded.Version != before.Version {
			return ports.ErrStale
		}
		return err
	}
	err = s.turns.Do(ctx, userID, func() error { return retry.OnStale(ctx, readOnce) })
	return loaded, err
}

// replaceSeeds commits an operation of its own, and leaves try as if it had been loaded afterwards.
func (s *Service) replaceSeeds(ctx context.Context, try *attempt) error {
	renewal := *try
	renewal.Revealed = new(renewal.Seeds.Replace(newSeeds()))
	renewal.SeedsRenewed = true
	err := s.commit(ctx, &renewal)
	if err != nil {
		return err
	}
	try.Version = renewal.VersionAfter()
	try.Seeds = renewal.Seeds
	try.exposed = false
	return nil
}

// commit outlives a caller who hangs up, so that its outcome is known and logged.
func (s *Service) commit(ctx context.Context, try *attempt) error {
	commit := try.commitIfCurrent
	if commit == nil {
		commit = s.store.Commit
	}
	err := commit(context.WithoutCancel(ctx), &try.Operation)
	if err != nil {
		return err
	}
	s.store.AfterCommit(ctx, func(context.Context) { s.announce(&try.Operation) })
	return nil
}

func (s *Service) announce(operation *ports.Operation) {
	if s.options.Observe != nil {
		s.options.Observe(operation)
	}
	if s.options.Committed == nil {
		return
	}
	for _, change := range operation.Changes() {
		s.options.Committed(change)
	}
}
