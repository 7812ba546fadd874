package api

import (
	"bytes"
	"fmt"
	"maps"
	"mime/multipart"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

func TestAReceiptPaysOnce(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		servers := twoInstances(t, config)
		s := servers[0]
		players, purchase := []*apitest.Player{s.Register(""), s.Register("")}, object{"amount": 500, "note": "order 17"}
		answers := expect.AtOnce(24, func(i int) *apitest.Answer {
			return servers[i/12].Admin.WithKey("receipt").Post(adminPath(players[i%2], "/gold"), purchase)
		})
		if statuses := apitest.Statuses(answers); !maps.Equal(statuses, map[int]int{200: 12, 422: 12}) || balanceOf(players[0].Client)+balanceOf(players[1].Client) != 2500 {
			t.Fatal(statuses)
		}
		gold := adminPath(players[0], "/gold")
		s.Admin.WithKey("take").Post(gold, object{"amount": -1501}).Want(http.StatusConflict)
		s.Admin.Post(gold, purchase).Want(http.StatusBadRequest)
		s.Admin.WithKey("k").Post("/admin/players/999/gold", purchase).Want(http.StatusNotFound)
		players[0].WithKey("k").Post(gold, purchase).Want(http.StatusUnauthorized)
		if changes := allPages[ports.AdminChange](s.Admin, "/admin/changes", 1); len(changes) != 2 || changes[0].Note != "order 17" || changes[0].Detail != "500" {
			t.Fatalf("%+v", changes)
		}
		s.Admin.WantCleanAudit()
	})
}

func TestFindingAPlayer(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		s.Register("other")
		p := s.Register("Wanted")
		for _, q := range []string{"WANTED@example.com", "want", fmt.Sprint(p.UserID), strings.ToUpper(openBase(p).OpenID)} {
			if found := apitest.As[[]account.SupportProfile](s.Admin.Get("/admin/players?q=" + q)); len(found) != 1 || found[0].UserID != p.UserID {
				t.Errorf("%s found %+v", q, found)
			}
		}
		wantBody(t, s.Admin.Get("/admin/players?q=%25"), "[]")
		wantBody(t, s.Admin.Get(adminPath(p, "/opens")), string(p.Get("/me/opens").Body))
	})
}

func TestTheAuditSeesTampering(t *testing.T) {
	config := apitest.Postgres(t)
	s := apitest.Start(t, config)
	openBase(s.Register(""))
	pgtest.Exec(t, config.DatabaseURL, `UPDATE wallets SET balance = 901; UPDATE chest_opens SET spent_gold = 1;
		DELETE FROM user_cards WHERE card_id = (SELECT min(card_id) FROM user_cards)`)
	audit := string(s.Admin.Get("/admin/audit").Body)
	for _, part := range []string{`"ok":false`, "the balance is 901 gold, but the ledger adds up to 900", "is owned 0 times, but its opens and moves add up to 1", "was debited 100 gold, but cost 1"} {
		if !strings.Contains(audit, part) {
			t.Errorf("%s lacks %q", audit, part)
		}
	}
	wantBody(t, s.Admin.Get("/admin/audit?from_user_id=1&to_user_id=1"), audit)
	wantBody(t, s.Admin.Get("/admin/audit?from_user_id=2"), `{"ok":true,"problems":[]}`)
	for _, query := range []string{"from_user_id=2&to_user_id=1", "from_user_id=x", "to_user_id=0"} {
		s.Admin.Get("/admin/audit?" + query).Want(http.StatusBadRequest)
	}
}

