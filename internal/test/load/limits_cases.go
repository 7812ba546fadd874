package load

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

const (
	usualMiB  = 384
	uploadMiB = 512
	// readersAtOnce is how many connections ask for a large answer, again and again.
	readersAtOnce = 20

	oldVersionsCase = "old-versions"
)

// limitCase is one way to strain a server.
type limitCase struct {
	name   string
	maxMiB float64
	strain func(*trial, context.Context) error
}

// The upload comes last, because it replaces the catalog.
var limitCases = []limitCase{
	{"unread", usualMiB, func(t *trial, ctx context.Context) error {
		for range crowdSize {
			t.stall("/openapi.json", "")
			t.stall("/assets/sfortuna/hero.svg", "")
		}
		return t.wait(ctx)
	}},
	{"unread-large", usualMiB, func(t *trial, ctx context.Context) error {
		for _, token := range t.tokens[firstOfCrowd:] {
			t.stall("/catalog", "")
			t.stall("/me/chests/base/odds", token)
			t.stall("/users/player2/collection", token)
			// All in one instant they would be a crowd past MAX_IN_FLIGHT, which is another matter.
			time.Sleep(20 * time.Millisecond)
		}
		return t.wait(ctx)
	}},
	{"odds", usualMiB, func(t *trial, ctx context.Context) error {
		return t.repeat(ctx, readersAtOnce, t.tokens[veteran], "/me/chests/base/odds")
	}},
	{"collection", usualMiB, func(t *trial, ctx context.Context) error {
		return t.repeat(ctx, readersAtOnce, t.tokens[collector], "/me/collection")
	}},
	{"admin", usualMiB, func(t *trial, ctx context.Context) error {
		return t.repeat(ctx, readersAtOnce, adminToken, "/admin/players/2", "/admin/catalog")
	}},
	{"catalog", usualMiB, func(t *trial, ctx context.Context) error {
		return t.repeat(ctx, readersAtOnce, "", "/catalog", "/catalog/cards")
	}},
	{oldVersionsCase, usualMiB, func(t *trial, ctx context.Context) error {
		var paths []string
		for _, version := range t.retired {
			paths = append(paths, "/catalog/versions/"+version)
		}
		return t.repeat(ctx, len(paths), "", paths...)
	}},
	{"new-card-list", usualMiB, func(t *trial, ctx context.Context) error {
		err := execute(ctx, t.url, "UPDATE wallets SET owned_layout = 'of an earlier catalog' WHERE user_id = 2")
		if err != nil {
			return err
		}
		return t.repeat(ctx, crowdSize, t.tokens[collector], "/me/wallet")
	}},
	{"export", usualMiB, func(t *trial, ctx context.Context) error {
		t.stall("/me/export", t.tokens[collector])
		t.stall("/me/export", t.tokens[veteran])
		return t.repeat(ctx, 1, t.tokens[veteran], "/me/export")
	}},
	{"yaml-crafted", uploadMiB, func(t *trial, ctx context.Context) error {
		err := t.call(ctx, http.MethodPut, "/admin/catalog", adminToken, costliestYAML())
		// This message shows that the file was parsed whole, and not turned away by its size.
		if strings.Contains(fmt.Sprint(err), "unknown key") {
			return nil
		}
		return fmt.Errorf("the upload was not refused for its keys: %w", err)
	}},
	{"yaml-upload", uploadMiB, func(t *trial, ctx context.Context) error {
		return t.call(ctx, http.MethodPut, "/admin/catalog", adminToken, t.nextAsYAML())
	}},
}

// trial is one case's client.
type trial struct {
	*largeWorld
	serverURL string
	until     time.Time

	stalled  []*conn
	stallErr error

	mu       sync.Mutex
	statuses map[int]int
	largest  int64
}

// stall asks for a path many times over one connection, and never reads.
func (t *trial) stall(path, token string) {
	const requests = 100
	c, err := dial(t.serverURL)
	if err == nil {
		t.stalled = append(t.stalled, c)
		request := fmt.Sprintf("GET %s HTTP/1.1\r\nHost: load\r\nAuthorization: Bearer %s\r\n\r\n", path, token)
		_, err = io.WriteString(c, strings.Repeat(request, requests))
	}
	t.stallErr = errors.Join(t.stallErr, err)
}

func (t *trial) hangUp() {
	for _, c := range t.stalled {
		c.Close()
	}
}

func (t *trial) wait(ctx context.Context) error {
	select {
	case <-ctx.Done():
	case <-time.After(time.Until(t.until)):
	}
	return ctx.Err()
}

// repeat has each connection go through the paths in turn, until the time is up.
func (t *trial) repeat(ctx context.Context, connections int, token string, paths ...string) error {
	group, ctx := errgroup.WithContext(ctx)
	for first := range connections {
		group.Go(func() error {
			for i := first; time.Now().Before(t.until); i++ {
				err := t.call(ctx, http.MethodGet, paths[i%len(paths)], token, nil)
				if err != nil {
					return err
				}
			}
			return nil
		})
	}
	return group.Wait()
}

var loopbackClient = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: crowdSize}, Timeout: 5 * time.Minute}

// call reads a whole answer. Anything but that or a request to wait voids the case.
func (t *trial) call(ctx context.Context, method, path, token string, body []byte) error {
	request, err := http.NewRequestWithContext(ctx, method, t.serverURL+path, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Authorization", "Bearer "+token)
	answer, err := loopbackClient.Do(request)
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK && answer.Header.Get("Retry-After") == "" {
		refusal, _ := io.ReadAll(answer.Body)
		return fmt.Errorf("%s %s: %s %.500s", method, path, answer.Status, refusal)
	}
	size, err := io.Copy(io.Discard, answer.Body)
	t.mu.Lock()
	defer t.mu.Unlock()
	t.statuses[answer.StatusCode]++
	t.largest = max(t.largest, size)
	return err
}
