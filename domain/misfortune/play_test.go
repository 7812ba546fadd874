package misfortune_test

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"reflect"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/baule-game/baule/domain/misfortune"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line may still choose another
	os.Exit(m.Run())
}

var start = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)

// newGame holds 20, 40 and 60, and will deal 50, 10, 90, 30 and 70.
func newGame(userID int64) *misfortune.Game {
	return &misfortune.Game{
		ID: 1, UserID: userID, StartedAt: start,
		Initial: []misfortune.Card{card(20), card(40), card(60)},
		Pile:    []misfortune.Card{card(50), card(10), card(90), card(30), card(70)},
	}
}

func play(t *testing.T, game *misfortune.Game, positions ...int) (last misfortune.Outcome) {
	t.Helper()
	for _, position := range positions {
		turn, ok := game.Next(start)
		if !ok {
			t.Fatal("the game ended early")
		}
		var err error
		if last, err = game.Guess(turn.Card.ID, position, start); err != nil {
			t.Fatal(err)
		}
	}
	return last
}

func TestEndings(t *testing.T) {
	for _, c := range []struct {
		name      string
		owner     int64
		positions []int
		want      misfortune.Score
	}{
		{"three right", ada, []int{2, 0, 5}, misfortune.Score{Cards: 6, Status: misfortune.Won}},
		{"three wrong", ada, []int{1, 1, 2}, misfortune.Score{Cards: 3, Misses: 3, Status: misfortune.Lost}},
		{"longest win", ada, []int{3, 1, 3, 1, 4}, misfortune.Score{Cards: 6, Misses: 2, Status: misfortune.Won}},
		{"longest loss", ada, []int{2, 0, 0, 0, 0}, misfortune.Score{Cards: 5, Misses: 3, Status: misfortune.Lost}},
		{"demo won", demo, []int{2}, misfortune.Score{Cards: 4, Status: misfortune.Won}},
		{"demo lost", demo, []int{0}, misfortune.Score{Cards: 3, Misses: 1, Status: misfortune.Lost}},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := newGame(c.owner)
			if got := play(t, game, c.positions...); got.Score != c.want || game.Score() != c.want {
				t.Errorf("got %+v, want %+v", got.Score, c.want)
			}
			if _, ok := game.Next(start); ok {
				t.Error("dealt a card after the end")
			}
		})
	}
}

func TestClock(t *testing.T) {
	dealt := func() *misfortune.Game {
		game := newGame(ada)
		game.Next(start)
		return game
	}
	limit := start.Add(33 * time.Second)
	if got, _ := dealt().Guess(50, 2, limit); got.Card == nil {
		t.Error("a guess at 33 s did not count")
	}
	if got, _ := dealt().Guess(50, 2, limit.Add(1)); got.Card != nil || got.Misses != 1 {
		t.Errorf("a guess after 33 s gave %+v", got)
	}
	if _, err := dealt().TimeOut(50, start.Add(29*time.Second-1)); !errors.Is(err, misfortune.ErrTimeRemains) {
		t.Errorf("a timeout before 29 s gave %v", err)
	}
	if got, err := dealt().TimeOut(50, start.Add(29*time.Second)); err != nil || got.Misses != 1 {
		t.Errorf("a timeout at 29 s gave %+v, %v", got, err)
	}

	game := dealt()
	for elapsed, left := range map[time.Duration]time.Duration{-2: 30, 0: 30, 12: 18, 30: 0, 33: 0} {
		if turn, _ := game.Next(start.Add(elapsed * time.Second)); turn.Card.ID != 50 || turn.Left != left*time.Second {
			t.Errorf("after %d s: card %d with %v left", elapsed, turn.Card.ID, turn.Left)
		}
	}
	if turn, _ := game.Next(limit.Add(1)); turn.Card.ID != 10 || turn.Left != 30*time.Second || game.Score().Misses != 1 {
		t.Errorf("after the limit: %+v, %+v", turn, game.Score())
	}
	game.Next(start.Add(time.Hour))
	if _, ok := game.Next(start.Add(2 * time.Hour)); ok || game.Score().Status != misfortune.Lost || len(game.Rounds) != 3 {
		t.Errorf("a third lapse left %+v", game.Score())
	}
}

