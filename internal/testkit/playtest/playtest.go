// Package playtest stands in for the Google Play Developer API and Google's token endpoint.
package playtest

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/standin"
	"github.com/baule-game/baule/ports"
)

// PackageName is the only app that the store knows.
const PackageName = "com.example.game"

// PageSize is how many voided purchases a page holds. It is small so that tests meet paging.
const PageSize = 2

// Store serves the API. Its methods panic on a token that [Store.Buy] did not give.
type Store struct {
	// URL takes the place of https://androidpublisher.googleapis.com.
	URL string

	clock                 ports.Clock
	outage, consumeOutage standin.Switch

	mu           sync.Mutex
	orders       map[string]*order
	voided       []*order
	accessTokens map[string]bool
	signIns      int
}

// Purchase describes what a player buys.
type Purchase struct {
	ProductID string
	// Token is made up if it is empty.
	Token string
	// Quantity is 1 if it is 0.
	Quantity     int
	AccountToken string
	// Pending waits for [Store.Pay] or [Store.Cancel].
	Pending bool
	// Tester makes it a licence tester's purchase.
	Tester bool
}

// The states of an order.
const (
	pending   = "PENDING"
	purchased = "PURCHASED"
	cancelled = "CANCELLED"
)

type order struct {
	Purchase
	id, state        string
	paidAt, voidedAt time.Time
	consumed         bool
	consumeCalls     int
}

// New starts a store, which stops with the test. A nil clock is the real one.
func New(t testing.TB, clock ports.Clock) *Store {
	store := &Store{clock: clock, orders: map[string]*order{}, accessTokens: map[string]bool{}}
	const purchases = "/androidpublisher/v3/applications/{app}/purchases"
	consume := store.consumeOutage.Guard(store.authorized(store.serveConsume))
	routes := http.NewServeMux()
	routes.HandleFunc("POST /token", store.serveToken)
	routes.HandleFunc("GET "+purchases+"/productsv2/tokens/{token}", store.authorized(store.servePurchase))
	routes.HandleFunc("POST "+purchases+"/products/{product}/tokens/{call}", consume)
	routes.HandleFunc("GET "+purchases+"/voidedpurchases", store.authorized(store.serveVoided))
	store.URL = standin.Serve(t, store.outage.Guard(routes.ServeHTTP))
	return store
}

// Set begins or ends an outage of everything, the token endpoint included.
func (s *Store) Set(mode standin.Mode) { s.outage.Set(mode) }

// SetConsume begins or ends an outage of consuming alone.
func (s *Store) SetConsume(mode standin.Mode) { s.consumeOutage.Set(mode) }

// Buy records a purchase, and returns its token.
func (s *Store) Buy(purchase Purchase) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	purchase.Token = cmp.Or(purchase.Token, "token.AO-"+rand.Text())
	bought := &order{Purchase: purchase, id: fmt.Sprintf("GPA.0000-0000-0000-%05d", len(s.orders)+1), state: pending}
	if !purchase.Pending {
		bought.state = purchased
		bought.paidAt = s.clock.Now()
	}
	s.orders[purchase.Token] = bought
	return purchase.Token
}

// Pay completes a pending purchase.
func (s *Store) Pay(token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.orders[token].state = purchased
	s.orders[token].paidAt = s.clock.Now()
}

// Cancel cancels a purchase, without listing it as voided.
func (s *Store) Cancel(token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.orders[token].state = cancelled
}

// Void refunds a purchase now: it is cancelled, and listed as voided.
func (s *Store) Void(token string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.orders[token].state = cancelled
	s.orders[token].voidedAt = s.clock.Now()
	s.voided = append(s.voided, s.orders[token])
}

// OrderID is the number on a purchase's receipt.
func (s *Store) OrderID(token string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.orders[token].id
}

// Consumed reports whether a purchase has been consumed.
func (s *Store) Consumed(token string) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.orders[token].consumed
}

// ConsumeCalls counts the requests to consume a purchase, refused ones too, but not those during an outage.
func (s *Store) ConsumeCalls(token string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.orders[token].consumeCalls
}
