package api

import (
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// busyPlayer has done one of everything, each under a key that starts with "key of".
func busyPlayer(m market) *apitest.Player {
	p := m.Register("")
	p.WithKey("key of an open").Post("/chests/hill/open", `{"expected_cost":{"gems":10}}`).Want(http.StatusOK)
	p.WithKey("key of a craft").Post("/me/cards/cat/craft", `{"count":2}`).Want(http.StatusOK)
	p.WithKey("key of an offer").Post("/offers/starter/buy", nil).Want(http.StatusOK)
	p.WithKey("key of opens").Post("/chests/hill/opens", `{"count":2,"expected_cost":{"gems":10}}`).Want(http.StatusOK)
	p.WithKey("key of a sale").Post("/me/cards/cat/sell", nil).Want(http.StatusOK)
	p.WithKey("key of an exchange").Post("/offers/pouch/buy", nil).Want(http.StatusOK)
	m.grant(p, `{"currencies":{"gold":9},"cards":{"dog":1,"ant":-1},"reason":"QUEST","note":"a private note"}`).Want(http.StatusOK)
	return p
}

// busyLedger is that of busyPlayer, newest first. Each line ends with the balance that it left.
var busyLedger = []string{
	"gold CREDIT 9 QUEST 410",
	"gems CREDIT 10 OFFER_BUY 290",
	"gold DEBIT 100 OFFER_BUY 401",
	"gold CREDIT 1 CARD_SALE 501",
	"dust CREDIT 1 CHEST_BONUS 113",
	"dust CREDIT 5 DUPLICATE_CONVERT 112",
	"gems DEBIT 10 CHEST_OPEN 280",
	"dust CREDIT 1 CHEST_BONUS 107",
	"dust CREDIT 5 DUPLICATE_CONVERT 106",
	"gems DEBIT 10 CHEST_OPEN 290",
	"gems CREDIT 50 OFFER_BUY 300",
	"gold DEBIT 500 OFFER_BUY 500",
	"gems DEBIT 40 CARD_CRAFT 250",
	"dust CREDIT 1 CHEST_BONUS 101",
	"gems DEBIT 10 CHEST_OPEN 290",
	"dust CREDIT 100 REGISTER_BONUS 100",
	"gems CREDIT 300 REGISTER_BONUS 300",
	"gold CREDIT 1000 REGISTER_BONUS 1000",
}

var busyTimeline = []string{
	"cards QUEST [{ant -1} {dog 1}]",
	"cards CARD_SALE [{cat -1}]",
	"open 2",
	"open 1",
	"cards OFFER_BUY [{ant 2}]",
	"cards CARD_CRAFT [{cat 2}]",
	"open 0",
}

func describeLedger(lines []app.StatementLine) (texts []string) {
	for _, line := range lines {
		texts = append(texts, fmt.Sprintf("%s %s %d %s %d", line.Currency, line.Type, line.Amount, line.Reason, *line.BalanceAfter))
	}
	return texts
}

func describeTimeline(t *testing.T, items []app.TimelineItem) (texts []string) {
	for _, item := range items {
		text := fmt.Sprintf("%s %s %v", item.Kind, item.Reason, item.Moves)
		if item.Kind == app.TimelineOpen {
			var open app.Open
			expect.NoError(t, json.Unmarshal(item.Open, &open))
			text = fmt.Sprint("open ", open.Roll.Nonce)
		}
		texts = append(texts, text)
	}
	return texts
}

func linesWith(lines []string, keep func(string) bool) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return !keep(line) })
}

func TestEachCurrencyHasALedger(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p := busyPlayer(m)
		for currency, start := range map[string]string{"": "gold", "gold": "gold", "gems": "gems", "dust": "dust", "all": ""} {
			want := linesWith(busyLedger, func(line string) bool { return strings.HasPrefix(line, start) })
			path := "/transactions?currency=" + currency
			for _, limit := range []int{1, 50} {
				expect.Equal(t, describeLedger(allPages[app.StatementLine](p.Client, "/me"+path, limit)), want, path)
			}
			expect.Equal(t, describeLedger(allPages[app.StatementLine](m.Admin, adminPath(p, path), 4)), want, path)
		}
		p.Get("/me/transactions?currency=pearls").WantError(http.StatusBadRequest, "INVALID_FIELD")

		first := apitest.As[app.Statement](p.Get("/me/transactions?currency=all&limit=2"))
		order(p.Client, "/offers/pouch/buy", nil).Want(http.StatusOK)
		rest := apitest.As[app.Statement](p.Get("/me/transactions?currency=all&cursor=" + *first.NextCursor))
		expect.Equal(t, describeLedger(rest.Items), busyLedger[2:], "after a later change")
	})
}

func TestTheTimelineHasEveryMoveOfACardInOrder(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p := busyPlayer(m)
		for _, limit := range []int{1, 3, 50} {
			expect.Equal(t, describeTimeline(t, allPages[app.TimelineItem](p.Client, "/me/timeline", limit)), busyTimeline)
		}
		wantBody(t, m.Admin.Get(adminPath(p, "/timeline")), p.Get("/me/timeline").String())
		m.Admin.Get("/admin/players/999/timeline").WantError(http.StatusNotFound, "USER_NOT_FOUND")

		first := apitest.As[page[app.TimelineItem]](p.Get("/me/timeline?limit=3"))
		order(p.Client, "/me/cards/cat/sell", nil).Want(http.StatusOK)
		rest := apitest.As[page[app.TimelineItem]](p.Get("/me/timeline?cursor=" + *first.NextCursor))
		expect.Equal(t, describeTimeline(t, rest.Items), busyTimeline[3:], "after a later change")

		last := apitest.As[app.Open](order(p.Client, "/chests/base/open", nil))
		wantFields(t, m.Admin.Get(adminPath(p, "/opens/"+last.OpenID+"/check")), `{"ok":true,"verified":4}`)
	})
}