func TestPublishing(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config.Catalog = catalogFile(t, smallCatalog(20))
		s := apitest.Start(t, config)
		original := s.Get("/catalog")
		dearer := strings.NewReplacer("cost_gold: 100", "cost_gold: 150", "id: dog", "id: elk").Replace(smallCatalog(20))

		preview := apitest.As[app.Preview](s.Admin.Do(http.MethodPut, "/admin/catalog?dry_run=true", dearer))
		if chest := preview.Chests[0]; preview.CardCounts != (app.CardCounts{Added: 1, Removed: 1, Total: 4}) || chest.After.Completion.MeanNetGold <= chest.Before.Completion.MeanNetGold {
			t.Fatalf("%+v", preview)
		}
		s.Admin.Do(http.MethodPut, "/admin/catalog?dryrun=true", dearer).Want(http.StatusBadRequest)
		s.Admin.Do(http.MethodPut, "/admin/catalog?note=%00", dearer).Want(http.StatusBadRequest)
		bad := s.Admin.Do(http.MethodPut, "/admin/catalog", strings.Replace(dearer, "rarity: RARE", "rarity: RAER", 1)).WantError(http.StatusBadRequest, "INVALID_CATALOG")
		if !strings.Contains(string(bad.Body), `"line":7`) {
			t.Fatalf("%s", bad.Body)
		}
		inWindows1252 := s.Admin.Do(http.MethodPut, "/admin/catalog", "caf\xe9: 1").Want(http.StatusBadRequest)
		expect.Contains(t, inWindows1252.String(), `"warnings":["catalog:1: this is not UTF-8`)
		s.With("If-None-Match", original.Header.Get("ETag")).Get("/catalog").Want(http.StatusNotModified)

		var form bytes.Buffer
		writer := multipart.NewWriter(&form)
		for field, file := range map[string][2]string{
			"catalog": {"c.yaml", dearer[:strings.Index(dearer, "cards:")] + "cards: t.csv\n" + dearer[strings.Index(dearer, "chests:"):]},
			"cards":   {"t.csv", "id;name;rarity\n007;Spy;COMMON\nx;X;RARE\n"},
		} {
			part, _ := writer.CreateFormFile(field, file[0])
			_, _ = part.Write([]byte(file[1]))
		}
		writer.Close()
		s.Admin.With("Content-Type", writer.FormDataContentType()).Do(http.MethodPut, "/admin/catalog", form.String()).Want(http.StatusOK)
		wantBody(t, s.Get("/catalog/cards"), `[{"id":"007","name":"Spy","rarity":"COMMON"},{"id":"x","name":"X","rarity":"RARE"}]`)

		s.Admin.Post("/admin/catalog/versions/"+preview.PreviousVersion+"/publish", object{"note": "oops"}).Want(http.StatusOK)
		wantBody(t, s.Get("/catalog"), string(original.Body))
		if versions := allPages[ports.CatalogVersion](s.Admin, "/admin/catalog/versions", 1); len(versions) != 2 || versions[0].Version != preview.PreviousVersion {
			t.Fatalf("%+v", versions)
		}
	})
}

func TestPublishingUnderLoadLosesNoOpen(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		servers := twoInstances(t, config)
		s := servers[0]
		players := []*apitest.Player{s.Register(""), s.Register(""), s.Register("")}
		for _, p := range players {
			grantGold(s, p, 1e9)
		}
		var lastCost [2]atomic.Int64
		var done atomic.Bool
		opens := expect.AtOnce(7, func(worker int) (opens []app.Open) {
			if worker == 6 {
				defer done.Store(true)
				for cost := int64(101); cost <= 104; cost++ {
					next := strings.NewReplacer("cost_gold: 100", fmt.Sprint("cost_gold: ", cost), "id: ant", fmt.Sprint("id: z", cost)).Replace(smallCatalog(5))
					s.Admin.Do(http.MethodPut, "/admin/catalog", next).Want(http.StatusOK)
					expect.Eventually(t, "an open at the new cost", func() bool { return lastCost[0].Load() == cost })
				}
				expect.Eventually(t, "the other instance follows", func() bool { return lastCost[1].Load() == 104 })
				return nil
			}
			for i := 0; !done.Load(); i++ {
				open := apitest.As[app.Open](openWith(players[worker%3].At(servers[worker%2].URL), fmt.Sprint(worker, "-", i)))
				opens = append(opens, open)
				lastCost[worker%2].Store(open.SpentGold)
			}
			return opens
		})
		costs := map[string]int64{}
		for i, p := range players {
			answered := append(opens[i], opens[i+3]...)
			if stored := allPages[app.Open](p.Client, "/me/opens", 200); len(stored) != len(answered) {
				t.Fatalf("%d opens answered, %d stored", len(answered), len(stored))
			}
			for _, open := range answered {
				version := open.Roll.CatalogVersion
				if costs[version] == 0 {
					costs[version] = apitest.As[domain.CatalogSpec](s.Get("/catalog/versions/" + version)).Chests[0].CostGold
				}
				if open.SpentGold != costs[version] {
					t.Fatalf("an open for %d names a catalog that costs %d", open.SpentGold, costs[version])
				}
			}
		}
		s.Admin.WantCleanAudit()
	})
}

