// Package ports states what the use cases need from outside: stores, a clock,
// tokens and rate limits. Package porttest checks that a store meets it.
//
// Every method is safe for concurrent use. Texts are valid UTF-8 without NUL, and
// times are UTC in whole microseconds. A store that cannot reach its database
// returns [ErrUnavailable] within seconds.
//
// A released interface never gains a method; new needs get new interfaces.
package ports

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

var (
	// ErrUnavailable reports a store that is down or too slow. A write that
	// fails with it may still have happened.
	ErrUnavailable = fault.New(fault.Unavailable, "DATABASE_UNAVAILABLE", "the database is not answering; try again")
	// ErrBusy sheds work for which there is no room. Nothing has happened.
	ErrBusy = fault.New(fault.Unavailable, "SERVER_BUSY", "the server is busy; try again")
	// ErrStale reports a write that lost a race and changed nothing. The use case
	// loads and decides again.
	ErrStale = fault.New(fault.Unavailable, "CONTENDED", "too many changes at once; try again")
)

// UnitOfWork makes several store calls atomic. The stores of one database share
// their units, so a unit begun on one covers calls to all of them.
type UnitOfWork interface {
	// Do commits what work does through its ctx, or none of it if work fails or
	// panics. Nobody else sees a part of it. A Do inside work joins the outer
	// unit. work must pass on any store error other than a refusal of a read, and
	// must not share its ctx between goroutines. Nor may it call a use case, which
	// can wait for work outside the unit.
	Do(ctx context.Context, work func(ctx context.Context) error) error
	// AfterCommit runs then once ctx's unit has committed, with a context that is
	// outside the unit, and never after a rollback. Without a unit it runs at once.
	AfterCommit(ctx context.Context, then func(ctx context.Context))
}

// Clock tells the time. The nil Clock is the system's.
type Clock func() time.Time

// Now returns the time as stores keep it: in UTC and whole microseconds.
func (c Clock) Now() time.Time {
	if c == nil {
		c = time.Now
	}
	return c().UTC().Truncate(time.Microsecond)
}

// Page asks for part of a list that is ordered by a number, highest first.
type Page struct {
	// Before keeps only items numbered below it; 0 starts from the newest.
	Before int64
	Limit  int
}

// Paged is part of a list, as the use cases return it.
type Paged[T any] struct {
	Items []T
	// Next is the [Page.Before] of the following page, or 0 at the end.
	Next int64
}
