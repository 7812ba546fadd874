package smugglingapi_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app/smuggling"
	rules "github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
)

func TestPlaying(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s, clock := start(t, config, smugglingtest.Lucky)
		ada, bob := s.Register("ada"), s.Register("bob")
		player := func(money, xp, reputation int, city string) string {
			return fmt.Sprintf(`{"id":%d,"name":"ada","money":%d,"level":1,"xp":%d,"xpToNextLevel":100,"reputation":%d,"currentCity":%s,"maxActiveMissions":3}`,
				ada.UserID, money, xp, reputation, city)
		}
		const port, hill = `{"id":"port","name":"Port"}`, `{"id":"hill","name":"Hill"}`
		expect.Prints(t, ada.Get(v1+"/player/me"), player(1000, 0, 0, port))
		expect.Prints(t, ada.Get(v1+"/inventory"), `{"items":[],"totalWeight":0,"capacity":100}`)
		expect.Prints(t, ada.Get(v1+"/missions/active"), `[]`)
		expect.Prints(t, ada.Get(v1+"/events/current"), `[]`)
		expect.Prints(t, len(apitest.As[[]smuggling.City](ada.Get(v1+"/cities"))), 2)
		expect.Prints(t, ada.Get(v1+"/cities/hill"),
			`{"id":"hill","name":"Hill","description":"","riskLevel":4,"policePressure":2,"economyModifier":1.25,"travelCost":150,"x":70,"y":80,"itemModifiers":{"tea":2}}`)

		expect.Prints(t, ada.Get(v1+"/market/quote?itemId=tea&quantity=3"), `{"buyTotal":344,"sellTotal":252}`)
		ada.Post(v1+"/market/buy", object{"itemId": "tea", "quantity": 3, "limit": 343}).WantError(409, "LIMIT_EXCEEDED")
		expect.Prints(t, ada.Post(v1+"/market/buy", object{"itemId": "tea", "quantity": 3, "price": 1}), `{"total":344,"player":`+player(656, 0, 0, port)+`}`)
		expect.Prints(t, market(bob).Items[0], "{{tea 119 91 1.03 0.97 up} Tea 100 1}")

		delivery, theft := begin(ada, "Deliver"), begin(ada, "Steal")
		expect.Prints(t, ada.Get(v1+"/inventory"), `{"items":[{"itemId":"tea","name":"Tea","quantity":1,"weight":1}],"totalWeight":1,"capacity":100}`)
		expect.Prints(t, apitest.As[[]smuggling.ActiveMission](ada.Get(v1+"/missions/active")), []smuggling.ActiveMission{delivery, theft})
		expect.Prints(t, ada.Post(v1+"/player/travel", object{"cityId": "hill"}), `{"cost":150,"player":`+player(506, 0, 0, hill)+`}`)
		expect.Prints(t, ada.Post(v1+"/market/sell", tea(1)), `{"total":215,"player":`+player(721, 0, 0, hill)+`}`)
		ada.Post(v1+"/missions/"+board(bob)["Listen"]+"/start", nil).WantError(409, "WRONG_CITY")
		ada.Post(v1+"/missions/"+theft.ID+"/claim", nil).WantError(409, "MISSION_NOT_FINISHED")

		clock.Advance(2 * time.Minute)
		expect.Prints(t, market(bob).Items[0].Demand, 1.028812) // 1 + 0.03 × 0.98²
		bob.Post(v1+"/missions/"+theft.ID+"/claim", nil).WantError(404, "MISSION_NOT_FOUND")
		expect.Prints(t, ada.Post(v1+"/missions/"+theft.ID+"/claim", nil), `{"success":true,"money":100,"xp":40,"reputation":2,`+
			`"loot":[{"itemId":"gems","name":"Gems","quantity":30}],"fine":0,"player":`+player(821, 40, 2, hill)+`}`)
		ada.Post(v1+"/missions/"+theft.ID+"/claim", nil).WantError(409, "MISSION_ALREADY_SETTLED")
		expect.Prints(t, ada.Post(v1+"/missions/"+delivery.ID+"/abandon", nil), `{"player":`+player(821, 40, 1, hill)+`}`)

		expect.Prints(t, ada.Get(v1+"/leaderboard/money"), `[{"rank":1,"name":"bob","value":1000},{"rank":2,"name":"ada","value":821}]`)
		expect.Prints(t, ada.Get(v1+"/leaderboard/reputation?limit=1"), `[{"rank":1,"name":"ada","value":1}]`)
		s.Admin.WantCleanAudit()
	})
}