func TestUnreleasedChestsStayHidden(t *testing.T) {
	clock, config := apitest.NewClock(), apitest.Memory()
	withSecret := func(day string) string {
		return strings.NewReplacer("rarity: COMMON}", "rarity: COMMON, set: old}", "Cat, rarity: RARE}", "Cat, rarity: RARE, set: old}",
			"id: dog, name: Dog, rarity: RARE", "id: secret, name: S, rarity: RARE, set: new", "RARE: 50}}", "RARE: 50}, sets: [old]}").Replace(smallCatalog(0)) +
			"  - {id: secret, name: S, cost_gold: 5, cards_per_open: 1, weights: {RARE: 1}, sets: [new], available_from: 2030-01-" + day + "T00:00:00Z}\n"
	}
	config.Clock, config.Catalog, config.AccessTTL = clock.Now, catalogFile(t, withSecret("16")), 1000*time.Hour
	s := apitest.Start(t, config)
	p := s.Register("")
	postponed := apitest.As[app.Preview](s.Admin.Do(http.MethodPut, "/admin/catalog", withSecret("20")))
	shown := func() (paths []string) {
		for _, path := range []string{"/catalog", "/catalog/cards", "/catalog/chests", "/catalog/chests/secret/odds", "/me/chests/secret/odds",
			"/catalog/versions/" + postponed.Version, "/catalog/versions/" + postponed.PreviousVersion} {
			if strings.Contains(string(p.Get(path).Body), "secret") {
				paths = append(paths, path)
			}
		}
		return paths
	}
	clock.Advance(48 * time.Hour)
	p.WithKey("k").Post("/chests/secret/open", nil).Want(http.StatusNotFound)
	if paths := shown(); paths != nil {
		t.Fatalf("shown early at %v", paths)
	}
	clock.Advance(96 * time.Hour)
	p.WithKey("k").Post("/chests/secret/open", nil).Want(http.StatusOK)
	if paths := shown(); len(paths) != 6 {
		t.Fatalf("shown only at %v", paths)
	}
}

func TestOddsAndTheEconomy(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config.Clock = apitest.NewClock().Now
		config.Catalog = catalogFile(t, strings.Replace(smallCatalog(0), "cards_per_open: 3", "cards_per_open: 1, guarantees: [{rarity: RARE, within: 2}]", 1))
		s := apitest.Start(t, config)
		p := s.Register("")
		odds, mine := apitest.As[app.ChestOdds](s.Get("/catalog/chests/base/odds")), apitest.As[app.PlayerOdds](p.Get("/me/chests/base/odds"))
		rare := odds.Rarities[1]
		if have := fmt.Sprintf("%v %.4f %d; %d %v %d", rare.BaseProbability, rare.EffectiveProbability, rare.Cards,
			len(mine.Cards), mine.Cards[0].Probability, mine.Guarantees[0].OpensLeft); have != "0.5 0.6667 2; 4 0.25 2" {
			t.Fatal(have)
		}
		var commons, forced int64
		for last := ""; balanceOf(p.Client) > 0; {
			if last == "COMMON" {
				forced++
			}
			if last = openBase(p).Items[0].Rarity; last == "COMMON" {
				commons++
			}
		}
		economy := apitest.As[app.Economy](s.Admin.Get("/admin/economy?days=2"))
		const days = "[{2030-01-14 map[] map[] map[]} {2030-01-15 map[base:10] map[CHEST_OPEN:-1000 REGISTER_BONUS:1000] " +
			"map[gold:{map[REGISTER_BONUS:1000] map[CHEST_OPEN:1000]}]}]"
		if have := fmt.Sprint(economy.Days); have != days {
			t.Fatal(have)
		}
		if drops := economy.Drops[0]; drops.FreeSlots != 10-forced || drops.Rarities[0].Count != commons || drops.Rarities[1].Forced != forced {
			t.Fatalf("%+v after %d commons and %d forced", drops, commons, forced)
		}
	})
}
