package smugglingapi_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app/smuggling"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
	"github.com/baule-game/baule/ports"
)

type session struct {
	Token, RefreshToken string
	User                struct{ Email, Username string }
	Player              smuggling.Player
}

func signUp(name string) object {
	return object{"email": name + "@example.com", "password": apitest.Password, "username": name}
}

func TestSigningUpAndIn(t *testing.T) {
	s := apitest.Start(t, apitest.Memory()) // the built-in world
	var first session
	s.Post(v1+"/auth/register", signUp("ada")).Want(201).Into(&first)
	expect.Prints(t, []any{first.User, first.Player.Name, first.Player.Level}, "[{ada@example.com ada} ada 1]")
	s.Post(v1+"/auth/register", signUp("ada")).WantError(409, "EMAIL_TAKEN")
	if answer := s.Post(v1+"/auth/register", signUp("x")).Want(400); !strings.Contains(string(answer.Body), "username") {
		t.Errorf("the field is not named in %s", answer.Body)
	}
	s.Post(v1+"/auth/login", object{"email": "ada@example.com", "password": "wrong one"}).WantError(401, "INVALID_CREDENTIALS")
	expect.Prints(t, apitest.As[session](s.Post(v1+"/auth/login", signUp("ada"))).Player, first.Player)
	s.Post(v1+"/auth/refresh", nil).WantError(400, "INVALID_FIELD")
	s.Post(v1+"/auth/refresh", object{"refreshToken": "made up"}).WantError(401, "INVALID_TOKEN")

	second := apitest.As[session](s.Post(v1+"/auth/refresh", object{"refreshToken": first.RefreshToken}))
	ada := &apitest.Player{Client: s.WithToken(second.Token)}
	expect.Prints(t, apitest.As[session](ada.Get(v1+"/auth/me")).User, first.User)
	ada.Get("/me/wallet").Want(200)
	expect.Prints(t, len(apitest.As[[]smuggling.Mission](ada.Get(v1+"/missions/available"))), 5)
}

func TestEveryOtherRouteNeedsItsToken(t *testing.T) {
	s, _ := start(t, apitest.Memory())
	p := s.Register("")
	document, err := apitest.Description()
	if err != nil {
		t.Fatal(err)
	}
	open := 0
	for path, item := range document.Paths.Map() {
		for method := range item.Operations() {
			if strings.Contains(path, "/smuggling") {
				p.Do(method, strings.Replace(path, "{user_id}", "1", 1), nil).Want(401)
			} else if strings.HasPrefix(path, v1) && s.Do(method, strings.NewReplacer("{", "", "}", "").Replace(path), nil).Status != 401 {
				open++
			}
		}
	}
	expect.Prints(t, open, len([]string{"register", "login", "refresh"}))
}

func TestRateLimits(t *testing.T) {
	config := apitest.Memory()
	config.RateLimitsOff, config.Rates = false, map[string]ports.Rate{"SMUGGLING": {Burst: 2, Every: time.Second}}
	s, clock := start(t, config)
	for _, path := range []string{"/auth/register", "/auth/login"} {
		for range 5 {
			s.Post(v1+path, nil).Want(400)
		}
		expect.Prints(t, s.Post(v1+path, signUp("ada")).WantError(429, "RATE_LIMITED").Header.Get("Retry-After"), 12)
	}
	clock.Advance(12 * time.Second)
	s.Post(v1+"/auth/register", signUp("ada")).Want(201)

	bob, cat := s.Register(""), s.Register("")
	bob.WithKey("k").Post(v1+"/market/buy", tea(1)).Want(200)
	bob.Post(v1+"/market/buy", tea(1)).Want(200)
	bob.Post(v1+"/market/buy", tea(1)).WantError(429, "RATE_LIMITED")
	bob.WithKey("k").Post(v1+"/market/buy", tea(1)).Want(200)
	cat.Post(v1+"/market/buy", tea(1)).Want(200)
}