func TestRefusals(t *testing.T) {
	game := newGame(ada)
	play(t, game, 2, 3) // 50 won, 10 lost
	game.Next(start)
	later := start.Add(time.Minute)
	game.Next(later) // 90 lapsed, 30 open
	guess := func(id int64, position int) error { _, err := game.Guess(id, position, later); return err }
	timeOut := func(id int64) error { _, err := game.TimeOut(id, later); return err }
	for name, c := range map[string][2]error{
		"negative position":        {guess(30, -1), misfortune.ErrBadPosition},
		"position past the hand":   {guess(30, 5), misfortune.ErrBadPosition},
		"an initial card":          {guess(20, 0), misfortune.ErrCardNotShown},
		"a card in the pile":       {guess(70, 0), misfortune.ErrCardNotShown},
		"timeout, unseen card":     {timeOut(70), misfortune.ErrCardNotShown},
		"another guess, won card":  {guess(50, 1), misfortune.ErrRoundSettled},
		"another guess, lost card": {guess(10, 0), misfortune.ErrRoundSettled},
		"guess after a lapse":      {guess(90, 0), misfortune.ErrRoundSettled},
		"timeout after a guess":    {timeOut(50), misfortune.ErrRoundSettled},
		"timeout after a lapse":    {timeOut(90), nil},
	} {
		if !errors.Is(c[0], c[1]) {
			t.Errorf("%s: got %v, want %v", name, c[0], c[1])
		}
	}
}

func TestAnyPlay(t *testing.T) {
	deck := deckOf(t, misfortune.MinCards)
	rapid.Check(t, func(t *rapid.T) {
		owner := rapid.SampledFrom([]int64{ada, ada, demo}).Draw(t, "owner")
		game := deck.NewGame(1, owner, start, rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0)))
		now := start
		var replays []func()
		move := func(do func() (misfortune.Outcome, error)) {
			before := game.Clone()
			first, err := do()
			if err != nil {
				if !reflect.DeepEqual(before, game) {
					t.Fatalf("%v changed the game", err)
				}
				return
			}
			replays = append(replays, func() {
				before := game.Clone()
				if again, err := do(); err != nil || !reflect.DeepEqual(first, again) || !reflect.DeepEqual(before, game) {
					t.Fatalf("first %+v, then %+v, %v", first, again, err)
				}
			})
		}
		anyCard := rapid.Int64Range(1, misfortune.MinCards)
		t.Repeat(map[string]func(*rapid.T){
			"wait": func(t *rapid.T) { now = now.Add(time.Duration(rapid.IntRange(0, 20).Draw(t, "s")) * time.Second) },
			"next": func(*rapid.T) { game.Next(now) },
			"guess": func(t *rapid.T) {
				id, position := anyCard.Draw(t, "card"), rapid.IntRange(-1, 7).Draw(t, "position")
				move(func() (misfortune.Outcome, error) { return game.Guess(id, position, now) })
			},
			"guess right": func(t *rapid.T) {
				turn, ok := game.Next(now)
				position := 0
				for _, held := range game.Hand() {
					if held.ID < turn.Card.ID {
						position++
					}
				}
				move(func() (misfortune.Outcome, error) { return game.Guess(turn.Card.ID, position, now) })
				if ok && game.Rounds[len(game.Rounds)-1].Result != misfortune.Correct {
					t.Fatal("the right position did not win")
				}
			},
			"timeout": func(t *rapid.T) {
				id := anyCard.Draw(t, "card")
				move(func() (misfortune.Outcome, error) { return game.TimeOut(id, now) })
			},
			"": func(t *rapid.T) {
				for _, replay := range replays {
					replay()
				}
				view, seen := game.View(), map[int64]bool{}
				for _, face := range view.Initial {
					seen[face.ID] = true
				}
				for i, round := range view.Rounds {
					if seen[round.Card.ID] || round.Result == misfortune.Open && i != len(view.Rounds)-1 {
						t.Fatalf("round %d is a repeat, or was left open", i+1)
					}
					seen[round.Card.ID] = true
				}
				if view.Cards != len(view.Hand) || view.Cards > 6 || view.Misses > 3 || view.Cards+view.Misses > 8 {
					t.Fatalf("score %+v", view.Score)
				}
			},
		})
	})
}

func ExampleGame_Guess() {
	game := newGame(ada) // holds the indexes 20, 40 and 60
	turn, _ := game.Next(start)
	outcome, _ := game.Guess(turn.Card.ID, 2, start.Add(5*time.Second))
	fmt.Println(outcome.Card.Badluck, outcome.Cards, outcome.Status)
	// Output: 50 4 ongoing
}
