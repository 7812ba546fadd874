package load

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"golang.org/x/sync/errgroup"
)

// visit has every player send one request.
func (p *population) visit(ctx context.Context, serverURL, route string) error {
	const connections = 64
	group, ctx := errgroup.WithContext(ctx)
	for tokens := range slices.Chunk(p.tokens, 1+len(p.tokens)/connections) {
		group.Go(func() error { return sendAsEach(ctx, serverURL, route, tokens) })
	}
	return group.Wait()
}

func sendAsEach(ctx context.Context, serverURL, route string, tokens []string) error {
	c, err := dial(serverURL)
	if err != nil {
		return err
	}
	defer c.Close()
	for _, token := range tokens {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		answer, err := c.call(route, token, "")
		if err != nil {
			return err
		}
		if answer.status != http.StatusOK {
			return fmt.Errorf("%s: %s", route, c.body.String())
		}
	}
	return nil
}
