package datafile

import (
	"bytes"
	"encoding/json"
	"iter"
	"slices"
	"strings"
)

const (
	// maxJSONKeys bounds the different keys of a JSON table's objects.
	maxJSONKeys = 10_000
	// maxObjectValues bounds the keys and values of one of them.
	maxObjectValues = 100_000
	// outerKey is the column for the key under which a row stands, in a file that is an object of rows or of lists.
	outerKey = "$key"
)

// jsonList is the source of a JSON table's list, and the line on which it starts.
// It may also be an object that has a row, or a list of rows, under each key.
type jsonList struct {
	text string
	line int
}

// readJSON reads a list of objects. It goes through them twice, for their keys and then
// for the cells, so that only one of them is in memory at a time.
func (r *tableReader) readJSON(text string) {
	wrong := jsonMistake(text)
	if wrong != nil {
		r.report(wrong.Line, "%s", wrong.Message)
		return
	}
	list, isFound := r.findList(text)
	if !isFound || !r.findKeys(list) || !r.settleColumns() {
		return
	}
	unfit := map[int]bool{}
	leaveOut := func(key node) { r.warn(int(key.line), "%.40q holds no %s, and is left out", key.text, r.Of) }
	for object := range r.objects(list, leaveOut) {
		if !r.keep(r.rowOf(object, unfit)) {
			return
		}
	}
	if len(unfit) > 0 {
		r.rows = nil // each would only show the same mistake again, as an empty cell
	}
}

// findList takes the file's list, or the one that an API's answer has under "cards", "data" or both.
func (r *tableReader) findList(text string) (list jsonList, isFound bool) {
	const spaces, deepest = " \t\n", 2
	start, end := len(text)-len(strings.TrimLeft(text, spaces)), len(text)
	for depth := 0; depth < deepest && text[start] == '{'; depth++ {
		key, from, to := findKey(text[start:end], r.Of, "data")
		if key == "" {
			break
		}
		start, end = start+from, start+to
		r.warn(lineAt(text, start), "only what is under %q is read", key)
	}
	list = jsonList{text: text[start:end], line: lineAt(text, start)}
	isFound = text[start] == '[' || text[start] == '{'
	if !isFound {
		r.reportShape(list.line)
	}
	return list, isFound
}

func (r *tableReader) reportShape(line int) {
	r.report(line, "the file must be a list of objects, or an object with %s or lists of them under its keys", r.Of)
}

// findKey gives the first of wanted that a valid JSON object has, or "", and where its value starts and ends.
func findKey(object string, wanted ...string) (found string, from, to int) {
	decoder := json.NewDecoder(strings.NewReader(object))
	_, _ = decoder.Token() // the opening brace
	for decoder.More() {
		token, _ := decoder.Token()
		key, _ := token.(string)
		var value json.RawMessage
		_ = decoder.Decode(&value)
		rank := slices.Index(wanted, strings.ToLower(key))
		if rank >= 0 {
			found, to = key, int(decoder.InputOffset())
			from = to - len(value)
			wanted = wanted[:rank]
		}
	}
	return found, from, to
}

// objects yields the rows but the empty ones. It reports one that it cannot read, and stops there.
// It passes to other each key that has a single value beside the rows, such as a page number.
func (r *tableReader) objects(list jsonList, other func(key node)) iter.Seq[*node] {
	return func(yield func(*node) bool) {
		reader := newJSONReader(list.text, list.line)
		if list.text[0] == '[' {
			r.yieldList(reader, yield)
			return
		}
		_, _ = reader.decoder.Token() // the opening brace
		for more := true; more && reader.decoder.More(); {
			reader.size = size{}
			key, _ := reader.value(1)
			withKey := func(object *node) bool {
				object.children = append(object.children, node{kind: scalarKind, text: outerKey, line: key.line}, key)
				return yield(object)
			}
			switch reader.peek() {
			case '[':
				more = r.yieldList(reader, withKey)
			case '{':
				more = r.yieldObject(reader, withKey)
			default:
				_, _ = reader.value(1)
				other(key)
			}
		}
	}
}

// yieldList reads the list that comes next, and says whether to go on.
func (r *tableReader) yieldList(reader *jsonReader, yield func(*node) bool) bool {
	_, _ = reader.decoder.Token() // the opening bracket
	for reader.decoder.More() {
		if !r.yieldObject(reader, yield) {
			return false
		}
	}
	_, _ = reader.decoder.Token() // the closing one
	return true
}

