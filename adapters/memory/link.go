package memory

import (
	"context"
	"slices"

	"github.com/baule-game/baule/domain/account"
)

type linkKey struct{ issuer, subject string }

// AddLink implements [ports.LinkStore].
func (a *accountStore) AddLink(ctx context.Context, link account.Link) error {
	return a.write(ctx, func(u *unit) error {
		key := linkKey{link.Issuer, link.Subject}
		if a.linkOwners[key] != 0 {
			return account.ErrIdentityTaken
		}
		put(u, a.linkOwners, key, link.UserID)
		put(u, a.linksOf, link.UserID, append(a.linksOf[link.UserID], link))
		return nil
	})
}

// LinkOwner implements [ports.LinkStore].
func (a *accountStore) LinkOwner(ctx context.Context, issuer, subject string) (int64, error) {
	defer a.read(ctx)()
	return a.linkOwners[linkKey{issuer, subject}], nil
}

// Links implements [ports.LinkStore].
func (a *accountStore) Links(ctx context.Context, userID int64) ([]account.Link, error) {
	defer a.read(ctx)()
	links := slices.Clone(a.linksOf[userID])
	slices.SortStableFunc(links, func(a, b account.Link) int { return a.CreatedAt.Compare(b.CreatedAt) })
	return links, nil
}

// DeleteLinks implements [ports.LinkStore].
func (a *accountStore) DeleteLinks(ctx context.Context, userID int64, provider string) error {
	return a.write(ctx, func(u *unit) error {
		var kept []account.Link
		for _, link := range a.linksOf[userID] {
			if provider == "" || provider == link.Provider {
				remove(u, a.linkOwners, linkKey{link.Issuer, link.Subject})
			} else {
				kept = append(kept, link)
			}
		}
		put(u, a.linksOf, userID, kept)
		return nil
	})
}
