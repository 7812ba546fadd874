package porttest

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// brokenWholeAccounts is an account store with every optional port.
type brokenWholeAccounts struct {
	brokenAccounts
	links ports.LinkStore
	keys  ports.KeyStore
}

func (s brokenWholeAccounts) AddLink(ctx context.Context, link account.Link) error {
	return through(s.flaw, "AddLink", s.links.AddLink)(ctx, link)
}

func (s brokenWholeAccounts) LinkOwner(ctx context.Context, issuer, subject string) (int64, error) {
	return through(s.flaw, "LinkOwner", s.links.LinkOwner)(ctx, issuer, subject)
}

func (s brokenWholeAccounts) Links(ctx context.Context, userID int64) ([]account.Link, error) {
	return through(s.flaw, "Links", s.links.Links)(ctx, userID)
}

func (s brokenWholeAccounts) DeleteLinks(ctx context.Context, userID int64, provider string) error {
	return through(s.flaw, "DeleteLinks", s.links.DeleteLinks)(ctx, userID, provider)
}

func (s brokenWholeAccounts) CreateKey(ctx context.Context, key *account.Key) error {
	return through(s.flaw, "CreateKey", s.keys.CreateKey)(ctx, key)
}

func (s brokenWholeAccounts) Key(ctx context.Context, id int64) (account.Key, error) {
	return through(s.flaw, "Key", s.keys.Key)(ctx, id)
}

func (s brokenWholeAccounts) Keys(ctx context.Context, page ports.Page) ([]account.Key, error) {
	return through(s.flaw, "Keys", s.keys.Keys)(ctx, page)
}

func (s brokenWholeAccounts) EndKey(ctx context.Context, id int64, at time.Time) (bool, error) {
	return through(s.flaw, "EndKey", s.keys.EndKey)(ctx, id, at)
}

func brokenLinkStores() brokenStores {
	type user = account.User
	type link = account.Link
	return brokenStores{
		"users need no email": {
			"takes the empty email once": stores("CreateUser", func(u *user) { u.Email.Key += "@" }),
			"takes a guest for deleted":  gives("Access", func(a *account.Access) { a.Deleted = true }),
			"finds the empty email":      fails("UserByEmail", account.ErrUserNotFound, nil),
			"searches no guests":         omits("SearchUsers", func(u user) bool { return !u.HasEmail() }),
			"never changes an email":     updates("UpdateUser", func(old user, u *user) { u.Email = old.Email }),
			"never changes a password":   updates("UpdateUser", func(old user, u *user) { u.PasswordHash = old.PasswordHash }),
		},
		"links are kept and deleted": {
			"drops microseconds":      takes("AddLink", func(l *link) { l.CreatedAt = l.CreatedAt.Truncate(time.Millisecond) }),
			"mangles text":            lists("Links", func(l *link) { l.Subject = strings.ReplaceAll(l.Subject, `\`, "") }),
			"lists the newest first":  reverses[link]("Links"),
			"knows no owner":          ignores("LinkOwner"),
			"finds an owner for any":  gives("LinkOwner", func(id *int64) { *id = max(*id, 1) }),
			"deletes no link":         ignores("DeleteLinks"),
			"ignores the provider":    always("DeleteLinks", ""),
			"reads % as a wildcard":   takes("DeleteLinks", func(provider *string) { *provider = strings.TrimSuffix(*provider, "%") }),
			"never deletes all links": always("DeleteLinks", "device"),
			"deletes others' links":   on("DeleteLinks", alsoForNextUser),
		},
		"an identity has one owner, also in a race": {
			"takes an identity twice":   fails("AddLink", account.ErrIdentityTaken, nil),
			"calls a taken one stale":   fails("AddLink", account.ErrIdentityTaken, ports.ErrStale),
			"ignores the letter case":   keysLinksBy(func(l link) string { return l.Issuer + " " + strings.ToLower(l.Subject) }),
			"ignores spaces at the end": keysLinksBy(func(l link) string { return l.Issuer + " " + strings.TrimSpace(l.Subject) }),
			"ignores the issuer":        keysLinksBy(func(l link) string { return l.Subject }),
			"joins issuer and subject":  keysLinksBy(func(l link) string { return l.Issuer + l.Subject }),
		},
		"a failed unit changes no link": outliveRollback("AddLink", "DeleteLinks"),
	}
}

func brokenKeyStores() brokenStores {
	type key = account.Key
	return brokenStores{
		"keys come back as stored, and in pages": withPaging[key]("Keys", map[string]flaw{
			"sets no id":            stores("CreateKey", func(*key) {}),
			"loses the expiry":      gives("Key", func(k *key) { k.ExpiresAt = time.Time{} }),
			"keeps one scope":       gives("Key", func(k *key) { k.Scopes = k.Scopes[:1] }),
			"keeps a hash as text":  gives("Key", func(k *key) { k.SecretHash = []byte(strings.ToValidUTF8(string(k.SecretHash), "?")) }),
			"finds any key":         fails("Key", account.ErrKeyNotFound, nil),
			"lists only live keys":  omits("Keys", func(k key) bool { return !k.EndedAt.IsZero() }),
			"shares its keys' data": shares("Key"),
		}),
		"a key ends once": {
			"ends no key":          ignores("EndKey"),
			"lets every racer end": gives("EndKey", func(ended *bool) { *ended = true }),
			"dates the end itself": always("EndKey", today),
			"ends another key too": on("EndKey", alsoForNextID),
		},
		"a failed unit changes no key": outliveRollback("CreateKey", "EndKey"),
		"admin changes name their key": {
			"loses the name": takes("RecordChange", func(change *ports.AdminChange) { change.Actor = "" }),
			"loses the id":   takes("RecordChange", func(change *ports.AdminChange) { change.ActorID = 0 }),
		},
	}
}

// keysLinksBy also refuses a link that has the same key as an earlier one.
func keysLinksBy(keyOf func(account.Link) string) flaw {
	var taken sync.Map
	return on("AddLink", func(c *call) {
		_, isTaken := taken.LoadOrStore(keyOf(*arg[account.Link](c)), true)
		if isTaken {
			*result[error](c) = account.ErrIdentityTaken
			return
		}
		c.run()
	})
}

// alsoForNextID is alsoForNextUser for a write that reports what it did: the report stays right.
func alsoForNextID(c *call) {
	c.run()
	*arg[int64](c)++
	c.method.Call(c.args)
}
