package datafile

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"go.yaml.in/yaml/v4"
)

func parseYAML(text string) (node, *mistake) {
	if wrong := checkYAMLSize(text); wrong != nil {
		return node{}, wrong
	}
	loader, err := yaml.NewLoader(strings.NewReader(text), yaml.WithPlugin(depthLimit{}))
	if err != nil {
		return node{}, &mistake{message: err.Error()}
	}
	var root node
	for {
		var document yaml.Node
		if err := loader.Load(&document); errors.Is(err, io.EOF) {
			return root, nil
		} else if err != nil {
			return node{}, yamlMistake(text, err)
		}
		if len(document.Content) == 0 || document.Content[0].ShortTag() == "!!null" {
			continue
		}
		if root.kind != nullKind {
			return node{}, &mistake{document.Line, "a second document starts here: remove the --- line"}
		}
		if wrong := new(expansion).measure(document.Content[0], 0); wrong != nil {
			return node{}, wrong
		}
		var wrong *mistake
		if root, wrong = fromYAML(document.Content[0]); wrong != nil {
			return node{}, wrong
		}
	}
}

func yamlMistake(text string, err error) *mistake {
	load, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return &mistake{message: "this is not valid YAML: " + err.Error()}
	}
	line, message := load.Mark.Line, fmt.Sprintf("this is not valid YAML: %.200s", load.Message)
	if from := load.ContextMark.Line; from > 0 && from != line {
		message += fmt.Sprintf(" (%s that starts on line %d)", load.ContextMsg, from)
	}
	previous, source, number := "", "", 0
	for next := range strings.Lines(text) {
		previous, source = source, next
		if number++; number == line {
			break
		}
	}
	indent := source[:len(source)-len(strings.TrimLeft(source, " \t\u00a0"))]
	switch {
	case strings.ContainsAny(indent, "\t\u00a0"):
		message += "; indent with plain spaces"
	case strings.Contains(source, "\u00a0"), strings.Contains(previous, ":\u00a0"):
		message += "; replace the no-break space, on this line or the one above, with a plain one"
	case strings.HasPrefix(source, "```"):
		message += "; remove the ``` lines"
	case strings.Contains(load.Message, "mapping values are not allowed"):
		message += `; check the indentation, and put text that has ": " in quotes`
	}
	return &mistake{min(line, number), message}
}

// fromYAML expands aliases and merge keys.
func fromYAML(source *yaml.Node) (node, *mistake) {
	if source.Kind == yaml.AliasNode {
		return fromYAML(source.Alias)
	}
	n := node{line: int32(source.Line), text: source.Value}
	if source.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(source.Tag, "!!") {
		return n, &mistake{source.Line, fmt.Sprintf("%.40q is read as a YAML tag: put text that starts with ! in quotes", source.Tag)}
	}
	switch source.Kind {
	case yaml.SequenceNode:
		n.kind = listKind
	case yaml.MappingNode:
		n.kind = mappingKind
	default:
		if source.ShortTag() != "!!null" {
			n.kind = scalarKind
		}
		if comment := source.LineComment; source.Style == 0 && source.ShortTag() == "!!str" &&
			len(comment) > 1 && comment[1] >= '0' && comment[1] <= '9' {
			return n, &mistake{source.Line, fmt.Sprintf("%.40q is read as a comment: put the text in quotes, "+
				"or a space after the # if it is one", comment)}
		}
		return n, nil
	}
	n.children = make([]node, 0, len(source.Content))
	var merged []node
	for i, content := range source.Content {
		child, wrong := fromYAML(content)
		switch {
		case wrong != nil:
			return n, wrong
		case n.kind == listKind || i%2 == 0 || source.Content[i-1].ShortTag() != "!!merge":
			n.children = append(n.children, child)
		case child.kind == listKind:
			n.children, merged = n.children[:len(n.children)-1], append(merged, child.children...)
		default:
			n.children, merged = n.children[:len(n.children)-1], append(merged, child)
		}
	}
	wrong := n.merge(merged)
	return n, wrong
}

// merge adds the keys of sources that n lacks. The first source to have one wins.
func (n *node) merge(sources []node) *mistake {
	if len(sources) == 0 {
		return nil
	}
	has := map[string]bool{}
	for i := 0; i < len(n.children); i += 2 {
		has[n.children[i].text] = true
	}
	for _, source := range sources {
		if source.kind != mappingKind {
			return &mistake{int(n.line), "<< takes a mapping, or a list of mappings"}
		}
		for i := 0; i < len(source.children); i += 2 {
			if key := source.children[i].text; !has[key] {
				has[key] = true
				n.children = append(n.children, source.children[i:i+2]...)
			}
		}
	}
	return nil
}
