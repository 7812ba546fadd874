package datafile

import (
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/agnivade/levenshtein"
)

// field is a struct field that a document may set.
type field struct {
	key      string
	index    []int
	optional bool
}

type fieldList []field

var fieldsByType sync.Map

func fieldsOf(t reflect.Type) fieldList {
	if known, ok := fieldsByType.Load(t); ok {
		return known.(fieldList)
	}
	var fields fieldList
	for _, f := range reflect.VisibleFields(t) {
		key, options, _ := strings.Cut(f.Tag.Get("json"), ",")
		if !f.IsExported() || key == "-" || (f.Anonymous && key == "") {
			continue
		}
		if key == "" {
			key = strings.ToLower(f.Name)
		}
		fields = append(fields, field{key, f.Index, strings.Contains(options, "omit")})
	}
	fieldsByType.Store(t, fields)
	return fields
}

func (l fieldList) named(key string) int {
	return slices.IndexFunc(l, func(f field) bool { return f.key == key })
}

func (l fieldList) keys() []string {
	keys := make([]string, len(l))
	for i, f := range l {
		keys[i] = f.key
	}
	return keys
}

// nearest finds the candidate most like word, and says whether it is near enough
// to be a slip. It returns -1 only if there are no candidates.
func nearest(word string, candidates []string) (index int, near bool) {
	word = strings.ToLower(word[:min(len(word), 100)])
	index, least := -1, 0
	for i, candidate := range candidates {
		distance := levenshtein.ComputeDistance(word, candidate)
		if len(word) > 3 && strings.Contains(candidate, word) {
			distance = min(distance, 2)
		}
		if index < 0 || distance < least {
			index, least = i, distance
		}
	}
	return index, index >= 0 && least <= max(2, len(word)/3) && least < len(candidates[index])
}
