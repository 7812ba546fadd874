package postgres

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/adapters/deckfile"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

func openMisfortune(t *testing.T) *misfortuneStore {
	db, err := Open(t.Context(), Options{URL: pgtest.URL(t)})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(db.Close)
	return NewMisfortune(db).(*misfortuneStore)
}

type statementCounter struct{ count int }

func (c *statementCounter) BeforeQuery(ctx context.Context, _ *bun.QueryEvent) context.Context {
	c.count++
	return ctx
}

func (*statementCounter) AfterQuery(context.Context, *bun.QueryEvent) {}

func TestMisfortuneHistoryIsOneStatement(t *testing.T) {
	ctx, store, counter := t.Context(), openMisfortune(t), &statementCounter{}
	store.bun = store.bun.WithQueryHook(counter)
	cards := deckfile.Default().Cards()
	for i := range cards {
		cards[i].ID = int64(i + 1)
	}
	deck, _ := misfortune.NewDeck(cards, deckfile.Default().Pictures())
	if _, err := store.KeepMisfortuneDeck(ctx, deck); err != nil {
		t.Fatal(err)
	}
	user := account.User{PasswordHash: "hash", CreatedAt: time.Now()}
	user.Email, _ = account.ParseEmail("ada@example.com")
	user.Nickname, _ = account.ParseNickname("ada")
	if err := NewAccounts(store.DB).CreateUser(ctx, &user); err != nil {
		t.Fatal(err)
	}
	for n := 1; n <= 20; n++ {
		if err := store.CreateMisfortuneGame(ctx, deck.NewGame(int64(n), user.ID, time.Now(), rand.New(rand.NewPCG(1, 2)))); err != nil {
			t.Fatal(err)
		}
		counter.count = 0
		if games, err := store.MisfortuneGames(ctx, user.ID, ports.MisfortuneFilter{Limit: 100}); err != nil || len(games) != n || counter.count != 1 {
			t.Fatalf("%d of %d games in %d statements: %v", len(games), n, counter.count, err)
		}
	}
}
