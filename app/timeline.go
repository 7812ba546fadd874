package app

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// The kinds of [TimelineItem]. Later releases may add more.
const (
	TimelineOpen  = "open"
	TimelineCards = "cards"
)

// TimelineItem is an open, or cards that came or went outside one.
type TimelineItem struct {
	Kind string `json:"kind"`
	// Open is an [Open] as it was answered.
	Open json.RawMessage `json:"open,omitempty"`

	Reason    domain.Reason     `json:"reason,omitempty"`
	Moves     []domain.CardMove `json:"moves,omitempty"`
	CreatedAt time.Time         `json:"created_at,omitzero"`

	version int64
}

// Timeline lists all that has changed the player's cards, newest first. A verifier replays it.
func (s *Service) Timeline(ctx context.Context, userID int64, page ports.Page) (ports.Paged[TimelineItem], error) {
	read := s.readTimeline(ctx, userID)
	if page.Before == 0 {
		// The two lists are read one after the other, so both must end at the same version.
		loaded, err := s.load(ctx, userID, "")
		if err != nil {
			return ports.Paged[TimelineItem]{}, err
		}
		read = paging.Below(loaded.Version+1, read)
	}
	return paging.List(page, read, timelineNumber)
}

func (s *Service) readTimeline(ctx context.Context, userID int64) func(ports.Page) ([]TimelineItem, error) {
	return func(page ports.Page) ([]TimelineItem, error) {
		opens, err := s.storedOpens(ctx, userID, page)
		if err != nil {
			return nil, err
		}
		moves, err := s.store.CardMoves(ctx, userID, page)
		if err != nil {
			return nil, err
		}
		items := paging.Map(moves, timelineMoves)
		for _, open := range opens {
			items = append(items, TimelineItem{Kind: TimelineOpen, Open: open.Answer, version: open.Version})
		}
		slices.SortFunc(items, func(a, b TimelineItem) int { return cmp.Compare(b.version, a.version) })
		return items[:min(len(items), page.Limit)], nil
	}
}

func timelineMoves(stored ports.StoredMoves) TimelineItem {
	return TimelineItem{Kind: TimelineCards, Reason: stored.Reason, Moves: stored.Moves, CreatedAt: stored.CreatedAt, version: stored.Version}
}

func timelineNumber(item TimelineItem) int64 { return item.version }
