// Package porttest has the conformance suites that every store must pass, a third
// party's too. Call a suite from a test, with a function that returns empty stores:
//
//	func TestChests(t *testing.T) {
//		porttest.Chests(t, func(t *testing.T) (ports.AccountStore, ports.ChestStore) {
//			db := openEmptyDatabase(t)
//			return NewAccounts(db), NewChests(db)
//		})
//	}
//
// The suites hold a store to the comments in package ports. The cases of an optional
// port, such as [ports.ReceiptStore], are skipped for a store that lacks it, and so are
// those that need a [CardTamperer] or a [HoldingsTamperer]. [ports.OperationStore] has a
// suite of its own, [Operations], which also has the cases of purchases, mail and events.
// Those of links and keys are in [Accounts].
//
// Five promises cannot be seen through the ports in a short test, and are yours to check:
// that a commit survives a crash, that an outage gives [ports.ErrUnavailable] within
// seconds, that reads stay cheap as the data grows, that mail to all costs the same for any
// number of players, and that a replaced stamp stays listed for the whole [ports.StampWindow].
package porttest

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// epoch has microseconds, which a store must keep.
var epoch = time.Date(2030, 1, 15, 12, 0, 0, 123456000, time.UTC)

// awkward is text that must come back as it went in.
const awkward = `O'Brien "q" \ $1 ? ?0 %_ {a,b} <é> 🎲`

// unknownID belongs to nothing.
const unknownID = 1 << 62

// wholeList is a page that holds any list of these suites.
var wholeList = ports.Page{Limit: 1000}

var errInjected = errors.New("injected failure")

// storeCase checks a few sentences of the ports on a fixture F.
type storeCase[F any] struct {
	name  string
	check func(testing.TB, F)
}

// runInOrder runs cases that share one store.
func runInOrder[F any](t *testing.T, cases []storeCase[F], fixture F) {
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) { c.check(t, fixture) })
	}
}

// optional returns the store as the optional interface P, or skips the case.
func optional[P any](t testing.TB, store any) P {
	t.Helper()
	port, ok := store.(P)
	if !ok {
		t.Skipf("the store is no %s", strings.TrimPrefix(fmt.Sprintf("%T", new(P)), "*"))
	}
	return port
}

// readPages returns a whole list, and checks that it also comes in pages of two.
func readPages[T any](t testing.TB, read func(ports.Page) ([]T, error), number func(T) int64) []T {
	t.Helper()
	all := expect.Value(read(wholeList))(t)
	expect.Equal(t, len(all) > 2, true, "the list has more than one page")
	for i := 1; i < len(all); i++ {
		expect.Equal(t, number(all[i]) < number(all[i-1]), true, "the highest number comes first")
	}
	page := ports.Page{Limit: 2}
	for rest := all; len(rest) > 0; {
		want := rest[:min(page.Limit, len(rest))]
		expect.Equal(t, expect.Value(read(page))(t), want, fmt.Sprintf("the page %+v", page))
		page.Before = number(want[len(want)-1])
		rest = rest[len(want):]
	}
	expect.Equal(t, len(expect.Value(read(page))(t)), 0, "items after the last page")
	return all
}

// count is the length of a list that a store returned: count(store.List(…))(t).
func count[T any](list []T, err error) func(testing.TB) int {
	return expect.Value(len(list), err)
}

// nilIfEmpty makes lists comparable, since a store may give an empty one as nil or not.
func nilIfEmpty[T any](list []T) []T {
	if len(list) == 0 {
		return nil
	}
	return list
}

// awkwardReceipt has a key that needs quoting, and JSON that no encoder would write.
func awkwardReceipt(key string) ports.Receipt {
	return ports.Receipt{Key: key + ` '"\?0{,}`, RequestHash: "hash", Body: []byte(`{"z": 1,  "a":"\u0000 é"}`)}
}

func draftUser(name string) account.User {
	if name == "" {
		name = "U" + rand.Text()
	}
	key := strings.ToLower(name)
	return account.User{
		Email: account.Name{Text: name + "@example.com", Key: key + "@example.com"}, Nickname: account.Name{Text: name, Key: key},
		PasswordHash: "$hash$1", CollectionPublic: true, CreatedAt: epoch, Stamp: 1 << 62,
	}
}

func createUser(t testing.TB, accounts ports.AccountStore, name string) account.User {
	t.Helper()
	user := draftUser(name)
	expect.NoError(t, accounts.CreateUser(t.Context(), &user))
	return user
}

// updateUser stores a change that cannot fail by itself.
func updateUser(ctx context.Context, accounts ports.AccountStore, id int64, change func(*account.User)) error {
	_, err := accounts.UpdateUser(ctx, id, func(user *account.User) error {
		change(user)
		return nil
	})
	return err
}
