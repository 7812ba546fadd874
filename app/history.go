package app

import (
	"context"
	"encoding/json"
	"time"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// Transaction is a ledger entry.
type Transaction struct {
	ID int64 `json:"id"`
	// Type is CREDIT or DEBIT, and Amount is always positive.
	Type   string        `json:"type"`
	Amount int64         `json:"amount"`
	Reason domain.Reason `json:"reason"`
	// ReferenceID is the open that caused the entry, or nil.
	ReferenceID *string   `json:"reference_id"`
	CreatedAt   time.Time `json:"created_at"`
}

// Transactions lists the player's ledger, newest first.
func (s *Service) Transactions(ctx context.Context, userID int64, page ports.Page) (ports.Paged[Transaction], error) {
	entries, err := paging.List(page, s.readLedger(ctx, userID), transactionID)
	return ports.Paged[Transaction]{Items: paging.Map(entries.Items, transactionOf), Next: entries.Next}, err
}

// Opens lists the player's opens, newest first, each an [Open] as it was answered.
func (s *Service) Opens(ctx context.Context, userID int64, page ports.Page) (ports.Paged[json.RawMessage], error) {
	opens, err := paging.List(page, s.readOpens(ctx, userID), openNumber)
	return ports.Paged[json.RawMessage]{Items: paging.Map(opens.Items, answerOf), Next: opens.Next}, err
}

func (s *Service) readLedger(ctx context.Context, userID int64) func(ports.Page) ([]ports.Transaction, error) {
	return func(page ports.Page) ([]ports.Transaction, error) { return s.store.Transactions(ctx, userID, page) }
}

func (s *Service) readOpens(ctx context.Context, userID int64) func(ports.Page) ([]ports.StoredOpen, error) {
	return func(page ports.Page) ([]ports.StoredOpen, error) { return s.storedOpens(ctx, userID, page) }
}

func transactionID(t ports.Transaction) int64        { return t.ID }
func openNumber(open ports.StoredOpen) int64         { return open.Version }
func answerOf(open ports.StoredOpen) json.RawMessage { return open.Answer }

func transactionOf(stored ports.Transaction) Transaction {
	t := Transaction{ID: stored.ID, Type: "CREDIT", Amount: stored.Entry.Amount, Reason: stored.Entry.Reason, CreatedAt: stored.CreatedAt}
	if t.Amount < 0 {
		t.Type, t.Amount = "DEBIT", -t.Amount
	}
	if stored.OpenID != "" {
		t.ReferenceID = &stored.OpenID
	}
	return t
}
