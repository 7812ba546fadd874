package replay_test

import (
	"encoding/hex"
	"encoding/json"
	"errors"
	"os"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/replay"
	"github.com/baule-game/baule/internal/testkit/expect"
)

type vectors struct {
	ServerSeed string `json:"server_seed"`
	Commitment string `json:"commitment"`
	ClientSeed string `json:"client_seed"`
	Below      []struct {
		N      uint64 `json:"n,string"`
		Result uint64 `json:"result,string"`
	}
	Cases []vectorCase
}

type vectorCase struct {
	Name     string
	Catalogs map[string]domain.CatalogSpec
	Timeline []struct {
		Open  json.RawMessage
		Moves []domain.CardMove
	}
}

func readVectors(t *testing.T) (v vectors, seed domain.ServerSeed) {
	expect.NoError(t, json.Unmarshal(expect.Must(os.ReadFile("../../docs/fairness-vectors.json")), &v))
	return v, domain.ServerSeed(expect.Must(hex.DecodeString(v.ServerSeed)))
}

// check replays the case, with each open passed through alter.
func (c vectorCase) check(t *testing.T, seed domain.ServerSeed, alter func(*replay.Open)) error {
	catalogs := map[string]*domain.Catalog{}
	for version, spec := range c.Catalogs {
		catalogs[version] = expect.Value(domain.NewCatalog(spec))(t)
	}
	var player replay.Replay
	for _, entry := range c.Timeline {
		expect.NoError(t, player.Move(entry.Moves))
		if entry.Open == nil {
			continue
		}
		open := expect.Value(replay.ReadOpen(entry.Open))(t)
		alter(&open)
		err := player.Check(open, catalogs[open.Roll.CatalogVersion], domain.NewFairSource(seed, open.Roll.ClientSeed, open.Roll.Nonce))
		if err != nil {
			return err
		}
	}
	return nil
}

func TestTheVectorsNumbers(t *testing.T) {
	v, seed := readVectors(t)
	expect.Equal(t, seed.Commitment(), v.Commitment)
	expect.Equal(t, len(v.Below), 8)
	source := domain.NewFairSource(seed, v.ClientSeed, 0)
	for _, call := range v.Below {
		expect.Equal(t, source.Uint64N(call.N), call.Result)
	}
}

func TestTheVectorsOpens(t *testing.T) {
	v, seed := readVectors(t)
	expect.Equal(t, len(v.Cases) > 10, true)
	for _, c := range v.Cases {
		t.Run(c.Name, func(t *testing.T) { expect.NoError(t, c.check(t, seed, func(*replay.Open) {})) })
	}
}

func TestAHiddenVariantOrWinIsCaught(t *testing.T) {
	v, seed := readVectors(t)
	for name, alter := range map[string]func(*replay.Open){
		"variant": func(open *replay.Open) { open.Variant = "" },
		"win":     func(open *replay.Open) { open.Items[0].Featured = false },
	} {
		var caught error
		for _, c := range v.Cases {
			caught = errors.Join(caught, c.check(t, seed, alter))
		}
		mismatch, isMismatch := errors.AsType[*replay.Mismatch](caught)
		expect.Equal(t, isMismatch && mismatch.Kind == replay.WrongItems, true, name)
	}
}