func TestHoldingsAreExportedStoppedByABanAndKeptInTheBooks(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p := busyPlayer(m)
		export := p.Get("/me/export")
		wantFields(t, export, `{"chests":{
			"wallet":{"balances":{"dust":113,"gems":290,"gold":410}},
			"collection":[{"card_id":"ant","copies":2},{"card_id":"cat","copies":1},{"card_id":"dog","copies":1}],
			"limits":[{"offer":"starter","count":1}],
			"opens":[{},{},{}],
			"idempotency_keys":["key of an open"],
			"other_orders":[{"key":"key of a craft"},{"key":"key of a sale"},{"key":"key of an exchange"},{"key":"key of an offer"},
				{"key":"key of opens"}]}}`)
		exported := apitest.As[struct {
			Chests struct {
				Ledger []app.StatementLine `json:"currency_transactions"`
				Moves  []app.TimelineItem  `json:"card_moves"`
			}
		}](export).Chests
		notGold := func(line string) bool { return !strings.HasPrefix(line, "gold") }
		noOpen := func(line string) bool { return !strings.HasPrefix(line, "open") }
		expect.Equal(t, describeLedger(exported.Ledger), linesWith(busyLedger, notGold))
		expect.Equal(t, describeTimeline(t, exported.Moves), linesWith(busyTimeline, noOpen))

		m.Admin.Do(http.MethodPut, adminPath(p, "/ban"), nil).Want(http.StatusNoContent)
		banned := supportView(m.Server, p)
		for _, kind := range playerOrders {
			order(p.Client, kind.path, kind.body).WantError(http.StatusForbidden, "ACCOUNT_BANNED")
		}
		expect.Equal(t, supportView(m.Server, p), banned)
		m.grant(p, `{"cards":{"dog":-1}}`).Want(http.StatusOK)

		ledger := m.Admin.Get(adminPath(p, "/transactions?currency=all")).String()
		m.Admin.Do(http.MethodDelete, adminPath(p, ""), nil).Want(http.StatusNoContent)
		m.grant(p, `{"cards":{"dog":1}}`).WantError(http.StatusNotFound, "USER_NOT_FOUND")
		wantBody(t, m.Admin.Get(adminPath(p, "/transactions?currency=all")), ledger)
		expect.Equal(t, strings.Contains(m.Admin.Get(adminPath(p, "/timeline")).String(), `"open"`), false, "an open is listed")
		expect.Equal(t, strings.Contains(m.Admin.Get("/admin/changes").String(), "private"), false, "the note is kept")
	})
}

func TestTheAuditSeesAlteredCurrenciesAndCopies(t *testing.T) {
	m := startMarket(t, apitest.Postgres(t))
	busyPlayer(m)
	pgtest.Exec(t, m.Config.DatabaseURL, `UPDATE wallet_balances SET balance = 291 WHERE currency = 'gems';
		UPDATE user_cards SET copies = 2 WHERE card_id = 'cat'`)
	wantFields(t, m.Admin.Get("/admin/audit"), `{"ok":false,"problems":[
		{"code":"BALANCE_MISMATCH","message":"the balance is 291 gems, but the ledger adds up to 290"},
		{"code":"CARD_MISMATCH","message":"card \"cat\" is owned 2 times, but its opens and moves add up to 1"}]}`)
}

func TestTheMetricsCountEachOpenAndCurrencyOnce(t *testing.T) {
	m := startMarket(t, apitest.Memory())
	p := busyPlayer(m)
	p.WithKey("key of opens").Post("/chests/hill/opens", `{"count":2,"expected_cost":{"gems":10}}`).Want(http.StatusOK)
	order(p.Client, "/me/cards/cat/craft", `{"count":99}`).Want(http.StatusForbidden)

	scraped := httptest.NewRecorder()
	m.Metrics().ServeHTTP(scraped, httptest.NewRequest(http.MethodGet, "/metrics", nil))
	expect.Contains(t, scraped.Body.String(),
		`baule_opens_total{chest="hill"} 3`+"\n",
		`baule_currency_total{currency="gems",reason="CHEST_OPEN",type="DEBIT"} 30`+"\n",
		`baule_currency_total{currency="gems",reason="CARD_CRAFT",type="DEBIT"} 40`+"\n",
		`baule_currency_total{currency="gems",reason="OFFER_BUY",type="CREDIT"} 60`+"\n",
		`baule_gold_total{reason="CARD_SALE",type="CREDIT"} 1`+"\n",
		// A studio's own reason gets no label.
		`baule_gold_total{reason="ADMIN_GRANT",type="CREDIT"} 9`+"\n")
}

func TestTheLogHasTheIDOfEachOfSeveralOpens(t *testing.T) {
	path := filepath.Join(t.TempDir(), "log")
	file := expect.Value(os.Create(path))(t)
	defer file.Close()
	config := apitest.Memory()
	config.Logger = slog.New(slog.NewJSONHandler(file, nil))
	m := startMarket(t, config)
	p := m.Register("")
	for range 2 {
		p.WithKey("key").Post("/chests/base/opens", `{"count":2}`).Want(http.StatusOK)
	}
	opens := allPages[app.Open](p.Client, "/me/opens", 10)
	m.Stop()

	log := string(expect.Value(os.ReadFile(path))(t))
	expect.Equal(t, strings.Count(log, fmt.Sprintf(`"open_ids":[%q,%q]`, opens[1].OpenID, opens[0].OpenID)), 1, log)
	expect.Equal(t, strings.Count(log, `"replayed":true`), 1, log)
}