func TestAMisspeltLimitRefusesTheTrade(t *testing.T) {
	s, _ := start(t, apitest.Memory(), smugglingtest.Eventful)
	p := s.Register("")
	p.Post(v1+"/market/buy", object{"itemId": "tea", "quantity": 1, "price": 1, "item": "tea", "cityId": "port"}).Want(200)
	before := p.Get(v1 + "/player/me").Body
	for _, path := range []string{"/market/buy", "/market/sell"} {
		for _, slip := range []string{"limt", "limti", "limite", "priceLimit", "limit_total"} {
			answer := p.Post(v1+path, object{"itemId": "tea", "quantity": 1, slip: 1}).Want(400)
			if !strings.Contains(string(answer.Body), slip) {
				t.Errorf("%s is not named: %s", slip, answer.Body)
			}
		}
	}
	p.Post(v1+"/market/buy", object{"itemId": "tea", "quantity": 1, "Limit": 1}).WantError(409, "LIMIT_EXCEEDED")
	expect.Prints(t, p.Get(v1+"/player/me"), string(before))
}

func TestTextsFollowAcceptLanguage(t *testing.T) {
	s, _ := start(t, apitest.Memory(), smugglingtest.Eventful)
	p := s.Register("")
	for header, italian := range map[string]bool{
		"it": true, "IT-ch": true, "de, it;q=0.8, en;q=0.5": true, "en;q=0.1, it;q=0.2": true, "it," + strings.Repeat("de,", 500): true,
		"en-GB, it": false, "it;q=0": false, "fr": false, "*": false, ";;=": false,
	} {
		for path, word := range map[string]string{
			"/player/me": "Porto", "/cities": "Colle", "/market/current": "Tè", "/missions/available": "Ruba", "/events/current": "Retata",
		} {
			answer := p.With("Accept-Language", header).Get(v1 + path).Want(200)
			if strings.Contains(string(answer.Body), word) != italian || !strings.Contains(fmt.Sprint(answer.Header["Vary"]), "Accept-Language") {
				t.Errorf("%s with %.30q: %.200s", path, header, answer.Body)
			}
		}
	}
}

func TestEveryActionHonoursItsKey(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s, clock := start(t, config)
		p := s.Register("")
		claimed, abandoned := begin(p, "Steal"), begin(p, "Watch")
		clock.Advance(2 * time.Minute)
		for i, c := range []struct {
			path string
			body any
		}{
			{"/market/buy", tea(2)}, {"/market/sell", tea(1)}, {"/missions/" + board(p)["Listen"] + "/start", nil},
			{"/missions/" + claimed.ID + "/claim", nil}, {"/missions/" + abandoned.ID + "/abandon", nil}, {"/player/travel", object{"cityId": "hill"}},
		} {
			key := fmt.Sprint(`it's \ ?0 `, i)
			first := p.WithKey(key).Post(v1+c.path, c.body)
			after := me(p)
			again := p.WithKey(`"`+key+`"`).Post(v1+c.path, c.body).Want(first.Status)
			expect.Prints(t, again, string(first.Body))
			expect.Prints(t, []any{first.Status / 100, first.Header["Idempotent-Replayed"], again.Header["Idempotent-Replayed"]}, "[2 [] [true]]")
			p.WithKey(key).Post(v1+"/market/buy", tea(1)).WantError(422, "IDEMPOTENCY_KEY_REUSED")
			expect.Prints(t, me(p), after)
		}
	})
}

