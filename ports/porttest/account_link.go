package porttest

import (
	"context"
	"crypto/rand"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func draftLink(userID int64, provider string) account.Link {
	return account.Link{Issuer: "https://" + provider, Subject: rand.Text(), Provider: provider, UserID: userID, CreatedAt: epoch}
}

func addLinks(t testing.TB, store ports.LinkStore, links ...account.Link) {
	t.Helper()
	for _, link := range links {
		expect.NoError(t, store.AddLink(t.Context(), link))
	}
}

func ownerOf(t testing.TB, store ports.LinkStore, link account.Link) int64 {
	t.Helper()
	return expect.Value(store.LinkOwner(t.Context(), link.Issuer, link.Subject))(t)
}

func usersWithoutEmail(t testing.TB, store ports.AccountStore) {
	optional[ports.LinkStore](t, store)
	ctx := t.Context()
	removeEmail := func(user *account.User) {
		user.Email = account.Name{}
		user.PasswordHash = ""
	}
	var guest account.User
	for range 3 {
		guest = draftUser("")
		removeEmail(&guest)
		expect.NoError(t, store.CreateUser(ctx, &guest))
		expect.Equal(t, expect.Value(store.User(ctx, guest.ID))(t), guest, "a guest")
	}
	expect.Equal(t, expect.Value(store.Access(ctx, guest.ID))(t), account.Access{Stamp: guest.Stamp}, "a guest's access")
	expect.Equal(t, expect.Value(store.UserByNickname(ctx, guest.Nickname.Key))(t), guest, "by nickname")
	expect.Equal(t, expect.Value(store.SearchUsers(ctx, guest.Nickname.Key, 5))(t), []account.User{guest}, "by search")
	expect.ErrorIs(t, expect.ErrorOf(store.UserByEmail(ctx, "")), account.ErrUserNotFound, "by the empty email")

	member := createUser(t, store, "")
	email := member.Email
	takeEmail := func(user *account.User) { user.SetEmail(email, "$hash$2", 5) }
	expect.ErrorIs(t, updateUser(ctx, store, guest.ID, takeEmail), account.ErrEmailTaken, "a guest takes a member's email")

	expect.NoError(t, updateUser(ctx, store, member.ID, removeEmail))
	removeEmail(&member)
	expect.Equal(t, expect.Value(store.User(ctx, member.ID))(t), member, "a user who gave up the email")

	expect.NoError(t, updateUser(ctx, store, guest.ID, takeEmail))
	takeEmail(&guest)
	expect.Equal(t, expect.Value(store.UserByEmail(ctx, email.Key))(t), guest, "a guest who took the freed email")
}

func linkRoundTrip(t testing.TB, accounts ports.AccountStore) {
	store := optional[ports.LinkStore](t, accounts)
	ctx := t.Context()
	userID, other := createUser(t, accounts, "").ID, createUser(t, accounts, "").ID
	expect.Equal(t, count(store.Links(ctx, userID))(t), 0, "links of a new user")

	// Neither the order of adding nor that of the texts is the order of age.
	oldest := account.Link{Issuer: "z" + awkward, Subject: awkward, Provider: awkward, UserID: userID, CreatedAt: epoch.Add(-time.Hour)}
	phone, tablet, google := draftLink(userID, "device"), draftLink(userID, "device"), draftLink(userID, "google")
	google.CreatedAt = epoch.Add(time.Microsecond)
	tablet.CreatedAt = epoch.Add(time.Hour)
	bystander := draftLink(other, "device")
	addLinks(t, store, tablet, phone, oldest, google, bystander)
	expect.Equal(t, expect.Value(store.Links(ctx, userID))(t), []account.Link{oldest, phone, google, tablet}, "the links")
	expect.Equal(t, ownerOf(t, store, oldest), userID, "the owner")
	expect.Equal(t, ownerOf(t, store, draftLink(userID, "device")), 0, "the owner of an unknown subject")

	expect.NoError(t, store.DeleteLinks(ctx, userID, "%"))
	expect.NoError(t, store.DeleteLinks(ctx, userID, "device"))
	expect.Equal(t, expect.Value(store.Links(ctx, userID))(t), []account.Link{oldest, google}, "the links of other providers")
	expect.Equal(t, ownerOf(t, store, phone), 0, "the owner of a deleted link")

	expect.NoError(t, store.DeleteLinks(ctx, userID, ""))
	expect.Equal(t, count(store.Links(ctx, userID))(t), 0, "links after deleting all")
	expect.Equal(t, expect.Value(store.Links(ctx, other))(t), []account.Link{bystander}, "another user's links")

	google.UserID = other
	addLinks(t, store, google)
	expect.Equal(t, ownerOf(t, store, google), other, "the new owner of a freed identity")
}

func linkUniqueness(t testing.TB, accounts ports.AccountStore) {
	store := optional[ports.LinkStore](t, accounts)
	ctx := t.Context()
	wanted := draftLink(0, "apple")
	rivals := make([]account.Link, 8)
	for i := range rivals {
		rivals[i] = wanted
		rivals[i].UserID = createUser(t, accounts, "").ID
	}
	outcomes := make([]error, len(rivals))
	winners := race(t, len(rivals), account.ErrIdentityTaken, func(i int) error {
		outcomes[i] = store.AddLink(ctx, rivals[i])
		return outcomes[i]
	})
	expect.Equal(t, winners, 1, "winners of one identity")
	for i, rival := range rivals {
		if outcomes[i] == nil {
			wanted = rival
		} else {
			expect.Equal(t, count(store.Links(ctx, rival.UserID))(t), 0, "links of a loser")
		}
	}
	expect.Equal(t, ownerOf(t, store, wanted), wanted.UserID, "the owner")
	wanted.Provider = "renamed"
	expect.ErrorIs(t, store.AddLink(ctx, wanted), account.ErrIdentityTaken, "its owner adds it under another provider")

	for _, c := range []struct{ what, issuer, subject string }{
		{"a first identity", "issuer:a", "b"},
		{"another issuer", "issuer:c", "b"},
		{"another letter case", "issuer:a", "B"},
		{"a space at the end", "issuer:a", "b "},
		{"the same text, cut elsewhere", "issuer:", "ab"},
	} {
		link := account.Link{Issuer: c.issuer, Subject: c.subject, Provider: "p", UserID: createUser(t, accounts, "").ID, CreatedAt: epoch}
		expect.ErrorIs(t, store.AddLink(ctx, link), nil, c.what)
		expect.Equal(t, ownerOf(t, store, link), link.UserID, "the owner of", c.what)
	}
}

func linkRollback(t testing.TB, accounts ports.AccountStore) {
	store := optional[ports.LinkStore](t, accounts)
	userID := createUser(t, accounts, "").ID
	old, added := draftLink(userID, "device"), draftLink(userID, "google")
	addLinks(t, store, old)
	unchanged := func() {
		expect.Equal(t, expect.Value(store.Links(t.Context(), userID))(t), []account.Link{old}, "the links")
		expect.Equal(t, ownerOf(t, store, old), userID, "the owner of the old link")
		expect.Equal(t, ownerOf(t, store, added), 0, "the owner of the new link")
	}
	failAfterEachStep(t, accounts, accounts, unchanged,
		func(ctx context.Context) error { return store.AddLink(ctx, added) },
		func(ctx context.Context) error { return store.DeleteLinks(ctx, userID, old.Provider) })
	expect.Equal(t, expect.Value(store.Links(t.Context(), userID))(t), []account.Link{added}, "the links after the commit")
}
