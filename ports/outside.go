package ports

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
)

// This file has the ports of services that other people run.

// Refusals of the outside services.
var (
	ErrBadIDToken = fault.New(fault.Unauthenticated, "INVALID_ID_TOKEN", "the ID token is forged, expired or meant for another app")
	ErrIssuerDown = fault.New(fault.Unavailable, "ISSUER_UNAVAILABLE", "the token's issuer is not answering; try again")

	ErrBadTransaction = fault.New(fault.Invalid, "INVALID_TRANSACTION", "the store does not vouch for this transaction")
	ErrShopDown       = fault.New(fault.Unavailable, "STORE_UNAVAILABLE", "the store is not answering; try again")
)

// Issuer checks the ID tokens of one OpenID Connect provider.
type Issuer interface {
	// Verify checks the signature, the issuer, the audience and the expiry. It refuses
	// with [ErrBadIDToken], or with [ErrIssuerDown] within seconds if it cannot tell.
	Verify(ctx context.Context, token string) (IDToken, error)
}

// IDToken is what a checked token says.
type IDToken struct {
	// Issuer is spelled the same for all tokens of one [Issuer].
	Issuer, Subject string
	// Nonce is empty if the token has none.
	Nonce    string
	IssuedAt time.Time
}

// AppStore reads what Apple has signed. Both methods refuse with [ErrBadTransaction].
type AppStore interface {
	// Transaction reads a StoreKit 2 transaction. One that Apple has revoked is [domain.Refunded].
	Transaction(ctx context.Context, signed string) (domain.Notice, error)
	// Notification reads a server notification of version 2. It gives nil for one
	// that is genuine, but no charge, refund or reversed refund of a one-time purchase.
	Notification(ctx context.Context, signedPayload string) (*domain.Notice, error)
}

// PlayStore asks Google Play. Each method returns within seconds, with [ErrShopDown] if it got no answer to trust.
type PlayStore interface {
	// Purchase refuses with [ErrBadTransaction] a token that is unknown, or is of another product.
	Purchase(ctx context.Context, productID, token string) (domain.Notice, error)
	// Consume also succeeds if the purchase has been consumed already. It refuses a cancelled one with [ErrBadTransaction].
	Consume(ctx context.Context, productID, token string) error
	// Voided reads one page of the purchases that were voided from a moment on, at most 29 days
	// back. page is empty or the last call's next, which is empty at the end. The notices name no product.
	Voided(ctx context.Context, since time.Time, page string) (notices []domain.Notice, next string, err error)
}

// EventReceiver takes events. Unless it returns nil, all of them come again.
type EventReceiver func(ctx context.Context, events []Event) error