func TestBadInputIsRefusedAndChangesNothing(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s, _ := start(t, config)
		p := s.Register("")
		before := fmt.Sprint(me(p), market(p))
		for _, path := range []string{"/market/buy", "/market/sell"} {
			for _, quantity := range []string{"0", "-1", "1.5", `"1"`, "null", "10001", "9223372036854775807", "9223372036854775808", "1e400", "[]"} {
				p.Post(v1+path, `{"itemId":"tea","quantity":`+quantity+`}`).WantError(400, "INVALID_FIELD")
			}
			for _, body := range []string{"", "[]", "{", "{\"itemId\":\"\xff\"}", `{"quantity":1}`, `{"itemId":1}`,
				`{"itemId":"tea","quantity":1,"limit":-1}`, `{"itemId":` + strings.Repeat("[", 30_000)} {
				p.Post(v1+path, body).Want(400)
			}
			p.Post(v1+path, tea(10_000)).Want(409)
			p.Post(v1+path, strings.Repeat(" ", 70_000)).Want(413)
			p.WithKey(strings.Repeat("k", 256)).Post(v1+path, tea(1)).WantError(400, "INVALID_IDEMPOTENCY_KEY")
		}
		for _, id := range []string{"nowhere", "\x00", "' OR ''='", strings.Repeat("a", 5000)} {
			p.WithKey("k").Post(v1+"/market/buy", object{"itemId": id, "quantity": 1}).WantError(404, "ITEM_NOT_FOUND")
			p.Post(v1+"/player/travel", object{"cityId": id}).WantError(404, "CITY_NOT_FOUND")
		}
		for _, id := range []string{"0123456789abcdef", "%00", "%ff", "a%0a", "%27", strings.Repeat("a", 5000)} {
			p.Get(v1+"/cities/"+id).WantError(404, "CITY_NOT_FOUND")
			p.Get(v1+"/market/quote?quantity=1&itemId="+id).WantError(404, "ITEM_NOT_FOUND")
			for _, verb := range []string{"/start", "/claim", "/abandon"} {
				p.Post(v1+"/missions/"+id+verb, nil).WantError(404, "MISSION_NOT_FOUND")
			}
		}
		for _, path := range []string{
			"/market/quote", "/market/quote?itemId=tea", "/market/quote?itemId=tea&quantity=99999999999", "/market/quote?itemId=tea&quantity=x",
			"/leaderboard/money?limit=0", "/leaderboard/money?limit=101", "/leaderboard/reputation?limit=-1",
		} {
			p.Get(v1+path).WantError(400, "INVALID_FIELD")
		}
		p.Post(v1+"/player/travel", nil).WantError(400, "INVALID_FIELD")
		p.Post(v1+"/player/travel", object{"cityId": "port"}).WantError(409, "ALREADY_IN_CITY")
		expect.Prints(t, p.Get(v1+"/leaderboard/xp").Want(404), `{"error":{"code":"NOT_FOUND","message":"there is no such route"}}`)
		p.Get(v1 + "/market/buy").Want(405)
		expect.Prints(t, fmt.Sprint(me(p), market(p)), before)
	})
}

func TestRestartsOnPostgres(t *testing.T) {
	s, clock := start(t, apitest.Postgres(t), smugglingtest.Lucky)
	p := s.Register("")
	restart := func(edits ...func(*rules.Balance)) {
		s.Stop()
		s.Config.SmugglingBalance = balanceFile(t, edits...)
		s = apitest.Start(t, s.Config)
		p.Client = p.At(s.URL)
	}
	p.Post(v1+"/player/travel", object{"cityId": "hill"}).Want(200)
	gems := object{"itemId": "gems", "quantity": 2}
	bought, run := p.WithKey("k").Post(v1+"/market/buy", gems).Want(200), begin(p, "Smuggle")
	before := fmt.Sprint(me(p), market(p), board(p))
	restart()
	expect.Prints(t, fmt.Sprint(me(p), market(p), board(p)), before)

	// A week of downtime, and then a balance without the player's city and goods.
	s.Stop()
	clock.Advance(7 * 24 * time.Hour)
	restart(smugglingtest.Shrunk)
	expect.Prints(t, []any{me(p).CurrentCity.ID, len(market(p).Items), len(board(p))}, "[port 1 4]")
	expect.Prints(t, p.Get(v1+"/inventory"), `{"items":[],"totalWeight":0,"capacity":100}`)
	expect.Prints(t, p.WithKey("k").Post(v1+"/market/buy", gems), string(bought.Body))
	expect.Prints(t, apitest.As[smuggling.Claim](p.Post(v1+"/missions/"+run.ID+"/claim", nil)).Money, 400)
	restart()
	expect.Prints(t, apitest.As[smuggling.Inventory](p.Get(v1+"/inventory")).TotalWeight, 10)
	s.Admin.WantCleanAudit()
}

func TestABadBalanceFileStopsTheStart(t *testing.T) {
	config := apitest.Memory()
	config.SmugglingBalance = balanceFile(t, func(b *rules.Balance) { b.Start.City = "moon" })
	_, err := baule.New(t.Context(), config)
	if got := fmt.Sprint(err); !strings.Contains(got, "SMUGGLING_BALANCE") || !strings.Contains(got, `world.json:1: unknown city "moon"`) {
		t.Errorf("got %s", got)
	}
}
