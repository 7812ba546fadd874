package domain

import (
	"fmt"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// ErrLimitReached refuses more of a chest or an offer than its [Limit] has left.
var ErrLimitReached = fault.New(fault.Conflict, "LIMIT_REACHED", "the limit has been reached")

// Period is the time after which a [Limit] renews, in UTC.
type Period string

// The periods. A week starts on Monday.
const (
	Day   Period = "day"
	Week  Period = "week"
	Month Period = "month"
	Ever  Period = "ever"
)

// around gives the start and the end of the period that holds now. Both are zero for [Ever].
func (p Period) around(now time.Time) (start, end time.Time) {
	year, month, day := now.UTC().Date()
	today := time.Date(year, month, day, 0, 0, 0, 0, time.UTC)
	switch p {
	case Day:
		return today, today.AddDate(0, 0, 1)
	case Week:
		sinceMonday := int(today.Weekday()+7-time.Monday) % 7
		monday := today.AddDate(0, 0, -sinceMonday)
		return monday, monday.AddDate(0, 0, 7)
	case Month:
		first := today.AddDate(0, 0, 1-day)
		return first, first.AddDate(0, 1, 0)
	default:
		return time.Time{}, time.Time{}
	}
}

// Limit bounds how often one player can open a chest or buy an offer. The zero value is none.
type Limit struct {
	Count int    `json:"count"`
	Per   Period `json:"per"`
}

// String is the limit in words, such as "2 a day" or "1 in all".
func (l Limit) String() string {
	if l.Per == Ever {
		return fmt.Sprintf("%d in all", l.Count)
	}
	return fmt.Sprintf("%d a %s", l.Count, l.Per)
}

// LimitStatus is what one player has left of a limit.
type LimitStatus struct {
	Limit
	Left int `json:"left"`
	// RenewsAt is nil for a limit that never renews.
	RenewsAt *time.Time `json:"renews_at"`
}

// LimitUse is what a player has used of one limit. It is dropped once its period is over. One of
// [Ever] stays, since a chest or an offer that has left the catalog may come back.
type LimitUse struct {
	// One of ChestID and OfferID is set.
	ChestID string `json:"chest,omitempty"`
	OfferID string `json:"offer,omitempty"`
	Count   int    `json:"count"`
	// Last is the time of the last use, and Per the limit's period then.
	Last time.Time `json:"last"`
	Per  Period    `json:"per"`
}

// over reports whether a period of this kind has begun since the last use. An instance
// whose clock is behind finds that none has, so it cannot renew a limit again.
func (u LimitUse) over(period Period, now time.Time) bool {
	start, _ := period.around(now)
	return u.Last.Before(start)
}

// limited is a chest or an offer, as far as its limit goes.
type limited struct {
	chestID, offerID string
	limit            Limit
}

func (l limited) is(use LimitUse) bool { return use.ChestID == l.chestID && use.OfferID == l.offerID }

// use finds what counts against the limit now. If a new catalog has changed its period,
// the uses count until either period ends.
func (l limited) use(uses []LimitUse, now time.Time) LimitUse {
	at := slices.IndexFunc(uses, l.is)
	if at < 0 || uses[at].over(uses[at].Per, now) || uses[at].over(l.limit.Per, now) {
		return LimitUse{ChestID: l.chestID, OfferID: l.offerID}
	}
	return uses[at]
}

// status is nil if there is no limit.
func (l limited) status(uses []LimitUse, now time.Time) *LimitStatus {
	if l.limit == (Limit{}) {
		return nil
	}
	use := l.use(uses, now)
	status := &LimitStatus{Limit: l.limit, Left: max(0, l.limit.Count-use.Count)}
	for _, period := range []Period{l.limit.Per, use.Per} {
		_, end := period.around(now)
		if !end.IsZero() && (status.RenewsAt == nil || end.Before(*status.RenewsAt)) {
			status.RenewsAt = &end
		}
	}
	return status
}

// spend returns the uses after count more, and leaves the given ones as they are.
func (l limited) spend(uses []LimitUse, count int, now time.Time) ([]LimitUse, error) {
	status := l.status(uses, now)
	switch {
	case status == nil:
		return uses, nil
	case count > status.Left && status.RenewsAt == nil:
		return nil, ErrLimitReached.Saying("the limit is %s, with %d left", l.limit, status.Left)
	case count > status.Left:
		return nil, ErrLimitReached.Saying("the limit is %s, with %d left until %s", l.limit, status.Left, status.RenewsAt.Format(time.RFC3339))
	}
	return l.count(uses, count, now), nil
}

// count is spend whatever is left.
func (l limited) count(uses []LimitUse, count int, now time.Time) []LimitUse {
	use := l.use(uses, now)
	use.Count += count
	use.Per = l.limit.Per
	if now.After(use.Last) {
		use.Last = now.UTC()
	}
	// An instance whose clock is behind still needs the uses of a period that has just ended.
	longAgo := now.Add(-time.Hour)
	kept := slices.DeleteFunc(slices.Clone(uses), func(other LimitUse) bool { return l.is(other) || other.over(other.Per, longAgo) })
	return append(kept, use)
}
