package datafile

import (
	"encoding/json"
	"errors"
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
}

func parseJSON(text string) (node, *mistake) {
	// Counting first refuses a file before any memory is spent on it.
	w := jsonWalker{rest: text, line: 1}
	for values, depth := 0, 0; ; {
		switch token := w.next(); token {
		case "":
			w = jsonWalker{rest: text, line: 1}
			return w.value(w.next()), nil
		case "]", "}":
			depth--
		case "[", "{":
			if depth++; depth > MaxDepth {
				return node{}, tooDeep(int(w.line))
			}
			fallthrough
		default:
			if values++; values > MaxValues {
				return node{}, tooManyValues(int(w.line))
			}
		}
	}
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
		for token = w.next(); token != "]" && token != "}"; token = w.next() {
			n.children = append(n.children, w.value(token))
		}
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
