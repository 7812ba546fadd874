package porttest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// misfortuneFixture is a store that has kept a deck of ten cards.
type misfortuneFixture struct {
	ports.MisfortuneStore
	accounts ports.AccountStore
	deck     *misfortune.Deck
	drawn    int64
}

func newMisfortuneFixture(t testing.TB, accounts ports.AccountStore, store ports.MisfortuneStore) *misfortuneFixture {
	t.Helper()
	m := &misfortuneFixture{MisfortuneStore: store, accounts: accounts}
	m.deck = m.keep(t, mishapDeck(t, 100, "first"))
	return m
}

// mishapDeck has ids from firstID on. Its first card alone has the edition in its name and picture.
func mishapDeck(t testing.TB, firstID int64, edition string) *misfortune.Deck {
	t.Helper()
	own, shared := misfortune.NewPicture([]byte(edition), "svg"), misfortune.NewPicture([]byte("\x89PNG\x00\xff'\\"), "png")
	cards := make([]misfortune.Card, 10)
	for i := range cards {
		names := map[string]string{"en": fmt.Sprint(awkward, i), "it": fmt.Sprint("sfortuna è ☂ ", i)}
		face := misfortune.Face{ID: 1<<53 - firstID - int64(i), Names: names, Image: shared.Path}
		cards[i] = misfortune.Card{Face: face, Badluck: 100 - 9.1*float64(i)}
	}
	cards[0].Names["en"], cards[0].Image = edition, own.Path
	return expect.Value(misfortune.NewDeck(cards, []misfortune.Picture{own, shared}))(t)
}

func (m *misfortuneFixture) keep(t testing.TB, deck *misfortune.Deck) *misfortune.Deck {
	t.Helper()
	cards := expect.Value(m.KeepMisfortuneDeck(t.Context(), deck))(t)
	return expect.Value(misfortune.NewDeck(cards, deck.Pictures()))(t)
}

func (m *misfortuneFixture) newPlayer(t testing.TB) int64 {
	t.Helper()
	return createUser(t, m.accounts, "").ID
}

// draw gives falling ids, so that no store can get the order of games from them.
func (m *misfortuneFixture) draw(userID int64, at time.Time) *misfortune.Game {
	m.drawn++
	return m.deck.NewGame(1<<53-m.drawn, userID, at, rand.New(rand.NewPCG(uint64(m.drawn), 0)))
}

func (m *misfortuneFixture) create(t testing.TB, userID int64, at time.Time) *misfortune.Game {
	t.Helper()
	game := m.draw(userID, at)
	expect.NoError(t, m.CreateMisfortuneGame(t.Context(), game))
	return game
}

// play makes a move both in the store and on game, and compares the two.
func (m *misfortuneFixture) play(t testing.TB, game *misfortune.Game, next move) {
	t.Helper()
	expect.NoError(t, m.UpdateMisfortuneGame(t.Context(), game.UserID, game.ID, next))
	expect.NoError(t, next(game))
	m.expectGame(t, game)
}

// printGames hides the difference between a nil list and an empty one.
func printGames(games ...*misfortune.Game) string {
	var printed strings.Builder
	for _, game := range games {
		fmt.Fprintf(&printed, "%+v\n", *game)
	}
	return printed.String()
}

func (m *misfortuneFixture) expectGame(t testing.TB, want *misfortune.Game) {
	t.Helper()
	stored := expect.Value(m.MisfortuneGame(t.Context(), want.UserID, want.ID))(t)
	expect.Equal(t, printGames(stored), printGames(want), "the game")
}

func (m *misfortuneFixture) expectList(t testing.TB, userID int64, filter ports.MisfortuneFilter, want ...*misfortune.Game) {
	t.Helper()
	listed := expect.Value(m.MisfortuneGames(t.Context(), userID, filter))(t)
	expect.Equal(t, printGames(listed...), printGames(want...), fmt.Sprintf("the games of %+v", filter))
}

func (m *misfortuneFixture) expectGone(t testing.TB, userID, id int64) {
	t.Helper()
	what := fmt.Sprintf("game %d of user %d", id, userID)
	expect.ErrorIs(t, expect.ErrorOf(m.MisfortuneGame(t.Context(), userID, id)), misfortune.ErrGameNotFound, "reading", what)
	expect.ErrorIs(t, m.UpdateMisfortuneGame(t.Context(), userID, id, deal), misfortune.ErrGameNotFound, "updating", what)
}

type move = func(*misfortune.Game) error

func deal(game *misfortune.Game) error {
	game.Next(epoch)
	return nil
}

// guessing places the open card off places from the right one, some time after it was dealt.
func guessing(off int, after time.Duration) move {
	return func(game *misfortune.Game) error {
		round := game.Rounds[len(game.Rounds)-1]
		places := len(game.Hand()) + 1
		milder := slices.DeleteFunc(game.Hand(), func(held misfortune.Card) bool { return held.Badluck > round.Card.Badluck })
		_, err := game.Guess(round.Card.ID, (len(milder)+off)%places, round.StartedAt.Add(after))
		return err
	}
}

func win(game *misfortune.Game) error {
	for len(game.Hand()) < misfortune.CardsToWin {
		game.Next(epoch)
		if err := guessing(0, 0)(game); err != nil {
			return err
		}
	}
	return nil
}

// lose lets every round lapse.
func lose(game *misfortune.Game) error {
	for i := range misfortune.MissesToLose + 1 {
		game.Next(epoch.Add(time.Duration(i) * time.Minute))
	}
	return nil
}
