// Package jsonstream writes JSON that is too large to hold: the same bytes as
// encoding/json gives, a part at a time.
package jsonstream

import (
	"bytes"
	"context"
	"encoding/json"
	"io"
	"iter"
	"maps"
	"slices"
)

// Part is a value that is read from the store only as it is written.
type Part func(io.Writer) error

// MarshalJSON serves a part that [Write] did not find, deep in another value.
func (p Part) MarshalJSON() ([]byte, error) {
	var whole bytes.Buffer
	err := p(&whole)
	return whole.Bytes(), err
}

// Write encodes value. It streams each [Part] that it reaches through maps.
func Write(w io.Writer, value any) error {
	switch value := value.(type) {
	case Part:
		return value(w)
	case map[string]any:
		if len(value) > 0 {
			return writeObject(w, value)
		}
	}
	encoded, err := json.Marshal(value)
	if err != nil {
		return err
	}
	_, err = w.Write(encoded)
	return err
}

func writeObject(w io.Writer, fields map[string]any) error {
	separator := "{"
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		quoted, _ := json.Marshal(name) // a string always encodes
		_, err := io.WriteString(w, separator+string(quoted)+":")
		if err != nil {
			return err
		}
		err = Write(w, fields[name])
		if err != nil {
			return err
		}
		separator = ","
	}
	_, err := io.WriteString(w, "}")
	return err
}

// List is one array of all the items in pages. Each page is one write, so that a
// writer that blocks knows how much memory it is holding up.
func List[T any](pages iter.Seq2[[]T, error]) Part {
	return func(w io.Writer) error {
		separator := byte('[')
		for page, err := range pages {
			if err != nil {
				return err
			}
			if len(page) == 0 {
				continue
			}
			encoded, err := json.Marshal(page)
			if err != nil {
				return err
			}
			encoded[0], separator = separator, ','
			_, err = w.Write(encoded[:len(encoded)-1])
			if err != nil {
				return err
			}
		}
		end := "]"
		if separator == '[' {
			end = "[]"
		}
		_, err := io.WriteString(w, end)
		return err
	}
}

// InPages groups items for [List]. A page is valid until the next one.
func InPages[T any](items iter.Seq[T]) iter.Seq2[[]T, error] {
	const pageSize = 100
	return func(yield func([]T, error) bool) {
		var page []T
		for item := range items {
			page = append(page, item)
			if len(page) < pageSize {
				continue
			}
			if !yield(page, nil) {
				return
			}
			page = page[:0]
		}
		yield(page, nil)
	}
}

type writtenAtOnceKey struct{}

// WrittenAtOnce promises [Export] that its result goes straight to [Write].
func WrittenAtOnce(ctx context.Context) context.Context {
	return context.WithValue(ctx, writtenAtOnceKey{}, true)
}

// Export is the result of a ports.Game's Export. Unless ctx is [WrittenAtOnce] it
// reads every part first, since another caller may keep the value and delete the account.
func Export(ctx context.Context, fields map[string]any) (any, error) {
	if ctx.Value(writtenAtOnceKey{}) != nil {
		return fields, nil
	}
	for name, value := range fields {
		part, isPart := value.(Part)
		if !isPart {
			continue
		}
		encoded, err := part.MarshalJSON()
		if err != nil {
			return nil, err
		}
		fields[name] = json.RawMessage(encoded)
	}
	return fields, nil
}

// Field is a list of a struct, by its JSON name, with the part that writes it.
type Field struct {
	Name string
	List Part
}

// Fill writes a struct in which these fields, in this order, are empty lists, with their parts in their place.
func Fill(w io.Writer, frame any, fields ...Field) error {
	rest, err := json.Marshal(frame)
	if err != nil {
		return err
	}
	for _, field := range fields {
		// Quotes inside a text are escaped, so this can only be a key.
		key := `"` + field.Name + `":`
		before, after, _ := bytes.Cut(rest, []byte(key+"[]"))
		_, err = io.WriteString(w, string(before)+key)
		if err != nil {
			return err
		}
		err = field.List(w)
		if err != nil {
			return err
		}
		rest = after
	}
	_, err = w.Write(rest)
	return err
}
