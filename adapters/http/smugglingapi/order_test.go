package smugglingapi_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app/smuggling"
	rules "github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
	"github.com/baule-game/baule/ports"
)

const (
	unknown   = `{"state":"unknown"}`
	cancelled = `{"state":"cancelled"}`
)

func done(result *apitest.Answer) string { return fmt.Sprintf(`{"state":"done","result":%s}`, result) }

func lookUp(keyed *apitest.Client) *apitest.Answer { return keyed.Get(v1 + "/order") }

func cancel(keyed *apitest.Client) *apitest.Answer { return keyed.Post(v1+"/order/cancel", nil) }

// holdings is everything that an action can change.
func holdings(p *apitest.Player) string {
	return fmt.Sprint(me(p), p.Get(v1+"/inventory"), p.Get(v1+"/missions/active"), p.Get(v1+"/market/current"))
}

func TestEveryActionCanBeLookedUpAndCancelled(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s, clock := start(t, config, smugglingtest.Lucky)
		ada, bob := s.Register(""), s.Register("")
		due, unwanted := begin(ada, "Listen"), begin(ada, "Watch")
		clock.Advance(2 * time.Minute)
		actions := []struct {
			name, path string
			body       any
			status     int
		}{
			{"buy", "/market/buy", tea(2), 200},
			{"sell", "/market/sell", tea(1), 200},
			{"start", "/missions/" + board(ada)["Smuggle"] + "/start", nil, 201},
			{"claim", "/missions/" + due.ID + "/claim", nil, 200},
			{"abandon", "/missions/" + unwanted.ID + "/abandon", nil, 200},
			{"travel", "/player/travel", object{"cityId": "hill"}, 200},
		}
		for _, action := range actions {
			before := holdings(ada)
			voided := ada.WithKey("voided " + action.name)
			expect.Prints(t, lookUp(voided), unknown, action.name)
			expect.Prints(t, cancel(voided), cancelled, action.name)
			expect.Prints(t, cancel(voided), cancelled, action.name)
			voided.Post(v1+action.path, action.body).WantError(409, "ORDER_CANCELLED")
			expect.Prints(t, lookUp(voided), cancelled, action.name)
			expect.Equal(t, holdings(ada), before, action.name)

			// Neither a lookup nor another player's Cancel uses a key up.
			sent := ada.WithKey(action.name)
			expect.Prints(t, lookUp(sent), unknown, action.name)
			expect.Prints(t, cancel(bob.WithKey(action.name)), cancelled, action.name)
			result := sent.Post(v1+action.path, action.body).Want(action.status)
			after := holdings(ada)
			expect.Prints(t, lookUp(sent), done(result), action.name)
			expect.Prints(t, cancel(sent), done(result), action.name)
			expect.Prints(t, lookUp(bob.WithKey(action.name)), cancelled, action.name)
			expect.Equal(t, holdings(ada), after, action.name)
		}
		s.Admin.WantCleanAudit()
	})
}

func TestARefusedOrderIsUnknown(t *testing.T) {
	s, _ := start(t, apitest.Memory())
	keyed := s.Register("").WithKey("too dear")
	keyed.Post(v1+"/market/sell", tea(1)).WantError(409, "INSUFFICIENT_GOODS")
	expect.Prints(t, lookUp(keyed), unknown)
}

func TestAnOrderNeedsAGoodKey(t *testing.T) {
	s, _ := start(t, apitest.Memory())
	p := s.Register("")
	for _, client := range []*apitest.Client{p.Client, p.WithKey("è")} {
		lookUp(client).WantError(400, ports.ErrBadKey.Code)
		cancel(client).WantError(400, ports.ErrBadKey.Code)
	}
}

func TestLookupsHaveARateOfTheirOwn(t *testing.T) {
	config := apitest.Memory()
	config.RateLimitsOff = false
	config.Rates = map[string]ports.Rate{"SMUGGLING": {Burst: 2, Every: time.Second}}
	s, clock := start(t, config)
	p := s.Register("")
	bought := p.WithKey("first").Post(v1+"/market/buy", tea(1)).Want(200)
	p.Post(v1+"/market/buy", tea(1)).Want(200)
	p.Post(v1+"/market/buy", tea(1)).WantError(429, "RATE_LIMITED")

	expect.Prints(t, lookUp(p.WithKey("first")), done(bought))
	expect.Prints(t, cancel(p.WithKey("second")), cancelled)
	lookUp(p.WithKey("third")).WantError(429, "RATE_LIMITED")
	cancel(p.WithKey("third")).WantError(429, "RATE_LIMITED")
	clock.Advance(time.Second)
	expect.Prints(t, lookUp(p.WithKey("third")), unknown)
}

func TestCancelRacingItsOrder(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		a := newArena(t, config, func(b *rules.Balance) { b.Start.Money, b.Cargo.Capacity = 1_000_000, 1000 })
		p := a.Register("")
		var paid int64
		for round := range 30 {
			// Each instance gets both the order and its Cancel.
			answers := expect.AtOnce(4, func(i int) *apitest.Answer {
				keyed := a.via(p, i).WithKey(fmt.Sprint("key ", round))
				if i < 2 {
					return cancel(keyed)
				}
				return keyed.Post(v1+"/market/buy", tea(1))
			})
			cancels, orders := answers[:2], answers[2:]
			expect.Prints(t, cancels[1].Want(200), cancels[0].Want(200))
			if cancels[0].String() == cancelled {
				orders[0].WantError(409, "ORDER_CANCELLED")
				orders[1].WantError(409, "ORDER_CANCELLED")
				continue
			}
			expect.Prints(t, cancels[0], done(orders[0].Want(200)))
			expect.Prints(t, cancels[0], done(orders[1].Want(200)))
			paid += apitest.As[smuggling.Trade](orders[0]).Total
		}
		expect.Equal(t, me(p).Money, 1_000_000-paid)
		a.Admin.WantCleanAudit()
	})
}

func TestAMissionNamesTheReputationAtStake(t *testing.T) {
	s, _ := start(t, apitest.Memory(), func(b *rules.Balance) { b.Penalties.FailureReputation, b.Penalties.AbandonReputation = 7, 2 })
	p := s.Register("")
	offered := apitest.As[[]smuggling.Mission](p.Get(v1 + "/missions/available"))[0]
	run := begin(p, "Listen")
	for _, mission := range []smuggling.Mission{offered, run.Mission} {
		expect.Equal(t, mission.FailureReputation, 7)
		expect.Equal(t, mission.AbandonReputation, 2)
	}
	p.Post(v1+"/missions/"+run.ID+"/abandon", nil).Want(200)
	expect.Equal(t, me(p).Reputation, -run.Mission.AbandonReputation)
}
