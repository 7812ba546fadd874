package porttest

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// Misfortune checks a [ports.MisfortuneStore]. open returns it empty, with the
// accounts of the same database.
func Misfortune(t *testing.T, open func(*testing.T) (ports.AccountStore, ports.MisfortuneStore)) {
	accounts, store := open(t)
	runInOrder(t, misfortuneCases, newMisfortuneFixture(t, accounts, store))
}

var misfortuneCases = []storeCase[*misfortuneFixture]{
	{"units of work", func(t testing.TB, m *misfortuneFixture) { unitsOfWork(t, m, userProbes(m.accounts)) }},
	{"a card keeps its id, and an edited one is new", decks},
	{"a game comes back as it was played", gameRoundTrip},
	{"a game is found by its player alone", gameOwnership},
	{"a failure after any step keeps nothing", gameRollback},
	{"racing moves take turns", gameRaces},
	{"games are listed newest first", gameListing},
	{"deletion spares other games", gameDeletion},
}

func decks(t testing.TB, m *misfortuneFixture) {
	ctx := t.Context()
	first := m.deck.Cards()
	expect.Equal(t, first, mishapDeck(t, 100, "first").Cards(), "the first edition")
	game := m.create(t, 0, epoch)

	// Instances that start together propose different ids, and must agree on one.
	proposals := []*misfortune.Deck{mishapDeck(t, 200, "second"), mishapDeck(t, 300, "second"), mishapDeck(t, 400, "second")}
	kept := make([][]misfortune.Card, len(proposals))
	race(t, len(proposals), nil, func(i int) (err error) {
		kept[i], err = m.KeepMisfortuneDeck(ctx, proposals[i])
		return err
	})
	for _, second := range kept {
		expect.Equal(t, second, kept[0], "the second edition")
		expect.Equal(t, second[1:], first[1:], "its unchanged cards")
		expect.Equal(t, second[0].Name(), "second", "its edited card")
		expect.Equal(t, second[0].ID != first[0].ID, true, "the edited card has a new id")
	}
	expect.Equal(t, m.keep(t, mishapDeck(t, 500, "first")).Cards(), first, "the first edition again")
	m.expectGame(t, game)

	for _, want := range append(m.deck.Pictures(), proposals[0].Pictures()...) {
		expect.Equal(t, expect.Value(m.MisfortunePicture(ctx, want.Path))(t), want, "a picture")
	}
	expect.ErrorIs(t, expect.ErrorOf(m.MisfortunePicture(ctx, "cards/none.svg")), misfortune.ErrPictureNotFound, "an unknown picture")
}

func gameRoundTrip(t testing.TB, m *misfortuneFixture) {
	game := m.create(t, m.newPlayer(t), epoch)
	m.expectGame(t, game)
	right, wrong, late := guessing(0, 0), guessing(1, 0), guessing(0, time.Minute)
	lapse := func(game *misfortune.Game) error {
		game.Next(epoch.Add(time.Hour))
		return nil
	}
	for _, next := range []move{deal, deal, right, deal, wrong, deal, lapse, right, deal, late} {
		m.play(t, game, next)
	}
	expect.Equal(t, game.Score(), misfortune.Score{Cards: 5, Misses: 3, Status: misfortune.Lost}, "the end of the game")

	read := expect.Value(m.MisfortuneGame(t.Context(), game.UserID, game.ID))(t)
	read.Rounds[0].Result = misfortune.Wrong
	m.expectGame(t, game)
	m.play(t, m.create(t, 0, epoch), lose)
}

func gameOwnership(t testing.TB, m *misfortuneFixture) {
	game, demo, other := m.create(t, m.newPlayer(t), epoch), m.create(t, 0, epoch), m.newPlayer(t)
	m.expectGone(t, other, game.ID)
	m.expectGone(t, 0, game.ID)
	m.expectGone(t, other, demo.ID)
	m.expectGone(t, game.UserID, 1)

	second := m.draw(other, epoch)
	second.ID = game.ID
	expect.ErrorIs(t, m.CreateMisfortuneGame(t.Context(), second), ports.ErrStale, "a second game of one id")
	m.expectGame(t, game)
	m.expectGame(t, demo)
}

