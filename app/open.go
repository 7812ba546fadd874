package app

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"strconv"

	"github.com/google/uuid"

	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

const (
	// openKind is the allowance of a player's opens. An order of several counts once.
	openKind = "open"
	// innerKeyMark starts the key under which one open of several keeps its own answer.
	// No request can have such a key, since a tab is not printable.
	innerKeyMark = "\t"
)

// OpenRequest asks for one open.
type OpenRequest struct {
	UserID  int64
	ChestID string
	// Key makes a retry safe: one key opens one chest, however often it is sent.
	Key string
	// ExpectedCost, if set, is the gold that the player was shown as the cost.
	ExpectedCost *int64
	// Expected is the same in any currency. A chest that is not priced in gold needs it.
	Expected *domain.Amounts
}

func (r OpenRequest) receipt() (ports.Receipt, error) {
	expectedGold := ""
	if r.ExpectedCost != nil {
		if *r.ExpectedCost < 0 {
			return ports.Receipt{}, fault.InvalidField("expected_cost_gold", "must not be negative")
		}
		expectedGold = strconv.FormatInt(*r.ExpectedCost, 10)
	}
	// A request that the first release could take must keep that release's hash.
	if r.Expected == nil {
		return ports.NewReceipt(r.Key, r.ChestID, expectedGold)
	}
	return ports.NewReceipt(r.Key, r.ChestID, expectedGold, expectedText(r.Expected))
}

// OpenResult is the answer to an open. Its Body is an [Open] as JSON.
type OpenResult struct {
	ports.Answer
	// OpenID is empty for a replay.
	OpenID string
}

// Open takes the cost, rolls the cards and records both, or does nothing. A key
// that has succeeded gets its first answer again, before any rule applies.
func (s *Service) Open(ctx context.Context, request OpenRequest) (OpenResult, error) {
	receipt, err := request.receipt()
	if err != nil {
		return OpenResult{}, err
	}
	var record *ports.OpenRecord
	answer, err := s.carryOut(ctx, request.UserID, receipt, openKind, func(try *attempt) ([]byte, error) {
		chest, err := try.catalog.ChestOnSale(request.ChestID, try.At)
		if err == nil && request.ExpectedCost != nil {
			err = chest.ConfirmCost(*request.ExpectedCost)
		}
		if err != nil {
			return nil, err
		}
		err = try.open(chest, domain.Order{Count: 1, Expected: request.Expected, At: try.At})
		if err != nil {
			return nil, err
		}
		record = try.Steps[0].Open
		record.Receipt.Key = receipt.Key
		record.Receipt.RequestHash = receipt.RequestHash
		return record.Receipt.Body, nil
	})
	if err != nil || answer.Replayed {
		return OpenResult{Answer: answer}, err
	}
	return OpenResult{answer, record.ID}, nil
}

// OpensAnswer is the answer to an order of several opens.
type OpensAnswer struct {
	// Opens has each [Open], the first rolled first.
	Opens    []json.RawMessage `json:"opens"`
	Balances domain.Amounts    `json:"balances"`
}

// OpenMany carries out several ordinary opens under one key, all or none. The
// answer is an [OpensAnswer] as JSON.
func (s *Service) OpenMany(ctx context.Context, request OrderRequest) (ports.Answer, error) {
	receipt, err := request.receipt("opens")
	if err != nil {
		return ports.Answer{}, err
	}
	return s.carryOut(ctx, request.UserID, receipt, openKind, func(try *attempt) ([]byte, error) {
		chest, err := try.catalog.ChestOnSale(request.ID, try.At)
		if err != nil {
			return nil, err
		}
		err = try.open(chest, request.order(try))
		if err != nil {
			return nil, err
		}
		receipt.Body, err = encodeOpens(try.Steps, try.Player.Balances())
		try.Receipt = &receipt
		return receipt.Body, err
	})
}

// encodeOpens writes an [OpensAnswer] around the opens' own answers, which encoding/json would parse once more.
func encodeOpens(steps []ports.Step, balances domain.Amounts) ([]byte, error) {
	opens := make([][]byte, len(steps))
	for i, step := range steps {
		opens[i] = step.Open.Receipt.Body
	}
	encodedBalances, err := balances.MarshalJSON()
	return fmt.Appendf(nil, `{"opens":[%s],"balances":%s}`, bytes.Join(opens, []byte(",")), encodedBalances), err
}

// open adds a step for each open of the order, whose answer is under an inner key.
func (a *attempt) open(chest *domain.Chest, order domain.Order) error {
	roll := Roll{Commitment: a.Seeds.Server.Commitment(), ClientSeed: a.Seeds.Client, Nonce: a.Seeds.Nonce, CatalogVersion: a.catalog.Version()}
	if a.Player.Rules() > 1 {
		roll.Rules = a.Player.Rules()
	}
	openings, err := a.Player.OpenChests(chest, order, a.Seeds.Draw)
	if err != nil {
		return err
	}
	for _, opening := range openings {
		// Version 7 starts with the time, which keeps an index's writes together.
		id, err := uuid.NewV7()
		if err != nil {
			return err
		}
		open := Open{
			OpenID: id.String(), ChestID: chest.ID(), SpentGold: opening.SpentGold, ConvertedGold: opening.ConvertedGold,
			Balance: opening.Wallet.Balance(), CreatedAt: a.At, Items: itemsOf(opening.Slots), Roll: roll,
			Money: moneyOf(opening.Change, a.catalog.Balances(opening.Wallet)), Variant: opening.Variant,
		}
		body, err := json.Marshal(open)
		if err != nil {
			return err
		}
		a.Steps = append(a.Steps, ports.Step{Change: opening.Change, Expected: opening.Expected(), Open: &ports.OpenRecord{
			ID: open.OpenID, ChestID: open.ChestID, CatalogVersion: roll.CatalogVersion, SpentGold: open.SpentGold, Slots: opening.Slots,
			Receipt: ports.Receipt{Key: innerKeyMark + open.OpenID, RequestHash: "inner", Body: body},
		}})
		if a.wantsEvents {
			a.emit(event.ChestOpened, openEventOf(open))
		}
		roll.Nonce++
	}
	return nil
}

func (s *Service) openOwner(ctx context.Context, reference string) (int64, error) {
	isOpenID := uuid.Validate(reference) == nil
	if !isOpenID {
		return 0, nil
	}
	return s.store.OpenOwner(ctx, uuid.MustParse(reference).String())
}
