package domain

import (
	"bytes"
	"encoding/json"
	"io"
	"slices"
)

// WriteJSON writes what json.Marshal gives, without holding all the cards' text at once.
func (s CatalogSpec) WriteJSON(w io.Writer) error {
	const cardsAtOnce = 500
	cards := s.Cards
	s.Cards = cards[:0]
	frame, err := json.Marshal(s)
	if err != nil {
		return err
	}
	// Quotes inside a text are escaped, so this can only be the key.
	opening := []byte(`"cards":[`)
	start := bytes.Index(frame, opening) + len(opening)
	pending, rest := frame[:start], frame[start:]
	for some := range slices.Chunk(cards, cardsAtOnce) {
		list, err := json.Marshal(some)
		if err != nil {
			return err
		}
		_, err = w.Write(slices.Concat(pending, list[1:len(list)-1]))
		if err != nil {
			return err
		}
		pending = []byte(",")
	}
	if len(cards) == 0 {
		rest = frame
	}
	_, err = w.Write(rest)
	return err
}
