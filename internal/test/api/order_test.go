package api

import (
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

const (
	unknownOrder   = `{"state":"unknown"}`
	cancelledOrder = `{"state":"cancelled"}`
)

func doneOrder(answer *apitest.Answer) string {
	if answer.Status == http.StatusNoContent {
		return `{"state":"done","result":null}`
	}
	return fmt.Sprintf(`{"state":"done","result":%s}`, answer.Want(http.StatusOK))
}

// keyedRequest is a request that takes a key, and a way to see its effect.
type keyedRequest struct {
	name string
	// orders is the path under which its key is looked up.
	orders string
	send   func(c *apitest.Client, p *apitest.Player) *apitest.Answer
	effect func(s *apitest.Server, p *apitest.Player) string
}

func (r keyedRequest) sender(s *apitest.Server, p *apitest.Player) *apitest.Client {
	if r.orders == "/admin/order" {
		return s.Admin
	}
	return p.Client
}

func supportView(s *apitest.Server, p *apitest.Player) string {
	return s.Admin.Get(adminPath(p, "")).String()
}

var keyedRequests = []keyedRequest{
	{"an open", "/me/order", func(c *apitest.Client, _ *apitest.Player) *apitest.Answer {
		return c.Post("/chests/base/open", nil)
	}, supportView},
	{"a change of privacy", "/me/order", func(c *apitest.Client, _ *apitest.Player) *apitest.Answer {
		return c.Do(http.MethodPatch, "/me/profile", object{"is_collection_public": false})
	}, supportView},
	{"a take", "/admin/order", func(c *apitest.Client, p *apitest.Player) *apitest.Answer {
		return c.Post(adminPath(p, "/gold"), object{"amount": -5, "note": "n"})
	}, supportView},
	{"a ban", "/admin/order", func(c *apitest.Client, p *apitest.Player) *apitest.Answer {
		return c.Do(http.MethodPut, adminPath(p, "/ban"), nil)
	}, supportView},
	{"a publication", "/admin/order", func(c *apitest.Client, p *apitest.Player) *apitest.Answer {
		return c.Do(http.MethodPut, "/admin/catalog", smallCatalog(0)+fmt.Sprintf("  - {id: c%d, name: C, cost_gold: 1, cards_per_open: 1, weights: {RARE: 1}}", p.UserID))
	}, func(s *apitest.Server, _ *apitest.Player) string { return s.Admin.Get("/admin/catalog").String() }},
}

func TestAnOrderIsLookedUpOrCancelledWithoutBeingCarriedOut(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		for _, request := range keyedRequests {
			p := s.Register("")
			before := request.effect(s, p)

			late := request.sender(s, p).WithKey("late " + request.name)
			expect.Prints(t, late.Get(request.orders), unknownOrder, request.name)
			for range 2 {
				expect.Prints(t, late.Post(request.orders+"/cancel", nil), cancelledOrder, request.name)
			}
			request.send(late, p).WantError(http.StatusConflict, "ORDER_CANCELLED")
			expect.Prints(t, late.Get(request.orders), cancelledOrder, request.name)
			expect.Equal(t, request.effect(s, p), before, request.name)

			sent := request.sender(s, p).WithKey("sent " + request.name)
			answer := request.send(sent, p)
			after := request.effect(s, p)
			expect.Equal(t, after != before, true, request.name, "it has an effect")
			expect.Prints(t, sent.Get(request.orders), doneOrder(answer), request.name)
			expect.Prints(t, sent.Post(request.orders+"/cancel", nil), doneOrder(answer), request.name)
			again := request.send(sent, p).Want(answer.Status)
			expect.Prints(t, again, answer, request.name)
			expect.Equal(t, again.Header.Get("Idempotent-Replayed"), "true", request.name)
			expect.Equal(t, request.effect(s, p), after, request.name)
		}
		s.Admin.WantCleanAudit()
	})
}

func TestCancelAndItsOrderAgreeInARaceOverTwoInstances(t *testing.T) {
	config := apitest.Postgres(t)
	first, second := apitest.Start(t, config), apitest.Start(t, config)
	for _, request := range keyedRequests {
		for round := range 4 {
			p := first.Register("")
			before := request.effect(first, p)
			keyed := request.sender(first, p).WithKey(fmt.Sprint(request.name, round))
			answers := expect.AtOnce(2, func(i int) *apitest.Answer {
				if i == 0 {
					return request.send(keyed, p)
				}
				time.Sleep(time.Duration(round) * time.Millisecond)
				return keyed.At(second.URL).Post(request.orders+"/cancel", nil)
			})
			order, cancel := answers[0], answers[1]
			carriedOut := request.effect(first, p) != before
			if carriedOut {
				expect.Prints(t, cancel, doneOrder(order), request.name)
			} else {
				expect.Prints(t, cancel, cancelledOrder, request.name)
				order.WantError(http.StatusConflict, "ORDER_CANCELLED")
			}
		}
	}
}

// slowSaves lets a test act between an open's load and its save.
type slowSaves struct {
	ports.ChestStore
	beforeSave func()
}

func (s *slowSaves) SavePlayer(ctx context.Context, change *ports.PlayerChange) error {
	s.beforeSave()
	return s.ChestStore.SavePlayer(ctx, change)
}

