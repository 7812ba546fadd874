package baule_test

import (
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/apitest"
)

func TestSmoke(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		p := s.Register("")
		o := openBase(p)
		grantGold(s, p, 5)
		p.Post("/me/daily", nil).Want(200)
		p.Post("/me/fairness/rotate", nil).Want(200)
		s.Post("/auth/refresh", object{"refresh_token": p.RefreshToken}).Want(200)
		for _, path := range []string{"/me/opens", "/me/transactions", "/me/export", "/me/collection", "/me/daily", "/me/chests/base/odds", "/catalog", "/catalog/chests", "/catalog/chests/base/odds", "/catalog/versions/" + o.Roll.CatalogVersion, "/openapi.yaml", "/"} {
			p.Get(path).Want(200)
		}
		s.Admin.Do("PUT", "/admin/catalog", smallCatalog(1)).Want(200)
		openBase(p)
		for _, path := range []string{"/admin/economy", "/admin/changes", "/admin/players?q=p", "/admin/players?q=" + o.OpenID, adminPath(p, ""), "/admin/catalog/versions"} {
			s.Admin.Get(path).Want(200)
		}
		p.Do("DELETE", "/me", object{"password": apitest.Password}).Want(204)
		s.Admin.Get(adminPath(p, "")).Want(200)
		wantCleanAudit(t, s.Admin)
	})
}
