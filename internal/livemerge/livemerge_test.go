package livemerge

import (
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/baule-game/baule/ports"
)

func TestBurstsKeepTheirFirstAndLastEvent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		passed := make(chan any, 100)
		m := New(func(e ports.LiveEvent) { passed <- e.Payload })
		expect := func(after time.Duration, want ...any) {
			t.Helper()
			time.Sleep(after)
			synctest.Wait()
			var got []any
			for len(passed) > 0 {
				got = append(got, <-passed)
			}
			if !slices.Equal(got, want) {
				t.Fatalf("passed %v, want %v", got, want)
			}
		}
		for i := range 3 {
			m.Publish(ports.LiveEvent{Name: "market", CityID: "rome", Payload: i, Merge: true})
			m.Publish(ports.LiveEvent{Name: "board", Payload: 10 + i, Merge: true})
			m.Publish(ports.LiveEvent{Name: "market", CityID: "rome", Payload: 20 + i})
		}
		m.Publish(ports.LiveEvent{Name: "market", CityID: "bari", Payload: 30, Merge: true})
		m.Publish(ports.LiveEvent{Name: "other", CityID: "rome", Payload: 31, Merge: true})

		expect(0, 0, 10, 20, 21, 22, 30, 31)
		expect(249 * time.Millisecond)
		expect(time.Millisecond, 2)
		expect(749 * time.Millisecond)
		expect(time.Millisecond, 12)
		expect(time.Minute)
		if len(m.held) != 0 {
			t.Errorf("%d quiet topics are still held", len(m.held))
		}
	})
}

func TestOvertakenNewsIsNeverTheLastWord(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		passed := make(chan any, 100)
		m := New(func(e ports.LiveEvent) { passed <- e.Payload })
		publish := func(readings ...int64) {
			for _, n := range readings {
				m.Publish(ports.LiveEvent{Name: "market", CityID: "rome", Payload: n, Merge: true, AsOf: time.Unix(n, 0)})
			}
			time.Sleep(time.Minute)
		}
		publish(2, 1)
		publish(3, 5, 4)
		var got []any
		for len(passed) > 0 {
			got = append(got, <-passed)
		}
		if want := []any{int64(2), int64(3), int64(5)}; !slices.Equal(got, want) {
			t.Errorf("passed %v, want %v", got, want)
		}
	})
}
