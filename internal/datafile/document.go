package datafile

import (
	"regexp"
	"strconv"
	"strings"
)

// Limits of a document, which bound the memory that reading it takes.
const (
	// MaxValues counts keys, values, lists and mappings, with aliases expanded.
	MaxValues = 2_000_000
	// MaxItems bounds each list.
	MaxItems = 100_000
	// MaxDepth is how deep lists and mappings may nest.
	MaxDepth = 32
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
	text     string
	children []node
	line     int32
	kind     kind
	// failed marks a value that could not be read, and was reported.
	failed bool
	// incomplete marks a mapping whose missing keys were reported.
	incomplete bool
}

// mistake is why a document cannot be parsed at all.
type mistake struct {
	line    int
	message string
}

func tooManyValues(line int) *mistake {
	return &mistake{line, "the file is over the limit of " + strconv.Itoa(MaxValues) + " keys and values"}
}

func tooManyItems(line int) *mistake {
	return &mistake{line, "this list is over the limit of " + strconv.Itoa(MaxItems) + " items"}
}

func tooDeep(line int) *mistake {
	return &mistake{line, "lists and mappings are nested more than " + strconv.Itoa(MaxDepth) + " deep"}
}

// Document is a parsed YAML or JSON file that remembers its lines. A path in it
// is a list of keys and list indexes: {"chests", "0", "cost_gold"}.
type Document struct {
	name     string
	root     node
	problems *Problems
}

// ParseDocument parses YAML or JSON, whatever the file is called. It returns nil
// after adding a problem if the syntax is broken or a limit is passed.
func ParseDocument(name string, data []byte, problems *Problems) *Document {
	text, ok := Text(name, data, false, problems)
	if !ok {
		return nil
	}
	root, wrong := parse(name, text)
	if wrong == nil && root.kind == nullKind {
		wrong = &mistake{message: "the file is empty"}
	}
	if wrong != nil {
		problems.Add(name, wrong.line, "%s", wrong.message)
		return nil
	}
	return &Document{name: name, root: root, problems: problems}
}

var jsonStart = regexp.MustCompile(`^\s*\{\s*"`)

// parse gives JSON to a JSON parser, because YAML's refuses some of it, such as
// an emoji escaped as a surrogate pair, and takes several times the memory.
func parse(name, text string) (node, *mistake) {
	if start := strings.TrimSpace(text); !strings.HasPrefix(start, "{") && !strings.HasPrefix(start, "[") {
		return parseYAML(text)
	}
	notJSON := checkJSON(text)
	if notJSON == nil {
		return parseJSON(text)
	}
	// YAML forgives a comment or a last comma in JSON. People edit only small files,
	// and a large one in braces would take it much memory.
	meantAsJSON := strings.HasSuffix(strings.ToLower(name), ".json") || jsonStart.MatchString(text)
	if meantAsJSON && len(text) > 1<<20 {
		return node{}, notJSON
	}
	root, notYAML := parseYAML(text)
	if notYAML != nil && meantAsJSON {
		return root, notJSON
	}
	return root, notYAML
}

// Root returns the whole document as a [Value].
func (d *Document) Root() Value { return Value{doc: d, node: &d.root, label: "the file"} }

// Decode is [Value.Decode] for the whole document.
func (d *Document) Decode(target any) bool { return d.Root().Decode(target) }

// Line returns the line of the value at path, or of the nearest one around it.
func (d *Document) Line(path ...string) int {
	line, _ := d.find(path)
	return line
}

// Report adds a problem on the line of path, unless that value could not be
// decoded: then the caller's rules saw a zero, and the cause is already listed.
func (d *Document) Report(path []string, message string) {
	if line, failed := d.find(path); !failed {
		d.problems.Add(d.name, line, "%s", message)
	}
}

// Failed says whether the value at path could not be decoded.
func (d *Document) Failed(path ...string) bool {
	_, failed := d.find(path)
	return failed
}

func (d *Document) find(path []string) (line int, failed bool) {
	at := &d.root
	line = int(at.line)
	for _, step := range path {
		if at.failed {
			break
		}
		child, childLine := at.child(step)
		if child == nil {
			return line, at.incomplete
		}
		at, line = child, int(childLine)
	}
	return line, at.failed
}

// child finds a list's item or a mapping's value, and the line that introduces it.
func (n *node) child(step string) (*node, int32) {
	if n.kind == listKind {
		if i, err := strconv.Atoi(step); err == nil && i >= 0 && i < len(n.children) {
			return &n.children[i], n.children[i].line
		}
		return nil, 0
	}
	for i := 0; i < len(n.children); i += 2 {
		if n.children[i].text == step {
			return &n.children[i+1], n.children[i].line
		}
	}
	return nil, 0
}
