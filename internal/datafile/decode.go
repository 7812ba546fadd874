package datafile

import (
	"encoding"
	"fmt"
	"reflect"
	"strings"
	"time"
)

// Value is a part of a [Document]. As a struct field or map value it defers
// decoding, for a value that may have several shapes. It is zero if absent.
type Value struct {
	doc  *Document
	node *node
	// label names the value in messages, by its key.
	label string
	item  bool
}

// Text returns a single value as it was written, and false for any other shape.
func (v Value) Text() (string, bool) {
	if v.node == nil || v.node.kind != scalarKind {
		return "", false
	}
	return strings.Clone(v.node.text), true
}

// Len counts the items of a list. It is 0 for any other shape.
func (v Value) Len() int {
	if v.node == nil || v.node.kind != listKind {
		return 0
	}
	return len(v.node.children)
}

// Fail adds a problem on the value's line, and marks it as not decoded.
func (v Value) Fail(format string, args ...any) {
	v.node.failed = true
	v.doc.problems.Add(v.doc.name, int(v.node.line), format, args...)
}

// Discard marks the value as not decoded, when a part of it has been reported.
func (v Value) Discard() {
	if v.node != nil {
		v.node.failed = true
	}
}

// Decode fills what target points to, and says whether it found no problem.
//
// Struct fields are named by their json tags, and are required unless the tag
// says omitempty or omitzero. A field that is absent keeps its value. Strings take
// any single value as written, so 007 and no stay text. Numbers, bools, slices,
// maps with string keys, pointers, embedded structs, [time.Time], [time.Duration]
// ("90s"), [encoding.TextUnmarshaler] and [Value] work too.
func (v Value) Decode(target any) bool {
	return v.node != nil && v.decode(reflect.ValueOf(target).Elem())
}

func (v Value) name() string {
	if v.item {
		return "an item of " + v.label
	}
	return v.label
}

func (v Value) decode(target reflect.Value) bool {
	if v.node.kind == nullKind {
		if v.node.text == "" {
			v.Fail("%s has no value", v.name())
		} else {
			v.Fail("%s has no value: put %s in quotes if it is text", v.name(), v.node.text)
		}
		return false
	}
	switch typed := target.Addr().Interface().(type) {
	case *Value:
		*typed = v
		return true
	case *time.Time, *time.Duration, encoding.TextUnmarshaler:
		return v.decodeScalar(target)
	}
	switch target.Kind() {
	case reflect.Pointer:
		target.Set(reflect.New(target.Type().Elem()))
		return v.decode(target.Elem())
	case reflect.Struct:
		return v.is(mappingKind) && v.decodeStruct(target)
	case reflect.Map:
		return v.is(mappingKind) && v.decodeMap(target)
	case reflect.Slice, reflect.Array:
		return v.is(listKind) && v.decodeList(target)
	}
	return v.decodeScalar(target)
}

var shapes = map[kind]string{scalarKind: "a single value", listKind: "a list", mappingKind: "a mapping (key: value)"}

func (v Value) is(want kind) bool {
	switch v.node.kind {
	case want:
		return true
	case scalarKind:
		v.Fail("%s must be %s, not %.40q", v.name(), shapes[want], v.node.text)
	default:
		v.Fail("%s must be %s, not %s", v.name(), shapes[want], shapes[v.node.kind])
	}
	return false
}

func (v Value) decodeScalar(target reflect.Value) bool {
	if !v.is(scalarKind) {
		return false
	}
	if err := setScalar(target, v.node.text); err != nil {
		v.Fail("%s: %v", v.name(), err)
		return false
	}
	return true
}

func (v Value) decodeList(target reflect.Value) bool {
	items := v.node.children
	if target.Kind() == reflect.Slice {
		target.Set(reflect.MakeSlice(target.Type(), len(items), len(items)))
	} else if len(items) != target.Len() {
		v.Fail("%s must have %d items, not %d", v.name(), target.Len(), len(items))
		return false
	}
	ok := true
	for i := range items {
		ok = Value{v.doc, &items[i], v.label, true}.decode(target.Index(i)) && ok
	}
	return ok
}

// entries visits a mapping's keys, once each, and says whether all went well.
func (v Value) entries(visit func(key *node, value Value) bool) bool {
	ok := true
	firstLines := map[string]int32{}
	for i := 0; i < len(v.node.children); i += 2 {
		key := &v.node.children[i]
		if key.kind > scalarKind {
			v.doc.problems.Add(v.doc.name, int(key.line), "a key must be text, not %s", shapes[key.kind])
			ok = false
		} else if first, repeated := firstLines[key.text]; repeated {
			v.doc.problems.Add(v.doc.name, int(key.line), "the key %.70q is repeated: it is also on line %d", key.text, first)
			ok = false
		} else {
			firstLines[key.text] = key.line
			ok = visit(key, Value{doc: v.doc, node: &v.node.children[i+1], label: key.text}) && ok
		}
	}
	return ok
}

func (v Value) decodeMap(target reflect.Value) bool {
	target.Set(reflect.MakeMap(target.Type()))
	return v.entries(func(key *node, value Value) bool {
		value.label = fmt.Sprintf("%.70q in %s", key.text, v.label)
		element := reflect.New(target.Type().Elem()).Elem()
		ok := value.decode(element)
		target.SetMapIndex(reflect.ValueOf(strings.Clone(key.text)).Convert(target.Type().Key()), element)
		return ok
	})
}

func (v Value) decodeStruct(target reflect.Value) bool {
	fields := fieldsOf(target.Type())
	given := make([]bool, len(fields))
	ok := v.entries(func(key *node, value Value) bool {
		i := fields.named(key.text)
		if i < 0 {
			v.node.incomplete = true
			if meant := v.reportUnknown(key, value, fields); meant >= 0 {
				given[meant] = true
			}
			return false
		}
		given[i] = true
		return (value.node.kind == nullKind && fields[i].optional) || value.decode(target.FieldByIndex(fields[i].index))
	})
	for i, field := range fields {
		if !given[i] && !field.optional {
			v.doc.problems.Add(v.doc.name, int(v.node.line), "%s is missing from %s", field.key, v.name())
			v.node.incomplete, ok = true, false
		}
	}
	return ok
}

// reportUnknown returns the field that the key was probably meant for, or -1.
func (v Value) reportUnknown(key *node, value Value, fields fieldList) int {
	problems, line := v.doc.problems, int(key.line)
	if problems.Len() >= MaxProblems {
		problems.dropped++
		return -1
	}
	keys := fields.keys()
	meant, near := nearest(key.text, keys)
	switch {
	case near:
		problems.Add(v.doc.name, line, "unknown key %.70q: did you mean %q?", key.text, keys[meant])
		return meant
	case value.node.kind == nullKind && value.node.text == "":
		problems.Add(v.doc.name, line, "unknown key %.70q: inside { }, put text that has a comma in quotes, "+
			"and a space after each colon", key.text)
	case meant >= 0:
		problems.Add(v.doc.name, line, "unknown key %.70q: the nearest is %q, of %s", key.text, keys[meant], strings.Join(keys, ", "))
	default:
		problems.Add(v.doc.name, line, "unknown key %.70q", key.text)
	}
	return -1
}
