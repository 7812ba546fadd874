package app

import (
	"context"
	"time"

	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/domain"
)

// Wallet is a player's gold.
type Wallet struct {
	Balance int64 `json:"balance"`
}

// Balances is a player's gold, and then every currency with gold among them.
type Balances struct {
	Wallet
	Balances domain.Amounts `json:"balances"`
	// Paid is the part of the balances that was bought with money, and Debts what refunds have yet to take.
	Paid  domain.Amounts `json:"paid"`
	Debts domain.Amounts `json:"debts"`
	// Repaid is set only in the answer to an income that paid off debts.
	Repaid domain.Amounts `json:"repaid,omitzero"`
}

func balancesOf(player *domain.Player) Balances {
	return Balances{
		Wallet: Wallet{player.Wallet.Balance()}, Balances: player.Balances(), Paid: player.PaidBalances(), Debts: player.Standing.Debts(),
	}
}

// Wallet returns the player's gold.
func (s *Service) Wallet(ctx context.Context, userID int64) (Wallet, error) {
	balances, err := s.Balances(ctx, userID)
	return balances.Wallet, err
}

// Balances returns what the player has of every currency.
func (s *Service) Balances(ctx context.Context, userID int64) (Balances, error) {
	loaded, err := s.load(ctx, userID, "")
	if err != nil {
		return Balances{}, err
	}
	return balancesOf(&loaded.Player), nil
}

// DailyOffer is the state of a player's daily gold.
type DailyOffer struct {
	Gold      int64 `json:"gold"`
	Available bool  `json:"available"`
	// NextAt is nil unless the player has to wait.
	NextAt *time.Time `json:"next_at"`
}

// DailyOffer tells whether [Service.ClaimDaily] would pay.
func (s *Service) DailyOffer(ctx context.Context, userID int64) (DailyOffer, error) {
	loaded, err := s.loadReadable(ctx, userID)
	if err != nil {
		return DailyOffer{}, err
	}
	offer := DailyOffer{Gold: loaded.catalog.DailyGold()}
	if loaded.Player.NextDaily.After(loaded.At) {
		offer.NextAt = new(loaded.Player.NextDaily)
	}
	_, refusal := loaded.Player.CollectDaily(loaded.catalog, loaded.At)
	offer.Available = refusal == nil
	return offer, nil
}

// DailyClaim is the daily gold, paid.
type DailyClaim struct {
	Gold    int64     `json:"gold"`
	Balance int64     `json:"balance"`
	NextAt  time.Time `json:"next_at"`
	// Repaid is the part of the gold that paid off a debt.
	Repaid domain.Amounts `json:"repaid,omitzero"`
}

// ClaimDaily pays the catalog's daily gold, once each UTC day.
func (s *Service) ClaimDaily(ctx context.Context, userID int64) (DailyClaim, error) {
	var claim DailyClaim
	err := s.withPlayer(ctx, userID, func(try *attempt) error {
		err := s.requireInPlay(try)
		if err != nil {
			return err
		}
		change, err := try.Player.CollectDaily(try.catalog, try.At)
		if err != nil {
			return err
		}
		try.record(change)
		try.emitChange(event.DailyClaimed, change, facts{})
		claim = DailyClaim{try.catalog.DailyGold(), try.Player.Wallet.Balance(), try.Player.NextDaily, change.Repaid}
		return s.commit(ctx, try)
	})
	if err != nil {
		return DailyClaim{}, err
	}
	return claim, nil
}
