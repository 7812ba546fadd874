// Package paging turns a store's pages into the use cases' lists.
package paging

import (
	"cmp"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

const (
	defaultLimit = 50
	maxLimit     = 200
)

// List reads one page, whose Limit may be 0 for the default. number gives an
// item's place in the list's order.
func List[T any](page ports.Page, read func(ports.Page) ([]T, error), number func(T) int64) (ports.Paged[T], error) {
	var err error
	page.Limit, err = Limit(page.Limit)
	if err != nil {
		return ports.Paged[T]{}, err
	}
	// One item more tells whether there is a next page.
	items, err := read(ports.Page{Before: page.Before, Limit: page.Limit + 1})
	if len(items) <= page.Limit {
		return ports.Paged[T]{Items: items}, err
	}
	return ports.Paged[T]{Items: items[:page.Limit], Next: number(items[page.Limit-1])}, err
}

// Limit checks the size of a page, and gives the default for 0.
func Limit(asked int) (int, error) {
	if asked < 0 || asked > maxLimit {
		return 0, fault.InvalidField("limit", "must be from 1 to %d", maxLimit)
	}
	return cmp.Or(asked, defaultLimit), nil
}

// Map converts each item. The result is never nil.
func Map[T, U any](items []T, convert func(T) U) []U {
	converted := make([]U, len(items))
	for i, item := range items {
		converted[i] = convert(item)
	}
	return converted
}
