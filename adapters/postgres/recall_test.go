package postgres_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// recallCase has a player whom the server here has just served, and who had 900 gold left.
type recallCase struct {
	url         string
	here, other *apitest.Server
	player      *apitest.Player
	first       app.Open
}

func (c recallCase) open(key string) *apitest.Answer {
	return c.player.WithKey(key).Post("/chests/base/open", nil)
}

func (c recallCase) adminPath(rest string) string {
	return fmt.Sprint("/admin/players/", c.player.UserID, rest)
}

var recallCases = map[string]func(*testing.T, recallCase){
	"an older key is replayed": func(t *testing.T, c recallCase) {
		// The constraint would refuse it too, but would fail the whole statement that the player shares.
		pgtest.Exec(t, c.url, "ALTER TABLE idempotency_keys DROP CONSTRAINT idempotency_keys_pkey")
		defer pgtest.Exec(t, c.url, "ALTER TABLE idempotency_keys ADD CONSTRAINT idempotency_keys_pkey PRIMARY KEY (user_id, key, endpoint)")
		c.open("second").Want(http.StatusOK)
		again := c.open("first")
		expect.Equal(t, again.Header.Get("Idempotent-Replayed"), "true")
		expect.Equal(t, apitest.As[app.Open](again).OpenID, c.first.OpenID)
	},
	"another instance's open counts": func(t *testing.T, c recallCase) {
		between := apitest.As[app.Open](c.player.At(c.other.URL).WithKey("between").Post("/chests/base/open", nil))
		after := apitest.As[app.Open](c.open("after"))
		expect.Equal(t, after.Roll.Nonce, between.Roll.Nonce+1)
		expect.Equal(t, after.Balance, between.Balance-100+after.ConvertedGold)
	},
	"a refusal is decided again": func(t *testing.T, c recallCase) {
		c.here.Admin.WithKey("take").Post(c.adminPath("/gold"), map[string]int64{"amount": -c.first.Balance}).Want(http.StatusOK)
		c.open("poor").WantError(http.StatusForbidden, "INSUFFICIENT_GOLD")
		c.other.Admin.WithKey("give").Post(c.adminPath("/gold"), map[string]int{"amount": 100}).Want(http.StatusOK)
		c.open("rich").Want(http.StatusOK)
	},
	"retired seeds roll no more": func(t *testing.T, c recallCase) {
		c.other.Admin.Post("/admin/fairness/retire-seeds", nil).Want(http.StatusNoContent)
		expect.Equal(t, apitest.As[app.Open](c.open("after")).Roll.Commitment != c.first.Roll.Commitment, true, "the seed is new")
	},
	"a ban on another instance holds": func(t *testing.T, c recallCase) {
		c.other.Admin.Do(http.MethodPut, c.adminPath("/ban"), map[string]string{"note": "cheating"}).Want(http.StatusNoContent)
		expect.Equal(t, c.open("after").Status/100, 4)
	},
	"an operator's edit is not overwritten": func(t *testing.T, c recallCase) {
		pgtest.Exec(t, c.url, "UPDATE wallets SET balance = 5000 WHERE user_id = $1", c.player.UserID)
		after := apitest.As[app.Open](c.open("after"))
		expect.Equal(t, after.Balance, 4900+after.ConvertedGold)
	},
	"an order needs no read": func(t *testing.T, c recallCase) {
		for _, name := range []string{"read_players", "read_player"} {
			pgtest.Exec(t, c.url, "ALTER FUNCTION "+name+" RENAME TO gone_"+name)
			defer pgtest.Exec(t, c.url, "ALTER FUNCTION gone_"+name+" RENAME TO "+name)
		}
		c.open("second").Want(http.StatusOK)
		c.player.WithKey("third").Post("/chests/base/opens", map[string]int{"count": 2}).Want(http.StatusOK)
		expect.Equal(t, apitest.As[app.Open](c.open("fourth")).Roll.Nonce, 4)
	},
}

func TestARecalledPlayerIsServedAsALoadedOne(t *testing.T) {
	onEachLayout(t, func(t *testing.T, newURL func(testing.TB) string) {
		config := apitest.Memory()
		config.DatabaseURL = newURL(t)
		other := apitest.Start(t, config)
		for name, run := range recallCases {
			t.Run(name, func(t *testing.T) {
				// A server of its own, since one miss has it load the next players.
				c := recallCase{url: config.DatabaseURL, here: apitest.Start(t, config), other: other}
				c.player = c.here.Register("")
				c.first = apitest.As[app.Open](c.open("first"))
				run(t, c)
			})
		}
	})
}
