package main

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"testing"

	"github.com/baule-game/baule/internal/client"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

var (
	laterRoutes = regexp.MustCompile(`^/me/(timeline|offers|order|cards)|^/offers/|^/chests/.*/opens$`)
	laterFields = regexp.MustCompile(`,"(spent|received|balances|copies|currency|balance_after)":(\{[^}]*\}|\d+|"gold")`)
)

// asTheFirstRelease takes from the server's answers what v1.0.0 lacks.
func asTheFirstRelease(request *http.Request, answer *httptest.ResponseRecorder) bool {
	answer.Body = bytes.NewBuffer(laterFields.ReplaceAll(answer.Body.Bytes(), nil))
	if laterRoutes.MatchString(request.URL.Path) {
		answer.Code = http.StatusNotFound
		answer.Body = bytes.NewBufferString(`{"code":"NOT_FOUND","message":"there is no such route"}`)
	}
	return true
}

func TestAServerOfTheFirstRelease(t *testing.T) {
	r := newRig(t, apitest.Memory())
	r.meddle(asTheFirstRelease)
	r.register("ada").want(0, "open", "Opened base for 100 gold: 900 left.")
	r.says("wallet", "900 gold")
	r.says("offers", "0 offers on sale")
	r.want(0, "ledger", "-100 gold")
	r.want(0, "timeline", "opened base")
	r.want(exitFailure, "craft ember-fox", "is too old for client craft")
	r.says("verify", "Verified 1 open against the revealed seeds.")
	r.want(0, "demo", "The demo passed.")
}

func TestAnOpenThatTheFirstReleasesClientLeftIsFinished(t *testing.T) {
	r := newRig(t, apitest.Memory()).register("ada")
	login := decode[client.Memory](t, readFile(t, r.loginFile)).Login
	r.server.WithToken(login.AccessToken).WithKey("left").Post("/chests/base/open", nil).Want(http.StatusOK)
	saved := map[string]any{"baule_login": 1, "login": login, "players": map[string]any{
		r.url + " 1 ada@example.com": json.RawMessage(`{"pending_open":{"chest_id":"base","key":"left"}}`),
	}}
	expect.NoError(t, os.WriteFile(r.loginFile, expect.Must(json.Marshal(saved)), 0o600))

	r.want(0, "open", "finishing an interrupted open")
	r.says("wallet", "900 gold")
}
