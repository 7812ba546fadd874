package api

import (
	"crypto/rand"
	"maps"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/studiotest"
)

const (
	mobileCatalog = "../../../examples/catalogs/mobile.yaml"
	// The products of that catalog which give 500 gems.
	appleGems, googleGems, studioGems = "com.example.game.gems500", "gems_500", "gems-500"
)

// studio is a server with the mobile catalog, and stand-ins for all that is outside.
type studio struct {
	*apitest.Server
	studiotest.Outside
	t *testing.T
}

func startStudio(t *testing.T, config baule.Config) studio {
	outside := studiotest.Connect(t, &config)
	config.AccessTTL = 365 * 24 * time.Hour
	config.Catalog = mobileCatalog
	return studio{Server: apitest.Start(t, config), Outside: outside, t: t}
}

// onStudios runs the cases in turn on one server for each store, since starting one is most of their cost.
func onStudios(t *testing.T, cases map[string]func(*testing.T, studio)) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		shared := startStudio(t, config)
		for _, name := range slices.Sorted(maps.Keys(cases)) {
			t.Run(name, func(t *testing.T) { cases[name](t, shared.in(t)) })
		}
		shared.Admin.WantCleanAudit()
	})
}

// in returns the studio with clients that fail a subtest.
func (s studio) in(t *testing.T) studio {
	server := *s.Server
	server.Client = apitest.NewClient(t, s.URL)
	server.Admin = server.WithToken(s.AdminToken())
	s.Server, s.t = &server, t
	return s
}

func newSecret() string { return rand.Text() + rand.Text() }

func signInGuest(c *apitest.Client, secret string) *apitest.Answer {
	return c.Post("/auth/guest", object{"device_secret": secret})
}

func newGuest(c *apitest.Client) (guest *apitest.Player, secret string) {
	secret = newSecret()
	return c.SignedIn(signInGuest(c, secret), http.StatusCreated), secret
}

// newcomer is a guest who has stated no region. adult is one whom no restriction matches.
func (s studio) newcomer() *apitest.Player {
	guest, _ := newGuest(s.Client)
	return guest
}

func (s studio) adult() *apitest.Player { return s.resident("IT", 1990) }

func (s studio) resident(country string, birthYear int) *apitest.Player {
	guest := s.newcomer()
	guest.Do(http.MethodPut, "/me/region", object{"country": country, "birth_year": birthYear}).Want(http.StatusOK)
	return guest
}

func (s studio) sell(p *apitest.Player, productID string) app.PurchaseAnswer {
	sale := object{"user_id": p.UserID, "product_id": productID, "transaction_id": rand.Text()}
	return apitest.As[app.PurchaseAnswer](s.Admin.Post("/admin/purchases", sale))
}

func (s studio) onPurchase(id, action string, body any) *apitest.Answer {
	return s.Admin.Post("/admin/purchases/"+id+"/"+action, body)
}

func (s studio) grant(p *apitest.Player, currencies object) *apitest.Answer {
	return s.Admin.WithKey(rand.Text()).Post(adminPath(p, "/grants"), object{"currencies": currencies}).Want(http.StatusOK)
}

// wantGems checks the balance, its paid part and the debt.
func wantGems(t *testing.T, p *apitest.Player, balance, paid, debt int64) {
	t.Helper()
	wallet := apitest.As[app.Balances](p.Get("/me/wallet"))
	got := []int64{wallet.Balances.Get("gems"), wallet.Paid.Get("gems"), wallet.Debts.Get("gems")}
	expect.Equal(t, got, []int64{balance, paid, debt}, "gems: the balance, its paid part and the debt")
}

// openJewels costs 50 gems an open.
func openJewels(c *apitest.Client, count int) *apitest.Answer {
	return c.WithKey(rand.Text()).Post("/chests/jewel/opens", object{"count": count, "expected_cost": object{"gems": 50}})
}

// exchange costs 20 gems each time.
func exchange(c *apitest.Client, count int) *apitest.Answer {
	return c.WithKey(rand.Text()).Post("/offers/exchange/buy", object{"count": count})
}

func storeToken(p *apitest.Player) string {
	return apitest.As[object](p.Get("/me/profile"))["store_account_token"].(string)
}
