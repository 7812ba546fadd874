// Package misfortune holds the rules of Gioco della Sfortuna, in which a player
// orders mishaps by how bad they are.
//
// [Deck.NewGame] draws every card that a game can need, so a [Game] does not
// depend on its deck afterwards. Nothing here reads a clock: the time is passed in.
package misfortune

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
)

// DefaultLanguage names a card for a player whose own languages it lacks.
const DefaultLanguage = "en"

// Face is what a player may see of a card that is not in their hand.
type Face struct {
	// ID is random, so that it says nothing of the index.
	ID int64
	// Names has the card's name by lower-case language code, such as "it". Read only.
	Names map[string]string
	// Image is the path of the card's [Picture].
	Image string
}

// Card is one mishap.
type Card struct {
	Face
	// Badluck is the misfortune index, from [MinBadluck] to [MaxBadluck].
	Badluck float64
}

// Name returns the name in the first of the languages that the card has, else
// in [DefaultLanguage], else in any.
func (f Face) Name(languages ...string) string {
	for _, language := range languages {
		if name, ok := f.Names[language]; ok {
			return name
		}
	}
	if name, ok := f.Names[DefaultLanguage]; ok || len(f.Names) == 0 {
		return name
	}
	return f.Names[slices.Min(slices.Collect(maps.Keys(f.Names)))]
}

// Fingerprint is the same for cards that differ in nothing but their id. Whoever
// sees it can work out the index, so it is for stores alone.
func (c Card) Fingerprint() string {
	text := fmt.Appendf(nil, "%g %+q", c.Badluck, c.Image)
	for _, language := range slices.Sorted(maps.Keys(c.Names)) {
		text = fmt.Appendf(text, " %+q %+q", language, c.Names[language])
	}
	sum := sha256.Sum256(text)
	return hex.EncodeToString(sum[:])
}

func byBadluck(a, b Card) int { return cmp.Compare(a.Badluck, b.Badluck) }
