package api

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestSupportChecksAnOpenAndRevealsNothing(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config.Catalog = catalogFile(t, smallCatalog(10))
		s := apitest.Start(t, config)
		p, other := s.Register(""), s.Register("")
		check := func(p *apitest.Player, openID string) *apitest.Answer {
			return s.Admin.Get(adminPath(p, "/opens/"+openID+"/check"))
		}
		revealed := openBase(p)
		p.Post("/me/fairness/rotate", object{}).Want(http.StatusOK)
		openBase(p)
		secret := openBase(p)
		seeds := p.Get("/me/fairness").String()

		wantBody(t, check(p, revealed.OpenID), `{"ok":true,"verified":1,"moves":0,"difference":null}`)
		wantBody(t, check(p, strings.ToUpper(secret.OpenID)), `{"ok":true,"verified":3,"moves":0,"difference":null}`)
		wantBody(t, p.Get("/me/fairness"), seeds)
		expect.Equal(t, len(allPages[app.RevealedSeed](s.Admin, adminPath(p, "/revealed-seeds"), 10)), 1)

		check(other, secret.OpenID).WantError(http.StatusNotFound, "OPEN_NOT_FOUND")
		check(p, "not-an-id").WantError(http.StatusNotFound, "OPEN_NOT_FOUND")
		p.Get(adminPath(p, "/opens/"+secret.OpenID+"/check")).Want(http.StatusUnauthorized)

		s.Admin.Do(http.MethodPut, adminPath(p, "/ban"), object{}).Want(http.StatusNoContent)
		expect.Equal(t, apitest.As[app.OpenCheck](check(p, secret.OpenID)).OK, true, "a banned player's open")
		s.Admin.Do(http.MethodDelete, adminPath(p, ""), object{}).Want(http.StatusNoContent)
		check(p, secret.OpenID).WantError(http.StatusNotFound, "OPEN_NOT_FOUND")
	})
}

func TestEveryOpenedChestsDropRatesCanBeReached(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		p := s.Register("")
		publishAndOpen := func(name string, count int) (version string) {
			var chests []object
			for i := range count {
				chest := object{"id": fmt.Sprint("c", i), "name": fmt.Sprint(name, i), "cost_gold": 1, "cards_per_open": 1}
				chest["weights"] = object{"COMMON": 1}
				chests = append(chests, chest)
			}
			s.Admin.Do(http.MethodPut, "/admin/catalog", object{
				"gold_initial": 1000, "chests": chests,
				"rarities": []object{{"id": "COMMON", "conversion_gold": 0}},
				"cards":    []object{{"id": "ant", "name": "Ant", "rarity": "COMMON"}},
			}).Want(http.StatusOK)
			for i := range count {
				answer := p.WithKey(rand.Text()).Post(fmt.Sprintf("/chests/c%d/open", i), nil)
				version = apitest.As[app.Open](answer).Roll.CatalogVersion
			}
			return version
		}
		earlier := publishAndOpen("Old ", 2)
		current := publishAndOpen("New ", 23)

		economy := apitest.As[app.Economy](s.Admin.Get("/admin/economy"))
		expect.Equal(t, len(economy.Drops), 20)
		expect.Equal(t, economy.DropsLeftOut, []app.LeftOutDrops{{CatalogVersion: current, Chests: 3}, {CatalogVersion: earlier, Chests: 2}})

		all := apitest.As[app.Economy](s.Admin.Get("/admin/economy/drops/" + current)).Drops
		expect.Equal(t, len(all), 23)
		expect.Equal(t, all[:20], economy.Drops)
		old := apitest.As[app.Economy](s.Admin.Get("/admin/economy/drops/" + earlier + "?days=1")).Drops
		expect.Prints(t, []any{len(old), old[0].ChestName, old[0].Current, old[0].Opens}, "[2 Old 0 false 1]")

		s.Admin.Get("/admin/economy/drops/f0").WantError(http.StatusNotFound, "CATALOG_NOT_FOUND")
		s.Admin.Get("/admin/economy/drops/"+current+"?days=367").WantError(http.StatusBadRequest, "INVALID_FIELD")
	})
}

func TestAResetLinkThatArrivesLateOrTwiceReplacesNoOther(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		path := adminPath(s.Register(""), "/password-reset")
		late, sent := s.Admin.WithKey("late"), s.Admin.WithKey("sent")

		wantBody(t, late.Post("/admin/order/cancel", nil), cancelledOrder)
		offer := apitest.As[object](sent.Post(path, nil))
		late.Post(path, nil).WantError(http.StatusConflict, "ORDER_CANCELLED")
		sent.Post(path, nil).WantError(http.StatusConflict, "RESET_ALREADY_MADE")
		wantBody(t, sent.Get("/admin/order"), `{"state":"done","result":null}`)

		reset := object{"reset_token": offer["reset_token"], "new_password": "another good password"}
		s.Post("/auth/reset-password", reset).Want(http.StatusNoContent)
	})
}
