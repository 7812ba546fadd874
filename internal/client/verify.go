package client

import (
	"context"
	"encoding/hex"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/replay"
)

// Verdict is what replaying a player's history found.
type Verdict struct {
	// OK is false with either a Difference or CannotVerify.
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
	// Moves were taken on trust. The oldest is first.
	Moves []Moves `json:"moves,omitempty"`
	// CannotVerify says what ended the replay without proving anything wrong.
	CannotVerify string `json:"cannot_verify,omitempty"`
}

// Moves is the cards that came or went in one step outside an open.
type Moves struct {
	Reason    domain.Reason     `json:"reason"`
	Moves     []domain.CardMove `json:"moves"`
	CreatedAt time.Time         `json:"created_at"`
}

// Difference is the first thing in a history that does not follow from its seeds.
type Difference struct {
	// Number counts opens from 1, the oldest. OpenID is empty if the open is missing.
	Number int    `json:"number"`
	OpenID string `json:"open_id"`
	Reason string `json:"reason"`
	// Move is set if what is wrong is a move. It comes before the open Number.
	Move *Moves `json:"move,omitempty"`
}

// Verify replays the player's timeline as docs/fairness.md says. With reveal, it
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
	timeline, err := c.Timeline(ctx, math.MaxInt)
	if err != nil {
		return Verdict{}, err
	}
	slices.Reverse(timeline)
	v := verifier{client: c, timeline: timeline, verdict: Verdict{PartialCatalogs: []string{}}}
	return v.conclude(v.run(ctx, seeds, current))
}

type verifier struct {
	client *Client
	// timeline has the entries after open, which is nil past the last open.
	timeline []Entry
	open     *replay.Open
	verdict  Verdict
	replay   replay.Replay
	// wrongMove is the move that the replay refused.
	wrongMove *Moves
	// catalog is the last open's, as published under version.
	version string
	catalog *domain.Catalog
}

func (v *verifier) conclude(err error) (Verdict, error) {
	wrong, differs := errors.AsType[*replay.Mismatch](err)
	unknown, isUnknown := errors.AsType[*replay.Unknown](err)
	switch {
	case isUnknown:
		v.verdict.CannotVerify = unknown.Error()
	case differs:
		v.verdict.Difference = &Difference{Number: v.verdict.Verified + v.verdict.Secret + 1, Reason: wrong.Reason, Move: v.wrongMove}
		if v.open != nil {
			v.verdict.Difference.OpenID = v.open.OpenID
		}
	case err != nil:
		return Verdict{}, err
	default:
		v.verdict.OK = true
	}
	return v.verdict, nil
}

// run walks the seeds in order: each must account for exactly its opens.
func (v *verifier) run(ctx context.Context, seeds []app.RevealedSeed, current app.Fairness) error {
	err := v.advance()
	if err != nil {
		return err
	}
	used := map[string]bool{current.Commitment: true}
	for _, revealed := range seeds {
		seed, err := v.checkSeed(revealed)
		if err != nil {
			return err
		}
		if used[revealed.Commitment] {
			return replay.WrongRoll.Because("the seed of commitment %s was used again after it was revealed", revealed.Commitment)
		}
		used[revealed.Commitment] = true
		err = v.checkOpens(ctx, revealed, seed)
		if err != nil {
			return err
		}
	}
	return v.trustOpens(current)
}

// advance takes the moves up to the next open, and reads that.
func (v *verifier) advance() error {
	v.open = nil
	for len(v.timeline) > 0 {
		next := v.timeline[0]
		v.timeline = v.timeline[1:]
		switch next.Kind {
		case app.TimelineOpen:
			open, err := replay.ReadOpen(next.Open)
			v.open = &open
			return err
		case app.TimelineCards:
			moves := Moves{next.Reason, next.Moves, next.CreatedAt}
			err := v.replay.Move(moves.Moves)
			if err != nil {
				v.wrongMove = &moves
				return err
			}
			v.verdict.Moves = append(v.verdict.Moves, moves)
		default:
			return &replay.Unknown{What: fmt.Sprintf("timeline entries of the kind %.70q", next.Kind)}
		}
	}
	return nil
}

func (v *verifier) checkOpens(ctx context.Context, revealed app.RevealedSeed, seed domain.ServerSeed) error {
	for nonce := range revealed.Opens {
		err := v.checkRoll(revealed.Commitment, revealed.ClientSeed, nonce)
		if err != nil {
			return err
		}
		err = v.checkOpen(ctx, domain.NewFairSource(seed, revealed.ClientSeed, nonce))
		if err != nil {
			return err
		}
		v.verdict.Verified++
		if strings.HasPrefix(revealed.ClientSeed, "server-") {
			v.verdict.ServerSeeded++
		}
		err = v.advance()
		if err != nil {
			return err
		}
	}
	return nil
}

// trustOpens takes the rest of the timeline, which must be under the seed in use.
func (v *verifier) trustOpens(current app.Fairness) error {
	for nonce := int64(0); v.open != nil || nonce < current.Nonce; nonce++ {
		err := v.checkRoll(current.Commitment, current.ClientSeed, nonce)
		if err != nil {
			return err
		}
		v.replay.Trust(*v.open)
		v.verdict.Secret++
		err = v.advance()
		if err != nil {
			return err
		}
	}
	return nil
}

func (v *verifier) checkSeed(revealed app.RevealedSeed) (seed domain.ServerSeed, err error) {
	raw, _ := hex.DecodeString(revealed.ServerSeed)
	copy(seed[:], raw)
	if len(raw) != len(seed) || seed.Commitment() != revealed.Commitment {
		return seed, replay.WrongRoll.Because("the revealed seed does not hash to its commitment %s", revealed.Commitment)
	}
	chosen, ours := v.client.Memory.player().ClientSeeds[revealed.Commitment]
	if ours && chosen != revealed.ClientSeed {
		return seed, replay.WrongRoll.Because("the client seed is %q, but this client chose %q", revealed.ClientSeed, chosen)
	}
	return seed, nil
}

func (v *verifier) checkRoll(commitment, clientSeed string, nonce int64) error {
	if v.open == nil {
		return replay.WrongRoll.Because("the open with nonce %d under commitment %s is missing", nonce, commitment)
	}
	roll := v.open.Roll
	switch {
	case roll.Commitment != commitment || roll.Nonce != nonce:
		return replay.WrongRoll.Because("it has nonce %d under commitment %s, where nonce %d under %s is due",
			roll.Nonce, roll.Commitment, nonce, commitment)
	case roll.ClientSeed != clientSeed:
		return replay.WrongRoll.Because("it names the client seed %q, but its commitment goes with %q", roll.ClientSeed, clientSeed)
	}
	return nil
}