func TestSupportExportBanAndDeletion(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s, clock := start(t, config, smugglingtest.Lucky)
		ada, bob := s.Register("ada"), s.Register("bob")
		expect.Prints(t, s.Admin.Get(support(ada, "/smuggling")), `{"player":null}`)
		for _, rest := range []string{"", "/transactions", "/missions"} {
			s.Admin.Get("/admin/players/999/smuggling"+rest).WantError(404, "USER_NOT_FOUND")
		}
		ada.WithKey("k").Post(v1+"/market/buy", tea(3)).Want(200)
		done, active := begin(ada, "Deliver"), begin(ada, "Steal")
		clock.Advance(2 * time.Minute)
		ada.Post(v1+"/missions/"+done.ID+"/claim", nil).Want(200)

		record := apitest.As[struct{ Player smuggling.Record }](s.Admin.Get(support(ada, "/smuggling"))).Player
		expect.Prints(t, []any{record.Money, record.Cargo, record.ActiveMissions[0].ID}, "[1056 [{tea Tea 1}] "+active.ID+"]")
		var ledger []string
		for cursor := new(""); cursor != nil; {
			page := apitest.As[struct {
				Items []smuggling.Transaction
				Next  *string `json:"next_cursor"`
			}](s.Admin.Get(support(ada, "/smuggling/transactions?limit=2&cursor="+*cursor)))
			for _, entry := range page.Items {
				ledger = append(ledger, fmt.Sprint([]any{entry.Type, entry.Amount, entry.Reason, entry.Quantity, entry.Balance}))
			}
			cursor = page.Next
		}
		expect.Prints(t, ledger, "[[CREDIT 400 MISSION_REWARD 0 1056] [DEBIT 344 MARKET_BUY 3 656] [CREDIT 1000 STARTING_MONEY 0 1000]]")
		runs := apitest.As[struct{ Items []smuggling.MissionRecord }](s.Admin.Get(support(ada, "/smuggling/missions"))).Items
		expect.Prints(t, []any{len(runs), runs[0].Status, runs[1].Status, runs[1].Money}, "[2 ACTIVE SUCCEEDED 400]")
		if found := s.Admin.Get("/admin/players?q=" + done.ID); !strings.Contains(string(found.Body), "ada@example.com") {
			t.Errorf("a mission's id found %s", found.Body)
		}
		export := apitest.As[struct {
			Smuggling struct{ Transactions, Missions []any }
		}](ada.Get("/me/export")).Smuggling
		expect.Prints(t, []int{len(export.Transactions), len(export.Missions)}, "[3 2]")

		ada.Do("PATCH", "/me/profile", object{"nickname": "Lovelace"}).Want(200)
		const listed = `[{"rank":1,"name":"Lovelace","value":1056}]` // bob has never played
		expect.Prints(t, bob.Get(v1+"/leaderboard/money"), listed)
		s.Admin.Do("PUT", support(ada, "/ban"), nil).Want(204)
		ada.Post(v1+"/market/sell", tea(1)).WantError(403, "ACCOUNT_BANNED")
		expect.Prints(t, bob.Get(v1+"/leaderboard/money"), `[]`)
		s.Admin.Do("DELETE", support(ada, "/ban"), nil).Want(204)
		expect.Prints(t, bob.Get(v1+"/leaderboard/money"), listed)

		ada.Client = s.WithToken(apitest.As[session](s.Post(v1+"/auth/login", signUp("ada"))).Token)
		ada.Do("DELETE", "/me", object{"password": apitest.Password}).Want(204)
		ada.Get(v1 + "/player/me").Want(401)
		expect.Prints(t, bob.Get(v1+"/leaderboard/money"), `[]`)
		s.Admin.WantCleanAudit()
		if url := config.DatabaseURL; url != "" {
			expect.Prints(t, pgtest.Value[string](t, url, "SELECT name || (SELECT count(*) FROM smuggling_receipts) FROM smuggling_players"), "0")
			pgtest.Exec(t, url, "UPDATE smuggling_transactions SET amount = 401 WHERE reason = 'MISSION_REWARD'")
			expect.Prints(t, apitest.As[struct{ Problems []ports.AuditProblem }](s.Admin.Get("/admin/audit")).Problems,
				"[{smuggling 1 BALANCE_MISMATCH the player has 1056 money, and the ledger adds up to 1057} "+
					"{smuggling 1 SETTLEMENT_MISMATCH mission "+done.ID+" moved 401 in the ledger, and was settled for 400}]")
		}
	})
}
