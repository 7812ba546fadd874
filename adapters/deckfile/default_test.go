package deckfile_test

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"testing"

	"github.com/baule-game/baule/adapters/deckfile"
	"github.com/baule-game/baule/domain/misfortune"
)

func sortedDefault() []misfortune.Card {
	return slices.SortedFunc(slices.Values(deckfile.Default().Cards()), func(a, b misfortune.Card) int { return cmp.Compare(a.Badluck, b.Badluck) })
}

func TestDefaultDeck(t *testing.T) {
	cards := sortedDefault()
	if pictures := len(deckfile.Default().Pictures()); len(cards) < 60 || pictures != len(cards) {
		t.Errorf("%d cards with %d pictures", len(cards), pictures)
	}
	for i, card := range cards {
		if card.Names["en"] == "" || card.Names["it"] == "" || card.Names["en"] == card.Names["it"] {
			t.Errorf("%v lacks a language", card.Names)
		}
		if i > 0 && card.Badluck-cards[i-1].Badluck < 0.5 {
			t.Errorf("%q is within 0.5 of the card before", card.Name())
		}
	}
}

func TestDefaultPicturesDoNotHintAtTheIndex(t *testing.T) {
	drawings := map[string]string{}
	onlyShapes := regexp.MustCompile(`^(</?(svg|g|path|rect|circle|ellipse)( (xmlns|viewBox|transform|d|[cr]?[xy]|r|width|height|fill|stroke[a-z-]*)="[^"]*")*/?>\n)+$`)
	for _, picture := range deckfile.Default().Pictures() {
		if drawings[picture.Path] = string(picture.Data); !onlyShapes.Match(picture.Data) {
			t.Errorf("%s has more than shapes", picture.Path)
		}
	}
	background := regexp.MustCompile(`<rect[^>]*>`)
	for clue, of := range map[string]func(a, b string) int{
		"path": cmp.Compare[string],
		"size": func(a, b string) int { return len(drawings[a]) - len(drawings[b]) },
		"background": func(a, b string) int {
			return cmp.Compare(background.FindString(drawings[a]), background.FindString(drawings[b]))
		},
	} {
		// How often the clue orders a pair of cards rightly; a coin gets half.
		var right, pairs float64
		cards := sortedDefault()
		for i, lower := range cards {
			for _, higher := range cards[i+1:] {
				right += float64(1+cmp.Compare(of(higher.Image, lower.Image), 0)) / 2
				pairs++
			}
		}
		if share := right / pairs; math.Abs(share-0.5) > 0.12 {
			t.Errorf("a picture's %s orders %.0f%% of pairs", clue, 100*share)
		} else {
			t.Log(clue, share)
		}
	}
}
