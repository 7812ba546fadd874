package chestapi

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"io"
	"math"
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app/account"
	rules "github.com/baule-game/baule/domain/account"
)

const defaultEconomyDays = 30

//go:embed openapi_admin.yaml
var adminDescription []byte

func (a api) mountAdmin(router *rest.Router) {
	router.Describe(apiName, adminDescription)
	router.Admin("GET /admin/players/{user_id}", rules.ScopePlayersRead, a.ofPlayer(a.player))
	router.Admin("GET /admin/players/{user_id}/transactions", rules.ScopePlayersRead, a.ofPlayer(a.statement))
	router.Admin("GET /admin/players/{user_id}/opens", rules.ScopePlayersRead, a.ofPlayer(paged(a.chests.Opens)))
	router.Admin("GET /admin/players/{user_id}/timeline", rules.ScopePlayersRead, a.ofPlayer(paged(a.chests.Timeline)))
	router.Admin("GET /admin/players/{user_id}/opens/{open_id}/check", rules.ScopePlayersRead, a.ofPlayer(a.checkOpen))
	router.Admin("GET /admin/players/{user_id}/revealed-seeds", rules.ScopePlayersRead, a.ofPlayer(paged(a.chests.RevealedSeeds)))
	router.Admin("POST /admin/players/{user_id}/gold", rules.ScopeGrants, a.grantGold)
	router.Admin("POST /admin/players/{user_id}/grants", rules.ScopeGrants, a.grantBundle)
	router.Admin("GET /admin/economy", rules.ScopeReports, a.economy)
	router.Admin("GET /admin/economy/drops/{version}", rules.ScopeReports, a.drops)
	router.Admin("POST /admin/fairness/retire-seeds", rules.ScopeCatalogPublish, a.retireSeeds)
	router.Admin("GET /admin/events", rules.ScopeReports, a.events)
	router.Admin("GET /admin/catalog", rules.ScopeCatalogRead, a.wholeCatalog)
	router.Admin("PUT /admin/catalog", rules.ScopeCatalogPublish, a.upload, rest.ReadsOwnBody)
	router.Admin("GET /admin/catalog/versions", rules.ScopeCatalogRead, a.versions)
	router.Admin("GET /admin/catalog/versions/{version}", rules.ScopeCatalogRead, a.wholeVersion)
	router.Admin("POST /admin/catalog/versions/{version}/publish", rules.ScopeCatalogPublish, a.republish)
}

// ofPlayer serves a player's own route for the {user_id} in the path.
func (a api) ofPlayer(handler rest.PlayerHandler) rest.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		userID, err := rest.UserIDParam(r)
		if err != nil {
			return err
		}
		if _, err := a.accounts.User(r.Context(), userID); err != nil {
			return err
		}
		return handler(w, r, userID)
	}
}

func (a api) player(w http.ResponseWriter, r *http.Request, userID int64) error {
	user, err := a.accounts.User(r.Context(), userID)
	if err != nil {
		return err
	}
	standing, err := a.chests.MoneyStatus(r.Context(), userID)
	if err != nil {
		return err
	}
	profile := account.SupportProfileOf(user)
	profile.Profile = a.accounts.FullProfileOf(user)
	return a.writeWithCollection(w, r, userID, map[string]any{
		"profile": profile, "wallet": standing.Wallet, "region": standing.Region, "is_tester": standing.IsTester,
	})
}

// writeWithCollection answers with an object of the player's collection and some other fields.
func (a api) writeWithCollection(w http.ResponseWriter, r *http.Request, userID int64, fields map[string]any) error {
	others, err := json.Marshal(fields)
	if err != nil {
		return err
	}
	rest.StepAside(r)
	return rest.WriteStream(w, r, func(body io.Writer) error {
		_, err := io.WriteString(body, `{"collection":`)
		if err != nil {
			return err
		}
		err = a.chests.WriteCollection(r.Context(), userID, "", body)
		if err != nil {
			return err
		}
		_, err = io.WriteString(body, ","+string(others[1:]))
		return err
	})
}

func (a api) checkOpen(w http.ResponseWriter, r *http.Request, userID int64) error {
	rest.AllowTime(w)
	check, err := a.chests.CheckOpen(r.Context(), userID, rest.Param(r, "open_id"))
	return rest.Reply(w, check, err)
}

func (a api) economy(w http.ResponseWriter, r *http.Request) error {
	days, err := daysQuery(r)
	if err != nil {
		return err
	}
	economy, err := a.chests.Economy(r.Context(), days)
	return rest.Reply(w, economy, err)
}

func (a api) drops(w http.ResponseWriter, r *http.Request) error {
	days, err := daysQuery(r)
	if err != nil {
		return err
	}
	drops, err := a.chests.Drops(r.Context(), days, rest.Param(r, "version"))
	return rest.Reply(w, map[string]any{"drops": drops}, err)
}

func daysQuery(r *http.Request) (int, error) {
	days, err := rest.PositiveQuery(r, "days")
	return cmp.Or(int(min(days, math.MaxInt32)), defaultEconomyDays), err
}

func (a api) retireSeeds(w http.ResponseWriter, r *http.Request) error {
	note, err := rest.Note(r)
	if err != nil {
		return err
	}
	return rest.NoContent(w, a.chests.RetireSeeds(r.Context(), note))
}

func (a api) events(w http.ResponseWriter, r *http.Request) error {
	status, err := a.chests.EventStatus(r.Context())
	return rest.Reply(w, status, err)
}
