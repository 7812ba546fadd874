package porttest

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// Misfortune checks a [ports.MisfortuneStore]. open returns it empty, with the
// accounts of the same database.
func Misfortune(t *testing.T, open func(*testing.T) (ports.AccountStore, ports.MisfortuneStore)) {
	users, store := open(t)
	s := &misfortuneSuite{users: users, store: store}
	s.deck = s.keep(t, mishapDeck(t, 100, "first"))
	t.Run("a card keeps its id, and an edited one is new", s.decks)
	t.Run("a game comes back as it was played", s.roundTrip)
	t.Run("a game is found by its player alone", s.ownership)
	t.Run("a failure changes nothing", s.rollback)
	t.Run("racing moves take turns", s.races)
	t.Run("games are listed newest first", s.listing)
	t.Run("deletion spares other games", s.deletion)
}

type misfortuneSuite struct {
	users  ports.AccountStore
	store  ports.MisfortuneStore
	deck   *misfortune.Deck
	serial int64
}

// mishapDeck has ids from firstID on. Its first card alone has the edition in its name and picture.
func mishapDeck(t *testing.T, firstID int64, edition string) *misfortune.Deck {
	t.Helper()
	pictures := []misfortune.Picture{misfortune.NewPicture([]byte(edition), "svg"), misfortune.NewPicture([]byte("\x89PNG\x00\xff'\\"), "png")}
	cards := make([]misfortune.Card, 10)
	for i := range cards {
		names := map[string]string{"en": fmt.Sprint(awkward, i), "it": fmt.Sprint("sfortuna è ☂ ", i)}
		cards[i] = misfortune.Card{Face: misfortune.Face{ID: 1<<53 - firstID - int64(i), Names: names, Image: pictures[min(i, 1)].Path}, Badluck: 100 - 9.1*float64(i)}
	}
	cards[0].Names["en"] = edition
	return expect.Value(misfortune.NewDeck(cards, pictures))(t)
}

func (s *misfortuneSuite) keep(t *testing.T, deck *misfortune.Deck) *misfortune.Deck {
	t.Helper()
	cards := expect.Value(s.store.KeepMisfortuneDeck(t.Context(), deck))(t)
	return expect.Value(misfortune.NewDeck(cards, deck.Pictures()))(t)
}

// draw gives falling ids, so that no store can get the order of games from them.
func (s *misfortuneSuite) draw(userID int64, at time.Time) *misfortune.Game {
	s.serial++
	return s.deck.NewGame(1<<53-s.serial, userID, at, rand.New(rand.NewPCG(uint64(s.serial), 0)))
}

func (s *misfortuneSuite) create(t *testing.T, userID int64, at time.Time) *misfortune.Game {
	t.Helper()
	game := s.draw(userID, at)
	expect.NoError(t, s.store.CreateMisfortuneGame(t.Context(), game))
	return game
}

// play makes a move both in the store and on game, and compares the two.
func (s *misfortuneSuite) play(t *testing.T, game *misfortune.Game, move func(*misfortune.Game) error) {
	t.Helper()
	expect.NoError(t, errors.Join(s.store.UpdateMisfortuneGame(t.Context(), game.UserID, game.ID, move), move(game)))
	s.expect(t, game)
}

func (s *misfortuneSuite) expect(t *testing.T, want *misfortune.Game) {
	t.Helper()
	have, err := s.store.MisfortuneGame(t.Context(), want.UserID, want.ID)
	// Printing hides the difference between a nil list and an empty one.
	if err != nil || fmt.Sprintf("%+v", have) != fmt.Sprintf("%+v", want) {
		t.Fatalf("got %+v, %v\nwant %+v", have, err, want)
	}
}

func (s *misfortuneSuite) expectGone(t *testing.T, userID, id int64) {
	t.Helper()
	_, err := s.store.MisfortuneGame(t.Context(), userID, id)
	updateErr := s.store.UpdateMisfortuneGame(t.Context(), userID, id, s.deal)
	if !errors.Is(err, misfortune.ErrGameNotFound) || !errors.Is(updateErr, misfortune.ErrGameNotFound) {
		t.Errorf("game %d of user %d: the read gave %v, and the update %v", id, userID, err, updateErr)
	}
}

func (s *misfortuneSuite) deal(game *misfortune.Game) error {
	game.Next(epoch)
	return nil
}

// lose lets every round lapse.
func (s *misfortuneSuite) lose(game *misfortune.Game) error {
	for i := range misfortune.MissesToLose + 1 {
		game.Next(epoch.Add(time.Duration(i) * time.Minute))
	}
	return nil
}

