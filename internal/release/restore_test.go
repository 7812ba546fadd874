package release

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/client"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/standin"
	"github.com/baule-game/baule/ports"
)

// restored is a server on a release's dump, with the dump's player signed in.
type restored struct {
	*studio
	witness     witness
	player      *apitest.Client
	accessToken string
}

// restore serves a release's dump from a database of its own.
func restore(t *testing.T, folder string) restored {
	url := pgtest.URL(t)
	loadDump(t, folder, url)
	return serveDump(t, folder, url)
}

// serveDump starts a server on a database that [loadDump] has filled from the folder.
func serveDump(t *testing.T, folder, databaseURL string) restored {
	r := restored{studio: prepareStudio(t, databaseURL)}
	expect.NoError(t, json.Unmarshal(expect.Value(os.ReadFile(filepath.Join(folder, "witness.json")))(t), &r.witness))
	for _, s := range r.witness.Sales {
		if s.Shop == "google" {
			s.tellGoogle(r.Outside)
		}
	}
	r.start(t)
	r.renameIssuer(t, dumpedIssuer, r.Issuer.URL)
	r.accessToken = apitest.As[apitest.Player](r.Post("/auth/refresh", object{"refresh_token": r.witness.RefreshToken})).AccessToken
	r.player = r.WithToken(r.accessToken).With("Cookie", r.witness.Cookie)
	return r
}

// wantWhole holds the data to its witness, and then plays on.
func (r restored) wantWhole(t *testing.T) {
	r.wantReads(t)
	r.wantReplays(t)
	r.wantNothingPaidTwice(t)
	r.wantCatalogs(t)
	r.wantEventsDelivered(t)
	r.wantPurchasesConsumed(t)
	r.Clock.Advance(time.Minute)
	r.wantSignIns(t)
	r.playOn(t)
	r.wantVerified(t, len(r.oldOpens(t))+1)
	r.Admin.WantCleanAudit()
}

func (r restored) wantReads(t *testing.T) {
	t.Helper()
	for _, e := range r.witness.Reads {
		var then any
		expect.NoError(t, json.Unmarshal([]byte(e.Answer), &then))
		wantKept(t, e.Path, then, apitest.As[any](r.clientFor(e, r.player).Get(e.Path)))
	}
}

func (r restored) wantReplays(t *testing.T) {
	t.Helper()
	for _, e := range r.witness.Replays {
		again := r.clientFor(e, r.player).WithKey(e.Key).Post(e.Path, e.Request)
		if string(again.Body) != e.Answer || again.Header.Get("Idempotent-Replayed") == "" {
			t.Errorf("%s with %s:\nthen %s\nnow  %s", e.Path, e.Key, e.Answer, again.Body)
		}
	}
}

// wantNothingPaidTwice sends again what needs no key, and what has a voided one.
func (r restored) wantNothingPaidTwice(t *testing.T) {
	t.Helper()
	before := r.ledgers()
	for _, e := range r.witness.Voided {
		r.clientFor(e, r.player).WithKey(e.Key).Post(e.Path, e.Request).WantError(http.StatusConflict, "ORDER_CANCELLED")
	}
	for _, e := range r.witness.Claims {
		expect.Prints(t, r.player.Post(e.Path, nil), e.Answer, e.Path)
	}
	for _, s := range r.witness.Sales {
		again := s.report(r.studio, r.player)
		expect.Equal(t, again.ID, s.PurchaseID, s.TransactionID)
		expect.Equal(t, again.State, s.State, s.TransactionID)
	}
	expect.Equal(t, r.ledgers(), before, "the buyers' ledgers")
}

// ledgers has the newest page of each buyer's.
func (r restored) ledgers() map[int64]string {
	pages := map[int64]string{}
	for _, s := range r.witness.Sales {
		pages[s.UserID] = r.Admin.Get(fmt.Sprint("/admin/players/", s.UserID, "/transactions?currency=all")).Want(http.StatusOK).String()
	}
	return pages
}

