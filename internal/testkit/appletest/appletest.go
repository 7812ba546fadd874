// Package appletest stands in for the App Store. It signs as Apple does, under a root of its own.
package appletest

import (
	"cmp"
	"crypto/ecdsa"
	"crypto/x509"
	"encoding/pem"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/google/uuid"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// The app that is meant unless a test names another.
const (
	BundleID       = "com.example.game"
	AppID    int64 = 1234567890
)

// Store signs transactions and notifications. Its certificates are valid from 2020 to 2040.
type Store struct {
	clock  ports.Clock
	root   keyPair
	chain  [][]byte
	key    *ecdsa.PrivateKey
	method jwt.SigningMethod
}

// New makes a store with a new root. A nil clock is the real one.
func New(clock ports.Clock) *Store {
	rootOnly := Store{clock: clock, root: newRoot()}
	return rootOnly.With("")
}

// With returns a store with the same [Store.Roots], all of whose signatures have the flaw.
func (s *Store) With(flaw Flaw) *Store {
	flawed := &Store{clock: s.clock, root: s.root, method: jwt.SigningMethodES256}
	flawed.chain, flawed.key = newChain(s.root, flaw)
	if flaw == ES384 {
		flawed.method = jwt.SigningMethodES384
	}
	return flawed
}

// RootPEM is the root certificate, as a file would hold it.
func (s *Store) RootPEM() []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: s.root.certificate.Raw})
}

// Roots holds the root certificate.
func (s *Store) Roots() *x509.CertPool {
	roots := x509.NewCertPool()
	roots.AddCert(s.root.certificate)
	return roots
}

// Transaction describes a purchase. Fields that are left out make it one consumable, bought now in production.
type Transaction struct {
	ID, ProductID string
	// OriginalID and OriginalPurchasedAt are for a restored purchase.
	OriginalID          string
	OriginalPurchasedAt time.Time
	// Type is as Apple spells it, such as "Non-Consumable".
	Type string
	// Environment is as Apple spells it, such as "Sandbox".
	Environment                      string
	BundleID                         string
	Quantity                         int
	AccountToken                     string
	FamilyShared                     bool
	PurchasedAt, SignedAt, RevokedAt time.Time
}

// Transaction signs what StoreKit 2 hands to the game.
func (s *Store) Transaction(transaction Transaction) string {
	purchasedAt := cmp.Or(transaction.PurchasedAt, s.clock.Now())
	payload := map[string]any{
		"transactionId":         transaction.ID,
		"originalTransactionId": cmp.Or(transaction.OriginalID, transaction.ID),
		"productId":             transaction.ProductID,
		"bundleId":              cmp.Or(transaction.BundleID, BundleID),
		"environment":           cmp.Or(transaction.Environment, "Production"),
		"type":                  cmp.Or(transaction.Type, "Consumable"),
		"quantity":              cmp.Or(transaction.Quantity, 1),
		"inAppOwnershipType":    "PURCHASED",
		"transactionReason":     "PURCHASE",
		"purchaseDate":          purchasedAt.UnixMilli(),
		"originalPurchaseDate":  cmp.Or(transaction.OriginalPurchasedAt, purchasedAt).UnixMilli(),
		"signedDate":            cmp.Or(transaction.SignedAt, s.clock.Now()).UnixMilli(),
	}
	if transaction.AccountToken != "" {
		payload["appAccountToken"] = transaction.AccountToken
	}
	if transaction.FamilyShared {
		payload["inAppOwnershipType"] = "FAMILY_SHARED"
	}
	if !transaction.RevokedAt.IsZero() {
		payload["revocationDate"] = transaction.RevokedAt.UnixMilli()
		payload["revocationReason"] = 0
	}
	return s.Sign(payload)
}

// Notification describes a server notification of version 2. Fields that are left out are as in [Transaction].
type Notification struct {
	// Type is such as "ONE_TIME_CHARGE", "REFUND", "REFUND_REVERSED" or "TEST".
	Type string
	// Transaction is a result of [Store.Transaction], or empty.
	Transaction           string
	Environment, BundleID string
	AppID                 int64
	SignedAt              time.Time
}

// Notification signs what Apple posts as {"signedPayload": …}.
func (s *Store) Notification(notification Notification) string {
	data := map[string]any{
		"bundleId":    cmp.Or(notification.BundleID, BundleID),
		"environment": cmp.Or(notification.Environment, "Production"),
	}
	if notification.Environment != "Sandbox" {
		data["appAppleId"] = cmp.Or(notification.AppID, AppID)
	}
	if notification.Transaction != "" {
		data["signedTransactionInfo"] = notification.Transaction
	}
	return s.Sign(map[string]any{
		"notificationType": notification.Type,
		"notificationUUID": uuid.NewString(),
		"version":          "2.0",
		"signedDate":       cmp.Or(notification.SignedAt, s.clock.Now()).UnixMilli(),
		"data":             data,
	})
}

// Sign signs any payload.
func (s *Store) Sign(payload map[string]any) string {
	token := jwt.NewWithClaims(s.method, jwt.MapClaims(payload))
	token.Header = map[string]any{"alg": s.method.Alg(), "x5c": s.chain}
	return expect.Must(token.SignedString(s.key))
}
