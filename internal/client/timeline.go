package client

import (
	"context"
	"encoding/json"
	"net/http"
	"net/url"

	"github.com/baule-game/baule/app"
)

// Entry is an open, or cards that came or went outside one.
type Entry app.TimelineItem

// UnmarshalJSON reads only the kind of an entry that it does not know, which may have any shape.
func (e *Entry) UnmarshalJSON(data []byte) error {
	var head struct{ Kind string }
	err := json.Unmarshal(data, &head)
	if err != nil || (head.Kind != app.TimelineOpen && head.Kind != app.TimelineCards) {
		*e = Entry{Kind: head.Kind}
		return err
	}
	return json.Unmarshal(data, (*app.TimelineItem)(e))
}

// Timeline lists the newest count things that changed the player's cards, newest first.
func (c *Client) Timeline(ctx context.Context, count int) ([]Entry, error) {
	entries, err := newest[Entry](ctx, c, "/me/timeline", url.Values{}, count)
	if !refusedWith(err, http.StatusNotFound) {
		return entries, err
	}
	// The first release has no timeline, and there cards come from opens alone.
	opens, err := newest[json.RawMessage](ctx, c, "/me/opens", url.Values{}, count)
	entries = make([]Entry, len(opens))
	for i, open := range opens {
		entries[i] = Entry{Kind: app.TimelineOpen, Open: open}
	}
	return entries, err
}
