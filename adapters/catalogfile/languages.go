package catalogfile

import (
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/language"
)

// namePattern fits name_ja, name_pt_br, names.zh-Hant and "Name (ja)", and captures the language, the script and the region.
var namePattern = regexp.MustCompile(`(?i)^\s*names?[\s_.(-]+([a-z]{2,3})(?:[_-]([a-z]{4}))?(?:[_-]([a-z]{2}|\d{3}))?\)?\s*$`)

// usualLanguages are those that a header alone is trusted to mean. Most pairs of letters are some language's code:
// name_id would be Indonesian, and name_kr and name_br, meant for Korea and Brazil, Kanuri and Breton.
var usualLanguages = strings.Fields(`ar bg ca cs da de el en es et fa fi fr he hi hr hu it ja ko
	lt ms nb nl no pl pt ro ru sk sl sr sv th tr uk vi zh`)

// languageOf gives the tag in a header such as name_pt_br, spelled as the catalog wants it, or "".
func languageOf(header string) string {
	parts := namePattern.FindStringSubmatch(header)
	if parts == nil {
		return ""
	}
	tag, err := language.Raw.Parse(strings.Join(slices.DeleteFunc(parts[1:], func(part string) bool { return part == "" }), "-"))
	if err != nil {
		return ""
	}
	return tag.String()
}

// codeIn gives the letters that stand for the language in a header such as name_pt_br, or "".
func codeIn(header string) string {
	parts := namePattern.FindStringSubmatch(header)
	if parts == nil {
		return ""
	}
	return strings.ToLower(parts[1])
}
