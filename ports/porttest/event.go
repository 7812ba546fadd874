package porttest

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// claimEnd is when the claims of these cases end. They begin at epoch.
var claimEnd = epoch.Add(time.Minute)

// eventFixture is a store that keeps events, and a player whom they are about.
type eventFixture struct {
	operationFixture
	ports.EventStore
	userID int64
}

func withEvents(check func(testing.TB, eventFixture)) func(testing.TB, operationFixture) {
	return func(t testing.TB, f operationFixture) {
		check(t, eventFixture{f, optional[ports.EventStore](t, f.ChestStore), f.register(t)})
	}
}

// draftEvent is an hour younger for each number. Its ID starts with its time.
func draftEvent(userID int64, number int) ports.Event {
	at := epoch.AddDate(0, -1, 0).Add(time.Duration(number) * time.Hour)
	millis := fmt.Sprintf("%012x", at.UnixMilli())
	data, _ := json.Marshal(map[string]any{"large": int64(1<<62 + 1), "text": awkward + "\x00"}) // these always encode
	id := fmt.Sprintf("%s-%s-7000-8000-%012x", millis[:8], millis[8:], userID)
	return ports.Event{ID: id, Type: "chest.opened", UserID: userID, CreatedAt: at, Data: data}
}

// add stores events one after the other and an hour apart, which is too far for one bundle.
func (f eventFixture) add(t testing.TB, n int) (events []ports.Event) {
	t.Helper()
	for number := range n {
		event := draftEvent(f.userID, number)
		expect.NoError(t, f.AddEvent(t.Context(), event))
		events = append(events, event)
	}
	return events
}

func (f eventFixture) claim(t testing.TB, limit int, now time.Time) ports.EventClaim {
	t.Helper()
	claim := expect.Value(f.ClaimEvents(t.Context(), limit, now, now.Add(time.Minute)))(t)
	claim.Events = nilIfEmpty(claim.Events)
	return claim
}

// deliver claims and deletes all events that are free.
func (f eventFixture) deliver(ctx context.Context) ([]ports.Event, error) {
	claim, err := f.ClaimEvents(ctx, wholeList.Limit, epoch, claimEnd)
	if err != nil {
		return nil, err
	}
	return claim.Events, f.DeleteEvents(ctx, claim)
}

func (f eventFixture) backlog(t testing.TB) ports.Backlog {
	t.Helper()
	return expect.Value(f.EventBacklog(t.Context()))(t)
}

func byID(events ...[]ports.Event) []ports.Event {
	return slices.SortedFunc(slices.Values(slices.Concat(events...)), func(a, b ports.Event) int { return cmp.Compare(a.ID, b.ID) })
}

func eventClaims(t testing.TB, f eventFixture) {
	ctx := t.Context()
	empty := f.claim(t, 10, epoch)
	expect.Equal(t, empty.Events, nil, "the events of an empty store")
	events := f.add(t, 5)
	first, second := f.claim(t, 2, epoch), f.claim(t, 2, epoch)
	expect.Equal(t, first.Events, events[:2], "the first claim")
	expect.Equal(t, second.Events, events[2:4], "the second claim")

	expect.NoError(t, f.DeleteEvents(ctx, empty))
	expect.NoError(t, f.ReleaseEvents(ctx, empty))
	expect.NoError(t, f.ReleaseEvents(ctx, second))
	third := f.claim(t, 10, epoch)
	expect.Equal(t, third.Events, events[2:], "a claim after a release")
	expect.Equal(t, f.claim(t, 10, claimEnd.Add(-time.Microsecond)).Events, nil, "a claim just before the others end")

	expect.NoError(t, f.DeleteEvents(ctx, third))
	again := f.claim(t, 10, claimEnd)
	expect.Equal(t, again.Events, events[:2], "a claim once the first has ended")

	// The first reader comes back late, when its events are another's.
	expect.NoError(t, f.ReleaseEvents(ctx, first))
	expect.Equal(t, f.claim(t, 10, claimEnd).Events, nil, "a claim after one that had ended was released")
	expect.NoError(t, f.DeleteEvents(ctx, first))
	expect.Equal(t, f.backlog(t), ports.Backlog{}, "the backlog after a late delivery")
	expect.NoError(t, f.ReleaseEvents(ctx, again))
	expect.NoError(t, f.DeleteEvents(ctx, again))
}

func eventRace(t testing.TB, f eventFixture) {
	const readers = 8
	want := f.add(t, 24)
	taken := make([][]ports.Event, readers)
	race(t, readers, nil, func(i int) error {
		for range want {
			claim, err := f.ClaimEvents(t.Context(), 2, epoch, claimEnd)
			if err != nil || len(claim.Events) == 0 {
				return err
			}
			taken[i] = append(taken[i], claim.Events...)
		}
		return nil
	})
	// A reader may find nothing while another is claiming.
	taken = append(taken, f.claim(t, len(want), epoch).Events)
	expect.Equal(t, byID(taken...), want, "the events of all readers")
}

