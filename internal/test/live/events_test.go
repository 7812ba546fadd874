package live

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/smugglingtest"
	"github.com/baule-game/baule/internal/testkit/sockettest"
)

func TestSocketIOClientHearsTheGame(t *testing.T) {
	t.Parallel()
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		node, clock := sockettest.Start(t), apitest.NewClock()
		config.Clock, config.SmugglingBalance = clock.Now, smugglingtest.File(t, smugglingtest.Lucky, smugglingtest.Eventful)
		server := apitest.Start(t, config)
		anna, bruno := server.Register("anna"), server.Register("bruno")
		var annas, brunos []*sockettest.Client
		for _, kind := range []sockettest.Kind{sockettest.Default, sockettest.WebSocket} {
			annas = append(annas, node.Connect(kind, server.URL, anna.AccessToken))
			brunos = append(brunos, node.Connect(kind, server.URL, bruno.AccessToken))
			for _, token := range []string{"", "forged", anna.RefreshToken, server.AdminToken()} {
				expect.Contains(t, node.Dial(kind, server.URL, token).Next("connect_error"), `"code":"INVALID_TOKEN"`)
			}
		}
		everyone := slices.Concat(annas, brunos)
		hear := func(clients []*sockettest.Client, name string, parts ...string) {
			t.Helper()
			for _, client := range clients {
				expect.Contains(t, client.Next(name), parts...)
			}
		}

		travel(bruno.Client, "hill")
		buyTea(anna.Client, 2)
		buyTea(bruno.Client, 1)
		for i := range annas {
			// The prices of the server's first tick may still be on their way. They show no trade.
			const anyTrade = `"demand":1.0`
			expect.Contains(t, annas[i].NextWith("market:updated", anyTrade), `"cityId":"port"`, `"itemId":"tea"`, `"demand":1.02`)
			expect.Contains(t, brunos[i].NextWith("market:updated", anyTrade), `"cityId":"hill"`, `"demand":1.01`)
		}
		hear(everyone, "leaderboard:updated", `{"boards":["money","reputation"]}`)

		run := startIntel(t, anna.Client)
		clock.Advance(3 * time.Minute)
		hear(annas, "mission:completed", `"playerMissionId":"`+run+`"`)
		anna.Post("/api/v1/missions/"+run+"/claim", nil).Want(http.StatusOK)
		hear(annas, "player:notification", `"type":"missionClaimed"`, `"success":true`, `"money":200`, `"xp":120`)
		hear(annas, "player:notification", `"type":"levelUp"`, `"level":2`)

		clock.Advance(time.Hour)
		anna.Get("/api/v1/player/me").Want(http.StatusUnauthorized) // the sockets outlive the token
		hear(everyone, "worldEvent:ended", `"kind":"raid"`, `"cityId":"port"`)
		hear(everyone, "worldEvent:started", `"kind":"raid"`, `"cityId":"port"`)
		hear(everyone, "worldEvent:started", `"kind":"boom"`, `"cityId":null`)
		for _, client := range everyone {
			if client.Ping().IsZero() {
				t.Error("the ping was answered with no time")
			}
		}

		// Events keep their order, so whatever leaked has arrived by now.
		for _, client := range brunos {
			if leaked := slices.Concat(client.Drain("mission:completed"), client.Drain("player:notification")); len(leaked) > 0 {
				t.Errorf("Bruno heard Anna's %s", leaked)
			}
			if markets := strings.Join(client.Drain("market:updated"), ""); strings.Contains(markets, `"port"`) {
				t.Errorf("Bruno heard of the city that he left: %s", markets)
			}
		}
	})
}

func TestLosingAccessEndsSocketsOnAnotherInstance(t *testing.T) {
	t.Parallel()
	node, config := sockettest.Start(t), apitest.Postgres(t)
	config.AdminToken = "one-token-for-both"
	here, there := apitest.Start(t, config), apitest.Start(t, config)
	bystander := node.Connect(sockettest.Default, there.URL, here.Register("").AccessToken)

	for name, revoke := range map[string]func(*apitest.Player) *apitest.Answer{
		"ban": func(p *apitest.Player) *apitest.Answer {
			return here.Admin.Do("PUT", fmt.Sprintf("/admin/players/%d/ban", p.UserID), object{"note": "test"})
		},
		"deletion": func(p *apitest.Player) *apitest.Answer {
			return p.Do("DELETE", "/me", object{"password": apitest.Password})
		},
		"new password": func(p *apitest.Player) *apitest.Answer {
			return p.Post("/me/password", object{"current_password": apitest.Password, "new_password": "another horse"})
		},
	} {
		player := here.Register("")
		socket := node.Connect(sockettest.Default, there.URL, player.AccessToken)
		revoke(player).Want(http.StatusNoContent)
		revoked := time.Now()
		expect.Contains(t, socket.Next("disconnect"), "io server disconnect")
		t.Logf("%s: the socket ended after %v", name, time.Since(revoked))
		node.Dial(sockettest.WebSocket, there.URL, player.AccessToken).Next("connect_error")
	}
	if bystander.Ping(); len(bystander.Drain("disconnect")) > 0 {
		t.Error("a bystander was disconnected")
	}
}
