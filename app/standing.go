package app

import (
	"context"

	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// RegionStatus is a player's region, and what the restrictions leave them this month.
type RegionStatus struct {
	// Country and BirthYear are nil until they are stated.
	Country   *string `json:"country"`
	BirthYear *int    `json:"birth_year"`
	// HasRestrictions reports that the catalog has some, so that the region matters.
	HasRestrictions bool               `json:"has_restrictions"`
	Limits          []domain.Allowance `json:"limits"`
}

func regionOf(loaded *attempt) RegionStatus {
	status := RegionStatus{HasRestrictions: len(loaded.catalog.Restrictions()) > 0, Limits: loaded.Player.Allowances(loaded.At)}
	region := loaded.Player.Standing.Region
	if region != (domain.Region{}) {
		status.Country = &region.Country
		status.BirthYear = &region.BirthYear
	}
	return status
}

// Region returns the player's region and limits.
func (s *Service) Region(ctx context.Context, userID int64) (RegionStatus, error) {
	loaded, err := s.loadReadable(ctx, userID)
	if err != nil {
		return RegionStatus{}, err
	}
	return regionOf(loaded), nil
}

// StateRegion is the player's own statement, which only [Service.SetRegion] can change.
func (s *Service) StateRegion(ctx context.Context, userID int64, stated domain.Region) (RegionStatus, error) {
	return s.changeRegion(ctx, &ports.AdminChange{UserID: userID}, stated, (*domain.Player).StateRegion)
}

// SetRegion is support's correction. The record of changes does not hold the region, since that outlives the account.
func (s *Service) SetRegion(ctx context.Context, userID int64, region domain.Region, note string) (RegionStatus, error) {
	record := &ports.AdminChange{Action: "REGION", UserID: userID, Note: note}
	return s.changeRegion(ctx, record, region, func(player *domain.Player, region domain.Region) error {
		player.Standing.Region = region
		return nil
	})
}

func (s *Service) changeRegion(
	ctx context.Context, record *ports.AdminChange, given domain.Region, change func(*domain.Player, domain.Region) error,
) (RegionStatus, error) {
	region, err := domain.ParseRegion(given.Country, given.BirthYear, s.options.Clock.Now())
	if err != nil {
		return RegionStatus{}, err
	}
	after, err := s.changeStanding(ctx, record, func(try *attempt) (changed bool, err error) {
		changed = try.Player.Standing.Region != region
		return changed, change(&try.Player, region)
	})
	if err != nil {
		return RegionStatus{}, err
	}
	return regionOf(after), nil
}

// SetTester decides whether sandbox purchases pay the player.
func (s *Service) SetTester(ctx context.Context, userID int64, isTester bool, note string) error {
	record := &ports.AdminChange{Action: "UNMARK_TESTER", UserID: userID, Note: note}
	if isTester {
		record.Action = "MARK_TESTER"
	}
	_, err := s.changeStanding(ctx, record, func(try *attempt) (changed bool, _ error) {
		changed = try.Player.Standing.Tester != isTester
		try.Player.Standing.Tester = isTester
		return changed, nil
	})
	return err
}

// ForgiveDebts cancels all of the player's debts.
func (s *Service) ForgiveDebts(ctx context.Context, userID int64, note string) (Balances, error) {
	record := &ports.AdminChange{Action: "FORGIVE_DEBTS", UserID: userID, Note: note}
	after, err := s.changeStanding(ctx, record, func(try *attempt) (changed bool, _ error) {
		forgiven := try.Player.Standing.Debts()
		try.record(try.Player.ForgiveDebts())
		try.emit(event.DebtForgiven, facts{"forgiven": forgiven})
		record.Detail = forgiven.String()
		return !forgiven.IsZero(), nil
	})
	if err != nil {
		return Balances{}, err
	}
	return balancesOf(&after.Player), nil
}

// MoneyStatus is what support sees of a player's dealings in real money.
type MoneyStatus struct {
	Wallet   Balances     `json:"wallet"`
	Region   RegionStatus `json:"region"`
	IsTester bool         `json:"is_tester"`
}

// MoneyStatus returns the player's wallet, region and mark as a tester, as of one instant.
func (s *Service) MoneyStatus(ctx context.Context, userID int64) (MoneyStatus, error) {
	loaded, err := s.load(ctx, userID, "")
	if err != nil {
		return MoneyStatus{}, err
	}
	return MoneyStatus{balancesOf(&loaded.Player), regionOf(loaded), loaded.Player.Standing.Tester}, nil
}

// changeStanding commits what decide has changed. It records that if record has an action.
func (s *Service) changeStanding(
	ctx context.Context, record *ports.AdminChange, decide func(*attempt) (changed bool, err error),
) (after *attempt, err error) {
	_, err = s.purchases()
	if err != nil {
		return nil, err
	}
	record.Note, err = account.ParseNote("note", record.Note)
	if err != nil {
		return nil, err
	}
	err = s.withPlayer(ctx, record.UserID, func(try *attempt) error {
		after = try
		if try.erased {
			return account.ErrUserNotFound
		}
		changed, err := decide(try)
		if err != nil || !changed {
			return err
		}
		record.CreatedAt = try.At
		return s.store.Do(ctx, func(ctx context.Context) error {
			err := once.Record(ctx, s.options.AdminLog, *record, record.Action != "", nil)
			if err != nil {
				return err
			}
			return s.commit(ctx, try)
		})
	})
	return after, err
}
