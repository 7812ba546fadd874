package client

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
)

// Verdict is what replaying a player's history found.
type Verdict struct {
	OK bool `json:"ok"`
	// Verified counts the opens that follow from their seeds, before any difference.
	Verified int `json:"verified"`
	// ServerSeeded counts those of them whose client seed the server chose.
	ServerSeeded int `json:"server_seeded"`
	// Secret counts the opens whose seed is still in use.
	Secret int `json:"secret"`
	// PartialCatalogs are the versions whose content does not hash to their name,
	// as happens while a chest of theirs has not started.
	PartialCatalogs []string    `json:"partial_catalogs"`
	Difference      *Difference `json:"difference"`
}

// Difference is the first thing in a history that does not follow from its seeds.
type Difference struct {
	// Number counts opens from 1, the oldest. OpenID is empty if the open is missing.
	Number int    `json:"number"`
	OpenID string `json:"open_id"`
	Reason string `json:"reason"`
}

// Verify replays the player's opens as docs/fairness.md says. With reveal, it
// first rotates the seed if there are opens under it.
func (c *Client) Verify(ctx context.Context, reveal bool) (Verdict, error) {
	current, err := c.fairness(ctx)
	if err == nil && reveal && current.Nonce > 0 {
		current, err = c.rotate(ctx, current)
	}
	if err != nil {
		return Verdict{}, err
	}
	seeds, err := history[app.RevealedSeed](ctx, c, "/me/fairness/revealed")
	if err != nil {
		return Verdict{}, err
	}
	opens, err := history[app.Open](ctx, c, "/me/opens")
	if err != nil {
		return Verdict{}, err
	}
	v := verifier{client: c, opens: opens, verdict: Verdict{PartialCatalogs: []string{}}}
	err = v.run(ctx, seeds, current)
	if differs, ok := errors.AsType[*app.Mismatch](err); ok {
		v.verdict.Difference = &Difference{Number: v.next + 1, Reason: differs.Reason}
		if v.next < len(opens) {
			v.verdict.Difference.OpenID = opens[v.next].OpenID
		}
		return v.verdict, nil
	}
	v.verdict.OK = err == nil
	return v.verdict, err
}

// history reads every page of a list, and returns it oldest first.
func history[T any](ctx context.Context, c *Client, path string) (all []T, err error) {
	type page struct {
		Items []T    `json:"items"`
		Next  string `json:"next_cursor"`
	}
	seen := map[string]bool{}
	for query := "?limit=200"; ; {
		p, err := fetch[page](ctx, c, http.MethodGet, path+query, nil)
		if err != nil {
			return nil, err
		}
		if all = append(all, p.Items...); p.Next == "" {
			slices.Reverse(all)
			return all, nil
		}
		if seen[p.Next] {
			return nil, fmt.Errorf("the pages of %s go round in a circle", path)
		}
		seen[p.Next], query = true, "?limit=200&cursor="+url.QueryEscape(p.Next)
	}
}

func mismatchf(kind app.MismatchKind, format string, args ...any) error {
	return &app.Mismatch{Kind: kind, Reason: fmt.Sprintf(format, args...)}
}

type verifier struct {
	client  *Client
	opens   []app.Open
	next    int
	verdict Verdict
	replay  app.Replay
	// catalog is the last open's, as published under version.
	version string
	catalog *domain.Catalog
}

// run walks the seeds in order: each must account for exactly its opens.
func (v *verifier) run(ctx context.Context, seeds []app.RevealedSeed, current app.Fairness) error {
	used := map[string]bool{current.Commitment: true}
	for _, revealed := range seeds {
		seed, err := v.checkSeed(revealed)
		if err != nil {
			return err
		}
		if used[revealed.Commitment] {
			return mismatchf(app.MismatchRoll, "the seed of commitment %s was used again after it was revealed", revealed.Commitment)
		}
		used[revealed.Commitment] = true
		for nonce := range revealed.Opens {
			if err := v.checkRoll(revealed.Commitment, revealed.ClientSeed, nonce); err != nil {
				return err
			}
			if err := v.checkOpen(ctx, v.opens[v.next], domain.NewFairSource(seed, revealed.ClientSeed, nonce)); err != nil {
				return err
			}
			v.next++
			v.verdict.Verified++
			if strings.HasPrefix(revealed.ClientSeed, "server-") {
				v.verdict.ServerSeeded++
			}
		}
	}
	for nonce := int64(0); v.next < len(v.opens) || nonce < current.Nonce; nonce++ {
		if err := v.checkRoll(current.Commitment, current.ClientSeed, nonce); err != nil {
			return err
		}
		v.next++
		v.verdict.Secret++
	}
	return nil
}

func (v *verifier) checkSeed(revealed app.RevealedSeed) (seed domain.ServerSeed, err error) {
	raw, _ := hex.DecodeString(revealed.ServerSeed)
	if copy(seed[:], raw); len(raw) != len(seed) || seed.Commitment() != revealed.Commitment {
		return seed, mismatchf(app.MismatchRoll, "the revealed seed does not hash to its commitment %s", revealed.Commitment)
	}
	if chosen, ours := v.client.Memory.player().ClientSeeds[revealed.Commitment]; ours && chosen != revealed.ClientSeed {
		return seed, mismatchf(app.MismatchRoll, "the client seed is %q, but this client chose %q", revealed.ClientSeed, chosen)
	}
	return seed, nil
}

func (v *verifier) checkRoll(commitment, clientSeed string, nonce int64) error {
	if v.next == len(v.opens) {
		return mismatchf(app.MismatchRoll, "the open with nonce %d under commitment %s is missing", nonce, commitment)
	}
	switch roll := v.opens[v.next].Roll; {
	case roll.Commitment != commitment || roll.Nonce != nonce:
		return mismatchf(app.MismatchRoll, "it has nonce %d under commitment %s, where nonce %d under %s is due",
			roll.Nonce, roll.Commitment, nonce, commitment)
	case roll.ClientSeed != clientSeed:
		return mismatchf(app.MismatchRoll, "it names the client seed %q, but its commitment goes with %q", roll.ClientSeed, clientSeed)
	}
	return nil
}
