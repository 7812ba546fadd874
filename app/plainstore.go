package app

import (
	"bytes"
	"context"
	"encoding/json"
	"reflect"
	"slices"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

var errStoreUnsupported = fault.New(fault.Conflict, "STORE_UNSUPPORTED",
	"this server's store keeps only gold and the cards of opens: for more, it must implement ports.OperationStore")

// store is all that the use cases need of one.
type store interface {
	ports.ChestStore
	ports.OperationStore
}

// plainStore lets the use cases run on a store that has only the first release's ports.
// It refuses what such a store would drop.
type plainStore struct{ ports.ChestStore }

func storeOf(given ports.ChestStore) store {
	full, isFull := given.(store)
	if isFull {
		return full
	}
	return plainStore{given}
}

// requireServable refuses a catalog whose rules the store cannot keep.
func (s *Service) requireServable(catalog *domain.Catalog) error {
	_, isPlain := s.store.(plainStore)
	if isPlain && !catalog.IsPlain() {
		return errStoreUnsupported.Saying("the catalog uses the key %q, and %s", catalog.NewerKey(), errStoreUnsupported.Message)
	}
	if !catalog.UsesMoney() {
		return nil
	}
	_, err := s.purchases()
	return err
}

// optionalPort returns the store as the port P, on top of [ports.OperationStore], or refuses what needs it.
func optionalPort[P any](s *Service, what string) (P, error) {
	port, hasPort := s.store.(P)
	if !hasPort {
		return port, errStoreUnsupported.Saying("this server's store keeps no %s: it must implement %s", what, reflect.TypeFor[P]())
	}
	return port, nil
}

func (s *Service) purchases() (ports.PurchaseStore, error) {
	return optionalPort[ports.PurchaseStore](s, "products, purchases or restrictions")
}

func (s *Service) mail() (ports.MailStore, error) { return optionalPort[ports.MailStore](s, "mail") }

func (s *Service) events() (ports.EventStore, error) {
	return optionalPort[ports.EventStore](s, "events")
}

// requirePorts refuses options that the store cannot serve.
func (s *Service) requirePorts() (err error) {
	if s.wantsEvents() {
		_, err = s.events()
	}
	if err == nil && (s.options.AppStore != nil || s.options.PlayStore != nil) {
		_, err = s.purchases()
	}
	return err
}

func (p plainStore) Commit(ctx context.Context, operation *ports.Operation) error {
	if slices.ContainsFunc(operation.Steps, isBeyondPlain) {
		return errStoreUnsupported
	}
	changes := operation.Changes()
	if operation.Receipt != nil {
		last := changes[len(changes)-1]
		if last.Open == nil {
			return errStoreUnsupported
		}
		// Such a store keeps a receipt only with an open, so the order's goes with its last. See storedOpens.
		open := *last.Open
		open.Receipt = *operation.Receipt
		last.Open = &open
	}
	switch {
	case operation.Version == 0:
		return p.CreatePlayer(ctx, changes[0])
	case len(changes) == 1:
		return p.SavePlayer(ctx, changes[0])
	}
	return p.Do(ctx, func(ctx context.Context) error {
		for _, change := range changes {
			err := p.SavePlayer(ctx, change)
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func isBeyondPlain(step ports.Step) bool {
	movesCardsAlone := step.Open == nil && len(step.Moves) > 0
	return movesCardsAlone || len(step.Entries()) < len(step.Postings)
}

// storedOpens takes the last open of an order of several out of that order's answer, where a
// plainStore has put it. It does so for any store, since one may have gained the newer port since.
func (s *Service) storedOpens(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredOpen, error) {
	opens, err := s.store.Opens(ctx, userID, page)
	for i, open := range opens {
		var order OpensAnswer
		if bytes.HasPrefix(open.Answer, []byte(`{"opens":`)) && json.Unmarshal(open.Answer, &order) == nil && len(order.Opens) > 0 {
			opens[i].Answer = order.Opens[len(order.Opens)-1]
		}
	}
	return opens, err
}

func (p plainStore) Holdings(ctx context.Context, userID int64) ([]ports.HeldCard, error) {
	cards, err := p.Collection(ctx, userID)
	return paging.Map(cards, func(card ports.OwnedCard) ports.HeldCard { return ports.HeldCard{OwnedCard: card, Copies: 1} }), err
}

func (p plainStore) Postings(ctx context.Context, userID int64, page ports.LedgerPage) ([]ports.StoredPosting, error) {
	if page.Currency != "" && page.Currency != domain.Gold {
		return nil, nil
	}
	entries, err := p.Transactions(ctx, userID, ports.Page{Before: page.Before.ID, Limit: page.Limit})
	return paging.Map(entries, postingOf), err
}

func (plainStore) CardMoves(context.Context, int64, ports.Page) ([]ports.StoredMoves, error) {
	return nil, nil
}

func postingOf(stored ports.Transaction) ports.StoredPosting {
	return ports.StoredPosting{
		Place:   ports.LedgerPlace{ID: stored.ID},
		Posting: domain.Posting{Currency: domain.Gold, Amount: stored.Entry.Amount, Reason: stored.Entry.Reason},
		OpenID:  stored.OpenID, CreatedAt: stored.CreatedAt,
	}
}
