package memory

import (
	"cmp"
	"slices"
)

// ranking is an index: ids by rising score, and then by rising id.
type ranking[ID cmp.Ordered] []ranked[ID]

type ranked[ID cmp.Ordered] struct {
	score int64
	id    ID
}

func (r ranking[ID]) find(score int64, id ID) (int, bool) {
	return slices.BinarySearchFunc(r, ranked[ID]{score, id}, func(a, b ranked[ID]) int {
		return cmp.Or(cmp.Compare(a.score, b.score), cmp.Compare(a.id, b.id))
	})
}

// from returns the part with at least that score. No id may be below the zero ID.
func (r ranking[ID]) from(score int64) ranking[ID] {
	var first ID
	i, _ := r.find(score, first)
	return r[i:]
}

func (r *ranking[ID]) add(u *unit, score int64, id ID) {
	i, _ := r.find(score, id)
	*r = slices.Insert(*r, i, ranked[ID]{score, id})
	u.undo = append(u.undo, func() { *r = slices.Delete(*r, i, i+1) })
}

func (r *ranking[ID]) drop(u *unit, score int64, id ID) {
	if i, found := r.find(score, id); found {
		*r = slices.Delete(*r, i, i+1)
		u.undo = append(u.undo, func() { *r = slices.Insert(*r, i, ranked[ID]{score, id}) })
	}
}
