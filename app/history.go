package app

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// auditLimit bounds the problems of each kind that one audit lists.
const auditLimit = 100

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

// Collection lists the player's cards, oldest first. It is never nil.
func (s *Service) Collection(ctx context.Context, userID int64) ([]ports.OwnedCard, error) {
	cards, err := s.store.Collection(ctx, userID)
	if cards == nil {
		cards = []ports.OwnedCard{}
	}
	return cards, err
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
	return func(page ports.Page) ([]ports.StoredOpen, error) { return s.store.Opens(ctx, userID, page) }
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

func (s *Service) export(ctx context.Context, userID int64) (any, error) {
	step, err := s.load(ctx, userID, "")
	if err != nil {
		return nil, err
	}
	collection, err := s.Collection(ctx, userID)
	if err != nil {
		return nil, err
	}
	ledger, err := paging.All(s.readLedger(ctx, userID), transactionID)
	if err != nil {
		return nil, err
	}
	opens, err := paging.All(s.readOpens(ctx, userID), openNumber)
	if err != nil {
		return nil, err
	}
	seeds, err := paging.All(s.readSeeds(ctx, userID), seedNumber)
	if err != nil {
		return nil, err
	}
	export := map[string]any{
		"wallet":             Wallet{step.Player.Wallet.Balance()},
		"collection":         collection,
		"transactions":       paging.Map(ledger, transactionOf),
		"opens":              paging.Map(opens, answerOf),
		"idempotency_keys":   paging.Map(opens, func(open ports.StoredOpen) string { return open.Key }),
		"guarantee_counters": append([]domain.Counter{}, step.Player.Counters...),
		"fairness":           fairnessOf(step.Seeds),
		"revealed_seeds":     paging.Map(seeds, revealedOf),
	}
	if next := step.Player.NextDaily; !next.IsZero() {
		export["next_daily_at"] = next
	}
	return export, nil
}

func (s *Service) audit(ctx context.Context, users ports.UserRange) ([]ports.AuditProblem, error) {
	found, err := s.store.Discrepancies(ctx, users, auditLimit)
	return paging.Map(found, func(d ports.Discrepancy) ports.AuditProblem {
		return ports.AuditProblem{UserID: d.UserID, Code: string(d.Kind), Message: describe(d)}
	}), err
}

func describe(d ports.Discrepancy) string {
	switch d.Kind {
	case ports.BalanceMismatch:
		return fmt.Sprintf("the balance is %d, but the ledger adds up to %d", d.Found, d.Expected)
	case ports.CardMismatch:
		return fmt.Sprintf("card %q is owned %d times, but opens gave it %d times", d.Subject, d.Found, d.Expected)
	case ports.ChargeMismatch:
		return fmt.Sprintf("open %s was debited %d, but cost %d", d.Subject, d.Found, d.Expected)
	default:
		return fmt.Sprintf("open %s was credited %d, but its items converted for %d", d.Subject, d.Found, d.Expected)
	}
}
