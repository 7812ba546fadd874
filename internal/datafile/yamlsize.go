package datafile

import (
	"errors"
	"fmt"
	"strings"

	"go.yaml.in/yaml/v4"
)

// maxDirectives bounds %TAG lines, which the library compares each with each.
const maxDirectives = 100

// checkYAMLSize refuses an oversized text before the library builds a tree of it,
// at some 200 bytes a value. It goes by punctuation, so its counts err high.
func checkYAMLSize(text string) *mistake {
	var count yamlCount
	var lists blockLists
	number := 0
	for line := range strings.Lines(text) {
		number++
		if count.add(line); count.values > MaxValues || count.marks > 2*MaxValues {
			return tooManyValues(number)
		}
		if count.directives > maxDirectives {
			return &mistake{number, fmt.Sprintf("the file is over the limit of %d lines that start with %%", maxDirectives)}
		}
		if lists.add(line) > MaxItems {
			return tooManyItems(number)
		}
	}
	return nil
}

type yamlCount struct {
	// values bounds the nodes. The text between two of , [ { and a line end holds at
	// most a key and a value, and one more for each indicator that it starts with.
	values int
	// marks is twice a bound on the other tokens, which the library's scanner may
	// pile up before its parser refuses the first.
	marks      int
	directives int
}

func (y *yamlCount) add(line string) {
	blank, previous := true, '\n'
	for i, c := range line {
		indicator := (c == '-' || c == '?' || c == ':') && (i+1 == len(line) || line[i+1] <= ' ')
		switch {
		case c == '"' || c == '\'':
			y.marks++
		case indicator || c == '&' || c == '*' || c == '!' || c == '?':
			y.marks += 2
		case c == '%' && previous == '\n':
			y.directives++
		}
		switch previous = c; {
		case c == '\u0085' || c == '\u2028' || c == '\u2029': // these end lines too
			blank, previous = true, '\n'
		case c == ',':
			blank = true
		case c > ' ':
			if blank && indicator && c == '-' {
				y.values++
			} else if blank {
				y.values += 2
			}
			blank = c == '[' || c == '{' || (blank && indicator)
		}
		if y.values > MaxValues {
			return
		}
	}
}

// blockLists counts the items of the open lists that are written with dashes,
// by their indentation.
type blockLists []struct{ indent, items int }

// add returns which item of its list the line starts, or 0.
func (b *blockLists) add(line string) int {
	content := strings.TrimLeft(line, " ")
	if content == "" || content[0] == '\n' || content[0] == '#' {
		return 0
	}
	indent, item := len(line)-len(content), strings.HasPrefix(content, "- ") || content == "-\n"
	lists := *b
	for len(lists) > 0 && (lists[len(lists)-1].indent > indent || (lists[len(lists)-1].indent == indent && !item)) {
		lists = lists[:len(lists)-1]
	}
	if *b = lists; !item {
		return 0
	}
	if len(lists) == 0 || lists[len(lists)-1].indent < indent {
		*b = append(lists, struct{ indent, items int }{indent, 0})
	}
	last := &(*b)[len(*b)-1]
	last.items++
	return last.items
}

// depthLimit stops the library's scanner early on endless nesting.
type depthLimit struct{}

func (depthLimit) CheckDepth(depth int, _ *yaml.DepthContext) error {
	if depth > MaxDepth {
		return errors.New(tooDeep(0).message)
	}
	return nil
}

func (depthLimit) CheckAlias(int, int) error { return nil }

// expansion measures a document as if its aliases were written out. It also
// ends an alias that contains itself, which is endlessly deep.
type expansion struct {
	values, bytes int
}

func (e *expansion) measure(n *yaml.Node, depth int) *mistake {
	if n.Kind == yaml.AliasNode {
		wrong := e.measure(n.Alias, depth)
		if wrong != nil {
			wrong.line = n.Line
		}
		return wrong
	}
	e.values++
	e.bytes += len(n.Value)
	switch {
	case depth > MaxDepth:
		return tooDeep(n.Line)
	case n.Kind == yaml.SequenceNode && len(n.Content) > MaxItems:
		return tooManyItems(n.Content[MaxItems].Line)
	case e.values > MaxValues:
		return &mistake{n.Line, tooManyValues(0).message + " once its aliases are expanded"}
	case e.bytes > MaxBytes:
		return &mistake{n.Line, errTooLarge.Error() + " once its aliases are expanded"}
	}
	for _, child := range n.Content {
		if wrong := e.measure(child, depth+1); wrong != nil {
			return wrong
		}
	}
	return nil
}
