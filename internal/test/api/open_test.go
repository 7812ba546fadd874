package api

import (
	"bytes"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// twoInstances shares a database if there is one. Else both are the same server.
func twoInstances(t *testing.T, config baule.Config) [2]*apitest.Server {
	first := apitest.Start(t, config)
	if config.DatabaseURL == "" {
		return [2]*apitest.Server{first, first}
	}
	return [2]*apitest.Server{first, apitest.Start(t, config)}
}

func TestFiftyOpensAtOnce(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config.Catalog = catalogFile(t, smallCatalog(0))
		servers := twoInstances(t, config)
		s := servers[0]

		p := s.Register("")
		answers := expect.AtOnce(50, func(i int) *apitest.Answer { return openWith(p.At(servers[i%2].URL), "one key") })
		wantOneToAct(t, answers)
		expect.Equal(t, balanceOf(p.Client), 900)

		p = s.Register("")
		answers = expect.AtOnce(50, func(i int) *apitest.Answer { return openWith(p.At(servers[i%2].URL), fmt.Sprint(i)) })
		if statuses := apitest.Statuses(answers); !maps.Equal(statuses, map[int]int{200: 10, 403: 40}) {
			t.Fatal(statuses)
		}
		if ledger := allPages[app.Transaction](p.Client, "/me/transactions", 3); len(ledger) != 11 || balanceOf(p.Client) != 0 {
			t.Fatalf("%+v", ledger)
		}
		s.Admin.WantCleanAudit()
	})
}

func TestAFinishedCollectionOnlyConverts(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config.Catalog = catalogFile(t, smallCatalog(20))
		s := apitest.Start(t, config)
		p := s.Register("")
		grantGold(s, p, 10_000)
		for len(apitest.As[[]ports.OwnedCard](p.Get("/me/collection"))) < 4 {
			openBase(p)
		}
		before, answer := balanceOf(p.Client), openWith(p.Client, "finished")
		open := apitest.As[app.Open](answer)
		if strings.Count(string(answer.Body), `"card_id":null,"name":null,"converted_gold":20}`) != 3 || open.ConvertedGold != 60 || open.Balance != before-40 {
			t.Fatalf("%s", answer.Body)
		}
		var entries []string
		for _, entry := range apitest.As[page[app.Transaction]](p.Get("/me/transactions?limit=4")).Items {
			entries = append(entries, fmt.Sprint(entry.Type, " ", entry.Reason, " ", entry.Amount, " ", *entry.ReferenceID == open.OpenID))
		}
		if credit := "CREDIT DUPLICATE_CONVERT 20 true"; !slices.Equal(entries, []string{credit, credit, credit, "DEBIT CHEST_OPEN 100 true"}) {
			t.Fatal(entries)
		}
		if history := p.Get("/me/opens?limit=1"); !bytes.Contains(history.Body, answer.Body) {
			t.Fatalf("the history differs from the answer: %s", history.Body)
		}

		grantGold(s, p, 50-open.Balance)
		openWith(p.Client, "poor").WantError(http.StatusForbidden, "INSUFFICIENT_GOLD")
		grantGold(s, p, 50)
		openWith(p.Client, "poor").Want(http.StatusOK)
		s.Admin.WantCleanAudit()
	})
}

func TestIdempotencyKeys(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		p, other := s.Register(""), s.Register("")
		p.Post("/chests/base/open", nil).WantError(http.StatusBadRequest, "INVALID_IDEMPOTENCY_KEY")
		p.WithKey("k").Post("/chests/nowhere/open", nil).WantError(http.StatusNotFound, "CHEST_NOT_FOUND")
		p.WithKey("k").Post("/chests/base/open", object{"expected_cost_gold": 99}).WantError(http.StatusConflict, "COST_CHANGED")
		first := openWith(p.Client, "k").Want(http.StatusOK)
		p.WithKey("k").Post("/chests/nowhere/open", nil).WantError(http.StatusUnprocessableEntity, "IDEMPOTENCY_KEY_REUSED")
		p.WithKey("k").Post("/chests/base/open", object{"expected_cost_gold": 100}).Want(http.StatusUnprocessableEntity)
		if theirs := openWith(other.Client, "k").Want(http.StatusOK); bytes.Equal(theirs.Body, first.Body) {
			t.Fatal("a key crossed players")
		}
		openWith(other.Client, `"`+strings.Repeat("k", 255)+`"`).Want(http.StatusOK)

		grantGold(s, p, -900)
		s.Admin.Do(http.MethodPut, "/admin/catalog", strings.Replace(smallCatalog(0), "id: base", "id: other", 1)).Want(http.StatusOK)
		if config.DatabaseURL != "" {
			s.Stop()
			s = apitest.Start(t, config)
		}
		again := openWith(p.At(s.URL), `"k"`).Want(http.StatusOK)
		if !bytes.Equal(again.Body, first.Body) || again.Header.Get("Idempotent-Replayed") != "true" || balanceOf(p.At(s.URL)) != 0 {
			t.Fatalf("%s", again.Body)
		}
		if kept := apitest.As[[]ports.OwnedCard](p.At(s.URL).Get("/me/collection")); len(kept) != 3 || kept[0].Name == "" {
			t.Fatalf("cards that left the catalog: %+v", kept)
		}
	})
}

func TestTheOpenLimit(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		clock := apitest.NewClock()
		config.RateLimitsOff, config.Clock = false, clock.Now
		s := apitest.Start(t, config)
		p, other := s.Register(""), s.Register("")
		grantGold(s, p, 10_000)
		burst := func(prefix string) []*apitest.Answer {
			return expect.AtOnce(20, func(i int) *apitest.Answer { return openWith(p.Client, fmt.Sprint(prefix, i)) })
		}
		answers := burst("a")
		if statuses := apitest.Statuses(answers); !maps.Equal(statuses, map[int]int{200: 10, 429: 10}) {
			t.Fatal(statuses)
		}
		for i, answer := range answers {
			if again := openWith(p.Client, fmt.Sprint("a", i)).Want(answer.Status); answer.Status == 429 && again.Header.Get("Retry-After") != "1" {
				t.Fatal(again.Header)
			}
		}
		openBase(other)
		clock.Advance(time.Second)
		if statuses := apitest.Statuses(burst("b")); statuses[200] != 5 {
			t.Fatal(statuses)
		}
	})
}

func TestDailyGold(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		clock := apitest.NewClock()
		config.Catalog, config.Clock, config.AccessTTL = catalogFile(t, smallCatalog(0)), clock.Now, 24*time.Hour
		p := apitest.Start(t, config).Register("")
		if statuses := apitest.Statuses(expect.AtOnce(8, func(int) *apitest.Answer { return p.Post("/me/daily", nil) })); !maps.Equal(statuses, map[int]int{200: 1, 409: 7}) {
			t.Fatal(statuses)
		}
		wantBody(t, p.Get("/me/daily"), `{"gold":70,"available":false,"next_at":"2030-01-16T00:00:00Z"}`)
		clock.Advance(12 * time.Hour)
		wantBody(t, p.Post("/me/daily", nil), `{"gold":70,"balance":1140,"next_at":"2030-01-17T00:00:00Z"}`)
	})
}
