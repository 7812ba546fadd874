// Package porttest has the conformance suites that every store must pass, a third
// party's too. Call a suite from a test, with a function that returns empty stores:
//
//	func TestChests(t *testing.T) {
//		porttest.Chests(t, func(t *testing.T) (ports.AccountStore, ports.ChestStore) {
//			db := openEmptyDatabase(t)
//			return NewAccounts(db), NewChests(db)
//		})
//	}
package porttest

import (
	"context"
	"crypto/rand"
	"errors"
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

var errInjected = errors.New("injected failure")

// race runs n calls together and counts those that succeeded. The others must
// have failed with lost.
func race(t *testing.T, n int, lost error, call func(i int) error) (won int) {
	t.Helper()
	for _, err := range expect.AtOnce(n, call) {
		if err == nil {
			won++
		} else {
			expect.ErrorIs(t, err, lost, "a loser of the race")
		}
	}
	return won
}

// failAfterEachStep runs the first 1, 2, … of steps in a unit that then fails, and
// checks each time that nothing was kept. Last, it commits them all.
func failAfterEachStep(t *testing.T, unit ports.UnitOfWork, unchanged func(), steps ...func(context.Context) error) {
	t.Helper()
	run := func(n int, outcome error) error {
		return unit.Do(t.Context(), func(ctx context.Context) error {
			for _, step := range steps[:n] {
				if err := step(ctx); err != nil {
					return err
				}
			}
			return outcome
		})
	}
	for n := range steps {
		expect.ErrorIs(t, run(n+1, errInjected), errInjected, "a failing unit")
		unchanged()
	}
	expect.NoError(t, run(len(steps), nil))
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

func createUser(t *testing.T, accounts ports.AccountStore, name string) account.User {
	t.Helper()
	user := draftUser(name)
	expect.NoError(t, accounts.CreateUser(t.Context(), &user))
	return user
}
