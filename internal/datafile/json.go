package datafile

import (
	"encoding/json"
	"errors"
	"slices"
	"strings"
)

// checkJSON returns what keeps text from being JSON, or nil.
func checkJSON(text string) *mistake {
	syntax, broken := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(ignoredJSON)))
	if !broken {
		return nil
	}
	line := 1 + strings.Count(text[:max(syntax.Offset-1, 0)], "\n")
	return &mistake{line, "this is not valid JSON: " + syntax.Error()}
}

type ignoredJSON struct{}

func (*ignoredJSON) UnmarshalJSON([]byte) error { return nil }

// jsonWalker builds nodes from text that is known to be valid JSON. Unlike
// encoding/json it keeps lines, repeated keys and the digits of numbers.
type jsonWalker struct {
	rest string
	line int32
	// pending has the children of the open values, so that each is allocated once.
	pending []node
}

func parseJSON(text string) (node, *mistake) {
	if wrong := checkJSONSize(text); wrong != nil {
		return node{}, wrong
	}
	w := jsonWalker{rest: text, line: 1}
	return w.value(w.next()), nil
}

// checkJSONSize refuses a text before any memory is spent on its values.
func checkJSONSize(text string) *mistake {
	var open [MaxDepth + 1]struct {
		list  bool
		items int
	}
	w := jsonWalker{rest: text, line: 1}
	values, depth := 0, 0
	for token := w.next(); token != ""; token = w.next() {
		if token == "]" || token == "}" {
			depth--
			continue
		}
		if values++; values > MaxValues {
			return tooManyValues(int(w.line))
		}
		if open[depth].items++; open[depth].list && open[depth].items > MaxItems {
			return tooManyItems(int(w.line))
		}
		if token == "[" || token == "{" {
			if depth++; depth > MaxDepth {
				return tooDeep(int(w.line))
			}
			open[depth].list, open[depth].items = token == "[", 0
		}
	}
	return nil
}

// next returns a bracket, a string with its quotes or a literal, and "" at the end.
func (w *jsonWalker) next() string {
	for w.rest != "" && strings.IndexByte(" \t\n,:", w.rest[0]) >= 0 {
		if w.rest[0] == '\n' {
			w.line++
		}
		w.rest = w.rest[1:]
	}
	if w.rest == "" {
		return ""
	}
	end := 1
	switch w.rest[0] {
	case '[', ']', '{', '}':
	case '"':
		for ; w.rest[end] != '"'; end++ {
			if w.rest[end] == '\\' {
				end++
			}
		}
		end++
	default:
		end = strings.IndexAny(w.rest, " \t\n,]}")
	}
	token := w.rest[:end]
	w.rest = w.rest[end:]
	return token
}

func (w *jsonWalker) value(token string) node {
	n := node{kind: scalarKind, text: token, line: w.line}
	switch token[0] {
	case '[', '{':
		n.kind, n.text = listKind, ""
		if token == "{" {
			n.kind = mappingKind
		}
		first := len(w.pending)
		for token = w.next(); token != "]" && token != "}"; token = w.next() {
			child := w.value(token)
			w.pending = append(w.pending, child)
		}
		n.children, w.pending = slices.Clone(w.pending[first:]), w.pending[:first]
	case 'n':
		n.kind = nullKind
	case '"':
		n.text = unquoteJSON(token)
	}
	return n
}

func unquoteJSON(token string) string {
	if !strings.Contains(token, `\`) {
		return token[1 : len(token)-1]
	}
	var text string
	_ = json.Unmarshal([]byte(token), &text) // checkJSON has seen it
	return text
}