func lateEvents(t testing.TB, f eventFixture) {
	ctx := t.Context()
	oldest, older, prompt := draftEvent(f.userID, 0), draftEvent(f.userID, 1), draftEvent(f.userID, 2)
	var early []ports.Event
	duringUnit(t, f, nil,
		func(ctx context.Context) error { return f.AddEvent(ctx, older) },
		func(ctx context.Context) error {
			err := f.AddEvent(ctx, prompt)
			if err != nil {
				return err
			}
			early, err = f.deliver(ctx)
			return err
		})
	expect.NoError(t, f.AddEvent(ctx, oldest))
	late := expect.Value(f.deliver(ctx))(t)
	expect.Equal(t, byID(early, late), []ports.Event{oldest, older, prompt}, "the delivered events")
}

func eventDrops(t testing.TB, f eventFixture) {
	ctx := t.Context()
	expect.NoError(t, f.DropEvents(ctx, 0))
	expect.Equal(t, f.backlog(t), ports.Backlog{}, "the backlog of an empty store")
	events := f.add(t, 6)
	claim := f.claim(t, 1, epoch)
	expect.NoError(t, f.DropEvents(ctx, 6))
	expect.Equal(t, f.backlog(t), ports.Backlog{Events: 6, OldestAt: events[0].CreatedAt}, "the backlog, with a claimed event")

	race(t, 4, nil, func(int) error { return f.DropEvents(ctx, 3) })
	expect.NoError(t, f.DeleteEvents(ctx, claim))
	expect.Equal(t, f.backlog(t), ports.Backlog{Events: 3, OldestAt: events[3].CreatedAt, Dropped: 3}, "the backlog after racing drops")
	expect.Equal(t, expect.Value(f.deliver(ctx))(t), events[3:], "the events that were kept")

	// These may be one bundle, and each of them counts.
	f.play(t, f.userID, opens(3).emitting(draftEvent(f.userID, 6), draftEvent(f.userID, 7), draftEvent(f.userID, 8)))
	expect.Equal(t, f.backlog(t).Events, 3, "the events of one operation")
	expect.NoError(t, f.DropEvents(ctx, 2))
	left := f.backlog(t)
	expect.Equal(t, left.Events <= 2, true, "at most two are left")
	expect.Equal(t, left.Events+left.Dropped, 6, "the events that are left or were ever dropped")
	expect.NoError(t, f.DropEvents(ctx, 0))
	expect.Equal(t, f.backlog(t), ports.Backlog{Dropped: 6}, "the backlog after dropping all")
}

func (a action) emitting(events ...ports.Event) action {
	return func(operation *ports.Operation) error {
		operation.Events = events
		return a(operation)
	}
}

func operationEvents(t testing.TB, f eventFixture) {
	ctx := t.Context()
	first := f.firstOperation(createUser(t, f.accounts, "").ID)
	first.Events = []ports.Event{draftEvent(first.UserID, 0)}
	expect.NoError(t, f.Commit(ctx, first))
	rotation := f.play(t, f.userID, rotates(false).emitting(draftEvent(f.userID, 1)))[0]
	want := slices.Concat(first.Events, rotation.Events)

	// Each operation has a rival for its version. All race together, so that a store which shares statements mixes them.
	var operations []*ports.Operation
	mustWin := 0
	for _, kind := range spoilers {
		userID := f.register(t)
		f.play(t, userID, crafts("cat", 1).withKey("used"))
		for _, number := range []int{2, 4} {
			order := opens(3).emitting(draftEvent(userID, number), draftEvent(userID, number+1))
			operation := expect.Value(f.prepare(ctx, userID, order))(t)
			if kind.spoil != nil {
				kind.spoil(operation, &operation.Steps[2])
			}
			operations = append(operations, operation)
		}
		if kind.spoil == nil {
			mustWin++
		}
	}
	winners := 0
	for i, err := range expect.AtOnce(len(operations), func(i int) error { return f.Commit(ctx, operations[i]) }) {
		if err == nil {
			winners++
			want = append(want, operations[i].Events...)
		}
	}
	expect.Equal(t, winners, mustWin, "operations that were committed")
	expect.Equal(t, f.backlog(t).Events, int64(len(want)), "the events that wait")
	expect.Equal(t, byID(expect.Value(f.deliver(ctx))(t)), byID(want), "the events")
}

func eventRollback(t testing.TB, f eventFixture) {
	added, emitted := draftEvent(f.userID, 0), draftEvent(f.userID, 1)
	add := func(ctx context.Context) error { return f.AddEvent(ctx, added) }
	var seen []ports.Event
	duringUnit(t, f, errInjected, add, func(ctx context.Context) (err error) {
		seen, err = f.deliver(ctx)
		return err
	})
	expect.Equal(t, len(seen), 0, "events delivered from a unit that then failed")

	failAfterEachStep(t, f, f.accounts, func() { expect.Equal(t, f.backlog(t), ports.Backlog{}, "the backlog") },
		add,
		func(ctx context.Context) error {
			return expect.ErrorOf(f.carryOut(ctx, f.userID, opens(1).emitting(emitted)))
		})
	expect.Equal(t, byID(f.claim(t, 10, epoch).Events), []ports.Event{added, emitted}, "the events after the commit")
}
