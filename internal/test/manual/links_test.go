package manual

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/baule-game/baule/internal/testkit/expect"
)

var (
	codeBlock = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	codeSpan  = regexp.MustCompile("`[^`]*`")
	link      = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading   = regexp.MustCompile(`(?m)^#+ (.*)`)
	// GitHub leaves these out of a heading's anchor.
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func TestEveryLinkOfTheManualLeadsSomewhere(t *testing.T) {
	tree := os.DirFS("../../..")
	pages := expect.Value(fs.Glob(tree, "docs/*.md"))(t)
	expect.Equal(t, len(pages) > 0, true, "the manual has pages")
	for _, page := range append(pages, "README.md") {
		for _, target := range brokenLinks(t, tree, page) {
			t.Errorf("%s links to %s, which does not exist", page, target)
		}
	}
}

func TestABrokenLinkIsFound(t *testing.T) {
	const other = "# From v1.0.0\n## `go run`, twice\n## `go run`, twice\n```sh\n# a comment\n```\n"
	cases := map[string]struct {
		text   string
		broken []string
	}{
		"a page and a folder":     {text: "[a](other.md) [b](../docs)"},
		"a heading of this page":  {text: "# Here\n[a](#here)"},
		"punctuation":             {text: "[a](other.md#from-v100)"},
		"a repeated heading":      {text: "[a](other.md#go-run-twice) [b](other.md#go-run-twice-1)"},
		"another site":            {text: "[a](https://example.com/gone)"},
		"code":                    {text: "`list[0](gone)`\n```js\nlist[0](gone)\n```"},
		"a missing file":          {text: "![a](gone.png) [`b`](gone.md)", broken: []string{"gone.png", "gone.md"}},
		"a missing heading":       {text: "[a](other.md#gone) [b](#gone)", broken: []string{"other.md#gone", "#gone"}},
		"a comment is no heading": {text: "[a](other.md#a-comment)", broken: []string{"other.md#a-comment"}},
	}
	for name, c := range cases {
		tree := fstest.MapFS{"docs/page.md": {Data: []byte(c.text)}, "docs/other.md": {Data: []byte(other)}}
		expect.Equal(t, brokenLinks(t, tree, "docs/page.md"), c.broken, name)
	}
}

// brokenLinks lists a page's relative links whose file or heading is missing.
func brokenLinks(t *testing.T, tree fs.FS, page string) (broken []string) {
	text := codeSpan.ReplaceAllString(prose(t, tree, page), "")
	for _, match := range link.FindAllStringSubmatch(text, -1) {
		target := match[1]
		if strings.Contains(target, "://") {
			continue
		}
		name, anchor, hasAnchor := strings.Cut(target, "#")
		file := path.Join(path.Dir(page), cmp.Or(name, path.Base(page)))
		_, err := fs.Stat(tree, file)
		if err != nil || hasAnchor && !slices.Contains(anchors(prose(t, tree, file)), anchor) {
			broken = append(broken, target)
		}
	}
	return broken
}

// prose is a page without its blocks of code.
func prose(t *testing.T, tree fs.FS, page string) string {
	text := expect.Value(fs.ReadFile(tree, page))(t)
	return codeBlock.ReplaceAllString(string(text), "")
}

// anchors names each heading as GitHub does.
func anchors(text string) (names []string) {
	seen := map[string]int{}
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		words := punctuation.ReplaceAllString(strings.ToLower(match[1]), "")
		name := strings.ReplaceAll(words, " ", "-")
		earlier := seen[name]
		seen[name]++
		if earlier > 0 {
			name = fmt.Sprintf("%s-%d", name, earlier)
		}
		names = append(names, name)
	}
	return names
}
