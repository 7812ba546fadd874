package catalogfile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/datafile"
)

// reading is one catalog on its way from files to the domain.
type reading struct {
	// openTable finds the card table that the catalog names.
	openTable func(name string) (File, error)
	// mustUse has the tables that came with the catalog, if it is a mistake to leave one unread.
	mustUse []File

	doc      *datafile.Value
	problems datafile.Problems
	spec     domain.CatalogSpec

	// table names the card table, if there is one, and rows has each card's line in it.
	table string
	rows  []int
	// setHeader is the table's header over the sets, if it has one.
	setHeader string
	// cardsLost says that some cards could not be read.
	cardsLost bool
}

func (r *reading) read(file File) (*domain.Catalog, error) {
	r.doc = datafile.ParseDocument(file.Name, file.Data, &r.problems)
	if r.doc == nil {
		return nil, r.failure()
	}
	r.decode()
	r.refuseUnusedTables()
	catalog, err := domain.NewCatalog(r.spec)
	if broken, ok := errors.AsType[*domain.CatalogError](err); ok {
		r.place(broken.Problems)
	} else if err != nil {
		return nil, err
	}
	if r.problems.Len() > 0 {
		return nil, r.failure()
	}
	return catalog, nil
}

func (r *reading) failure() *Error {
	failure := &Error{}
	for _, p := range r.problems.List() {
		failure.Problems = append(failure.Problems, Problem(p))
	}
	return failure
}

func (r *reading) decode() {
	addReaders(r.doc)
	// The cards come last, since a table is read by the rarities and the chests.
	var cards datafile.Value
	datafile.ReadWith(r.doc, func(value datafile.Value) []domain.Card {
		cards = value
		return nil
	})
	r.doc.Decode(&r.spec)
	r.decodeCards(cards)
}

func (r *reading) decodeCards(cards datafile.Value) {
	_, isName := cards.Text()
	if !isName && !cards.IsMapping() {
		before := r.problems.Len()
		r.spec.Cards = listOf[domain.Card]("cards", domain.MaxCards)(cards)
		r.cardsLost = r.spec.Cards == nil || r.problems.Len() > before
		return
	}
	r.cardsLost = true
	mapping, isSound := decodeMapping(cards)
	if !isSound {
		return
	}
	table, err := r.openTable(mapping.file)
	if err != nil {
		mapping.fileKey.Fail("the card table %.200q cannot be read: %v", mapping.file, err)
		return
	}
	r.readTable(table, mapping)
}

func (r *reading) refuseUnusedTables() {
	for _, table := range r.mustUse {
		if table.Name != r.table && !r.cardsLost {
			r.doc.Report([]string{"cards"}, fmt.Sprintf("the table %.70q came with the catalog, which takes no cards from it: "+
				"write its name after cards:, or send the catalog alone", table.Name))
		}
	}
}

// place puts the domain's problems on their lines.
func (r *reading) place(problems []fault.Problem) {
	causes := r.causes(problems)
	for _, p := range problems {
		switch {
		case causes.explain(p):
		case r.table != "" && strings.HasPrefix(p.Message, "unknown set"):
			r.doc.Report(p.Path, p.Message+r.whereSetsAre())
		case p.Path[0] != "cards" || r.table == "":
			r.doc.Report(p.Path, p.Message)
		case len(p.Path) == 1:
			r.problems.Add(r.table, 0, "%s", p.Message)
		default:
			card, _ := strconv.Atoi(p.Path[1])
			r.reportCard(card, p.Message)
		}
	}
}

// failed says whether one of these keys of a list's item could not be read.
func (r *reading) failed(list string, index int, keys ...string) bool {
	return slices.ContainsFunc(keys, func(key string) bool {
		_, failed := r.doc.Find(list, strconv.Itoa(index), key)
		return failed
	})
}