// wantCatalogs reads each version, since one whose content reads differently from its version is refused.
func (r restored) wantCatalogs(t *testing.T) {
	t.Helper()
	catalogs := apitest.As[struct{ Items []ports.CatalogVersion }](r.Admin.Get("/admin/catalog/versions")).Items
	expect.Equal(t, len(catalogs) >= 2, true, "the dump has a retired catalog")
	for _, catalog := range catalogs {
		r.Admin.Get("/admin/catalog/versions/" + catalog.Version).Want(http.StatusOK)
	}
}

func (r restored) wantEventsDelivered(t *testing.T) {
	t.Helper()
	expect.Eventually(t, "no event waits", func() bool { return r.eventStatus().Events == 0 })
	expect.Equal(t, r.eventStatus().Dropped, r.witness.DroppedEvents, "dropped events")
	delivered := map[any]object{}
	for _, post := range r.receiver.Posts() {
		var body struct{ Events []object }
		expect.NoError(t, json.Unmarshal(post.Body, &body))
		for _, event := range body.Events {
			delivered[event["id"]] = event
		}
	}
	expect.Equal(t, len(delivered), len(r.witness.WaitingEvents), "delivered events")
	for _, event := range r.witness.WaitingEvents {
		wantKept(t, fmt.Sprint("the event ", event["id"]), event, delivered[event["id"]])
	}
}

func (r restored) wantPurchasesConsumed(t *testing.T) {
	t.Helper()
	r.Play.SetConsume(standin.Up)
	for _, s := range r.witness.Sales {
		if s.Shop == "google" {
			expect.Eventually(t, "Google's purchase is consumed", func() bool { return r.Play.Consumed(s.TransactionID) })
		}
	}
}

func (r restored) wantSignIns(t *testing.T) {
	t.Helper()
	r.Post("/auth/login", object{"email": r.witness.Email, "password": apitest.Password}).Want(http.StatusOK)
	for _, way := range r.witness.SignIns {
		expect.Equal(t, r.SignedIn(way.send(r.studio), http.StatusOK).UserID, way.UserID, way.Provider)
	}
	if r.witness.AdminKey != "" {
		r.WithToken(r.witness.AdminKey).Get("/admin/players/1").Want(http.StatusOK)
		r.WithToken(r.witness.AdminKey).Get("/admin/keys").WantError(http.StatusForbidden, "MISSING_SCOPE")
		r.WithToken(r.witness.EndedAdminKey).Get("/admin/players/1").Want(http.StatusUnauthorized)
	}
}

func (r restored) playOn(t *testing.T) {
	t.Helper()
	open := apitest.As[app.Open](r.player.WithKey("new").Post("/chests/base/open", nil))
	if open.Roll.Commitment == r.witness.LeakedSeed {
		t.Error("an open was rolled under a seed that was revealed after the backup")
	}
	r.player.Post("/api/v1/market/sell", object{"itemId": "salt", "quantity": 1}).Want(http.StatusOK)
	r.player.Post("/api/user/game", nil).Want(http.StatusCreated)
	r.Register("newcomer")
}

// oldOpens are the ids of the player's opens in the dump, oldest first.
func (r restored) oldOpens(t *testing.T) (ids []string) {
	for _, e := range r.witness.Replays {
		var several struct{ Opens []app.Open }
		switch {
		case strings.HasSuffix(e.Path, "/open"):
			several.Opens = make([]app.Open, 1)
			expect.NoError(t, json.Unmarshal([]byte(e.Answer), &several.Opens[0]))
		case strings.HasSuffix(e.Path, "/opens"):
			expect.NoError(t, json.Unmarshal([]byte(e.Answer), &several))
		}
		for _, open := range several.Opens {
			ids = append(ids, open.OpenID)
		}
	}
	return ids
}

// wantVerified replays the player's whole history in the client, which must find this many opens.
func (r restored) wantVerified(t *testing.T, opens int) {
	t.Helper()
	login := &client.Login{Server: r.URL, UserID: 1, AccessToken: r.accessToken}
	verifier := client.Client{Server: client.Server{URL: r.URL}, Memory: &client.Memory{Login: login}}
	verdict := expect.Value(verifier.Verify(t.Context(), true))(t)
	if !verdict.OK || verdict.Verified != opens || len(verdict.PartialCatalogs) > 0 {
		t.Errorf("of %d opens: %+v, with the difference %+v", opens, verdict, verdict.Difference)
	}
}
