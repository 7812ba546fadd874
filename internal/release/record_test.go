package release

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/standin"
)

// mostWaitingEvents is fewer than a recording causes, so that some are dropped.
const mostWaitingEvents = 30

// recording is a server that is played on, and the witness so far.
type recording struct {
	*studio
	t       *testing.T
	witness witness
	// keeper is the first player, who does nearly everything.
	keeper *apitest.Client
}

// recordData plays all three games, and writes the dump and its witness.
func recordData(t *testing.T, folder string) {
	r := startRecording(t)
	r.playPlainChests()
	r.playSmuggling()
	runningGame := r.playMisfortune()
	r.moderate()
	r.publishEconomy()
	r.signInOtherWays()
	r.makeAdminKeys()
	r.trade()
	r.buyForMoney()
	r.sendMail()
	r.voidKeys()
	resumeFolding := r.leaveTotalsPending()
	r.leaveEventsWaiting()
	r.read(runningGame)

	r.Stop()
	resumeFolding()
	r.forgetThisMachine()
	dump := dumpOf(t, r.config.DatabaseURL)

	r.start(t)
	r.witness.LeakedSeed = apitest.As[app.Fairness](r.keeper.At(r.URL).Post("/me/fairness/rotate", nil)).Revealed.Commitment
	r.Stop()
	files := map[string][]byte{"dump.sql": dump, "witness.json": expect.Value(json.MarshalIndent(r.witness, "", " "))(t)}
	wantAllUsed(t, string(dump))
	for name, content := range files {
		wantPortable(t, name, string(content))
		write(t, filepath.Join(folder, name), content)
	}
}

func startRecording(t *testing.T) *recording {
	r := &recording{studio: prepareStudio(t, pgtest.URL(t)), t: t}
	r.receiver.Set(standin.Down)
	r.config.Events.MaxBacklog = mostWaitingEvents
	r.config.Catalog = "../../content/catalog.yaml"
	r.config.SmugglingBalance = balanceWithASureEvent(t)
	r.start(t)

	keeper := r.Register("keeper")
	r.witness.Email = keeper.Email
	r.witness.RefreshToken = r.SignedIn(r.Post("/auth/refresh", object{"refresh_token": keeper.RefreshToken}), http.StatusOK).RefreshToken
	session := r.Post("/api/sessions", object{"username": keeper.Email, "password": apitest.Password})
	r.witness.Cookie, _, _ = strings.Cut(session.Header.Get("Set-Cookie"), ";")
	r.keeper = keeper.With("Cookie", r.witness.Cookie)
	return r
}

// act makes an order with a key, which must replay after a restore.
func (r *recording) act(e exchange) *apitest.Answer {
	r.t.Helper()
	e.Key = fmt.Sprint("key-", len(r.witness.Replays))
	answer := r.clientFor(e, r.keeper).WithKey(e.Key).Post(e.Path, e.Request)
	if answer.Status/100 != 2 {
		r.t.Fatalf("%s: %s", e.Path, answer.Body)
	}
	e.Answer = string(answer.Body)
	r.witness.Replays = append(r.witness.Replays, e)
	return answer
}

func (r *recording) asPlayer(path string, request object) *apitest.Answer {
	r.t.Helper()
	return r.act(exchange{Path: path, Request: request})
}

func (r *recording) asAdmin(path string, request object) *apitest.Answer {
	r.t.Helper()
	return r.act(exchange{Admin: true, Path: path, Request: request})
}

// leaveTotalsPending waits for a fold, holds off the next, and gives it something to do.
func (r *recording) leaveTotalsPending() (resumeFolding func()) {
	t, url := r.t, r.config.DatabaseURL
	expect.Eventually(t, "some totals are folded", func() bool {
		return pgtest.Value[bool](t, url, "SELECT EXISTS (SELECT FROM economy_totals WHERE currency = 'gems')")
	})
	conn := expect.Value(pgx.Connect(t.Context(), url))(t)
	disconnect := func() { conn.Close(context.Background()) }
	t.Cleanup(disconnect)
	expect.Value(conn.Exec(t.Context(), "BEGIN; LOCK TABLE economy_totals IN SHARE MODE"))(t)
	r.asPlayer("/chests/banner/open", object{"expected_cost": object{"gems": bannerPrice}})
	return func() {
		// A fold that the stopped server left waiting must not go on.
		expect.Value(conn.Exec(t.Context(), `SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity
			WHERE pg_backend_pid() = ANY (pg_blocking_pids(pid))`))(t)
		disconnect()
	}
}

func (r *recording) leaveEventsWaiting() {
	expect.Eventually(r.t, "the backlog is within its bound", func() bool { return r.eventStatus().Events <= mostWaitingEvents })
	r.witness.DroppedEvents = r.eventStatus().Dropped
	r.witness.WaitingEvents = pgtest.Value[[]object](r.t, r.config.DatabaseURL,
		"SELECT json_agg(event) FROM event_outbox, json_array_elements(events::json) event")
	expect.Equal(r.t, r.witness.DroppedEvents > 0, true, "some events were dropped")
}

func (r *recording) read(runningGame string) {
	paths := []string{
		"/me/export", "/me/chests/base/odds", "/me/chests/banner/odds", "/me/daily", "/me/wallet", "/me/collection", "/me/offers",
		"/me/region", "/me/mail", "/me/purchases", "/me/profile", "/catalog",
		"/api/v1/player/me", "/api/v1/inventory", "/api/v1/missions/active", "/api/v1/events/current", runningGame, "/api/user/games",
		"/admin/players/2", "/admin/players/3", "/admin/changes", "/admin/catalog/versions", "/admin/economy?days=1",
		"/admin/keys", "/admin/mail", "/admin/purchases", "/admin/reports/paid-balances",
	}
	for _, way := range r.witness.SignIns {
		for _, part := range []string{"", "/identities", "/mail", "/transactions?currency=all"} {
			paths = append(paths, fmt.Sprint("/admin/players/", way.UserID, part))
		}
	}
	for _, path := range paths {
		e := exchange{Admin: strings.HasPrefix(path, "/admin"), Path: path}
		e.Answer = string(r.clientFor(e, r.keeper).Get(path).Want(http.StatusOK).Body)
		r.witness.Reads = append(r.witness.Reads, e)
	}
}

// forgetThisMachine replaces the stand-in's address, and the two times that follow the real clock.
// They become those of a server that was killed long ago, so both are due at any restore.
func (r *recording) forgetThisMachine() {
	r.renameIssuer(r.t, r.Issuer.URL, dumpedIssuer)
	pgtest.Exec(r.t, r.config.DatabaseURL, "UPDATE event_outbox SET claimed_until = '2020-01-01Z'")
	pgtest.Exec(r.t, r.config.DatabaseURL, "UPDATE purchases SET consume_at = '2020-01-01Z' WHERE consume_at IS NOT NULL")
}
