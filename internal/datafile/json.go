package datafile

import (
	"encoding/json"
	"fmt"
	"strings"
)

// jsonReader builds nodes from the tokens of valid JSON, which keeps the lines,
// the repeated keys and the digits of numbers.
type jsonReader struct {
	size
	decoder *json.Decoder
	text    string
	// line is the line of offset, which is the end of the last value's first token.
	offset, line int
}

func (r *jsonReader) value(depth int) (node, *Problem) {
	token, _ := r.decoder.Token() // the syntax has been checked
	end := int(r.decoder.InputOffset())
	r.line += strings.Count(r.text[r.offset:end], "\n")
	r.offset = end
	n := node{line: int32(r.line)}
	switch token {
	case json.Delim('['):
		n.kind = listKind
	case json.Delim('{'):
		n.kind = mappingKind
	case nil:
		n.text = "null"
	default:
		n.kind, n.text = scalarKind, fmt.Sprint(token)
	}
	wrong := r.count(n, depth)
	if wrong != nil || n.kind <= scalarKind {
		return n, wrong
	}
	for wrong == nil && r.decoder.More() {
		var child node
		child, wrong = r.value(depth + 1)
		n.children = append(n.children, child)
	}
	_, _ = r.decoder.Token() // the closing bracket
	return n, wrong
}
