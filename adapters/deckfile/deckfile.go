// Package deckfile reads a deck of Gioco della Sfortuna from YAML, JSON or a
// table, with its pictures. docs/misfortune.md describes the format.
package deckfile

import (
	"errors"
	"io/fs"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"github.com/baule-game/baule/content"
	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/internal/datafile"
)

// Load reads the deck at path. Pictures are looked for from its folder, and then
// among the built-in ones. The error lists every problem by line.
func Load(path string) (*misfortune.Deck, error) {
	deck, _, err := LoadWithWarnings(path)
	return deck, err
}

// LoadWithWarnings is [Load], and also says what it assumed about the file or left out of it.
func LoadWithWarnings(path string) (deck *misfortune.Deck, warnings []string, err error) {
	data, err := datafile.ReadFile(path)
	if err != nil {
		return nil, nil, err
	}
	var problems datafile.Problems
	deck, err = read(path, data, &problems, func(image string) ([]byte, error) {
		file := image
		if !filepath.IsAbs(file) {
			file = filepath.Join(filepath.Dir(path), file)
		}
		data, err := datafile.ReadFile(file)
		if errors.Is(err, fs.ErrNotExist) {
			if builtIn, missing := content.Deck.ReadFile(image); missing == nil {
				return builtIn, nil
			}
		}
		return data, err
	})
	return deck, problems.Warnings, err
}

// Default returns the deck that is built in.
func Default() *misfortune.Deck { return builtIn() }

var builtIn = sync.OnceValue(func() *misfortune.Deck {
	data, _ := content.Deck.ReadFile("deck.yaml")
	deck, err := read("deck.yaml", data, new(datafile.Problems), content.Deck.ReadFile)
	if err != nil {
		panic(err)
	}
	return deck
})

// entry is a card as written.
type entry struct {
	Name    string  `json:"name"`
	Italian string  `json:"name_it,omitempty"`
	Badluck float64 `json:"badluck"`
	Image   string  `json:"image,omitempty"`
}

var table = datafile.Table{
	Of:      "cards",
	MaxRows: misfortune.MaxCards,
	Columns: []datafile.Column{
		{Name: "name", Aliases: []string{"name_en", "card name", "mishap"}},
		{Name: "name_it", Aliases: []string{"italian name", "italian"}, Optional: true},
		{Name: "badluck", Aliases: []string{"misfortune index"}, Number: true},
		{Name: "image", Aliases: []string{"card image", "images", "picture"}, Optional: true},
	},
	IsRow: func(cells []string) bool {
		_, err := datafile.ParseDecimal(cells[2])
		return err == nil && strings.ContainsFunc(cells[0], unicode.IsLetter)
	},
}

// listing is the cards of a file in either format.
type listing struct {
	entries []entry
	// complete is false if some cards could not be read.
	complete bool
	// report puts a problem on the line of a card's field, unless that field
	// could not be read and so has a problem already.
	report func(card int, field, message string)
}

func read(name string, data []byte, problems *datafile.Problems, open func(image string) ([]byte, error)) (*misfortune.Deck, error) {
	readListing := readDocument
	if datafile.IsTable(name) {
		readListing = readTable
	}
	list := readListing(name, data, problems)
	album := album{open: open, paths: map[string]string{}}
	cards := make([]misfortune.Card, len(list.entries))
	for i, entry := range list.entries {
		card := &cards[i]
		card.Badluck, card.Names = entry.Badluck, map[string]string{}
		for language, name := range map[string]string{misfortune.DefaultLanguage: entry.Name, "it": entry.Italian} {
			// A cell or a YAML block may wrap its text.
			if name = strings.Join(strings.Fields(name), " "); name != "" {
				card.Names[language] = name
			}
		}
		var err error
		if card.Image, err = album.add(entry.Image); err != nil {
			list.report(i, "image", err.Error())
			card.Image, _ = album.add("")
		}
	}
	deck, err := misfortune.NewDeck(cards, album.pictures)
	if broken, ok := errors.AsType[*misfortune.DeckError](err); ok {
		for _, p := range broken.Problems {
			if p.Card >= 0 {
				list.report(p.Card, strings.TrimSuffix(p.Field, "_"+misfortune.DefaultLanguage), p.Message)
			} else if list.complete {
				problems.Add(name, 0, "%s", p.Message)
			}
		}
	}
	if problems.Len() > 0 {
		return nil, problems.Err()
	}
	return deck, err
}

func readDocument(name string, data []byte, problems *datafile.Problems) listing {
	doc := datafile.ParseDocument(name, data, problems)
	if doc == nil {
		return listing{}
	}
	var file struct {
		Cards datafile.Value `json:"cards"`
	}
	doc.Decode(&file)
	if file.Cards.Len() > misfortune.MaxCards {
		file.Cards.Fail("the deck has %d cards, over the limit of %d", file.Cards.Len(), misfortune.MaxCards)
		return listing{}
	}
	list := listing{report: func(card int, field, message string) {
		doc.Report([]string{"cards", strconv.Itoa(card), field}, message)
	}}
	file.Cards.Decode(&list.entries)
	list.complete = len(list.entries) > 0 || problems.Len() == 0
	return list
}

func readTable(name string, data []byte, problems *datafile.Problems) listing {
	_, rows, complete := table.Read(name, data, problems)
	unread := make([]bool, len(rows))
	list := listing{entries: make([]entry, len(rows)), complete: complete, report: func(card int, field, message string) {
		if field != "badluck" || !unread[card] {
			problems.Add(name, rows[card].Line, "%s", message)
		}
	}}
	for i, row := range rows {
		badluck, err := datafile.ParseDecimal(row.Cells[2])
		if unread[i] = err != nil; row.Cells[2] == "" {
			problems.Add(name, row.Line, "badluck is missing")
		} else if err != nil {
			problems.Add(name, row.Line, "badluck: %v", err)
		}
		list.entries[i] = entry{Name: row.Cells[0], Italian: row.Cells[1], Badluck: badluck, Image: row.Cells[3]}
	}
	return list
}
