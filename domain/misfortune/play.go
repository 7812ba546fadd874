package misfortune

import (
	"slices"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// The clock of a round.
const (
	// RoundTime is what the player is told.
	RoundTime = 30 * time.Second
	// GuessLimit is how long a guess counts, with room for the network.
	GuessLimit = 33 * time.Second
	// EarliestTimeout allows for a browser's timer that runs a little early.
	EarliestTimeout = 29 * time.Second
)

// The refusals of a move.
var (
	ErrGameNotFound = fault.New(fault.NotFound, "GAME_NOT_FOUND", "there is no such game")
	ErrGameOver     = fault.New(fault.Invalid, "GAME_OVER", "the game is over")
	ErrCardNotShown = fault.New(fault.NotFound, "CARD_NOT_SHOWN", "no round of this game showed that card")
	ErrRoundSettled = fault.New(fault.Invalid, "ROUND_SETTLED", "that round is already settled")
	ErrOtherRound   = fault.New(fault.Invalid, "OTHER_ROUND", "that round is neither running nor the next one")
	ErrTimeRemains  = fault.New(fault.Invalid, "TIME_REMAINS", "the round still has time left")
	ErrBadPosition  = fault.New(fault.Unprocessable, "POSITION_OUT_OF_RANGE", "position is out of range")
)

// Turn is an open round, as the player sees it.
type Turn struct {
	Card Face
	// Left is what remains of [RoundTime], and never negative.
	Left time.Duration
}

// Outcome is the answer to the move that settled a round.
type Outcome struct {
	// Card is the card won, and nil after a miss.
	Card *Card
	// Score is the count just after that round, whatever was played since.
	Score
}

// Next returns the open round, and deals one if there is none. A round past
// [GuessLimit] first counts as a miss. ok is false when the game is over; that
// miss may be what ended it, so the game must be saved in either case.
func (g *Game) Next(now time.Time) (_ Turn, ok bool) {
	round := g.openRound()
	if round != nil {
		if !round.lapsed(now) {
			return Turn{Card: round.Card.Face, Left: timeLeft(round.StartedAt, now)}, true
		}
		round.Result = TimedOut
	}
	if g.Score().Status != Ongoing {
		return Turn{}, false
	}
	card := g.Pile[0]
	g.Pile = g.Pile[1:]
	g.Rounds = append(g.Rounds, Round{Card: card, StartedAt: now, Result: Open})
	return Turn{Card: card.Face, Left: RoundTime}, true
}

// Deal is [Game.Next] for the round of this number, from 1, and no other. A
// request that was held up on its way thus starts no later round's clock, and
// costs no miss. A refusal changes nothing.
func (g *Game) Deal(number int64, now time.Time) (Turn, error) {
	if g.Score().Status != Ongoing {
		return Turn{}, ErrGameOver
	}
	dealt := int64(len(g.Rounds))
	open := g.openRound()
	isNext := open == nil && number == dealt+1
	isRunning := open != nil && number == dealt && !open.lapsed(now)
	if !isNext && !isRunning {
		return Turn{}, ErrOtherRound
	}
	turn, _ := g.Next(now)
	return turn, nil
}

// openRound returns nil between rounds.
func (g *Game) openRound() *Round {
	last := len(g.Rounds) - 1
	if last < 0 || g.Rounds[last].Result != Open {
		return nil
	}
	return &g.Rounds[last]
}

func (r *Round) lapsed(now time.Time) bool { return now.Sub(r.StartedAt) > GuessLimit }

// Left is what remains of [RoundTime], and 0 for a round that is settled.
func (r RoundView) Left(now time.Time) time.Duration {
	if r.Result != Open {
		return 0
	}
	return timeLeft(r.StartedAt, now)
}

func timeLeft(startedAt, now time.Time) time.Duration {
	// Another instance's clock may be ahead of this one.
	elapsed := max(now.Sub(startedAt), 0)
	return max(RoundTime-elapsed, 0)
}

// Guess settles the round of a card. position is the number of held cards that
// the player believes to have a lower index. Repeating the guess that settled
// a round gives the same outcome. A refusal changes nothing.
func (g *Game) Guess(cardID int64, position int, now time.Time) (Outcome, error) {
	hand := g.Hand()
	if position < 0 || position > len(hand) {
		return Outcome{}, ErrBadPosition.Saying("position must be from 0 to %d", len(hand))
	}
	number, round := g.roundOf(cardID)
	if round == nil {
		return Outcome{}, ErrCardNotShown
	}
	if round.Result != Open {
		if round.Result == TimedOut || round.Position != position {
			return Outcome{}, ErrRoundSettled
		}
		return g.outcomeOf(number), nil
	}
	round.Position = position
	right, _ := slices.BinarySearchFunc(hand, round.Card, byBadluck)
	switch {
	case round.lapsed(now):
		round.Result = Late
	case position == right:
		round.Result = Correct
	default:
		round.Result = Wrong
	}
	return g.outcomeOf(number), nil
}

// TimeOut settles the round of a card as a miss, from [EarliestTimeout] on. For
// a round that has already timed out it gives the same outcome. A refusal
// changes nothing.
func (g *Game) TimeOut(cardID int64, now time.Time) (Outcome, error) {
	number, round := g.roundOf(cardID)
	switch {
	case round == nil:
		return Outcome{}, ErrCardNotShown
	case round.Result != Open && round.Result != TimedOut:
		return Outcome{}, ErrRoundSettled
	case round.Result == Open && now.Sub(round.StartedAt) < EarliestTimeout:
		return Outcome{}, ErrTimeRemains
	}
	round.Result = TimedOut
	return g.outcomeOf(number), nil
}

// roundOf finds the round that showed a card, and its number from 1.
func (g *Game) roundOf(cardID int64) (int, *Round) {
	for i := range g.Rounds {
		if g.Rounds[i].Card.ID == cardID {
			return i + 1, &g.Rounds[i]
		}
	}
	return 0, nil
}

func (g *Game) outcomeOf(number int) Outcome {
	outcome := Outcome{Score: g.scoreAfter(number)}
	if round := g.Rounds[number-1]; round.Result == Correct {
		outcome.Card = &round.Card
	}
	return outcome
}
