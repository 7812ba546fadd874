package porttest

import (
	"context"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func draftKey() account.Key {
	return account.Key{
		Name: awkward, Scopes: []account.Scope{account.ScopePlayersRead, account.ScopeGrants}, CreatedBy: "by " + awkward,
		CreatedAt: epoch, SecretHash: []byte("\x00\xff'\\x"),
	}
}

func createKey(t testing.TB, store ports.KeyStore, key account.Key) account.Key {
	t.Helper()
	expect.NoError(t, store.CreateKey(t.Context(), &key))
	expect.Equal(t, key.ID > 0, true, "a key's id is above 0")
	return key
}

func keyRoundTrip(t testing.TB, accounts ports.AccountStore) {
	store := optional[ports.KeyStore](t, accounts)
	ctx := t.Context()
	expiring := draftKey()
	expiring.ExpiresAt = epoch.Add(time.Hour)
	expiring.Scopes = account.RootKey().Scopes
	var want []account.Key
	for _, draft := range []account.Key{draftKey(), expiring, draftKey()} {
		key := createKey(t, store, draft)
		expect.Equal(t, expect.Value(store.Key(ctx, key.ID))(t), key, "the key")
		want = slices.Insert(want, 0, key)
	}
	for _, id := range []int64{0, unknownID} {
		expect.ErrorIs(t, expect.ErrorOf(store.Key(ctx, id)), account.ErrKeyNotFound, "the key", id)
	}

	expect.Value(store.EndKey(ctx, want[1].ID, epoch))(t)
	want[1].EndedAt = epoch
	keys := readPages(t,
		func(page ports.Page) ([]account.Key, error) { return store.Keys(ctx, page) },
		func(key account.Key) int64 { return key.ID })
	expect.Equal(t, keys[:len(want)], want, "the keys, with one that has ended")

	given := createKey(t, store, draftKey())
	kept := draftKey()
	kept.ID = given.ID
	listed := expect.Value(store.Keys(ctx, ports.Page{Limit: 1}))(t)[0]
	for _, key := range []account.Key{given, listed, expect.Value(store.Key(ctx, given.ID))(t)} {
		clear(key.Scopes)
		clear(key.SecretHash)
	}
	expect.Equal(t, expect.Value(store.Key(ctx, given.ID))(t), kept, "after the caller changed its own copies")
}

func keyEnding(t testing.TB, accounts ports.AccountStore) {
	store := optional[ports.KeyStore](t, accounts)
	ctx := t.Context()
	key, bystander := createKey(t, store, draftKey()), createKey(t, store, draftKey())
	key.EndedAt = firstTimeStays(t, func(at time.Time) (bool, error) { return store.EndKey(ctx, key.ID, at) })
	expect.Equal(t, expect.Value(store.Key(ctx, key.ID))(t), key, "the key that has ended")
	expect.Equal(t, expect.Value(store.Key(ctx, bystander.ID))(t), bystander, "another key")
	expect.Equal(t, expect.Value(store.EndKey(ctx, unknownID, epoch))(t), false, "an unknown key was ended")
}

func keyRollback(t testing.TB, accounts ports.AccountStore) {
	store := optional[ports.KeyStore](t, accounts)
	old, added := createKey(t, store, draftKey()), draftKey()
	newest := func() []account.Key { return expect.Value(store.Keys(t.Context(), ports.Page{Limit: 2}))(t) }
	before := newest()
	failAfterEachStep(t, accounts, accounts, func() { expect.Equal(t, newest(), before, "the keys") },
		func(ctx context.Context) error { return store.CreateKey(ctx, &added) },
		func(ctx context.Context) error { return expect.ErrorOf(store.EndKey(ctx, old.ID, epoch)) })
	old.EndedAt = epoch
	expect.Equal(t, newest(), []account.Key{added, old}, "the keys after the commit")
}

func changeActors(t testing.TB, accounts ports.AccountStore) {
	store := optional[ports.KeyStore](t, accounts)
	ctx := t.Context()
	userID := createUser(t, accounts, "").ID
	key := createKey(t, store, draftKey())
	// The admin token has a name and no id, and the server itself has neither.
	for _, actor := range []account.Key{key, account.RootKey(), {}} {
		change := ports.AdminChange{Action: "GOLD", UserID: userID, Note: "note", CreatedAt: epoch, Actor: actor.Name, ActorID: actor.ID}
		expect.NoError(t, accounts.RecordChange(ctx, change, nil))
		expect.NoError(t, accounts.EraseNotes(ctx, userID))
		stored := expect.Value(accounts.AdminChanges(ctx, userID, ports.Page{Limit: 1}))(t)[0]
		change.ID = stored.ID
		change.Note = ""
		expect.Equal(t, stored, change, "the change, once its note is erased")
	}
}
