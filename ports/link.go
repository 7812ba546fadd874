package ports

import (
	"context"

	"github.com/baule-game/baule/domain/account"
)

// LinkStore keeps the ways into an account other than its email. An [AccountStore] may implement it.
// Without it there are no guests and no outside sign-ins.
//
// A store that implements it also keeps any number of live users who have no email and no password hash.
type LinkStore interface {
	// AddLink refuses an issuer and subject that any user has with [account.ErrIdentityTaken].
	AddLink(ctx context.Context, link account.Link) error
	// LinkOwner returns the user who has this issuer and subject, or 0.
	LinkOwner(ctx context.Context, issuer, subject string) (int64, error)
	// Links lists a user's links, oldest first.
	Links(ctx context.Context, userID int64) ([]account.Link, error)
	// DeleteLinks removes the user's links of one provider, or all of them if provider is empty.
	DeleteLinks(ctx context.Context, userID int64, provider string) error
}
