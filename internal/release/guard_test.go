package release

import (
	"errors"
	"fmt"
	"net/http"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// What release 1.0.0 makes of an error's code.
const (
	answers503       = "55000"
	triesEachAlone   = "P0001"
	violatesTheCheck = "23514"
)

// midUpgrade is one database, served by this tree and by an instance of release 1.0.0.
type midUpgrade struct {
	*apitest.Server
	t   *testing.T
	url string
	old *oldInstance
}

func startMidUpgrade(t *testing.T) midUpgrade {
	url := pgtest.URL(t)
	config, clock := apitest.Memory(), apitest.NewClock()
	config.DatabaseURL, config.Clock = url, clock.Now
	s := apitest.Start(t, config)
	return midUpgrade{Server: s, t: t, url: url, old: startOldInstance(t, url, clock.Now())}
}

// writesFor are the old instance's changes to a player.
func (m midUpgrade) writesFor(userID int64) map[string]func() error {
	return map[string]func() error{
		"an open":        func() error { return m.old.open(userID) },
		"the daily gold": func() error { return m.old.claimDaily(userID) },
		"granted gold":   func() error { return m.old.grantGold(userID) },
		"a rotation":     func() error { return m.old.rotate(userID) },
	}
}

func (m midUpgrade) signUp() error { return expect.ErrorOf(m.old.signUp()) }

// stored is the text of each table that the old instance writes, but for the totals, which a fold may move meanwhile.
func (m midUpgrade) stored() string {
	query := "SELECT concat(''"
	for _, table := range []string{
		"users", "wallets", "wallet_transactions", "chest_opens", "idempotency_keys", "roll_seeds", "revealed_seeds",
		"admin_changes", "catalog_state", "catalog_versions",
	} {
		query += fmt.Sprintf(", ARRAY(SELECT r::text FROM %s r ORDER BY 1)", table)
	}
	return pgtest.Value[string](m.t, m.url, query+")")
}

func (m midUpgrade) wantRefused(what string, write func() error, code, cause string) {
	m.t.Helper()
	before := m.stored()
	err := write()
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	if !ok {
		m.t.Fatalf("%s was not refused by the database: %v", what, err)
	}
	expect.Equal(m.t, refusal.Code, code, what)
	expect.Contains(m.t, refusal.Message, cause)
	if m.stored() != before {
		m.t.Errorf("%s was refused, and yet changed something", what)
	}
}

func (m midUpgrade) wantAccepted(userID int64) {
	m.t.Helper()
	for what, write := range m.writesFor(userID) {
		err := write()
		if err != nil {
			m.t.Fatalf("%s: %v", what, err)
		}
	}
}

func (m midUpgrade) publish(spec domain.CatalogSpec) {
	m.Admin.Do(http.MethodPut, "/admin/catalog", spec).Want(http.StatusOK)
}

func TestBothReleasesServePlainPlayersUnderAPlainCatalog(t *testing.T) {
	m := startMidUpgrade(t)
	p := m.Register("plain")
	for round := range 2 {
		p.WithKey(fmt.Sprint("one", round)).Post("/chests/base/open", nil).Want(http.StatusOK)
		p.WithKey(fmt.Sprint("two", round)).Post("/chests/base/opens", object{"count": 2}).Want(http.StatusOK)
		m.wantAccepted(p.UserID)
	}
	expect.Equal(t, len(timelineOf(t, p.Client)), 8, "opens")
	wantLedgerToAddUp(t, p.Client)

	newcomer := expect.Value(m.old.signUp())(t)
	expect.NoError(t, m.old.save(oldOpen(p.UserID), oldOpen(newcomer)))
	grant := m.Admin.WithKey("k").Post(fmt.Sprint("/admin/players/", newcomer, "/gold"), object{"amount": 1})
	expect.Equal(t, apitest.As[struct{ Balance int }](grant).Balance, 20+1, "the newcomer's gold: one conversion and the grant")

	spec := catalogfile.Default().Spec()
	spec.DailyGold++
	m.old.catalog = expect.Value(domain.NewCatalog(spec))(t)
	expect.NoError(t, m.old.publish())
	m.wantAccepted(p.UserID)
	m.Admin.WantCleanAudit()
}

func TestTheFirstReleaseCannotWriteUnderNewKeys(t *testing.T) {
	m := startMidUpgrade(t)
	p := m.Register("plain")
	cause := "the catalog " + publishNewKeys(m.Server) + " has keys"
	for what, write := range m.writesFor(p.UserID) {
		m.wantRefused(what, write, answers503, cause)
	}
	m.wantRefused("a sign-up", m.signUp, answers503, cause)
	m.wantRefused("a publication", m.old.publish, violatesTheCheck, "release_1_0_0_cannot_replace_a_catalog_with_new_keys")

	m.publish(catalogfile.Default().Spec())
	m.wantAccepted(p.UserID)
	expect.NoError(t, m.signUp())

	// For a few seconds it may still hold what it made of the catalog with new keys.
	misread := catalogfile.Default().Spec()
	misread.DailyGold++
	m.old.catalog = expect.Value(domain.NewCatalog(misread))(t)
	m.wantRefused("an open of a misread catalog", m.writesFor(p.UserID)["an open"], answers503, "never published")
	m.Admin.WantCleanAudit()
}

func TestTheFirstReleaseCannotWriteAPlayerWithNewState(t *testing.T) {
	m := startMidUpgrade(t)
	plain := m.Register("plain")
	grant := func(p *apitest.Player, key string, body object) {
		m.Admin.WithKey(fmt.Sprint(p.UserID, key)).Post(fmt.Sprint("/admin/players/", p.UserID, "/grants"), body).Want(http.StatusOK)
	}
	open := func(p *apitest.Player) { p.WithKey("k").Post("/chests/base/open", nil).Want(http.StatusOK) }
	cases := map[string]func(*apitest.Player){
		"a currency": func(p *apitest.Player) {
			publishNewKeys(m.Server)
			grant(p, "give", object{"currencies": object{"dust": 5}})
		},
		"a currency that is all spent": func(p *apitest.Player) {
			publishNewKeys(m.Server)
			grant(p, "give", object{"currencies": object{"dust": 5}})
			grant(p, "take", object{"currencies": object{"dust": -5}})
			grant(p, "gold", object{"currencies": object{"gold": 1}})
		},
		"a granted card": func(p *apitest.Player) { grant(p, "give", object{"cards": object{"acorn-squire": 1}}) },
		"a used limit": func(p *apitest.Player) {
			catalog := apitest.As[object](m.Admin.Get("/admin/catalog"))
			catalog["chests"].([]any)[0].(object)["limit"] = object{"count": 1, "per": "ever"}
			m.Admin.Do(http.MethodPut, "/admin/catalog", catalog).Want(http.StatusOK)
			open(p)
		},
		"a first guarantee that is used up": func(p *apitest.Player) {
			catalog := apitest.As[object](m.Admin.Get("/admin/catalog"))
			catalog["chests"].([]any)[0].(object)["guarantees"] = []object{{"rarity": "RARE", "within": 9, "first_within": 1}}
			m.Admin.Do(http.MethodPut, "/admin/catalog", catalog).Want(http.StatusOK)
			open(p)
		},
		"copies from an open": func(p *apitest.Player) {
			m.Admin.Do(http.MethodPut, "/admin/catalog", object{
				"gold_initial": 1000,
				"rarities":     []object{{"id": "COMMON", "max_copies": 2}},
				"cards":        []object{{"id": "acorn-squire", "name": "Acorn Squire", "rarity": "COMMON"}},
				"chests":       []object{{"id": "base", "name": "Base", "cost_gold": 100, "cards_per_open": 2, "weights": object{"COMMON": 1}}},
			}).Want(http.StatusOK)
			open(p)
		},
	}
	for state, giveState := range cases {
		p := m.Register("")
		giveState(p)
		m.publish(catalogfile.Default().Spec())

		cause := fmt.Sprintf("player %d has had", p.UserID)
		for what, write := range m.writesFor(p.UserID) {
			m.wantRefused(what+" after "+state, write, answers503, cause)
		}
		together := func() error { return m.old.save(oldOpen(plain.UserID), oldOpen(p.UserID)) }
		m.wantRefused("a shared statement after "+state, together, triesEachAlone, cause)
		m.wantAccepted(plain.UserID)
	}
	m.Admin.WantCleanAudit()
}

// A deletion decides nothing from the rules, and both releases erase the same rows.
func TestTheFirstReleaseStillErasesAPlayerWhole(t *testing.T) {
	m := startMidUpgrade(t)
	p := m.Register("leaver")
	publishNewKeys(m.Server)
	p.WithKey("own-key-1").Post("/offers/pouch/buy", nil).Want(http.StatusOK)
	p.WithKey("own-key-2").Post("/me/cards/acorn-squire/craft", nil).Want(http.StatusOK)
	p.WithKey("own-key-3").Post("/chests/base/opens", object{"count": 2}).Want(http.StatusOK)

	expect.NoError(t, m.old.erase(p.UserID))
	left := pgtest.Value[int](t, m.url, `SELECT (SELECT count(*) FROM idempotency_keys) + (SELECT count(*) FROM roll_seeds)
		+ (SELECT count(idempotency_key) FROM chest_opens)`)
	expect.Equal(t, left, 0, "keys, answers and seeds left")
	m.Admin.WantCleanAudit()
}
