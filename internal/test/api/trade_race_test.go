package api

import (
	"context"
	"encoding/hex"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// Each race starts from where the one before left the player. It is run with
// one key, which acts once, and then with fifty.
var races = []struct {
	name, path, body string
	// statuses are those of the fifty keys.
	statuses map[int]int
	wallet   string
	copies   map[string]int
}{
	{"a craft", "/me/cards/cat/craft", ``,
		map[int]int{200: 14, 403: 36}, "100 dust and 0 gems and 1000 gold", map[string]int{"cat": 15}},
	{"a sale", "/me/cards/cat/sell", `{"count":2}`,
		map[int]int{200: 6, 409: 44}, "100 dust and 0 gems and 1014 gold", map[string]int{"cat": 1}},
	{"a limited offer", "/offers/weekly/buy", ``,
		map[int]int{200: 6, 409: 44}, "100 dust and 0 gems and 1021 gold", map[string]int{"cat": 1}},
	{"a grant", "/grants", `{"currencies":{"gems":35,"gold":-100},"cards":{"cat":1}}`,
		map[int]int{200: 9, 409: 41}, "100 dust and 350 gems and 21 gold", map[string]int{"cat": 11}},
	{"ten opens", "/chests/hill/opens", `{"count":10,"expected_cost":{"gems":10}}`,
		map[int]int{200: 2, 403: 48}, "200 dust and 50 gems and 21 gold", map[string]int{"cat": 11, "ant": 3}},
}

func TestFiftyOrdersAtOnceActAsOftenAsFundsAndLimitsAllow(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config, _ = marketConfig(t, config)
		servers := twoInstances(t, config)
		p := servers[0].Register("")

		for _, race := range races {
			send := func(i int, key string) *apitest.Answer {
				server := servers[i%2]
				if race.path == "/grants" {
					return server.Admin.WithKey(key).Post(adminPath(p, race.path), race.body)
				}
				return p.At(server.URL).WithKey(key).Post(race.path, race.body)
			}
			wantOneToAct(t, expect.AtOnce(50, func(i int) *apitest.Answer { return send(i, race.name) }))

			answers := expect.AtOnce(50, func(i int) *apitest.Answer { return send(i, fmt.Sprint(race.name, i)) })
			expect.Equal(t, apitest.Statuses(answers), race.statuses, race.name)
			expect.Equal(t, walletOf(p), race.wallet, race.name)
			expect.Equal(t, copiesOf(p), race.copies, race.name)
		}
		opens := allPages[app.Open](p.Client, "/me/opens", 200)
		expect.Equal(t, len(opens), 30)
		for i, open := range opens {
			expect.Equal(t, open.Roll.Nonce, int64(len(opens)-1-i))
		}
		servers[1].Admin.WantCleanAudit()
	})
}

// wantOneToAct takes the answers to one key.
func wantOneToAct(t *testing.T, answers []*apitest.Answer) {
	t.Helper()
	fresh := 0
	for _, answer := range answers {
		wantBody(t, answer.Want(http.StatusOK), answers[0].String())
		if answer.Header.Get("Idempotent-Replayed") != "true" {
			fresh++
		}
	}
	expect.Equal(t, fresh, 1, "answers that are no replay")
}

// seededStore gives every new player the same seeds.
type seededStore struct {
	ports.ChestStore
	ports.OperationStore
	seed app.RevealedSeed
}

func (s seededStore) Commit(ctx context.Context, operation *ports.Operation) error {
	if operation.Version == 0 {
		operation.Seeds.Server = domain.ServerSeed(expect.Must(hex.DecodeString(s.seed.ServerSeed)))
		operation.Seeds.Client = s.seed.ClientSeed
	}
	return s.OperationStore.Commit(ctx, operation)
}

func TestTenOpensAtOnceGiveWhatTenSingleOnesGive(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p := m.Register("")
		together := apitest.As[app.OpensAnswer](order(p.Client, "/chests/base/opens", `{"count":10,"expected_cost_gold":20}`))
		expect.Equal(t, len(together.Opens), 10)
		revealed := apitest.As[app.Fairness](p.Post("/me/fairness/rotate", nil)).Revealed

		config := apitest.Memory()
		config.Stores = chestsOnly(memory.New())
		store := config.Stores.Chests
		config.Stores.Chests = seededStore{store, store.(ports.OperationStore), *revealed}
		twin := startMarket(t, config).Register("")

		for i, open := range together.Opens {
			// Only the id, which comes first, may differ.
			_, want, _ := strings.Cut(string(open), ",")
			_, got, _ := strings.Cut(order(twin.Client, "/chests/base/open", nil).String(), ",")
			expect.Equal(t, got, want, fmt.Sprint("open ", i))
		}
		expect.Equal(t, walletOf(twin), together.Balances.String())
		expect.Equal(t, copiesOf(twin), copiesOf(p))
		wantBody(t, twin.Get("/me/chests/base/odds"), p.Get("/me/chests/base/odds").String())
	})
}