func (s *misfortuneSuite) decks(t *testing.T) {
	if have, want := s.deck.Cards(), mishapDeck(t, 100, "first").Cards(); !reflect.DeepEqual(have, want) {
		t.Fatalf("kept %+v, want %+v", have, want)
	}
	game := s.create(t, 0, epoch)
	// Instances that start together propose different ids, and must agree on one.
	var group sync.WaitGroup
	editions := make([][]misfortune.Card, 4)
	for i := range editions {
		deck := mishapDeck(t, 200+100*int64(i), "second")
		group.Go(func() {
			var err error
			if editions[i], err = s.store.KeepMisfortuneDeck(t.Context(), deck); err != nil {
				t.Error(err)
			}
		})
	}
	group.Wait()
	first := s.deck.Cards()
	for _, second := range editions {
		if !reflect.DeepEqual(second, editions[0]) || !reflect.DeepEqual(second[1:], first[1:]) || second[0].ID == first[0].ID || second[0].Name() != "second" {
			t.Fatalf("the second edition is %+v", second)
		}
	}
	s.expect(t, game)
	for _, want := range s.deck.Pictures() {
		if have, err := s.store.MisfortunePicture(t.Context(), want.Path); err != nil || !reflect.DeepEqual(have, want) {
			t.Errorf("got %q, %v, want %q", have, err, want)
		}
	}
	if _, err := s.store.MisfortunePicture(t.Context(), "cards/none.svg"); !errors.Is(err, misfortune.ErrPictureNotFound) {
		t.Errorf("an unknown picture gave %v", err)
	}
}

func (s *misfortuneSuite) roundTrip(t *testing.T) {
	game := s.create(t, createUser(t, s.users, "").ID, epoch)
	s.expect(t, game)
	guess := func(off int, after time.Duration) func(*misfortune.Game) error {
		return func(game *misfortune.Game) error {
			round, hand := game.Rounds[len(game.Rounds)-1], game.Hand()
			right := len(slices.DeleteFunc(game.Hand(), func(held misfortune.Card) bool { return held.Badluck > round.Card.Badluck }))
			_, err := game.Guess(round.Card.ID, (right+off)%(len(hand)+1), round.StartedAt.Add(after))
			return err
		}
	}
	lapse := func(game *misfortune.Game) error {
		game.Next(epoch.Add(time.Hour))
		return nil
	}
	for _, move := range []func(*misfortune.Game) error{s.deal, s.deal, guess(0, 0), s.deal, guess(1, 0), s.deal, lapse, guess(0, 0), s.deal, guess(0, time.Minute)} {
		s.play(t, game, move)
	}
	if score := game.Score(); score != (misfortune.Score{Cards: 5, Misses: 3, Status: misfortune.Lost}) {
		t.Errorf("the game ended at %+v", score)
	}
	read, _ := s.store.MisfortuneGame(t.Context(), game.UserID, game.ID)
	read.Rounds[0].Result = misfortune.Wrong
	s.expect(t, game)
	s.play(t, s.create(t, 0, epoch), s.lose)
}

func (s *misfortuneSuite) ownership(t *testing.T) {
	game, demo, other := s.create(t, createUser(t, s.users, "").ID, epoch), s.create(t, 0, epoch), createUser(t, s.users, "").ID
	s.expectGone(t, other, game.ID)
	s.expectGone(t, 0, game.ID)
	s.expectGone(t, other, demo.ID)
	s.expectGone(t, game.UserID, 1)
	twin := s.draw(other, epoch)
	twin.ID = game.ID
	if err := s.store.CreateMisfortuneGame(t.Context(), twin); !errors.Is(err, ports.ErrStale) {
		t.Errorf("a second game of one id gave %v", err)
	}
	s.expect(t, game)
	s.expect(t, demo)
}

