package release

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"testing"

	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

const bannerPrice = 10

func (r *recording) playPlainChests() {
	r.asAdmin("/admin/players/1/gold", object{"amount": 5000, "note": "a purchase"})
	r.keeper.Post("/me/daily", nil).Want(http.StatusOK)
	for range 14 {
		r.asPlayer("/chests/base/open", object{})
	}
	r.keeper.Post("/me/fairness/rotate", object{"client_seed": "mine"}).Want(http.StatusOK)
	catalog := apitest.As[object](r.Admin.Get("/admin/catalog"))
	catalog["chests"].([]any)[0].(object)["guarantees"] = []object{{"rarity": "LEGENDARY", "within": 50}}
	r.Admin.Do(http.MethodPut, "/admin/catalog", catalog).Want(http.StatusOK)
	r.asPlayer("/chests/base/open", object{"expected_cost_gold": 100})
}

// publishEconomy adds currencies, copies, drop rules, offers and restrictions to the plain catalog.
// The banner has three cards of its own, so that copies and conversions come whatever is rolled.
func (r *recording) publishEconomy() {
	catalog := apitest.As[object](r.Admin.Get("/admin/catalog"))
	catalog["currencies"] = []object{{"id": "gems", "name": "Gems"}, {"id": "dust", "name": "Dust", "cap": 10000}}
	for _, listed := range catalog["rarities"].([]any) {
		rarity := listed.(object)
		rarity["max_copies"] = 2
		rarity["conversion"] = object{"dust": 1}
		rarity["craft_cost"] = object{"dust": 40}
		rarity["sell_for"] = object{"dust": 5}
	}
	catalog["cards"] = append(catalog["cards"].([]any),
		object{"id": "pennant", "name": "Pennant", "rarity": "COMMON", "set": "parade"},
		object{"id": "herald", "name": "Herald", "rarity": "RARE", "set": "parade"},
		object{"id": "marshal", "name": "Marshal", "rarity": "RARE", "set": "guests"},
		object{"id": "keepsake", "name": "Keepsake", "rarity": "COMMON", "set": "gifts"},
	)
	catalog["chests"] = append(catalog["chests"].([]any), object{
		"id": "banner", "name": "Banner", "cost": object{"gems": bannerPrice}, "bonus": object{"dust": 1},
		"cards_per_open": 1, "duplicates": "allowed", "sets": []string{"parade"}, "weights": object{"COMMON": 90, "RARE": 10},
		"limit": object{"count": 100, "per": "day"}, "counter_group": "banners",
		"guarantees": []object{{"rarity": "RARE", "within": 8, "ramp": []object{{"from": 4, "step": "10%"}}}},
		"featured":   []object{{"rarity": "RARE", "cards": []string{"marshal"}, "chance": "50%", "sure_after": 1}},
	})
	catalog["offers"] = []object{
		{
			"id": "pouch", "name": "Pouch", "cost": object{"gold": 300}, "gives": object{"currencies": object{"dust": 50}},
			"limit": object{"count": 1, "per": "ever"},
		},
		{
			"id": "gems", "name": "Gems", "gives": object{"currencies": object{"gems": 100}},
			"products": object{"apple": gemsProduct, "google": gemsProduct, "studio": gemsProduct},
		},
	}
	catalog["restrictions"] = []object{{"under_age": 18, "paid_per_month": object{"gems": 300}}}
	r.Admin.Do(http.MethodPut, "/admin/catalog", catalog).Want(http.StatusOK)
}

func (r *recording) trade() {
	r.asAdmin("/admin/players/1/grants", object{"currencies": object{"gems": 25, "dust": 10}, "cards": object{"keepsake": 1}})
	r.asPlayer("/offers/pouch/buy", object{})
	r.asPlayer("/me/cards/keepsake/craft", object{})
	r.asPlayer("/me/cards/keepsake/sell", object{})
}

// balanceWithASureEvent returns a file that differs from the built-in one only in that.
func balanceWithASureEvent(t *testing.T) (path string) {
	balance := expect.Value(os.ReadFile("../../content/world.yaml"))(t)
	path = filepath.Join(t.TempDir(), "world.yaml")
	write(t, path, regexp.MustCompile(`local_event_chance: [\d.]+`).ReplaceAll(balance, []byte("local_event_chance: 1")))
	return path
}

func (r *recording) playSmuggling() {
	expect.Eventually(r.t, "every job has run", func() bool {
		return pgtest.Value[bool](r.t, r.config.DatabaseURL, "SELECT EXISTS (SELECT FROM jobs WHERE name = 'smuggling.leaderboards')")
	})
	r.asPlayer("/api/v1/market/buy", object{"itemId": "salt", "quantity": 3})
	r.asPlayer("/api/v1/market/sell", object{"itemId": "salt", "quantity": 1})
	for _, mission := range apitest.As[[]object](r.keeper.Get("/api/v1/missions/available")) {
		if mission["minLevel"] == 1.0 && len(mission["requiredItems"].([]any)) == 0 {
			r.asPlayer(fmt.Sprint("/api/v1/missions/", mission["id"], "/start"), object{})
			break
		}
	}
}

// playMisfortune finishes one game, and returns the path of another that is running.
func (r *recording) playMisfortune() (game string) {
	for _, rounds := range []int{5, 1} {
		var created struct{ GameID int64 }
		r.keeper.Post("/api/user/game", nil).Want(http.StatusCreated).Into(&created)
		game = fmt.Sprint("/api/user/game/", created.GameID)
		for range rounds {
			next := r.keeper.Get(game + "/next")
			if next.Status == http.StatusOK {
				r.keeper.Post(game+"/guess", object{"cardId": apitest.As[object](next)["id"], "position": 1}).Want(http.StatusOK)
			}
		}
	}
	return game
}