func TestAnOpenThatIsCancelledAfterItsLoadIsNotSaved(t *testing.T) {
	config := apitest.Memory()
	config.Stores = chestsOnly(memory.New())
	canceller := apitest.Start(t, config)
	p := canceller.Register("")

	stores := *config.Stores
	stores.Chests = &slowSaves{stores.Chests, func() { p.WithKey("k").Post("/me/order/cancel", nil) }}
	config.Stores = &stores
	opener := apitest.Start(t, config)
	openWith(p.At(opener.URL), "k").WantError(http.StatusConflict, "ORDER_CANCELLED")
	expect.Equal(t, balanceOf(p.Client), 1000)
}

func TestAPasswordChangeIsLookedUpOrCancelled(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		p := s.Register("")
		change := object{"current_password": apitest.Password, "new_password": "another horse"}
		p.WithKey("late").Post("/me/order/cancel", nil)
		p.WithKey("late").Post("/me/password", change).WantError(http.StatusConflict, "ORDER_CANCELLED")

		answer := p.WithKey("sent").Post("/me/password", change).Want(http.StatusNoContent)
		token := apitest.As[apitest.Player](login(s.Client, p.Email, "another horse")).AccessToken
		expect.Prints(t, s.WithToken(token).WithKey("sent").Get("/me/order"), doneOrder(answer))

		again := s.WithToken(token).WithKey("sent")
		again.Post("/me/password", change).Want(http.StatusNoContent)
		another := object{"current_password": "another horse", "new_password": "a third horse"}
		again.Post("/me/password", another).WantError(http.StatusUnprocessableEntity, "IDEMPOTENCY_KEY_REUSED")
	})
}

func TestAKeyIsOnePlayersOverAllTheirRoutes(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		p, other := s.Register(""), s.Register("")
		p.WithKey("k").Do(http.MethodPatch, "/me/profile", object{}).Want(http.StatusOK)
		openWith(p.Client, "k").WantError(http.StatusUnprocessableEntity, "IDEMPOTENCY_KEY_REUSED")
		expect.Prints(t, other.WithKey("k").Get("/me/order"), unknownOrder)
		expect.Prints(t, s.Admin.WithKey("k").Get("/admin/order"), unknownOrder)
		expect.Equal(t, len(allPages[object](p.Client, "/me/opens", 5)), 0)

		p.Get("/me/order").WantError(http.StatusBadRequest, "INVALID_IDEMPOTENCY_KEY")
		p.WithKey("é").Post("/me/order/cancel", nil).WantError(http.StatusBadRequest, "INVALID_IDEMPOTENCY_KEY")
	})
}

func TestCancellingIsLimited(t *testing.T) {
	config := apitest.Memory()
	config.RateLimitsOff, config.Clock = false, apitest.NewClock().Now
	p := apitest.Start(t, config).Register("")
	for i := range 10 {
		p.WithKey(fmt.Sprint(i)).Post("/me/order/cancel", nil).Want(http.StatusOK)
	}
	p.WithKey("one more").Post("/me/order/cancel", nil).Want(http.StatusTooManyRequests)
	expect.Prints(t, p.WithKey("0").Post("/me/order/cancel", nil), cancelledOrder)
	openBase(p)
}

func TestAStoreWithOnlyTheFirstPortsLooksUpButCannotCancel(t *testing.T) {
	config := apitest.Memory()
	config.Stores = chestsOnly(memory.New())
	config.Stores.Chests = struct{ ports.ChestStore }{config.Stores.Chests}
	p := apitest.Start(t, config).Register("")
	keyed := p.WithKey("k")
	keyed.Post("/me/order/cancel", nil).WantError(http.StatusConflict, "CANCEL_UNSUPPORTED")
	open := openWith(p.Client, "k")
	expect.Prints(t, keyed.Get("/me/order"), doneOrder(open))
	expect.Prints(t, keyed.Post("/me/order/cancel", nil), doneOrder(open))
	changed := p.WithKey("other").Do(http.MethodPatch, "/me/profile", object{"is_collection_public": false})
	expect.Equal(t, apitest.As[account.Profile](changed).CollectionPublic, false)
}

func TestARepeatedBanIsRecordedOnce(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := apitest.Start(t, config)
		p := s.Register("")
		ban := adminPath(p, "/ban")
		expect.AtOnce(5, func(int) *apitest.Answer { return s.Admin.Do(http.MethodPut, ban, nil) })
		s.Admin.WithKey("k").Do(http.MethodPut, ban, nil).Want(http.StatusNoContent)
		for range 2 {
			s.Admin.Do(http.MethodDelete, ban, nil).Want(http.StatusNoContent)
		}
		// The key remembers a ban that changed nothing, so its late copy bans nobody.
		s.Admin.WithKey("k").Do(http.MethodPut, ban, nil).Want(http.StatusNoContent)
		login(s.Client, p.Email, apitest.Password).Want(http.StatusOK)

		var recorded []string
		for _, change := range apitest.As[page[ports.AdminChange]](s.Admin.Get(fmt.Sprint("/admin/changes?user_id=", p.UserID))).Items {
			recorded = append(recorded, change.Action+" "+change.Detail)
		}
		expect.Equal(t, recorded, []string{"UNBAN ", "NO_CHANGE BAN", "BAN "})
	})
}
