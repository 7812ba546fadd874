package client

import (
	"context"
	"crypto/rand"
	"fmt"
	"maps"
	"strings"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/ports"
)

// Demo is what the demonstration did.
type Demo struct {
	Opener     Player            `json:"opener"`
	Friend     Player            `json:"friend"`
	Opens      []app.Open        `json:"opens"`
	Collection []ports.OwnedCard `json:"collection"`
	Verdict    Verdict           `json:"verdict"`
}

// RunDemo registers two players, whose logins it does not keep. One opens three
// chests, and the other checks that collection.
func RunDemo(ctx context.Context, server Server) (demo Demo, err error) {
	opener, friend := &Client{server, new(Memory)}, &Client{server, new(Memory)}
	if demo.Opener, err = opener.registerAnyone(ctx); err != nil {
		return demo, err
	}
	if demo.Friend, err = friend.registerAnyone(ctx); err != nil {
		return demo, err
	}
	err = opener.Open(ctx, "", 3, func(open app.Open) error {
		demo.Opens = append(demo.Opens, open)
		return nil
	})
	if err != nil {
		return demo, err
	}
	if _, err := opener.Privacy(ctx, &Privacy{Public: true}); err != nil {
		return demo, err
	}
	if demo.Collection, err = friend.Collection(ctx, demo.Opener.Nickname); err != nil {
		return demo, err
	}
	if err := demo.checkCollection(); err != nil {
		return demo, err
	}
	if demo.Verdict, err = opener.Verify(ctx, true); err == nil && !demo.Verdict.OK {
		err = fmt.Errorf("open %d differs: %s", demo.Verdict.Difference.Number, demo.Verdict.Difference.Reason)
	}
	return demo, err
}

func (c *Client) registerAnyone(ctx context.Context) (Player, error) {
	nickname := "demo-" + strings.ToLower(rand.Text()[:10])
	return c.Register(ctx, nickname+"@example.com", rand.Text(), nickname)
}

func (d Demo) checkCollection() error {
	won, owned := map[string]int{}, map[string]int{}
	for _, open := range d.Opens {
		for _, item := range open.Items {
			if item.CardID != nil {
				won[*item.CardID]++
			}
		}
	}
	for _, card := range d.Collection {
		if owned[card.CardID]++; owned[card.CardID] > 1 {
			return fmt.Errorf("card %q is in the collection twice", card.CardID)
		}
	}
	if !maps.Equal(won, owned) {
		return fmt.Errorf("the opens gave %v, but the collection has %v", won, owned)
	}
	return nil
}
