package domain

import (
	"encoding/binary"
	"encoding/json"
	"iter"
	"maps"
	"slices"
	"strings"
)

// A [List], [Texts] and [Amounts] each keep their content in one string. So they
// cannot change, and == compares their content, also inside a [Card] or a [Wallet].

// appendPart adds a text to such a string, after its length.
func appendPart(packed []byte, text string) []byte {
	packed = binary.BigEndian.AppendUint32(packed, uint32(len(text)))
	return append(packed, text...)
}

// cutPart takes the first text off such a string.
func cutPart(packed string) (text, rest string) {
	const lengthBytes = 4
	end := lengthBytes + int(binary.BigEndian.Uint32([]byte(packed[:lengthBytes])))
	return packed[lengthBytes:end], packed[end:]
}

// List is a list of texts that cannot change. The zero value is empty.
type List struct{ packed string }

// ListOf returns a list of the items.
func ListOf(items ...string) List {
	var packed []byte
	for _, item := range items {
		packed = appendPart(packed, item)
	}
	return List{string(packed)}
}

// All yields the items in order.
func (l List) All() iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := l.packed; rest != ""; {
			var item string
			item, rest = cutPart(rest)
			if !yield(item) {
				return
			}
		}
	}
}

// IsZero reports whether the list is empty.
func (l List) IsZero() bool { return l.packed == "" }

// MarshalJSON writes an array.
func (l List) MarshalJSON() ([]byte, error) {
	return json.Marshal(slices.AppendSeq([]string{}, l.All()))
}

// UnmarshalJSON reads an array.
func (l *List) UnmarshalJSON(data []byte) error {
	var items []string
	err := json.Unmarshal(data, &items)
	*l = ListOf(items...)
	return err
}

// Texts is a map of texts that cannot change. The zero value is empty.
type Texts struct{ packed string }

// TextsOf returns a copy of texts.
func TextsOf(texts map[string]string) Texts {
	var packed []byte
	for _, key := range slices.Sorted(maps.Keys(texts)) {
		packed = appendPart(packed, key)
		packed = appendPart(packed, texts[key])
	}
	return Texts{string(packed)}
}

// All yields each key and its text, by the bytes of the keys.
func (t Texts) All() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for rest := t.packed; rest != ""; {
			var key, text string
			key, rest = cutPart(rest)
			text, rest = cutPart(rest)
			if !yield(key, text) {
				return
			}
		}
	}
}

// Get returns the text under key, or "".
func (t Texts) Get(key string) string {
	for candidate, text := range t.All() {
		if candidate == key {
			return text
		}
	}
	return ""
}

// In picks among names by language. For "pt-BR" it takes that name, or else the one
// under "pt", or else fallback.
func (t Texts) In(language, fallback string) string {
	for language != "" {
		name := t.Get(language)
		if name != "" {
			return name
		}
		language = language[:max(0, strings.LastIndexByte(language, '-'))]
	}
	return fallback
}

// IsZero reports whether the map is empty.
func (t Texts) IsZero() bool { return t.packed == "" }

// MarshalJSON writes an object.
func (t Texts) MarshalJSON() ([]byte, error) { return json.Marshal(maps.Collect(t.All())) }

// UnmarshalJSON reads an object.
func (t *Texts) UnmarshalJSON(data []byte) error {
	var texts map[string]string
	err := json.Unmarshal(data, &texts)
	*t = TextsOf(texts)
	return err
}
