package datafile

import (
	"encoding"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Value is a part of a document. As a struct field or map value it defers
// decoding, for a value that may have several shapes. It is zero if absent.
type Value struct {
	source
	node *node
	// label names the value in messages.
	label   string
	readers readers
}

// readers decode the types that need more than their shape says.
type readers map[reflect.Type]func(from Value, target reflect.Value)

// ReadWith has read decode every T that is a part of doc. It may call [Value.Decode] on a T, which does not come back to it.
func ReadWith[T any](doc *Value, read func(Value) T) {
	doc.readers[reflect.TypeFor[T]()] = func(from Value, target reflect.Value) {
		target.Set(reflect.ValueOf(read(from)))
	}
}

func (v Value) part(n *node, label string) Value { return Value{v.source, n, label, v.readers} }

// Label is what messages call the value, such as its key.
func (v Value) Label() string { return v.label }

// Get returns what a mapping has under key, or the zero Value.
func (v Value) Get(key string) Value {
	if !v.IsMapping() {
		return Value{}
	}
	_, value := v.node.child(key)
	return v.part(value, key)
}

// Exists is false for the zero Value.
func (v Value) Exists() bool { return v.node != nil }

// IsMapping says whether the value has keys.
func (v Value) IsMapping() bool { return v.node != nil && v.node.kind == mappingKind }

// IsList reports whether the value is a list.
func (v Value) IsList() bool { return v.node != nil && v.node.kind == listKind }

// RefuseBlank reports those of a mapping's optional keys that have nothing after them, which decoding takes
// for absent. A written null is absent on purpose: generated clients send it.
func (v Value) RefuseBlank(keys ...string) {
	for _, key := range keys {
		value := v.Get(key)
		if value.node != nil && value.node.kind == nullKind && value.node.text == "" {
			value.Fail("%s has no value: give it one, or leave it out", key)
		}
	}
}

// FailMissing adds a problem about a key that a mapping lacks.
func (v Value) FailMissing(format string, args ...any) {
	v.node.incomplete = true
	v.report(int(v.node.line), format, args...)
}

// Text returns a single value as it was written, and false for any other shape.
func (v Value) Text() (string, bool) {
	if v.node == nil || v.node.kind != scalarKind {
		return "", false
	}
	return v.node.text, true
}

// Len counts the items of a list. It is 0 for any other shape.
func (v Value) Len() int {
	if v.node == nil || v.node.kind != listKind {
		return 0
	}
	return len(v.node.children)
}

// Fail adds a problem on the value's line, and marks it as not decoded. Only a value's first problem counts.
func (v Value) Fail(format string, args ...any) {
	if v.node.failed {
		v.problems.count++ // an alias has shown it already, and its decoding fails here too
		return
	}
	v.node.failed = true
	v.report(int(v.node.line), format, args...)
}

// Decode fills what target points to, and says whether it found no problem.
//
// Struct fields are named by their json tags, and are required unless the tag says omitempty or omitzero.
// Strings take any single value as written, so 007 and no stay text. Numbers, bools, slices, maps with
// string keys, [time.Time], [encoding.TextUnmarshaler] and [Value] work too.
func (v Value) Decode(target any) bool {
	if v.node == nil {
		return false
	}
	return v.Sound(func() { v.decode(reflect.ValueOf(target).Elem()) })
}

// Sound runs read, and says whether it found no problem.
func (v Value) Sound(read func()) bool {
	before := v.problems.Len()
	read()
	return v.problems.Len() == before
}

// DecodeWhole is [Value.Decode], and marks the whole value as not decoded if a part of it is not.
func (v Value) DecodeWhole(target any) {
	if !v.Decode(target) {
		v.node.failed = true
	}
}

// DecodeFields is [Value.Decode] for a struct of which more keys are optional than its tags say.
// It returns the keys that the mapping has, or has a slip for. That is nil if the value is no mapping.
func (v Value) DecodeFields(target any, optional ...string) (given map[string]bool) {
	if !v.IsMapping() {
		v.Decode(target)
		return nil
	}
	return v.decodeStruct(reflect.ValueOf(target).Elem(), optional...)
}

var (
	shapes      = map[kind]string{scalarKind: "a single value", listKind: "a list", mappingKind: "a mapping (key: value)"}
	kindsByType = map[reflect.Kind]kind{reflect.Struct: mappingKind, reflect.Map: mappingKind, reflect.Slice: listKind}
)

func (v Value) decodePart(target reflect.Value) {
	read := v.readers[target.Type()]
	if read == nil || v.node.kind == nullKind {
		v.decode(target)
		return
	}
	read(v, target)
}

func (v Value) decode(target reflect.Value) {
	want, nested := kindsByType[target.Kind()]
	if _, isText := target.Addr().Interface().(encoding.TextUnmarshaler); isText || !nested {
		want = scalarKind
	}
	switch {
	case v.node.kind == nullKind && v.node.text == "":
		v.Fail("%s has no value", v.label)
	case v.node.kind == nullKind:
		v.Fail("%s has no value: put %s in quotes if it is text", v.label, v.node.text)
	case target.Type() == reflect.TypeFor[Value]():
		target.Set(reflect.ValueOf(v))
	case v.node.kind != want:
		v.Fail("%s must be %s, not %s", v.label, shapes[want], shapes[v.node.kind])
	case want == scalarKind:
		if err := setScalar(target, v.node.text); err != nil {
			v.Fail("%s: %v", v.label, err)
		}
	case want == listKind:
		target.Set(reflect.MakeSlice(target.Type(), v.Len(), v.Len()))
		for i := range v.node.children {
			v.part(&v.node.children[i], "an item of "+v.label).decodePart(target.Index(i))
		}
	case target.Kind() == reflect.Map:
		v.decodeMap(target)
	default:
		v.decodeStruct(target)
	}
}

// entries visits a mapping's keys, once each.
func (v Value) entries(visit func(key *node, value Value)) {
	firstLines := map[string]int32{}
	for pair := range slices.Chunk(v.node.children, 2) {
		key := &pair[0]
		switch first, repeated := firstLines[key.text]; {
		case key.kind > scalarKind:
			v.report(int(key.line), "a key must be text, not %s", shapes[key.kind])
		case repeated:
			v.report(int(key.line), "the key %.70q is repeated: it is also on line %d", key.text, first)
		default:
			firstLines[key.text] = key.line
			visit(key, v.part(&pair[1], key.text))
		}
	}
}

// decodeMap marks the whole map as not decoded if a part of it is not.
func (v Value) decodeMap(target reflect.Value) {
	before := v.problems.Len()
	target.Set(reflect.MakeMap(target.Type()))
	v.entries(func(key *node, value Value) {
		value.label = fmt.Sprintf("%.70q in %s", key.text, v.label)
		element := reflect.New(target.Type().Elem()).Elem()
		value.decodePart(element)
		target.SetMapIndex(reflect.ValueOf(key.text).Convert(target.Type().Key()), element)
	})
	v.node.failed = v.problems.Len() > before
}

func (v Value) decodeStruct(target reflect.Value, optional ...string) (given map[string]bool) {
	keys, required := make([]string, target.NumField()), make([]bool, target.NumField())
	for i := range keys {
		key, options, _ := strings.Cut(target.Type().Field(i).Tag.Get("json"), ",")
		keys[i], required[i] = key, !strings.Contains(options, "omit")
	}
	given = map[string]bool{}
	v.entries(func(key *node, value Value) {
		i := slices.Index(keys, key.text)
		if i < 0 {
			v.node.incomplete = true
			i = v.reportUnknown(key, value, keys)
		} else if value.node.kind != nullKind || required[i] && !value.isOptionalNull(optional) {
			value.decodePart(target.Field(i))
		} else if value.node.text != "" {
			return // a written null is an absent key
		}
		if i >= 0 {
			given[keys[i]] = true
		}
	})
	for i, key := range keys {
		if required[i] && !given[key] && !slices.Contains(optional, key) {
			v.FailMissing("%s is missing from %s", key, v.label)
		}
	}
	return given
}

// isOptionalNull says whether the value is a written null under one of the optional keys.
func (v Value) isOptionalNull(optional []string) bool {
	return v.node.kind == nullKind && v.node.text != "" && slices.Contains(optional, v.label)
}

// Nearest returns the one of keys that is most like word, and whether word is likely a slip for it.
func Nearest(word string, keys []string) (nearest string, isSlip bool) {
	word = strings.ToLower(word[:min(len(word), 100)])
	distance := func(known string) int {
		if len(word) > 3 && strings.Contains(known, word) {
			return min(2, len(known)-len(word))
		}
		if word != known && sortedLetters(word) == sortedLetters(known) {
			return 1 // "cots" is nearer to "cost" than to "sets"
		}
		return levenshtein.ComputeDistance(word, known)
	}
	nearest = slices.MinFunc(keys, func(a, b string) int { return distance(a) - distance(b) })
	return nearest, distance(nearest) <= max(2, len(word)/3) && distance(nearest) < len(nearest)
}

func sortedLetters(word string) string {
	letters := []byte(word)
	slices.Sort(letters)
	return string(letters)
}

// reportUnknown returns which of keys was probably meant, or -1.
func (v Value) reportUnknown(key *node, value Value, keys []string) int {
	if len(v.problems.listed) > MaxProblems { // spares a million keys the search
		return -1
	}
	line := int(key.line)
	nearest, isSlip := Nearest(key.text, keys)
	switch {
	case isSlip:
		v.report(line, "unknown key %.70q: did you mean %q?", key.text, nearest)
		return slices.Index(keys, nearest)
	case value.node.kind == nullKind && value.node.text == "":
		v.report(line, "unknown key %.70q: inside { }, put text that has a comma in quotes, and a space after each colon", key.text)
	default:
		v.report(line, "unknown key %.70q: the nearest is %q, of %s", key.text, nearest, strings.Join(keys, ", "))
	}
	return -1
}
