package datafile

import (
	"fmt"
	"regexp"
	"strconv"
)

const (
	// MaxValues bounds a document's keys, values, lists and mappings, with aliases expanded.
	MaxValues = 2_000_000
	// MaxDepth is how deep lists and mappings may nest.
	MaxDepth = 32
)

var (
	tooManyValues = fmt.Sprintf("the file is over the limit of %d keys and values", MaxValues)
	tooDeep       = fmt.Sprintf("lists and mappings are nested more than %d deep", MaxDepth)
)

type kind uint8

const (
	nullKind kind = iota
	scalarKind
	listKind
	mappingKind
)

// node is a value of either syntax. A mapping's children are key, value, key, value…
type node struct {
	// text is a single value, or the source of a list or mapping in JSON.
	text     string
	children []node
	line     int32
	kind     kind
	// merges marks YAML's << key.
	merges bool
	// failed marks a value that could not be read, and incomplete a mapping that lacks keys. Both were reported.
	failed, incomplete bool
}

// size holds a document to its limits while its nodes are built.
type size struct{ values, bytes int }

func (s *size) count(n node, depth int) *Problem {
	s.values++
	s.bytes += len(n.text)
	switch {
	case depth >= MaxDepth && n.kind > scalarKind:
		return mistake(int(n.line), "%s", tooDeep)
	case s.values > MaxValues:
		return mistake(int(n.line), "%s", tooManyValues)
	case s.bytes > MaxBytes:
		return mistake(int(n.line), "%v", errTooLarge)
	}
	return nil
}

// mistake is why a document cannot be parsed at all.
func mistake(line int, format string, args ...any) *Problem {
	return &Problem{Line: line, Message: fmt.Sprintf(format, args...)}
}

// ParseDocument parses YAML or JSON, whatever the file is called. It returns nil
// after adding a problem if the syntax is broken or a limit is passed.
func ParseDocument(name string, data []byte, problems *Problems) *Value {
	before := problems.Len()
	root, wrong := parse(Text(name, data, false, problems))
	switch {
	case problems.Len() > before:
	case wrong != nil:
		problems.Add(name, wrong.Line, "%s", wrong.Message)
	case root.kind == nullKind:
		problems.Add(name, 0, "the file is empty")
	default:
		return &Value{source{name, problems}, &root, "the file", readers{}}
	}
	return nil
}

var jsonStart = regexp.MustCompile(`^\s*\{\s*"`)

// parse gives JSON to a JSON parser, because YAML's refuses some of it, such as an emoji escaped
// as a surrogate pair, and takes several times the memory. YAML forgives a comment or a last comma.
func parse(text string) (node, *Problem) {
	notJSON := jsonMistake(text)
	if notJSON == nil {
		return newJSONReader(text, 1).value(0)
	}
	root, wrong := parseYAML(text)
	if wrong != nil && jsonStart.MatchString(text) {
		wrong = notJSON
	}
	return root, wrong
}

// Report adds a problem on the line of path, unless that value could not be
// decoded: then the caller's rules saw a zero, and the cause is already listed.
func (v Value) Report(path []string, message string) {
	if line, failed := v.Find(path...); !failed {
		v.report(line, "%s", message)
	}
}

// Find follows keys and list indexes, such as "chests", "0", "cost_gold", as far as they lead.
// It gives the line that introduces that value, and whether it could not be decoded.
func (v Value) Find(path ...string) (line int, failed bool) {
	at, introducer := v.node, v.node
	for _, step := range path {
		failed = failed || at.failed
		key, value := at.child(step)
		if value == nil {
			return int(introducer.line), failed || at.incomplete
		}
		introducer, at = key, value
	}
	return int(introducer.line), failed || at.failed
}

// child finds a mapping's entry. A list's item is its own key.
func (n *node) child(step string) (key, value *node) {
	if i, err := strconv.Atoi(step); err == nil && n.kind == listKind && i >= 0 && i < len(n.children) {
		return &n.children[i], &n.children[i]
	}
	for i := 0; n.kind == mappingKind && i < len(n.children); i += 2 {
		if n.children[i].text == step {
			return &n.children[i], &n.children[i+1]
		}
	}
	return nil, nil
}
