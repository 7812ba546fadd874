package client

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"strings"

	"github.com/baule-game/baule/app"
)

func (c *Client) fairness(ctx context.Context) (app.Fairness, error) {
	return fetch[app.Fairness](ctx, c, http.MethodGet, "/me/fairness", nil)
}

// ensureOwnSeed rotates before this client's first open, and whenever the server
// has chosen the client seed, because until then it could choose the outcomes.
func (c *Client) ensureOwnSeed(ctx context.Context) error {
	current, err := c.fairness(ctx)
	if err == nil && (len(c.Memory.player().ClientSeeds) == 0 || strings.HasPrefix(current.ClientSeed, "server-")) {
		_, err = c.rotate(ctx, current)
	}
	return err
}

// rotate moves to the seed that before committed to, with a client seed that the
// server could not know then.
func (c *Client) rotate(ctx context.Context, before app.Fairness) (app.Fairness, error) {
	// A repeated request, or another device, can rotate once more in between.
	for range 3 {
		seed := rand.Text()
		after, err := fetch[app.Fairness](ctx, c, http.MethodPost, "/me/fairness/rotate", map[string]string{"client_seed": seed})
		if err != nil {
			return after, err
		}
		if after.Commitment == before.NextCommitment && after.ClientSeed == seed {
			player := c.Memory.player()
			if player.ClientSeeds == nil {
				player.ClientSeeds = map[string]string{}
			}
			player.ClientSeeds[after.Commitment] = seed
			return after, c.Memory.save()
		}
		before = after
	}
	return before, errors.New("the server does not move to the seed that it committed to")
}