// yieldObject reads the row that comes next, and says whether to go on.
func (r *tableReader) yieldObject(reader *jsonReader, yield func(*node) bool) bool {
	reader.size = size{values: MaxValues - maxObjectValues}
	item, wrong := reader.value(1)
	switch {
	case reader.values > MaxValues:
		r.report(int(item.line), "the object is over the limit of %d keys and values", maxObjectValues)
	case wrong != nil:
		r.report(wrong.Line, "%s", wrong.Message)
	case item.kind != mappingKind:
		r.report(int(item.line), "each of the %s must be an object, and %.40q is not", r.Of, item.text)
	default:
		return len(item.children) == 0 || yield(&item)
	}
	return false
}

// findKeys makes a header of all the objects' keys, and says whether it has every required column.
func (r *tableReader) findKeys(list jsonList) bool {
	before := r.problems.Len()
	keys := record{line: list.line}
	known := map[string]bool{}
	add := func(key string) {
		if !known[key] {
			known[key] = true
			keys.cells = append(keys.cells, key)
		}
	}
	count := 0
	for object := range r.objects(list, func(node) {}) {
		r.visitKeys(object, add)
		count++
		if len(known) > maxJSONKeys {
			r.report(int(object.line), "the objects are over the limit of %d different keys", maxJSONKeys)
			break
		}
		if count > r.MaxRows {
			break // reading the rows reports it
		}
	}
	switch {
	case count > 0 || r.problems.Len() > before:
	case list.text[0] == '[':
		r.report(list.line, "the list has no %s", r.Of)
	default:
		r.reportShape(list.line)
	}
	r.header = r.asHeader(keys)
	return r.problems.Len() == before && r.header.missing == nil
}

// visitKeys gives an object's keys, those inside the ones of [Table.Spread], and the chosen paths that it has.
func (r *tableReader) visitKeys(object *node, visit func(key string)) {
	Value{source: r.source, node: object}.entries(func(key *node, value Value) {
		visit(key.text)
		if value.IsMapping() && slices.Contains(r.Spread, key.text) {
			value.entries(func(inner *node, _ Value) { visit(key.text + "." + inner.text) })
		}
	})
	for _, column := range r.Columns {
		if column.Chosen && object.at(column.Name) != nil {
			visit(column.Name)
		}
	}
}

// at follows a path such as "images.small", or is nil. A key may have dots of its own.
func (n *node) at(path string) *node {
	_, value := n.child(path)
	first, rest, isNested := strings.Cut(path, ".")
	if value != nil || !isNested {
		return value
	}
	_, inner := n.child(first)
	if inner == nil {
		return nil
	}
	return inner.at(rest)
}

// rowOf reports a column's first value that cannot be a cell, and notes that column in unfit.
func (r *tableReader) rowOf(object *node, unfit map[int]bool) Row {
	row := Row{Line: int(object.line), Cells: make([]string, len(r.Columns))}
	for i, position := range r.header.positions {
		if position < 0 || unfit[i] {
			continue
		}
		column, path := r.Columns[i], r.header.cells[position]
		value := object.at(path)
		if value == nil {
			continue
		}
		items, isPlain := value.plainItems()
		switch {
		case isPlain && (len(items) <= 1 || column.Paragraph || column.List):
			row.Cells[i] = column.clean(strings.Join(items, ", "))
		case column.Paragraph:
			var compact bytes.Buffer
			_ = json.Compact(&compact, []byte(value.text)) // the syntax has been checked
			row.Cells[i] = compact.String()
		default:
			unfit[i] = true
			r.report(int(value.line), "%.70q holds several values: choose one, such as %.200q%s", path, path+value.firstPath(), r.Advice)
		}
		if column.List && value.kind == listKind {
			row.addList(i, items)
		}
	}
	return row
}

func (row *Row) addList(column int, items []string) {
	if row.Lists == nil {
		row.Lists = map[int][]string{}
	}
	for _, item := range items {
		row.Lists[column] = append(row.Lists[column], cleanCell(item))
	}
}

// plainItems gives a single value, or those of a list that has only such. Null and {} have none.
func (n *node) plainItems() (items []string, isPlain bool) {
	switch n.kind {
	case scalarKind:
		return []string{n.text}, true
	case mappingKind:
		return nil, len(n.children) == 0
	}
	for _, item := range n.children {
		if item.kind > scalarKind {
			return nil, false
		}
		if item.kind == scalarKind {
			items = append(items, item.text)
		}
	}
	return items, true
}

// firstPath leads from a list or an object to the first single value in it, as in ".0.url".
func (n *node) firstPath() string {
	switch {
	case len(n.children) == 0:
		return ""
	case n.kind == listKind:
		return ".0" + n.children[0].firstPath()
	}
	return "." + n.children[0].text + n.children[1].firstPath()
}
