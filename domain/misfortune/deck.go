package misfortune

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"
)

// Limits of a deck.
const (
	MinBadluck = 1.0
	MaxBadluck = 100.0
	// MinCards is what the longest game uses.
	MinCards = InitialCards + maxRounds
	MaxCards = 1000

	maxNameLength = 200
)

// Source supplies random numbers. A *rand.Rand of math/rand/v2 is one.
type Source interface {
	// Uint64N returns a uniform number from 0 to n-1. n is never 0.
	Uint64N(n uint64) uint64
}

// Problem is one thing wrong with a deck.
type Problem struct {
	// Card is the card's place in the list, from 0, or -1 for the deck as a whole.
	Card int
	// Field is "badluck", "image", "name" or "name_" and a language.
	Field   string
	Message string
}

// DeckError lists everything wrong with a deck.
type DeckError struct {
	Problems []Problem
}

func (e *DeckError) Error() string {
	lines := make([]string, len(e.Problems))
	for i, p := range e.Problems {
		if lines[i] = p.Message; p.Card >= 0 {
			lines[i] = fmt.Sprintf("card %d: %s", p.Card+1, p.Message)
		}
	}
	return strings.Join(lines, "\n")
}

// Deck is a checked set of cards.
type Deck struct {
	cards    []Card
	pictures []Picture
}

// NewDeck checks the cards, each of which needs one of the pictures. Its error is a [*DeckError].
func NewDeck(cards []Card, pictures []Picture) (*Deck, error) {
	c := deckChecker{indexes: map[float64]string{}, names: map[[2]string]bool{}}
	if n := len(cards); n < MinCards || n > MaxCards {
		c.report(-1, "", "the deck has %d cards, and needs from %d to %d", n, MinCards, MaxCards)
	}
	for i, card := range cards[:min(len(cards), MaxCards)] {
		c.checkNames(i, card)
		c.checkBadluck(i, card)
		if !slices.ContainsFunc(pictures, func(p Picture) bool { return p.Path == card.Image }) {
			c.report(i, "image", "image %.70q is not among the pictures", card.Image)
		}
	}
	if len(c.problems) > 0 {
		return nil, &DeckError{Problems: c.problems}
	}
	return &Deck{cards: slices.Clone(cards), pictures: slices.Clone(pictures)}, nil
}

// Cards lists the deck.
func (d *Deck) Cards() []Card { return slices.Clone(d.cards) }

// Pictures lists the cards' pictures. Their data is read only.
func (d *Deck) Pictures() []Picture { return slices.Clone(d.pictures) }

// NewGame starts a game for a player, or a demo if userID is 0.
func (d *Deck) NewGame(id, userID int64, now time.Time, source Source) *Game {
	game := &Game{ID: id, UserID: userID, StartedAt: now}
	drawn := make([]Card, 0, MinCards)
	size := MinCards
	if game.IsDemo() {
		size = InitialCards + 1
	}
	// A Fisher-Yates shuffle that stops early, and notes its swaps instead of copying the deck.
	swapped := make(map[int]int, size)
	at := func(place int) int {
		if other, ok := swapped[place]; ok {
			return other
		}
		return place
	}
	for i := range size {
		j := i + int(source.Uint64N(uint64(len(d.cards)-i)))
		drawn = append(drawn, d.cards[at(j)])
		swapped[j] = at(i)
	}
	game.Initial, game.Pile = slices.Clip(drawn[:InitialCards]), drawn[InitialCards:]
	slices.SortFunc(game.Initial, byBadluck)
	return game
}

// deckChecker collects problems, so that a designer sees all of them at once.
type deckChecker struct {
	problems []Problem
	indexes  map[float64]string
	names    map[[2]string]bool
}

func (c *deckChecker) report(card int, field, format string, args ...any) {
	c.problems = append(c.problems, Problem{Card: card, Field: field, Message: fmt.Sprintf(format, args...)})
}

func (c *deckChecker) checkNames(i int, card Card) {
	if len(card.Names) == 0 {
		c.report(i, "name", "name is missing")
	}
	for _, language := range slices.Sorted(maps.Keys(card.Names)) {
		name, field := card.Names[language], "name_"+language
		key := [2]string{language, strings.ToLower(name)}
		switch {
		case len(language) < 2 || len(language) > 3 || strings.Trim(language, "abcdefghijklmnopqrstuvwxyz") != "":
			c.report(i, field, "%.20q is not a language code such as en or it", language)
		case strings.TrimSpace(name) == "":
			c.report(i, field, "%s is empty", field)
		case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
			c.report(i, field, "the name %.70q has a control character or is not UTF-8", name)
		case utf8.RuneCountInString(name) > maxNameLength:
			c.report(i, field, "the name %.40q… is longer than %d characters", name, maxNameLength)
		case c.names[key]:
			c.report(i, field, "the name %.70q is repeated", name)
		}
		c.names[key] = true
	}
}

func (c *deckChecker) checkBadluck(i int, card Card) {
	other, taken := c.indexes[card.Badluck]
	switch {
	case taken:
		c.report(i, "badluck", "badluck %v is already that of %.70q: no two cards may share it", card.Badluck, other)
	case card.Badluck >= MinBadluck && card.Badluck <= MaxBadluck:
		c.indexes[card.Badluck] = card.Name()
	default:
		c.report(i, "badluck", "badluck is %v, out of the range %v to %v", card.Badluck, MinBadluck, MaxBadluck)
	}
}