func gameRollback(t testing.TB, m *misfortuneFixture) {
	game, demo := m.create(t, m.newPlayer(t), epoch), m.create(t, 0, epoch)
	err := m.UpdateMisfortuneGame(t.Context(), game.UserID, game.ID, func(game *misfortune.Game) error {
		return errors.Join(lose(game), errInjected)
	})
	expect.ErrorIs(t, err, errInjected, "a failed update")
	m.expectGame(t, game)

	newer := m.draw(game.UserID, epoch)
	unchanged := func() {
		m.expectGame(t, game)
		m.expectGame(t, demo)
		m.expectGone(t, newer.UserID, newer.ID)
		m.expectList(t, game.UserID, ports.MisfortuneFilter{Limit: 9}, game)
	}
	failAfterEachStep(t, m, m.accounts, unchanged,
		func(ctx context.Context) error { return m.CreateMisfortuneGame(ctx, newer) },
		func(ctx context.Context) error { return m.UpdateMisfortuneGame(ctx, game.UserID, game.ID, lose) },
		func(ctx context.Context) error { return m.DeleteMisfortuneGames(ctx, game.UserID) },
		func(ctx context.Context) error { return m.DeleteMisfortuneDemos(ctx, epoch.Add(time.Hour)) })
}

func gameRaces(t testing.TB, m *misfortuneFixture) {
	game := m.create(t, m.newPlayer(t), epoch)
	for _, c := range []struct {
		what string
		due  func(*misfortune.Game) bool
		move move
	}{
		{"racers who dealt the round", func(game *misfortune.Game) bool { return len(game.Rounds) == 0 }, deal},
		{"racers who settled it", func(game *misfortune.Game) bool { return game.Rounds[0].Result == misfortune.Open }, guessing(0, 0)},
	} {
		movers := race(t, 12, ports.ErrStale, func(int) error {
			return m.UpdateMisfortuneGame(t.Context(), game.UserID, game.ID, func(game *misfortune.Game) error {
				if !c.due(game) {
					return ports.ErrStale
				}
				time.Sleep(pause) // lets the others in, if the store does
				return c.move(game)
			})
		})
		expect.Equal(t, movers, 1, c.what)
	}
}

func gameListing(t testing.TB, m *misfortuneFixture) {
	player := m.newPlayer(t)
	// The clock runs backwards, so that no store can get the order of games from it.
	at := epoch
	create := func(played move) *misfortune.Game {
		at = at.Add(-time.Second)
		game := m.create(t, player, at)
		m.play(t, game, played)
		return game
	}
	oldest, won, lost, ongoing, newest := create(lose), create(win), create(lose), create(deal), create(lose)
	expect.Equal(t, won.Score().Status, misfortune.Won, "the game to win")
	foreign := m.create(t, m.newPlayer(t), epoch)
	m.create(t, 0, epoch)

	m.expectList(t, player, ports.MisfortuneFilter{Limit: 9}, newest, ongoing, lost, won, oldest)
	m.expectList(t, player, ports.MisfortuneFilter{Limit: 2}, newest, ongoing)
	m.expectList(t, player, ports.MisfortuneFilter{FinishedOnly: true, Limit: 2}, newest, lost)
	m.expectList(t, player, ports.MisfortuneFilter{FinishedOnly: true, Before: ongoing.ID, Limit: 9}, lost, won, oldest)
	m.expectList(t, player, ports.MisfortuneFilter{Before: oldest.ID, Limit: 9})
	m.expectList(t, player, ports.MisfortuneFilter{Before: foreign.ID, Limit: 9})
	m.expectList(t, player, ports.MisfortuneFilter{Before: 1, Limit: 9})
	m.expectList(t, 0, ports.MisfortuneFilter{Limit: 9})

	// A store may ignore UnfinishedOnly, so only the games that must be there are compared.
	unplayed := m.create(t, player, epoch)
	listed := expect.Value(m.MisfortuneGames(t.Context(), player, ports.MisfortuneFilter{UnfinishedOnly: true, Limit: 9}))(t)
	listed = slices.DeleteFunc(listed, func(game *misfortune.Game) bool { return game.Score().Status != misfortune.Ongoing })
	expect.Equal(t, printGames(listed...), printGames(unplayed, ongoing), "the unfinished games")
}

func gameDeletion(t testing.TB, m *misfortuneFixture) {
	ctx := t.Context()
	earlier := epoch.Add(-time.Microsecond)
	leaver := m.newPlayer(t)
	finished, ongoing, foreign := m.create(t, leaver, earlier), m.create(t, leaver, earlier), m.create(t, m.newPlayer(t), earlier)
	oldDemo, newDemo := m.create(t, 0, earlier), m.create(t, 0, epoch)
	m.play(t, finished, lose)

	expect.NoError(t, m.DeleteMisfortuneGames(ctx, leaver))
	m.expectGone(t, leaver, finished.ID)
	m.expectGone(t, leaver, ongoing.ID)
	m.expectList(t, leaver, ports.MisfortuneFilter{Limit: 9})
	m.expectGame(t, oldDemo)

	expect.NoError(t, m.DeleteMisfortuneDemos(ctx, epoch))
	m.expectGone(t, 0, oldDemo.ID)
	m.expectGame(t, newDemo)
	m.expectGame(t, foreign)
}
