package app_test

import (
	"context"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/testkit/dice"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

const (
	randomGames    = 12
	actionsPerGame = 70
)

type wholeStore interface {
	ports.ChestStore
	ports.OperationStore
}

// seededStore stores seeds from the dice in place of secret ones, so that a game can be played again.
type seededStore struct {
	wholeStore
	dice dice.Dice
}

func (s seededStore) Commit(ctx context.Context, operation *ports.Operation) error {
	seed := func() domain.ServerSeed { return domain.ServerSeed{byte(s.dice.Uint32()), byte(s.dice.Uint32())} }
	if operation.Version == 0 {
		operation.Seeds = domain.Seeds{Server: seed(), Next: seed(), Client: "dice"}
	} else if operation.Revealed != nil {
		operation.Seeds.Next = seed()
	}
	return s.wholeStore.Commit(ctx, operation)
}

// randomGame is one player's random actions, under random catalogs.
type randomGame struct {
	*testing.T
	dice    dice.Dice
	service *app.Service
	catalog *domain.Catalog
	userID  int64
	now     time.Time
	// held is what the player had after the last action or publication.
	held possessions
}

// playedAction is what one action came to, which must be the same on every store.
type playedAction struct {
	kind string
	// refusal is the error's code, or empty.
	refusal string
	After   possessions
}

func playRandomGame(t *testing.T, accounts ports.AccountStore, store wholeStore, seed uint64) (played []playedAction) {
	g := &randomGame{T: t, dice: dice.New(seed, 1), now: time.Date(2030, 1, 25, 12, 0, 0, 0, time.UTC)}
	g.service = app.New(app.Options{Store: seededStore{store, dice.New(seed, 2)}, AdminLog: accounts, Clock: func() time.Time { return g.now }})
	g.publish()
	name := account.Name{Text: fmt.Sprint("player", seed), Key: fmt.Sprint("player", seed)}
	user := account.User{Email: name, Nickname: name, PasswordHash: "hash", CreatedAt: g.now}
	expect.NoError(t, accounts.CreateUser(ctx, &user))
	expect.NoError(t, g.service.Game().Enrol(ctx, user))
	g.userID = user.ID
	g.held = possessionsOf(t, g.service, g.userID)

	for turn := range actionsPerGame {
		g.now = g.now.Add(time.Duration(g.dice.IntN(8)) * time.Hour)
		if g.dice.OneIn(20) {
			g.publish()
			g.held = possessionsOf(t, g.service, g.userID)
		}
		played = append(played, g.act(fmt.Sprintf("game %d, turn %d", seed, turn)))
	}
	held := expectBooksToHold(t, g.service, g.userID)

	// A store keeps the copies twice: listed for the album, and packed for the rules.
	collection := expect.Value(store.LoadPlayer(ctx, g.userID, g.catalog, ""))(t).Player.Collection
	for _, card := range g.catalog.Spec().Cards {
		expect.Equal(t, int64(collection.Copies(card.ID)), held.Copies.Get(card.ID), "the loaded copies of", card.ID)
	}
	return played
}

// publish draws a catalog anew, so caps and max_copies fall and rise, and cards and currencies go and come.
func (g *randomGame) publish() {
	without := dice.OneOf(g.dice, nil, nil, []string{"gems"}, []string{"dust"})
	g.catalog = expect.Value(g.dice.Catalog(without...))(g)
	expect.NoError(g, g.service.Publish(ctx, g.catalog, ""))
}

func (g *randomGame) act(key string) playedAction {
	kind := dice.OneOf(g.dice, slices.Sorted(maps.Keys(randomActions))...)
	send := randomActions[kind](g, key)
	answer, err := send()
	if err == nil && answer.Body != nil && g.dice.OneIn(4) {
		expect.Equal(g, expect.Value(send())(g), ports.Answer{Body: answer.Body, Replayed: true}, key, kind+" sent again")
	}
	played := playedAction{kind: kind, After: possessionsOf(g, g.service, g.userID)}
	if err != nil {
		played.refusal = fault.From(err).Code
		expect.Equal(g, played.After, g.held, key, fmt.Sprintf("%s changes nothing when it is refused with %v", kind, err))
	}
	g.held = played.After
	return played
}

// sender sends one request, the same each time. The answer has no Body if the request has no key.
type sender func() (ports.Answer, error)

func (g *randomGame) order(useCase func(context.Context, app.OrderRequest) (ports.Answer, error), id, key string, cost *domain.Amounts) sender {
	request := app.OrderRequest{UserID: g.userID, ID: id, Count: dice.OneOf(g.dice, 1, 1, 1, 2, 10), Expected: cost, Key: key}
	return func() (ports.Answer, error) { return useCase(ctx, request) }
}

func (g *randomGame) price() *domain.Amounts { return new(g.catalog.Chests()[0].Price()) }

var randomActions = map[string]func(g *randomGame, key string) sender{
	"open": func(g *randomGame, key string) sender {
		return func() (ports.Answer, error) {
			result, err := g.service.Open(ctx, app.OpenRequest{UserID: g.userID, ChestID: "base", Key: key, Expected: g.price()})
			return result.Answer, err
		}
	},
	"several opens": func(g *randomGame, key string) sender { return g.order(g.service.OpenMany, "base", key, g.price()) },
	"craft":         func(g *randomGame, key string) sender { return g.order(g.service.Craft, g.dice.CardID(), key, nil) },
	"sale":          func(g *randomGame, key string) sender { return g.order(g.service.Sell, g.dice.CardID(), key, nil) },
	"offer":         func(g *randomGame, key string) sender { return g.order(g.service.Buy, g.dice.OfferID(), key, nil) },
	"grant of gold": func(g *randomGame, key string) sender {
		grant := app.Grant{UserID: g.userID, Amount: g.dice.Int64N(600) - 400, Key: key}
		return func() (ports.Answer, error) { return g.service.Grant(ctx, grant) }
	},
	"grant of a bundle": func(g *randomGame, key string) sender {
		reason := dice.OneOf[domain.Reason](g.dice, "", "QUEST")
		grant := app.BundleGrant{UserID: g.userID, Bundle: g.dice.Gift(g.dice.CardID()), Reason: reason, Key: key}
		return func() (ports.Answer, error) { return g.service.GrantBundle(ctx, grant) }
	},
	"daily gold": func(g *randomGame, _ string) sender {
		return func() (ports.Answer, error) {
			return ports.Answer{}, expect.ErrorOf(g.service.ClaimDaily(ctx, g.userID))
		}
	},
	"rotation": func(g *randomGame, _ string) sender {
		clientSeed := dice.OneOf(g.dice, nil, new("mine"), new(""))
		return func() (ports.Answer, error) {
			return ports.Answer{}, expect.ErrorOf(g.service.RotateSeed(ctx, g.userID, clientSeed))
		}
	},
}

// playRandomGames plays every game on one store, whose totals must then add up to what the players have.
func playRandomGames(t *testing.T, accounts ports.AccountStore, store ports.ChestStore) (played []playedAction) {
	var inWallets, inTotals domain.Amounts
	for seed := range uint64(randomGames) {
		played = append(played, playRandomGame(t, accounts, store.(wholeStore), seed)...)
		inWallets = inWallets.Plus(played[len(played)-1].After.Balances)
	}
	for key, amount := range expect.Value(store.Totals(ctx, time.Time{}))(t) {
		switch key.Kind {
		case ports.TallyGold:
			inTotals = inTotals.Plus(domain.Amount(domain.Gold, amount))
		case ports.TallyCurrency:
			inTotals = inTotals.Plus(domain.Amount(key.Currency, amount))
		}
	}
	expect.Prints(t, inTotals, inWallets, "the totals")
	return played
}

func TestRandomGamesKeepTheBooksOnBothStores(t *testing.T) {
	inMemory := memory.New()
	played := playRandomGames(t, memory.NewAccounts(inMemory), memory.NewChests(inMemory))

	succeeded, refused, refusals := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, action := range played {
		if action.refusal == "" {
			succeeded[action.kind] = true
		} else {
			refused[action.kind] = true
			refusals[action.refusal] = true
		}
	}
	for kind := range randomActions {
		expect.Equal(t, succeeded[kind] && refused[kind], true, kind, "it has both succeeded and been refused")
	}
	expect.Equal(t, slices.Sorted(maps.Keys(refusals)), []string{
		"CAP_REACHED", "CARD_NOT_FOUND", "DAILY_ALREADY_CLAIMED", "INSUFFICIENT_FUNDS", "INSUFFICIENT_GOLD", "INVALID_FIELD",
		"LIMIT_REACHED", "MAX_COPIES", "NOT_CRAFTABLE", "NOT_ENOUGH_COPIES", "NOT_SELLABLE",
	}, "the refusals that were met")

	t.Run("postgres plays them the same", func(t *testing.T) {
		db := expect.Value(postgres.Open(ctx, postgres.Options{URL: pgtest.URL(t), Logger: slog.New(slog.DiscardHandler)}))(t)
		t.Cleanup(db.Close)
		for i, action := range playRandomGames(t, postgres.NewAccounts(db), postgres.NewChests(db)) {
			expect.Equal(t, action, played[i], fmt.Sprintf("game %d, turn %d", i/actionsPerGame, i%actionsPerGame))
		}
	})
}
