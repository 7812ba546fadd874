package datafile

import (
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// tagDirective would let a short text repeat a long one in every value.
var tagDirective = regexp.MustCompile(`%TAG\s`)

func parseYAML(text string) (root node, wrong *Problem) {
	spare := MaxValues - yamlCost(text)
	if spare < 0 {
		return root, mistake(0, "%s, going by its punctuation: put the cards in a table, or use JSON", tooManyValues)
	}
	if at := tagDirective.FindStringIndex(text); at != nil {
		return root, mistake(lineAt(text, at[0]), "YAML tags are not read: remove the %%TAG line")
	}
	feed := newYAMLFeed(text, spare)
	loader, err := yaml.NewLoader(feed, yaml.WithPlugin(feed))
	for err == nil && wrong == nil {
		var document yaml.Node
		err = loader.Load(&document)
		switch {
		case err != nil || len(document.Content) == 0 || document.Content[0].ShortTag() == "!!null":
		case root.kind != nullKind:
			wrong = mistake(document.Line, "a second document starts here: remove the --- line")
		default:
			root, wrong = (&yamlReader{anchors: map[*yaml.Node]anchored{}}).value(document.Content[0], 0)
		}
	}
	if wrong != nil || errors.Is(err, io.EOF) {
		return root, wrong
	}
	return root, yamlMistake(text, err)
}

func yamlMistake(text string, err error) *Problem {
	load := &yaml.LoadError{Message: err.Error()}
	errors.As(err, &load)
	line, hint := min(load.Mark.Line, lineAt(text, len(text)-1)), ""
	if from := load.ContextMark.Line; from > 0 && from != line {
		hint = fmt.Sprintf(" (%s that starts on line %d)", load.ContextMsg, from)
	}
	lines := strings.SplitN("\n\n"+text, "\n", line+3)
	switch above, culprit := lines[line], lines[line+1]; {
	case strings.HasPrefix(strings.TrimLeft(culprit, " "), "\t"):
		hint += "; indent with plain spaces"
	case strings.Contains(above+culprit, "\u00a0"):
		hint += "; replace the no-break space, on this line or the one above, with a plain one"
	case strings.HasPrefix(culprit, "```"):
		hint += "; remove the ``` lines"
	case strings.Contains(load.Message, "mapping values are not allowed"):
		hint += `; check the indentation, and put text that has ": " in quotes`
	}
	return mistake(line, "this is not valid YAML: %.200s%s", load.Message, hint)
}

var kindsByYAML = map[yaml.Kind]kind{yaml.ScalarNode: scalarKind, yaml.SequenceNode: listKind, yaml.MappingNode: mappingKind}

// yamlReader builds nodes from the library's tree, and frees that as it goes.
type yamlReader struct {
	size
	anchors map[*yaml.Node]anchored
}

// anchored is a value that aliases share. Each of them counts as its whole size.
type anchored struct {
	node
	size
}

func (r *yamlReader) value(from *yaml.Node, depth int) (node, *Problem) {
	before := r.size
	if from.Kind == yaml.AliasNode {
		target, complete := r.anchors[from.Alias]
		r.size = size{r.values + target.values, r.bytes + target.bytes}
		wrong := r.count(node{}, depth)
		switch {
		case !complete:
			wrong = mistake(from.Line, "the alias *%.70s is inside its own anchor", from.Value)
		case wrong != nil:
			wrong = mistake(from.Line, "%s once its aliases are expanded", wrong.Message)
		}
		return target.node, wrong
	}
	n := node{line: int32(from.Line), text: from.Value, kind: kindsByYAML[from.Kind], merges: from.ShortTag() == "!!merge"}
	switch comment := from.LineComment; {
	case from.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(from.Tag, "!!"):
		return n, mistake(from.Line, "%.40q is read as a YAML tag: put text that starts with ! in quotes", from.Tag)
	case from.Style == 0 && from.ShortTag() == "!!str" && len(comment) > 1 && comment[1] >= '0' && comment[1] <= '9':
		return n, mistake(from.Line, "%.40q is read as a comment: put the text in quotes, or a space after the # if it is one", comment)
	case n.kind == scalarKind && from.ShortTag() == "!!null":
		n.kind = nullKind
	}
	wrong := r.count(n, depth)
	n.children = make([]node, len(from.Content))
	for i := 0; i < len(from.Content) && wrong == nil; i++ {
		n.children[i], wrong = r.value(from.Content[i], depth+1)
		from.Content[i] = nil
	}
	if wrong == nil && n.kind == mappingKind && slices.ContainsFunc(n.children, func(child node) bool { return child.merges }) {
		wrong = n.merge()
	}
	if from.Anchor != "" {
		r.anchors[from] = anchored{n, size{r.values - before.values - 1, r.bytes - before.bytes}} // an alias counts itself
	}
	return n, wrong
}

// merge replaces a mapping's << with the keys that it lacks. The first source to have one wins.
func (n *node) merge() *Problem {
	var own, sources []node
	has := map[string]bool{}
	for pair := range slices.Chunk(n.children, 2) {
		switch {
		case !pair[0].merges:
			own, has[pair[0].text] = append(own, pair...), true
		case pair[1].kind == listKind:
			sources = append(sources, pair[1].children...)
		default:
			sources = append(sources, pair[1])
		}
	}
	for _, from := range sources {
		if from.kind != mappingKind {
			return mistake(int(n.line), "<< takes a mapping, or a list of mappings")
		}
		for pair := range slices.Chunk(from.children, 2) {
			if !has[pair[0].text] {
				own, has[pair[0].text] = append(own, pair...), true
			}
		}
	}
	n.children = own
	return nil
}
