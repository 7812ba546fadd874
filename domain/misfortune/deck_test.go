package misfortune_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/baule-game/baule/domain/misfortune"
)

const ada, demo = 7, 0

var pictures = []misfortune.Picture{{Path: "cards/a.svg"}}

// card returns a card whose id is its index.
func card(badluck int) misfortune.Card {
	return misfortune.Card{
		Face:    misfortune.Face{ID: int64(badluck), Names: map[string]string{"en": fmt.Sprint("mishap ", badluck)}, Image: "cards/a.svg"},
		Badluck: float64(badluck),
	}
}

func cards(n int) []misfortune.Card {
	list := make([]misfortune.Card, n)
	for i := range list {
		list[i] = card(i + 1)
	}
	return list
}

func deckOf(t testing.TB, n int) *misfortune.Deck {
	t.Helper()
	deck, err := misfortune.NewDeck(cards(n), pictures)
	if err != nil {
		t.Fatal(err)
	}
	return deck
}

func TestNewDeckNamesEachProblem(t *testing.T) {
	for want, spoil := range map[string]func(*misfortune.Card){
		"card 3: badluck is 0.99, out of the range 1 to 100":   func(c *misfortune.Card) { c.Badluck = 0.99 },
		"card 3: badluck is 100.01, out of the range 1 to 100": func(c *misfortune.Card) { c.Badluck = 100.01 },
		"card 3: badluck is NaN":                               func(c *misfortune.Card) { c.Badluck = math.NaN() },
		`card 3: badluck 1 is already that of "mishap 1"`:      func(c *misfortune.Card) { c.Badluck = 1 },
		"card 3: name is missing":                              func(c *misfortune.Card) { c.Names = nil },
		"card 3: name_it is empty":                             func(c *misfortune.Card) { c.Names["it"] = " " },
		`card 3: "i1t" is not a language code`:                 func(c *misfortune.Card) { c.Names["i1t"] = "x" },
		`card 3: the name "MISHAP 2" is repeated`:              func(c *misfortune.Card) { c.Names["en"] = "MISHAP 2" },
		"has a control character":                              func(c *misfortune.Card) { c.Names["en"] = "a\x00" },
		"is not UTF-8":                                         func(c *misfortune.Card) { c.Names["en"] = "a\xff" },
		"longer than 200 characters":                           func(c *misfortune.Card) { c.Names["en"] = strings.Repeat("è", 201) },
		`card 3: image "" is not among the pictures`:           func(c *misfortune.Card) { c.Image = "" },
	} {
		list := cards(8)
		spoil(&list[2])
		_, err := misfortune.NewDeck(list, pictures)
		if bad, ok := errors.AsType[*misfortune.DeckError](err); !ok || len(bad.Problems) != 1 || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want only %q", err, want)
		}
	}
	if _, err := misfortune.NewDeck(cards(7), pictures); err == nil || err.Error() != "the deck has 7 cards, and needs from 8 to 1000" {
		t.Errorf("7 cards: %v", err)
	}
	deckOf(t, 100)
}

func TestNameFallsBack(t *testing.T) {
	both := misfortune.Face{Names: map[string]string{"en": "rain", "it": "pioggia", "de": "Regen"}}
	noEnglish := misfortune.Face{Names: map[string]string{"it": "pioggia", "pt": "chuva"}}
	got := []string{both.Name("fr", "it", "en"), both.Name("fr"), both.Name(), noEnglish.Name("en")}
	if want := "pioggia rain rain pioggia"; strings.Join(got, " ") != want {
		t.Errorf("got %q, want %s", got, want)
	}
}

func TestEveryCardIsAsLikelyInEveryPlace(t *testing.T) {
	const size, games = 10, 20000
	deck, source := deckOf(t, size), rand.New(rand.NewPCG(1, 2))
	var counts [5][size]float64
	for range games {
		game := deck.NewGame(1, ada, start, source)
		for place, card := range game.Pile {
			counts[place][card.ID-1]++
		}
	}
	for place, seen := range counts {
		var chi float64
		for _, n := range seen {
			chi += math.Pow(n-games/size, 2) / (games / size)
		}
		if chi > 27.9 { // 9 degrees of freedom, p = 0.001
			t.Errorf("round %d: chi-square %.1f for %v", place+1, chi, seen)
		}
	}
}
