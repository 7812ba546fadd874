package api

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// playerOrders has one order of each kind. A new player of marketCatalog can send them all, in this order.
var playerOrders = []struct{ path, body string }{
	{"/chests/hill/open", `{"expected_cost":{"gems":10}}`},
	{"/chests/hill/opens", `{"count":1,"expected_cost":{"gems":10}}`},
	{"/me/cards/cat/craft", `{}`},
	{"/me/cards/cat/sell", `{}`},
	{"/offers/pouch/buy", `{}`},
}

func wantReplay(t *testing.T, again, first *apitest.Answer) {
	t.Helper()
	wantBody(t, again, first.String())
	expect.Equal(t, again.Header.Get("Idempotent-Replayed"), "true")
}

func TestAPlayersKeysAreOneNamespace(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p := m.Register("")
		var answers []*apitest.Answer
		for _, kind := range playerOrders {
			keyed := p.WithKey(kind.path)
			wantBody(t, keyed.Get("/me/order"), unknownOrder)
			answers = append(answers, keyed.Post(kind.path, kind.body).Want(http.StatusOK))
		}
		wantBody(t, p.WithKey("void").Post("/me/order/cancel", nil), cancelledOrder)
		p.WithKey("profile").Do(http.MethodPatch, "/me/profile", `{"is_collection_public":false}`).Want(http.StatusOK)
		before := m.stateOf(p)

		for i, kind := range playerOrders {
			keyed := p.WithKey(kind.path)
			for _, other := range playerOrders {
				if other != kind {
					keyed.Post(other.path, other.body).WantError(http.StatusUnprocessableEntity, "IDEMPOTENCY_KEY_REUSED")
				}
			}
			wantBody(t, keyed.Get("/me/order"), doneOrder(answers[i]))
			wantBody(t, keyed.Post("/me/order/cancel", nil), doneOrder(answers[i]))
			p.WithKey("void").Post(kind.path, kind.body).WantError(http.StatusConflict, "ORDER_CANCELLED")
			p.WithKey("profile").Post(kind.path, kind.body).WantError(http.StatusUnprocessableEntity, "IDEMPOTENCY_KEY_REUSED")
		}
		bought := p.WithKey("/offers/pouch/buy")
		for _, otherTerms := range []string{`{"count":2}`, `{"expected_cost":{"gold":100}}`} {
			bought.Post("/offers/pouch/buy", otherTerms).WantError(http.StatusUnprocessableEntity, "IDEMPOTENCY_KEY_REUSED")
		}
		for _, sameTerms := range []string{``, `{"count":1}`, `{"count":null,"expected_cost":null}`} {
			wantReplay(t, bought.Post("/offers/pouch/buy", sameTerms), answers[len(answers)-1])
		}
		expect.Equal(t, m.stateOf(p), before)

		// The new catalog has no gems, and none of these chests and offers.
		m.Admin.Do(http.MethodPut, "/admin/catalog", smallCatalog(0)).Want(http.StatusOK)
		for i, kind := range playerOrders {
			wantReplay(t, p.WithKey(kind.path).Post(kind.path, kind.body), answers[i])
		}
	})
}

func TestGrantsShareTheirKeysWithGold(t *testing.T) {
	onBothMarkets(t, func(t *testing.T, m market) {
		p, other := m.Register(""), m.Register("")
		const gift = `{"currencies":{"gems":5,"gold":5},"cards":{"bee":1}}`
		grants, gold := adminPath(p, "/grants"), adminPath(p, "/gold")
		first := m.Admin.WithKey("bundle").Post(grants, gift).Want(http.StatusOK)
		m.Admin.WithKey("gold").Post(gold, `{"amount":5}`).Want(http.StatusOK)
		wantBody(t, m.Admin.WithKey("void").Post("/admin/order/cancel", nil), cancelledOrder)

		for _, reused := range []*apitest.Answer{
			m.Admin.WithKey("bundle").Post(gold, `{"amount":5}`),
			m.Admin.WithKey("gold").Post(grants, `{"currencies":{"gold":5}}`),
			m.Admin.WithKey("bundle").Post(adminPath(other, "/grants"), gift),
			m.Admin.WithKey("bundle").Post(grants, `{"currencies":{"gems":5,"gold":5},"cards":{"bee":2}}`),
		} {
			reused.WantError(http.StatusUnprocessableEntity, "IDEMPOTENCY_KEY_REUSED")
		}
		m.Admin.WithKey("void").Post(grants, gift).WantError(http.StatusConflict, "ORDER_CANCELLED")
		wantBody(t, m.Admin.WithKey("bundle").Get("/admin/order"), doneOrder(first))
		wantBody(t, p.WithKey("bundle").Get("/me/order"), unknownOrder)

		m.Admin.Do(http.MethodPut, "/admin/catalog", smallCatalog(0)).Want(http.StatusOK)
		wantReplay(t, m.Admin.WithKey("bundle").Post(grants, `{"cards":{"bee":1},"currencies":{"gold":5,"gems":5}}`), first)
		expect.Equal(t, walletOf(p), "100 dust and 305 gems and 1010 gold")
		expect.Equal(t, walletOf(other), "100 dust and 300 gems and 1000 gold")
	})
}

func TestSeveralOpensCountOnceAndTradesHaveTheirOwnAllowance(t *testing.T) {
	const burst = 10
	config := apitest.Memory()
	config.RateLimitsOff = false
	m := startMarket(t, config)
	p := m.Register("")

	for range burst {
		order(p.Client, "/chests/base/opens", `{"count":2}`).Want(http.StatusOK)
	}
	order(p.Client, "/chests/base/open", nil).WantError(http.StatusTooManyRequests, "RATE_LIMITED")

	trades := playerOrders[2:]
	for i := range burst {
		trade := trades[i%len(trades)]
		p.WithKey(fmt.Sprint(i)).Post(trade.path, nil).Want(http.StatusOK)
	}
	for i, trade := range trades {
		order(p.Client, trade.path, nil).WantError(http.StatusTooManyRequests, "RATE_LIMITED")
		p.WithKey(fmt.Sprint(i)).Post(trade.path, nil).Want(http.StatusOK)
	}
	m.clock.Advance(time.Second)
	order(p.Client, trades[0].path, nil).Want(http.StatusOK)
}
