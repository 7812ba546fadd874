package app

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Wallet is a player's gold.
type Wallet struct {
	Balance int64 `json:"balance"`
}

// Wallet returns the player's gold.
func (s *Service) Wallet(ctx context.Context, userID int64) (Wallet, error) {
	step, err := s.load(ctx, userID, "")
	if err != nil {
		return Wallet{}, err
	}
	return Wallet{step.Player.Wallet.Balance()}, nil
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
	step, err := s.load(ctx, userID, "")
	if err != nil {
		return DailyOffer{}, err
	}
	err = s.requireReadable(step.catalog)
	if err != nil {
		return DailyOffer{}, err
	}
	offer := DailyOffer{Gold: step.catalog.DailyGold()}
	if next := step.Player.NextDaily; next.After(step.At) {
		offer.NextAt = &next
	}
	_, refusal := step.Player.ClaimDaily(step.catalog, step.At)
	offer.Available = refusal == nil
	return offer, nil
}

// DailyClaim is the daily gold, paid.
type DailyClaim struct {
	Gold    int64     `json:"gold"`
	Balance int64     `json:"balance"`
	NextAt  time.Time `json:"next_at"`
}

// ClaimDaily pays the catalog's daily gold, once each UTC day.
func (s *Service) ClaimDaily(ctx context.Context, userID int64) (claim DailyClaim, err error) {
	err = s.withPlayer(ctx, userID, "", func(step *step) error {
		if step.suspended {
			return account.ErrBanned
		}
		err := s.requireReadable(step.catalog)
		if err != nil {
			return err
		}
		entry, err := step.Player.ClaimDaily(step.catalog, step.At)
		if err != nil {
			return err
		}
		step.Entries = []domain.Entry{entry}
		if err := s.save(ctx, step); err != nil {
			return err
		}
		claim = DailyClaim{entry.Amount, step.Player.Wallet.Balance(), step.Player.NextDaily}
		return nil
	})
	return claim, err
}

// Grant is gold given by the studio, or taken if Amount is negative.
type Grant struct {
	UserID int64
	Amount int64
	Note   string
	// Key is shared by all players, so that one purchase's receipt pays once.
	Key string
}

// Grant moves the gold and records who asked. The answer is a [Wallet] as JSON.
func (s *Service) Grant(ctx context.Context, grant Grant) (answer ports.Answer, err error) {
	note, err := account.ParseNote("note", grant.Note)
	if err != nil {
		return answer, err
	}
	receipt, err := ports.NewReceipt(grant.Key, grant.UserID, grant.Amount, note)
	if err != nil {
		return answer, err
	}
	err = s.withPlayer(ctx, grant.UserID, "", func(step *step) error {
		// Read after the player: a twin that commits later makes the save stale.
		earlier, err := s.options.AdminLog.AdminReceipt(ctx, grant.Key)
		if err != nil {
			return err
		}
		if earlier != nil {
			answer, err = earlier.Replay(receipt)
			return err
		}
		if step.erased {
			return account.ErrUserNotFound
		}
		entry, err := step.Player.Adjust(grant.Amount)
		if err != nil {
			return err
		}
		step.Entries = []domain.Entry{entry}
		if receipt.Body, err = json.Marshal(Wallet{step.Player.Wallet.Balance()}); err != nil {
			return err
		}
		answer = ports.Answer{Body: receipt.Body}
		return s.store.Do(ctx, func(ctx context.Context) error {
			if err := s.options.AdminLog.RecordChange(ctx, ports.AdminChange{
				Action: "GOLD", UserID: grant.UserID, Detail: strconv.FormatInt(grant.Amount, 10), Note: note, CreatedAt: step.At,
			}, &receipt); err != nil {
				return err
			}
			return s.save(ctx, step)
		})
	})
	if err != nil {
		return ports.Answer{}, err
	}
	return answer, nil
}
