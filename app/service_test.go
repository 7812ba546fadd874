package app_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"pgregory.net/rapid"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

var ctx = context.Background()

// meddler lets a test act between a load and its save, as another instance could.
type meddler struct {
	ports.ChestStore
	beforeSave func() error
}

func (m *meddler) SavePlayer(ctx context.Context, change *ports.PlayerChange) error {
	if meddle := m.beforeSave; meddle != nil {
		m.beforeSave = nil
		if err := meddle(); err != nil {
			return err
		}
	}
	return m.ChestStore.SavePlayer(ctx, change)
}

// world is two instances on one store, with player 1 enrolled.
type world struct {
	here, there *app.Service
	store       *meddler
	now         time.Time
}

func newWorld(t interface{ Fatal(...any) }, rate ports.Rate) *world {
	db := memory.New()
	w := &world{store: &meddler{ChestStore: memory.NewChests(db)}, now: time.Date(2030, 1, 1, 12, 0, 0, 0, time.UTC)}
	clock := func() time.Time { return w.now }
	options := app.Options{Store: w.store, AdminLog: memory.NewAccounts(db), Clock: clock, Limiter: &memory.Limiter{Clock: clock}, OpenRate: rate}
	w.here = app.New(options)
	options.Store = w.store.ChestStore
	w.there = app.New(options)
	if err := errors.Join(w.here.Start(ctx, nil, catalogfile.Default()), w.here.Game().Enrol(ctx, account.User{ID: 1, CreatedAt: w.now})); err != nil {
		t.Fatal(err)
	}
	return w
}

func open(s *app.Service, key string) (open app.Open, replayed bool, err error) {
	result, err := s.Open(ctx, app.OpenRequest{UserID: 1, ChestID: "base", Key: key})
	if err == nil {
		err = json.Unmarshal(result.Body, &open)
	}
	return open, result.Replayed, err
}

func withCost(cost int64) *domain.Catalog {
	spec := catalogfile.Default().Spec()
	spec.Chests[0].CostGold = cost
	catalog, _ := domain.NewCatalog(spec)
	return catalog
}

func TestAnyMixOfUseCasesKeepsTheBooks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		w, gold, answers, cards := newWorld(t, ports.Rate{}), int64(1000), map[string]string{}, map[string]bool{}
		either := func() *app.Service { return rapid.SampledFrom([]*app.Service{w.here, w.there}).Draw(t, "instance") }
		t.Repeat(map[string]func(*rapid.T){
			"open": func(t *rapid.T) {
				key := fmt.Sprint(rapid.IntRange(0, 30).Draw(t, "key"))
				result, replayed, err := open(either(), key)
				if earlier, seen := answers[key]; seen != replayed || seen && earlier != result.OpenID || (err != nil) != (!seen && gold < 100) {
					t.Fatalf("with %d gold: replayed %v, %v", gold, replayed, err)
				}
				if err != nil || replayed {
					return
				}
				answers[key], gold = result.OpenID, gold-100+result.ConvertedGold
				for _, item := range result.Items {
					if item.CardID != nil {
						if cards[*item.CardID] {
							t.Fatalf("%s came twice", *item.CardID)
						}
						cards[*item.CardID] = true
					}
				}
			},
			"grant": func(t *rapid.T) {
				amount := rapid.Int64Range(-600, 900).Draw(t, "amount")
				if answer, err := either().Grant(ctx, app.Grant{UserID: 1, Amount: amount, Key: fmt.Sprint(amount)}); err == nil && !answer.Replayed {
					gold += amount
				}
			},
			"daily": func(t *rapid.T) {
				w.now = w.now.Add(9 * time.Hour)
				claim, _ := either().ClaimDaily(ctx, 1)
				gold += claim.Gold
			},
			"": func(t *rapid.T) {
				wallet, _ := w.here.Wallet(ctx, 1)
				if problems, err := w.here.Game().Audit(ctx, ports.UserRange{}); wallet.Balance != gold || gold < 0 || len(problems) > 0 || err != nil {
					t.Fatalf("balance %d, want %d; %v, %v", wallet.Balance, gold, problems, err)
				}
			},
		})
	})
}

