package paging

import (
	"github.com/baule-game/baule/app/internal/jsonstream"
	"github.com/baule-game/baule/ports"
)

// Stream is a whole list as one JSON array, which is read a page at a time as it is written.
func Stream[T, U any](read func(ports.Page) ([]T, error), number func(T) int64, convert func(T) U) jsonstream.Part {
	return StreamSome(read, number, func(item T) (U, bool) { return convert(item), true })
}

// StreamSome is [Stream] of the items that convert wants.
func StreamSome[T, U any](read func(ports.Page) ([]T, error), number func(T) int64, convert func(T) (U, bool)) jsonstream.Part {
	return jsonstream.List(func(yield func([]U, error) bool) {
		page := ports.Page{Limit: maxLimit}
		for more := true; more; {
			items, err := read(page)
			more = err == nil && len(items) == page.Limit
			if more {
				page.Before = number(items[len(items)-1])
			}
			var wanted []U
			for _, item := range items {
				converted, isWanted := convert(item)
				if isWanted {
					wanted = append(wanted, converted)
				}
			}
			if !yield(wanted, err) {
				return
			}
		}
	})
}

// Below narrows a list to the items numbered below end.
func Below[T any](end int64, read func(ports.Page) ([]T, error)) func(ports.Page) ([]T, error) {
	return func(page ports.Page) ([]T, error) {
		if page.Before == 0 {
			page.Before = end
		}
		return read(page)
	}
}

// AsOfNow narrows a list to the items that it has at this moment.
func AsOfNow[T any](read func(ports.Page) ([]T, error), number func(T) int64) (func(ports.Page) ([]T, error), error) {
	newest, err := read(ports.Page{Limit: 1})
	if len(newest) == 0 {
		return func(ports.Page) ([]T, error) { return nil, nil }, err
	}
	return Below(number(newest[0])+1, read), err
}
