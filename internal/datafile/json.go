package datafile

import (
	"encoding/json"
	"errors"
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

// newJSONReader reads text, which starts on the given line of its file.
func newJSONReader(text string, line int) *jsonReader {
	r := &jsonReader{decoder: json.NewDecoder(strings.NewReader(text)), text: text, line: line}
	r.decoder.UseNumber()
	return r
}

// jsonMistake is nil for valid JSON.
func jsonMistake(text string) *Problem {
	// Unmarshal checks the syntax before it looks at its target.
	cause, broken := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), &struct{}{}))
	if !broken {
		return nil
	}
	return mistake(lineAt(text, int(cause.Offset)-1), "this is not valid JSON: %v", cause)
}

// peek gives the first character of the value after the key that was just read.
func (r *jsonReader) peek() byte {
	return strings.TrimLeft(r.text[r.decoder.InputOffset():], ": \t\r\n")[0]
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
	n.text = r.text[end-1 : r.decoder.InputOffset()]
	return n, wrong
}
