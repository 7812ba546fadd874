package catalogfile

import (
	"maps"
	"slices"
	"strings"

	"github.com/baule-game/baule/internal/datafile"
)

// layout lists the columns to read, and knows which cell of a row holds what.
type layout struct {
	columns                        []datafile.Column
	idParts                        []int
	name, rarity, set, sets, image int
	// names has the cell of each language, and attributes that of each attribute.
	names, attributes map[string]int
	// doubtful has the headers that look like a name in some language, and are not read as one.
	doubtful []string
	isBare   bool
	// needMapping has the headers that only a mapping would read.
	needMapping []string
}

func newLayout(m mapping) *layout {
	l := &layout{names: map[string]int{}, attributes: map[string]int{}, isBare: m.isBare}
	field := func(usual datafile.Column) int {
		header, isPlaced := m.headers[usual.Name]
		if isPlaced {
			return l.add(datafile.Column{Name: header, Chosen: true, List: usual.List})
		}
		return l.add(usual)
	}
	for _, header := range m.idHeaders {
		l.idParts = append(l.idParts, l.add(datafile.Column{Name: header, Chosen: true}))
	}
	if l.idParts == nil {
		l.idParts = []int{l.add(datafile.Column{Name: "id", Aliases: []string{"card id"}})}
	}
	l.name = field(datafile.Column{Name: "name", Aliases: []string{"card name"}})
	l.rarity = field(datafile.Column{Name: "rarity", Aliases: []string{"card rarity"}})
	l.image = field(datafile.Column{Name: "image", Aliases: []string{"card image", "images", "image url"}, Optional: true})
	l.set = field(datafile.Column{Name: "set", Aliases: []string{"card set", "sets", "set id", "set name"}, Optional: true, List: true})
	l.sets = field(datafile.Column{Name: "sets", Optional: true, List: true})
	// A catalog that says where the sets are means no other column. A bare table has one column for them.
	unread := datafile.Column{Optional: true}
	switch {
	case m.headers["set"] == "" && m.headers["sets"] != "":
		l.columns[l.set] = unread
	case m.isBare, m.headers["set"] != "" && m.headers["sets"] == "":
		l.columns[l.sets] = unread
	}
	for _, language := range slices.Sorted(maps.Keys(m.nameHeaders)) {
		l.names[language] = l.add(datafile.Column{Name: m.nameHeaders[language], Chosen: true})
	}
	for _, name := range m.attributes {
		column := datafile.Column{Name: name, Aliases: []string{"attributes." + name}, Chosen: true, Paragraph: true}
		if m.headers[name] != "" && !slices.Contains(cardFields, name) {
			column.Name, column.Aliases = m.headers[name], nil
		}
		l.attributes[name] = l.add(column)
	}
	return l
}

func (l *layout) add(column datafile.Column) (cell int) {
	l.columns = append(l.columns, column)
	return len(l.columns) - 1
}

// addLanguages adds the columns such as name_ja that a header has, and returns them.
func (l *layout) addLanguages(header []string) []datafile.Column {
	known := len(l.columns)
	for _, cell := range header {
		language := languageOf(cell)
		_, isRead := l.names[language]
		switch {
		case l.isBare:
			if isSetsHeader(cell) || slices.Contains(usualLanguages, codeIn(cell)) {
				l.needMapping = append(l.needMapping, strings.TrimSpace(cell))
			}
		case len(codeIn(cell)) != 2 || isRead || len(l.names) >= maxListed || l.isTaken(cell):
		case language != "" && slices.Contains(usualLanguages, codeIn(cell)):
			l.names[language] = l.add(datafile.Column{Name: cell})
		default:
			l.doubtful = append(l.doubtful, cell)
		}
	}
	return l.columns[known:]
}

// isTaken says whether the catalog reads the column as an attribute, or as the name in a language of its choice.
func (l *layout) isTaken(header string) bool {
	cells := slices.AppendSeq(slices.Collect(maps.Values(l.attributes)), maps.Values(l.names))
	return slices.ContainsFunc(cells, func(cell int) bool { return strings.EqualFold(l.columns[cell].Name, strings.TrimSpace(header)) })
}
