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
	if len(cards) == 0 {
		_, err = w.Write(frame)
		return err
	}
	// Quotes inside a text are escaped, so this can only be the key.
	opening := []byte(`"cards":[`)
	start := bytes.Index(frame, opening) + len(opening)
	_, err = w.Write(frame[:start])
	if err != nil {
		return err
	}
	var list bytes.Buffer
	skip := len("[")
	for some := range slices.Chunk(cards, cardsAtOnce) {
		list.Reset()
		err = json.NewEncoder(&list).Encode(some)
		if err != nil {
			return err
		}
		// After the first list, the opening bracket becomes the comma between two.
		text := bytes.TrimSuffix(list.Bytes(), []byte("]\n"))
		text[0] = ','
		_, err = w.Write(text[skip:])
		if err != nil {
			return err
		}
		skip = 0
	}
	_, err = w.Write(frame[start:])
	return err
}
