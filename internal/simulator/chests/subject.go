package chests

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baule-game/baule/domain"
)

// Subject is the chest under study.
type Subject struct {
	// Source names the catalog for people.
	Source  string
	Catalog *domain.Catalog
	Chest   *domain.Chest
	// Want, if set, is what players open for. Otherwise it is one copy of every card.
	Want *Want
}

// NewSubject picks a chest of the catalog: the first, if chestID is empty.
func NewSubject(source string, catalog *domain.Catalog, chestID string) (Subject, error) {
	var ids []string
	for _, chest := range catalog.Chests() {
		if chestID == "" || chest.ID() == chestID {
			return Subject{Source: source, Catalog: catalog, Chest: chest}, nil
		}
		ids = append(ids, chest.ID())
	}
	return Subject{}, fmt.Errorf("%s has no chest %q: it has %.300s", source, chestID, strings.Join(ids, ", "))
}

// Want is some draws of one card or, if Card is empty, some slots of exactly one rarity.
type Want struct {
	Card   string `json:"card,omitempty"`
	Rarity string `json:"rarity"`
	Copies int    `json:"copies"`
}

// Wanting reads a card's id or a rarity's, and then perhaps a number, as in frost-queen:7.
// A card goes before a rarity of the same id.
func (s Subject) Wanting(text string) (Subject, error) {
	want, found := s.findWant(text)
	if colon := strings.LastIndex(text, ":"); !found && colon >= 0 {
		copies, err := strconv.Atoi(text[colon+1:])
		if err != nil || copies < 1 || copies > domain.MaxCopies {
			return s, fmt.Errorf("--want %.80q: the copies after the colon must be a number from 1 to %d", text, domain.MaxCopies)
		}
		text = text[:colon]
		want, found = s.findWant(text)
		want.Copies = copies
	}
	if !found {
		return s, fmt.Errorf("chest %q of %s gives no card and no rarity with the id %.80q: %s", s.Chest.ID(), s.Source, text, s.whereToFind(text))
	}
	most := s.rarity(want.Rarity).MostCopies()
	if want.Card != "" && want.Copies > most && s.Chest.Spec().Duplicates != domain.DuplicatesAllowed {
		return s, fmt.Errorf("chest %q never gives %s more often than its max_copies, which is %d", s.Chest.ID(), want.Card, most)
	}
	s.Want = &want
	return s, nil
}

func (s Subject) findWant(id string) (want Want, found bool) {
	pools := s.Chest.Pools()
	if i := slices.IndexFunc(pools, func(pool domain.Pool) bool { return pool.Has(id) }); i >= 0 {
		return Want{Card: id, Rarity: pools[i].Rarity.ID, Copies: 1}, true
	}
	found = slices.ContainsFunc(s.Chest.Drops(), func(drop domain.Drop) bool { return drop.Rarity.ID == id && drop.PerOpen > 0 })
	return Want{Rarity: id, Copies: 1}, found
}

// whereToFind helps with an id that the chest does not give.
func (s Subject) whereToFind(id string) string {
	for _, chest := range s.Catalog.Chests() {
		if _, found := (Subject{Chest: chest}).findWant(id); found {
			return "try --chest " + chest.ID()
		}
	}
	var ids []string
	for _, rarity := range s.Catalog.Rarities() {
		ids = append(ids, rarity.ID)
	}
	return "the rarities are " + strings.Join(ids, ", ")
}

func (s Subject) rarity(id string) domain.Rarity {
	rarities := s.Catalog.Rarities()
	return rarities[slices.IndexFunc(rarities, func(rarity domain.Rarity) bool { return rarity.ID == id })]
}

// slotsPerOpen is a mean, since a variant can have more slots than the chest, or fewer.
func (s Subject) slotsPerOpen() (slots float64) {
	if len(s.Chest.Spec().Variants) == 0 {
		return float64(s.Chest.Slots())
	}
	for _, drop := range s.Chest.Drops() {
		slots += drop.PerOpen
	}
	return slots
}

func (s Subject) countCards() (cards int) {
	for _, pool := range s.Chest.Pools() {
		cards += pool.Size
	}
	return cards
}

// isMetBy counts a draw even if it converts, as the exact figures do.
func (w *Want) isMetBy(slot *domain.Slot) bool {
	switch {
	case w.Card == "":
		return slot.Rarity == w.Rarity
	case slot.Card != nil:
		return slot.Card.ID == w.Card
	default:
		return slot.Drawn != nil && slot.Drawn.ID == w.Card
	}
}

func (w *Want) String() string {
	switch {
	case w.Card == "" && w.Copies == 1:
		return "a slot of " + w.Rarity
	case w.Card == "":
		return fmt.Sprintf("%d slots of %s", w.Copies, w.Rarity)
	case w.Copies == 1:
		return w.Card
	default:
		return fmt.Sprintf("%d copies of %s", w.Copies, w.Card)
	}
}