func TestAnOpenThatLosesARaceIsDecidedAgain(t *testing.T) {
	t.Run("to its own twin", func(t *testing.T) {
		w, twin := newWorld(t, ports.Rate{}), app.Open{}
		w.store.beforeSave = func() (err error) { twin, _, err = open(w.there, "k"); return err }
		if result, replayed, err := open(w.here, "k"); err != nil || !replayed || result.OpenID != twin.OpenID {
			t.Fatal(result, replayed, err)
		}
	})
	t.Run("to a rotation, at no cost to the rate limit", func(t *testing.T) {
		w, rotated := newWorld(t, ports.Rate{Burst: 1, Every: time.Hour}), app.Fairness{}
		w.store.beforeSave = func() (err error) { rotated, err = w.there.RotateSeed(ctx, 1, nil); return err }
		if result, _, err := open(w.here, "k"); err != nil || result.Roll.Commitment != rotated.Commitment {
			t.Fatalf("rolled under %s after it was revealed: %v", result.Roll.Commitment, err)
		}
	})
	t.Run("to a ban", func(t *testing.T) {
		w := newWorld(t, ports.Rate{})
		w.store.beforeSave = func() error { return w.there.Game().Changed(ctx, account.User{ID: 1, BannedAt: w.now}) }
		if _, _, err := open(w.here, "k"); !errors.Is(err, account.ErrBanned) {
			t.Fatal(err)
		}
	})
}

func TestAnOutageFailsAPlayersWholeQueueAtOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, ports.Rate{})
		w.store.beforeSave = func() error { time.Sleep(4 * time.Second); return ports.ErrUnavailable }
		var queue sync.WaitGroup
		for i := range 5 {
			queue.Go(func() {
				if _, _, err := open(w.here, fmt.Sprint(i)); !errors.Is(err, ports.ErrUnavailable) {
					t.Errorf("open %d: %v", i, err)
				}
			})
		}
		queue.Wait()
		if result, _, err := open(w.here, "0"); err != nil || result.Balance != 900 {
			t.Fatal(result, err)
		}
	})
}

func TestOtherInstancesFollowAPublication(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, ports.Rate{})
		if err := w.there.Publish(ctx, withCost(150), ""); err != nil {
			t.Fatal(err)
		}
		time.Sleep(3 * time.Second)
		if result, _, err := open(w.here, "k"); err != nil || result.SpentGold != 150 || result.Roll.CatalogVersion != withCost(150).Version() {
			t.Fatal(result, err)
		}
	})
}

func TestWhatAStartPublishes(t *testing.T) {
	w := newWorld(t, ports.Rate{})
	start := func(file *domain.Catalog) func() error {
		return func() error { return w.here.Start(ctx, file, withCost(999)) }
	}
	for _, step := range []struct {
		name string
		do   func() error
		cost int64
	}{
		{"an upgrade's new default", start(nil), 100},
		{"a first file", start(withCost(110)), 110},
		{"an upload", func() error { return w.here.Publish(ctx, withCost(120), "") }, 120},
		{"a plain restart", start(withCost(110)), 120},
		{"an edited file", start(withCost(130)), 130},
		{"the older file again", start(withCost(110)), 110},
	} {
		err := step.do()
		if catalog, _ := w.here.Catalog(ctx); err != nil || catalog.Chests()[0].Cost() != step.cost {
			t.Fatalf("after %s the cost is %d, want %d (%v)", step.name, catalog.Chests()[0].Cost(), step.cost, err)
		}
	}
}

func TestStartNeedsSomeCatalog(t *testing.T) {
	db := memory.New()
	chests := app.New(app.Options{Store: memory.NewChests(db), AdminLog: memory.NewAccounts(db)})
	if err := chests.Start(t.Context(), nil, nil); err == nil {
		t.Fatal("it started with no catalog")
	}
}
