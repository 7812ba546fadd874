// Package memory is the default store. It keeps nothing past the process, but
// it has real rollback and isolation, and passes the same suites as PostgreSQL.
package memory

import (
	"context"
	"slices"
	"sort"
	"sync"

	"github.com/baule-game/baule/ports"
)

// DB is the unit of work that the stores made from it share. Units run one at a
// time, which makes them serialisable, and roll back through an undo log.
type DB struct {
	mu sync.RWMutex
}

// New returns an empty database.
func New() *DB { return &DB{} }

// unit is a running unit of work. It holds the write lock.
type unit struct {
	undo  []func()
	after []func(context.Context)
}

type unitKey struct{ db *DB }

func (db *DB) unitOf(ctx context.Context) *unit {
	u, _ := ctx.Value(unitKey{db}).(*unit)
	return u
}

// Do implements [ports.UnitOfWork].
func (db *DB) Do(ctx context.Context, work func(context.Context) error) error {
	if db.unitOf(ctx) != nil {
		return work(ctx)
	}
	u := &unit{}
	if err := db.commit(u, func(u *unit) error { return work(context.WithValue(ctx, unitKey{db}, u)) }); err != nil {
		return err
	}
	for _, then := range u.after {
		then(context.WithoutCancel(ctx))
	}
	return nil
}

// AfterCommit implements [ports.UnitOfWork].
func (db *DB) AfterCommit(ctx context.Context, then func(context.Context)) {
	if u := db.unitOf(ctx); u != nil {
		u.after = append(u.after, then)
	} else {
		then(ctx)
	}
}

func (db *DB) commit(u *unit, work func(*unit) error) error {
	db.mu.Lock()
	defer db.mu.Unlock()
	defer func() {
		for _, undo := range slices.Backward(u.undo) {
			undo()
		}
	}()
	err := work(u)
	if err == nil {
		u.undo = nil
	}
	return err
}

// write runs change in ctx's unit, or in one of its own. change alters the
// tables only through set, put, remove and push.
func (db *DB) write(ctx context.Context, change func(*unit) error) error {
	if u := db.unitOf(ctx); u != nil {
		return change(u)
	}
	return db.commit(&unit{}, change)
}

// read locks the tables for reading: defer db.read(ctx)().
func (db *DB) read(ctx context.Context) (unlock func()) {
	if db.unitOf(ctx) != nil {
		return func() {}
	}
	db.mu.RLock()
	return db.mu.RUnlock
}

func set[T any](u *unit, place *T, value T) {
	old := *place
	u.undo = append(u.undo, func() { *place = old })
	*place = value
}

func push[T any](u *unit, list *[]T, items ...T) { set(u, list, append(*list, items...)) }

func put[K comparable, V any](u *unit, table map[K]V, key K, value V) {
	remember(u, table, key)
	table[key] = value
}

func remove[K comparable, V any](u *unit, table map[K]V, key K) {
	remember(u, table, key)
	delete(table, key)
}

func remember[K comparable, V any](u *unit, table map[K]V, key K) {
	if old, had := table[key]; had {
		u.undo = append(u.undo, func() { table[key] = old })
	} else {
		u.undo = append(u.undo, func() { delete(table, key) })
	}
}

// pageOf copies one page out of rows, which rise by number.
func pageOf[T any](rows []T, page ports.Page, number func(T) int64) []T {
	if page.Before > 0 {
		rows = rows[:sort.Search(len(rows), func(i int) bool { return number(rows[i]) >= page.Before })]
	}
	return newest(rows, page.Limit)
}

// newest copies the last rows, the last one first.
func newest[T any](rows []T, limit int) []T {
	items := slices.Clone(rows[max(0, len(rows)-limit):])
	slices.Reverse(items)
	return items
}

// numbered finds a row of a list that is numbered from 1, or nil.
func numbered[T any](rows []T, number int64) *T {
	if number < 1 || number > int64(len(rows)) {
		return nil
	}
	return &rows[number-1]
}

// where copies the rows that are wanted.
func where[T any](rows []T, isWanted func(T) bool) (wanted []T) {
	for _, row := range rows {
		if isWanted(row) {
			wanted = append(wanted, row)
		}
	}
	return wanted
}
