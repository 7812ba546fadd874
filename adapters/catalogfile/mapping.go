package catalogfile

import (
	"maps"
	"slices"
	"strings"

	"github.com/baule-game/baule/internal/datafile"
)

// maxListed bounds the lists that lead to a card: its attributes, languages and sets, and the parts of its id.
// It only spares memory. The domain's limits are lower.
const maxListed = 100

// mapping is what a catalog says about its card table.
type mapping struct {
	file string
	// fileKey is where the catalog names the file.
	fileKey datafile.Value
	// idHeaders has the columns that together make the id.
	idHeaders []string
	// headers has the column of each other field or attribute that the catalog places, and nameHeaders that of each language.
	headers, nameHeaders map[string]string
	attributes           []string
	skipWithoutRarity    bool
	// isBare says that the catalog only names its table, as in cards: cards.csv. The first release read
	// that too, so the columns that it ignored stay ignored, and the catalog keeps its version.
	isBare bool
}

// cardFields are the keys of columns, beside attributes and languages.
var cardFields = []string{"id", "name", "rarity", "set", "sets", "image"}

// decodeMapping reads the value of cards, which is a file's name or a mapping.
func decodeMapping(cards datafile.Value) (m mapping, isSound bool) {
	m = mapping{fileKey: cards, headers: map[string]string{}, nameHeaders: map[string]string{}}
	isSound = true
	if cards.IsMapping() {
		isSound = cards.Sound(func() { m.decodeKeys(cards) })
	}
	name, isText := m.fileKey.Text()
	m.file = name
	m.isBare = !cards.IsMapping() && !datafile.IsJSON(name)
	switch {
	case datafile.IsTable(name) || datafile.IsJSON(name):
		return m, isSound
	case !cards.IsMapping():
		cards.Fail("cards must be a list, or the name of a .csv, .tsv, .xlsx or .json file, not %.70q", name)
	case isText:
		m.fileKey.Fail("file must be the name of a .csv, .tsv, .xlsx or .json file, not %.70q", name)
	}
	return m, false
}

func (m *mapping) decodeKeys(cards datafile.Value) {
	var entry struct {
		File              string                    `json:"file"`
		Columns           map[string]datafile.Value `json:"columns,omitempty"`
		Attributes        []datafile.Value          `json:"attributes,omitempty"`
		SkipWithoutRarity bool                      `json:"skip_without_rarity,omitempty"`
	}
	cards.Decode(&entry)
	m.fileKey = cards.Get("file")
	m.skipWithoutRarity = entry.SkipWithoutRarity
	if max(len(entry.Attributes), len(entry.Columns)) > maxListed {
		cards.Fail("cards lists over %d attributes or columns, which is more than a card can have", maxListed)
		return
	}
	for _, item := range entry.Attributes {
		name := decodeHeader(item)
		if name != "" && slices.Contains(m.attributes, name) {
			item.Fail("the attribute %.70q is repeated", name)
		}
		m.attributes = append(m.attributes, name)
	}
	for _, field := range slices.Sorted(maps.Keys(entry.Columns)) {
		// A key without a value has been reported.
		if entry.Columns[field].Exists() {
			m.decodeColumn(field, entry.Columns[field])
		}
	}
}

func (m *mapping) decodeColumn(field string, value datafile.Value) {
	language := languageOf(field)
	switch {
	case field == "id" && value.Len() > maxListed:
		value.Fail("an id cannot be made of %d columns", value.Len())
	case field == "id" && value.Len() > 0:
		var parts []datafile.Value
		value.Decode(&parts)
		for _, part := range parts {
			m.idHeaders = append(m.idHeaders, decodeHeader(part))
		}
	case field == "id":
		m.idHeaders = []string{decodeHeader(value)}
	case slices.Contains(cardFields, field) || slices.Contains(m.attributes, field):
		m.headers[field] = decodeHeader(value)
	case m.nameHeaders[language] != "":
		value.Fail("columns has the name in %s twice", language)
	case language != "":
		m.nameHeaders[language] = decodeHeader(value)
	default:
		m.refuseField(field, value)
	}
}

func (m *mapping) refuseField(field string, value datafile.Value) {
	header, _ := value.Text()
	nearest, isSlip := datafile.Nearest(field, slices.Concat(cardFields, m.attributes))
	switch {
	case slices.Contains(cardFields, header) && !isSlip:
		value.Fail("unknown key %.70q in columns: the card's field comes first, as in %s: %.70[1]q", field, header)
	case isSlip:
		value.Fail("unknown key %.70q in columns: did you mean %q?", field, nearest)
	default:
		value.Fail("unknown key %.70q in columns, which takes %s, a language's name such as name_ja, and what attributes lists",
			field, strings.Join(cardFields, ", "))
	}
}

func decodeHeader(value datafile.Value) (header string) {
	isText := value.Decode(&header)
	header = strings.Join(strings.Fields(header), " ")
	if isText && header == "" {
		value.Fail(`%s is empty: for a column without a header, write its place, as in "column 1"`, value.Label())
	}
	return header
}
