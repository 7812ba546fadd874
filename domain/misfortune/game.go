package misfortune

import (
	"slices"
	"time"
)

// The size of a game.
const (
	InitialCards = 3
	CardsToWin   = 6
	MissesToLose = 3

	maxRounds = (CardsToWin - InitialCards) + MissesToLose - 1
)

// Status is how a game stands.
type Status string

// The statuses.
const (
	Ongoing Status = "ongoing"
	Won     Status = "won"
	Lost    Status = "lost"
)

// Result is how a round ended.
type Result string

// The results. All after Correct are misses.
const (
	Open     Result = "open" // not settled yet
	Correct  Result = "correct"
	Wrong    Result = "wrong"
	Late     Result = "late"    // a guess came after the limit
	TimedOut Result = "timeout" // no guess came
)

// Round is one card shown to the player.
type Round struct {
	Card      Card
	StartedAt time.Time
	Result    Result
	// Position is the player's guess, or 0 if there was none.
	Position int
}

// Game is one game or demo. Its fields are exported for stores, and hold
// indexes that the player must not see: show only what its methods return.
type Game struct {
	ID int64
	// UserID is the player, and 0 for a demo.
	UserID    int64
	StartedAt time.Time
	// Initial is the first hand, sorted by index.
	Initial []Card
	// Rounds are those dealt so far. Only the last can be open.
	Rounds []Round
	// Pile holds the cards of the rounds to come, in order.
	Pile []Card
}

// IsDemo reports whether the game has no player, and so lasts one round.
func (g *Game) IsDemo() bool { return g.UserID == 0 }

// Clone returns a copy that can be played without changing g.
func (g *Game) Clone() *Game {
	c := *g
	c.Initial, c.Rounds, c.Pile = slices.Clone(g.Initial), slices.Clone(g.Rounds), slices.Clone(g.Pile)
	return &c
}

// Hand returns the cards held, sorted by index.
func (g *Game) Hand() []Card {
	hand := append(make([]Card, 0, CardsToWin), g.Initial...)
	for _, round := range g.Rounds {
		if round.Result == Correct {
			hand = append(hand, round.Card)
		}
	}
	slices.SortFunc(hand, byBadluck)
	return hand
}

// Score is the count of a game after some round.
type Score struct {
	Cards  int
	Misses int
	Status Status
}

// Score returns the present count.
func (g *Game) Score() Score { return g.scoreAfter(len(g.Rounds)) }

func (g *Game) scoreAfter(rounds int) Score {
	score := Score{Cards: len(g.Initial), Status: Ongoing}
	for _, round := range g.Rounds[:rounds] {
		if round.Result == Correct {
			score.Cards++
		} else if round.Result != Open {
			score.Misses++
		}
	}
	cardsToWin, missesToLose := CardsToWin, MissesToLose
	if g.IsDemo() {
		cardsToWin, missesToLose = InitialCards+1, 1
	}
	if score.Cards >= cardsToWin {
		score.Status = Won
	} else if score.Misses >= missesToLose {
		score.Status = Lost
	}
	return score
}

// View is all that a player may know of a game: no index outside the hand, and
// nothing of the pile.
type View struct {
	ID        int64
	StartedAt time.Time
	Score
	// Hand is sorted by index.
	Hand    []Card
	Initial []Face
	Rounds  []RoundView
}

// RoundView is a [Round] without its card's index.
type RoundView struct {
	Card      Face
	StartedAt time.Time
	Result    Result
	Position  int
}

// View returns the player's side of the game.
func (g *Game) View() View {
	view := View{ID: g.ID, StartedAt: g.StartedAt, Score: g.Score(), Hand: g.Hand()}
	for _, card := range g.Initial {
		view.Initial = append(view.Initial, card.Face)
	}
	for _, r := range g.Rounds {
		view.Rounds = append(view.Rounds, RoundView{Card: r.Card.Face, StartedAt: r.StartedAt, Result: r.Result, Position: r.Position})
	}
	return view
}
