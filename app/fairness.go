package app

import (
	"context"
	"encoding/hex"
	"strconv"
	"time"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Fairness is what a player may know of the seeds in use.
type Fairness struct {
	Commitment     string `json:"commitment"`
	NextCommitment string `json:"next_commitment"`
	ClientSeed     string `json:"client_seed"`
	Nonce          int64  `json:"nonce"`
	// Revealed is set only by a rotation.
	Revealed *RevealedSeed `json:"revealed,omitempty"`
}

// RevealedSeed is a seed that is no longer in use.
type RevealedSeed struct {
	ServerSeed string    `json:"server_seed"`
	Commitment string    `json:"commitment"`
	ClientSeed string    `json:"client_seed"`
	Opens      int64     `json:"opens"`
	RevealedAt time.Time `json:"revealed_at"`
}

// Fairness returns the commitments to the player's seeds.
func (s *Service) Fairness(ctx context.Context, userID int64) (fairness Fairness, err error) {
	err = s.withPlayer(ctx, userID, func(try *attempt) error {
		fairness = fairnessOf(try.Seeds)
		return nil
	})
	return fairness, err
}

// RotateSeed reveals the player's seed and moves to the next. A nil clientSeed
// keeps the present one.
func (s *Service) RotateSeed(ctx context.Context, userID int64, clientSeed *string) (fairness Fairness, err error) {
	if err := s.options.RotateRate.Spend(ctx, s.options.Limiter, "rotate:"+strconv.FormatInt(userID, 10)); err != nil {
		return fairness, err
	}
	err = s.withPlayer(ctx, userID, func(try *attempt) error {
		if try.suspended {
			return account.ErrBanned
		}
		client := try.Seeds.Client
		if clientSeed != nil {
			client = *clientSeed
		}
		revealed, err := try.Seeds.Rotate(client, newServerSeed())
		if err != nil {
			return err
		}
		try.Revealed = &revealed
		if err := s.commit(ctx, try); err != nil {
			return err
		}
		fairness = fairnessOf(try.Seeds)
		fairness.Revealed = new(revealedOf(ports.StoredSeed{Seed: revealed, RevealedAt: try.At}))
		return nil
	})
	return fairness, err
}

// RevealedSeeds lists the player's past seeds, newest first.
func (s *Service) RevealedSeeds(ctx context.Context, userID int64, page ports.Page) (ports.Paged[RevealedSeed], error) {
	seeds, err := paging.List(page, s.readSeeds(ctx, userID), seedNumber)
	return ports.Paged[RevealedSeed]{Items: paging.Map(seeds.Items, revealedOf), Next: seeds.Next}, err
}

// RetireSeeds has every player's secret seeds replaced before their next roll.
func (s *Service) RetireSeeds(ctx context.Context, note string) error {
	note, err := account.ParseNote("note", note)
	if err != nil {
		return err
	}
	return s.store.Do(ctx, func(ctx context.Context) error {
		if err := s.store.ExposeSeeds(ctx); err != nil {
			return err
		}
		return s.record(ctx, "RETIRE_SEEDS", "", note)
	})
}

func (s *Service) readSeeds(ctx context.Context, userID int64) func(ports.Page) ([]ports.StoredSeed, error) {
	return func(page ports.Page) ([]ports.StoredSeed, error) { return s.store.RevealedSeeds(ctx, userID, page) }
}

func seedNumber(seed ports.StoredSeed) int64 { return seed.Version }

func fairnessOf(seeds domain.Seeds) Fairness {
	return Fairness{
		Commitment: seeds.Server.Commitment(), NextCommitment: seeds.Next.Commitment(),
		ClientSeed: seeds.Client, Nonce: seeds.Nonce,
	}
}

func revealedOf(stored ports.StoredSeed) RevealedSeed {
	seed := stored.Seed
	return RevealedSeed{hex.EncodeToString(seed.Server[:]), seed.Server.Commitment(), seed.Client, seed.Opens, stored.RevealedAt}
}