func (s *misfortuneSuite) rollback(t *testing.T) {
	game, demo := s.create(t, createUser(t, s.users, "").ID, epoch), s.create(t, 0, epoch)
	err := s.store.UpdateMisfortuneGame(t.Context(), game.UserID, game.ID, func(game *misfortune.Game) error { return errors.Join(s.lose(game), errInjected) })
	expect.ErrorIs(t, err, errInjected, "a failed update")
	s.expect(t, game)

	fresh := s.draw(game.UserID, epoch)
	steps := []func(context.Context) error{
		func(ctx context.Context) error { return s.store.CreateMisfortuneGame(ctx, fresh) },
		func(ctx context.Context) error {
			return s.store.UpdateMisfortuneGame(ctx, game.UserID, game.ID, s.lose)
		},
		func(ctx context.Context) error { return s.store.DeleteMisfortuneGames(ctx, game.UserID) },
		func(ctx context.Context) error { return s.store.DeleteMisfortuneDemos(ctx, epoch.Add(time.Hour)) },
	}
	failAfterEachStep(t, s.store, func() {
		s.expect(t, game)
		s.expect(t, demo)
		s.expectGone(t, fresh.UserID, fresh.ID)
		s.expectList(t, game.UserID, ports.MisfortuneFilter{Limit: 9}, game)
	}, steps...)
}

func (s *misfortuneSuite) races(t *testing.T) {
	game := s.create(t, createUser(t, s.users, "").ID, epoch)
	// firsts counts the moves that found the game as it was before the race.
	firsts := func(move func(game *misfortune.Game, racer int) (first bool)) int32 {
		var group sync.WaitGroup
		var count atomic.Int32
		for racer := range 12 {
			group.Go(func() {
				err := s.store.UpdateMisfortuneGame(t.Context(), game.UserID, game.ID, func(game *misfortune.Game) error {
					if move(game, racer) {
						count.Add(1)
						time.Sleep(20 * time.Millisecond) // lets the others in, if the store does
					}
					return nil
				})
				if err != nil {
					t.Error(err)
				}
			})
		}
		group.Wait()
		return count.Load()
	}
	dealt := firsts(func(game *misfortune.Game, _ int) bool { return len(game.Rounds) == 0 && s.deal(game) == nil })
	settled := firsts(func(game *misfortune.Game, racer int) bool {
		round := game.Rounds[0]
		_, err := game.Guess(round.Card.ID, racer%4, epoch)
		return round.Result == misfortune.Open && err == nil
	})
	if dealt != 1 || settled != 1 {
		t.Errorf("the round was dealt %d times, and settled %d times", dealt, settled)
	}
}

func (s *misfortuneSuite) expectList(t *testing.T, userID int64, filter ports.MisfortuneFilter, want ...*misfortune.Game) {
	t.Helper()
	have, err := s.store.MisfortuneGames(t.Context(), userID, filter)
	if err != nil || !slices.EqualFunc(have, want, func(a, b *misfortune.Game) bool { return fmt.Sprint(a) == fmt.Sprint(b) }) {
		t.Errorf("%+v gave %v, %v\nwant %v", filter, have, err, want)
	}
}

func (s *misfortuneSuite) listing(t *testing.T) {
	user := createUser(t, s.users, "").ID
	var games []*misfortune.Game
	for i := range 5 {
		if games = append(games, s.create(t, user, epoch)); i != 3 {
			s.play(t, games[i], s.lose)
		}
	}
	foreign := s.create(t, createUser(t, s.users, "").ID, epoch)
	s.expectList(t, user, ports.MisfortuneFilter{Limit: 9}, games[4], games[3], games[2], games[1], games[0])
	s.expectList(t, user, ports.MisfortuneFilter{FinishedOnly: true, Limit: 2}, games[4], games[2])
	s.expectList(t, user, ports.MisfortuneFilter{FinishedOnly: true, Before: games[2].ID, Limit: 9}, games[1], games[0])
	s.expectList(t, user, ports.MisfortuneFilter{Before: games[0].ID, Limit: 9})
	s.expectList(t, user, ports.MisfortuneFilter{Before: foreign.ID, Limit: 9})
	s.expectList(t, 0, ports.MisfortuneFilter{Limit: 9})
}

func (s *misfortuneSuite) deletion(t *testing.T) {
	earlier := epoch.Add(-time.Microsecond)
	gone, kept := s.create(t, createUser(t, s.users, "").ID, earlier), s.create(t, createUser(t, s.users, "").ID, earlier)
	oldDemo, newDemo := s.create(t, 0, earlier), s.create(t, 0, epoch)
	s.play(t, gone, s.lose)
	expect.NoError(t, errors.Join(s.store.DeleteMisfortuneGames(t.Context(), gone.UserID), s.store.DeleteMisfortuneDemos(t.Context(), epoch)))
	s.expectGone(t, gone.UserID, gone.ID)
	s.expectGone(t, 0, oldDemo.ID)
	s.expectList(t, gone.UserID, ports.MisfortuneFilter{Limit: 9})
	s.expect(t, kept)
	s.expect(t, newDemo)
}
