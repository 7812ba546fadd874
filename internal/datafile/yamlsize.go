package datafile

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
)

// yamlCost bounds the library's tree of a text, in values of 170 bytes. The library has no
// such limit, and 32 MiB can hold 30 million values. It goes by punctuation, so it errs high:
// what stands between two of , [ { and a line end is at most a key and its value.
func yamlCost(text string) int {
	cost := len(text) / 88
	// pair is what a colon would add: the mapping around [a: b], or that and the value in {}: b.
	pair, blank, afterDash := 0, true, false
	for i, c := range text {
		indicator := (c == '-' || c == '?' || c == ':') && (i+1 == len(text) || text[i+1] <= ' ')
		switch {
		case c == ':' || c == '?':
			cost, pair = cost+pair, 0
		case c == '#' && !blank, c == '&' && (blank || text[i-1] <= ' '): // a comment, an anchor
			cost += 2
		case c == ',' || c == '[':
			pair = 1
		case c == '}' || c == ']':
			pair = 2
		case c == '{':
			pair = 0
		}
		switch {
		case c == ',' || c == '\n' || c == '\u0085' || c == '\u2028' || c == '\u2029':
			blank, afterDash = true, false
		case c > ' ':
			dash := indicator && c == '-'
			if blank && dash {
				cost++
			} else if blank && (!afterDash || c != '{') {
				cost += 2
			}
			blank, afterDash = c == '[' || c == '{' || (blank && indicator), dash
		}
	}
	return cost
}

// listOpener ends in the spaces that the library looks ahead at, so that it opens the list before it reads on.
const listOpener = ": [    "

var topLevelList = regexp.MustCompile(`\n\w{4,}(:(\s*)\[)`)

// yamlFeed gives a text to the library, and bounds the tokens that pile up there: it
// keeps all those of a [ ] or { } that might turn out to be a key, at 330 bytes each.
// A list on the line of its key is no such case, so topLevelList is always given so.
type yamlFeed struct {
	io.Reader
	// piled counts the punctuation since the library last emptied its pile, and room is its limit.
	piled, room int
	// opening says that listOpener was the last read, and inList that the library took it as one.
	opening, inList bool
}

func newYAMLFeed(text string, spareValues int) *yamlFeed {
	var pieces []io.Reader
	from := 0
	for _, at := range topLevelList.FindAllStringSubmatchIndex(text, 100) {
		pieces = append(pieces, strings.NewReader(text[from:at[2]]), strings.NewReader(listOpener), strings.NewReader(text[at[4]:at[5]]))
		from = at[1]
	}
	return &yamlFeed{Reader: io.MultiReader(append(pieces, strings.NewReader(text[from:]))...), room: 20_000 + spareValues/5}
}

func (f *yamlFeed) Read(buffer []byte) (int, error) {
	if f.piled > f.room {
		return 0, errors.New("a list or mapping is too long to be written so: start each item with a dash, or use JSON")
	}
	n, err := f.Reader.Read(buffer)
	f.opening = string(buffer[:n]) == listOpener
	for _, mark := range []byte(",:?-&*![]{}\"'\n") {
		f.piled += bytes.Count(buffer[:n], []byte{mark})
	}
	return n, err
}

// CheckDepth is called when the library opens a list or a mapping.
func (f *yamlFeed) CheckDepth(depth int, opened *yaml.DepthContext) error {
	if depth > MaxDepth {
		return errors.New(tooDeep)
	}
	if opened.Kind != yaml.DepthKindFlow || depth == 1 {
		f.piled, f.inList = 0, f.opening
	} else if depth == 2 && f.inList {
		f.piled = 0
	}
	return nil
}

// CheckAlias leaves aliases to [size], which counts what they expand to.
func (*yamlFeed) CheckAlias(int, int) error { return nil }
