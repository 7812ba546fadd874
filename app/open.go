package app

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// OpenRequest asks for one open.
type OpenRequest struct {
	UserID  int64
	ChestID string
	// Key makes a retry safe: one key opens one chest, however often it is sent.
	Key string
	// ExpectedCost, if set, is the cost that the player was shown.
	ExpectedCost *int64
}

// OpenResult is the answer to an open. Its Body is an [Open] as JSON.
type OpenResult struct {
	ports.Answer
	// OpenID is empty for a replay.
	OpenID string
}

// Open is what one open gave.
type Open struct {
	OpenID        string     `json:"open_id"`
	ChestID       string     `json:"chest_id"`
	SpentGold     int64      `json:"spent_gold"`
	ConvertedGold int64      `json:"converted_gold"`
	Balance       int64      `json:"balance"`
	CreatedAt     time.Time  `json:"created_at"`
	Items         []OpenItem `json:"items"`
	Roll          Roll       `json:"roll"`
}

// OpenItem is one slot: a card if OutcomeType is NEW, gold if it is CONVERTED.
type OpenItem struct {
	OutcomeType   string  `json:"outcome_type"`
	Rarity        string  `json:"rarity"`
	CardID        *string `json:"card_id"`
	Name          *string `json:"name"`
	ConvertedGold *int64  `json:"converted_gold"`
}

// Roll is what a verifier needs besides the revealed seed.
type Roll struct {
	Commitment     string `json:"commitment"`
	ClientSeed     string `json:"client_seed"`
	Nonce          int64  `json:"nonce"`
	CatalogVersion string `json:"catalog_version"`
}

// Open takes the gold, rolls the cards and records both, or does nothing. A key
// that has succeeded gets its first answer again, before any rule applies.
func (s *Service) Open(ctx context.Context, request OpenRequest) (result OpenResult, err error) {
	expectedCost := ""
	if request.ExpectedCost != nil {
		if *request.ExpectedCost < 0 {
			return result, fault.InvalidField("expected_cost_gold", "must not be negative")
		}
		expectedCost = strconv.FormatInt(*request.ExpectedCost, 10)
	}
	receipt, err := ports.NewReceipt(request.Key, request.ChestID, expectedCost)
	if err != nil {
		return result, err
	}
	admitted := false
	err = s.withPlayer(ctx, request.UserID, request.Key, func(step *step) (err error) {
		if step.receipt != nil {
			result.Answer, err = step.receipt.Replay(receipt)
			return err
		}
		err = s.requireReadable(step.catalog)
		if err != nil {
			return err
		}
		if !admitted {
			if err := s.options.OpenRate.Spend(ctx, s.options.Limiter, "open:"+strconv.FormatInt(request.UserID, 10)); err != nil {
				return err
			}
			admitted = true
		}
		if err := step.open(request, receipt); err != nil {
			return err
		}
		if err := s.save(ctx, step); err != nil {
			return err
		}
		result = OpenResult{ports.Answer{Body: step.Open.Receipt.Body}, step.Open.ID}
		return nil
	})
	return result, err
}

func (s *step) open(request OpenRequest, receipt ports.Receipt) error {
	if s.suspended {
		return account.ErrBanned
	}
	chest, err := s.catalog.ChestOnSale(request.ChestID, s.At)
	if err != nil {
		return err
	}
	if request.ExpectedCost != nil {
		if err := chest.ConfirmCost(*request.ExpectedCost); err != nil {
			return err
		}
	}
	roll := Roll{s.Seeds.Server.Commitment(), s.Seeds.Client, s.Seeds.Nonce, s.catalog.Version()}
	opening, err := chest.Open(&s.Player, s.Seeds.Draw())
	if err != nil {
		return err
	}
	s.Player.Apply(opening)

	// Version 7 starts with the time, which keeps an index's writes together.
	id, err := uuid.NewV7()
	if err != nil {
		return err
	}
	open := Open{
		OpenID: id.String(), ChestID: chest.ID(), SpentGold: opening.SpentGold, ConvertedGold: opening.ConvertedGold,
		Balance: opening.Wallet.Balance(), CreatedAt: s.At, Items: itemsOf(opening.Slots), Roll: roll,
	}
	if receipt.Body, err = json.Marshal(open); err != nil {
		return err
	}
	s.Entries = opening.Entries()
	s.Open = &ports.OpenRecord{
		ID: open.OpenID, ChestID: open.ChestID, CatalogVersion: roll.CatalogVersion,
		SpentGold: open.SpentGold, Slots: opening.Slots, Receipt: receipt,
	}
	return nil
}

func itemsOf(slots []domain.Slot) []OpenItem {
	items := make([]OpenItem, len(slots))
	for i := range slots {
		if slot := &slots[i]; slot.Card != nil {
			items[i] = OpenItem{OutcomeType: "NEW", Rarity: slot.Rarity, CardID: &slot.Card.ID, Name: &slot.Card.Name}
		} else {
			items[i] = OpenItem{OutcomeType: "CONVERTED", Rarity: slot.Rarity, ConvertedGold: &slot.ConvertedGold}
		}
	}
	return items
}

func (s *Service) openOwner(ctx context.Context, reference string) (int64, error) {
	isOpenID := uuid.Validate(reference) == nil
	if !isOpenID {
		return 0, nil
	}
	return s.store.OpenOwner(ctx, uuid.MustParse(reference).String())
}
