package api

import (
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/appletest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/playtest"
	"github.com/baule-game/baule/internal/testkit/proctest"
	"github.com/baule-game/baule/internal/testkit/standin"
)

func TestShops(t *testing.T) {
	onStudios(t, map[string]func(*testing.T, studio){
		"Apple vouches or nothing is paid":     appleVouchesOrNothingIsPaid,
		"one transaction pays once":            oneTransactionPaysOnce,
		"a token binds a transaction":          tokenBindsATransaction,
		"a sandbox pays only testers":          sandboxPaysOnlyTesters,
		"Apple's notices come in any order":    applesNoticesComeInAnyOrder,
		"Google is asked, paid and consumed":   googleIsAskedPaidAndConsumed,
		"Google is down, and a retry pays":     googleIsDownAndARetryPays,
		"a reversed purchase is consumed":      reversedPurchaseIsConsumed,
		"the studio's transaction id is a key": studiosTransactionIDIsAKey,
	})
}

func redeemApple(c *apitest.Client, signed string) *apitest.Answer {
	return c.Post("/me/purchases/apple", object{"signed_transaction": signed})
}

func redeemGoogle(c *apitest.Client, token string) *apitest.Answer {
	return c.Post("/me/purchases/google", object{"product_id": googleGems, "purchase_token": token})
}

func (s studio) notify(notification appletest.Notification) *apitest.Answer {
	return s.Post("/stores/apple/notifications", object{"signedPayload": s.Apple.Notification(notification)})
}

func (s studio) appleCharge(accountToken string) string {
	return s.Apple.Transaction(appletest.Transaction{ID: rand.Text(), ProductID: appleGems, AccountToken: accountToken})
}

func appleVouchesOrNothingIsPaid(t *testing.T, s studio) {
	p := s.adult()
	good := appletest.Transaction{ID: "1", ProductID: appleGems, AccountToken: storeToken(p), Quantity: 3}
	otherBundle, fromXcode := good, good
	otherBundle.BundleID = "com.example.other"
	fromXcode.Environment = "Xcode"
	for name, signed := range map[string]string{
		"another root":   s.Apple.With(appletest.OtherRoot).Transaction(good),
		"no mark":        s.Apple.With(appletest.UnmarkedLeaf).Transaction(good),
		"another key":    s.Apple.With(appletest.WrongKey).Transaction(good),
		"another bundle": s.Apple.Transaction(otherBundle),
		"Xcode":          s.Apple.Transaction(fromXcode),
		"no JWS":         "a.b.c",
	} {
		t.Log(name)
		redeemApple(p.Client, signed).WantError(http.StatusBadRequest, "INVALID_TRANSACTION")
		s.notify(appletest.Notification{Type: "ONE_TIME_CHARGE", Transaction: signed}).WantError(http.StatusBadRequest, "INVALID_TRANSACTION")
	}
	s.notify(appletest.Notification{Type: "TEST"}).Want(http.StatusOK)
	wantGems(t, p, 20, 0, 0)
	wantFields(t, p.Get("/me/purchases"), `{"items":[]}`)

	wantFields(t, redeemApple(p.Client, s.Apple.Transaction(good)), `{"state":"paid","quantity":3,"balances":{"gems":1520}}`)
}

func oneTransactionPaysOnce(t *testing.T, s studio) {
	players := []*apitest.Player{s.adult(), s.adult()}
	signed := s.appleCharge("")
	answers := expect.AtOnce(50, func(i int) *apitest.Answer {
		if i%3 == 2 {
			return s.notify(appletest.Notification{Type: "ONE_TIME_CHARGE", Transaction: signed})
		}
		return redeemApple(players[i%3].Client, signed)
	})
	winner := slices.IndexFunc(answers[:2], func(answer *apitest.Answer) bool { return answer.Status == http.StatusOK })
	for i, answer := range answers {
		if i%3 == 1-winner {
			answer.WantError(http.StatusConflict, "PURCHASE_TAKEN")
		} else {
			answer.Want(http.StatusOK)
		}
	}
	wantGems(t, players[winner], 520, 500, 0)
	wantGems(t, players[1-winner], 20, 0, 0)

	// With its player's token, the notification races to pay too.
	signed = s.appleCharge(storeToken(players[0]))
	before := apitest.As[app.Balances](players[0].Get("/me/wallet")).Paid.Get("gems")
	expect.AtOnce(20, func(i int) *apitest.Answer {
		if i%2 == 0 {
			return s.notify(appletest.Notification{Type: "ONE_TIME_CHARGE", Transaction: signed})
		}
		return redeemApple(players[0].Client, signed)
	})
	wantGems(t, players[0], before+520, before+500, 0)
}

func tokenBindsATransaction(t *testing.T, s studio) {
	owner, other := s.adult(), s.adult()
	token := uuid.MustParse(storeToken(owner))
	expect.Equal(t, token.Version(), 4)
	bound := s.appleCharge(strings.ToUpper(token.String()))
	redeemApple(other.Client, bound).WantError(http.StatusConflict, "PURCHASE_TAKEN")
	wantGems(t, owner, 20, 0, 0)
	s.notify(appletest.Notification{Type: "ONE_TIME_CHARGE", Transaction: bound}).Want(http.StatusOK)
	wantGems(t, owner, 520, 500, 0)

	unbound := s.appleCharge("")
	s.notify(appletest.Notification{Type: "ONE_TIME_CHARGE", Transaction: unbound}).Want(http.StatusOK)
	wantFields(t, s.Admin.Get("/admin/purchases?state=waiting"), `{"items":[{"state":"waiting"}]}`)
	redeemApple(other.Client, unbound).Want(http.StatusOK)
	wantGems(t, other, 520, 500, 0)

	foreign := s.appleCharge(uuid.NewString())
	redeemApple(other.Client, foreign).WantError(http.StatusConflict, "PURCHASE_TAKEN")
	held := apitest.As[page[app.Purchase]](s.Admin.Get("/admin/purchases?state=held")).Items[0]
	expect.Contains(t, held.Problem, "names no player")
	wantFields(t, s.Admin.Get("/admin/purchases?reference="+held.ID), `{"items":[{"state":"held"}]}`)
	s.onPurchase(held.ID, "pay", nil).WantError(http.StatusBadRequest, "INVALID_FIELD")
	wantFields(t, s.onPurchase(held.ID, "pay", object{"user_id": other.UserID}), `{"state":"paid"}`)
	s.onPurchase(held.ID, "pay", object{"user_id": owner.UserID}).WantError(http.StatusConflict, "PURCHASE_TAKEN")
	redeemApple(other.Client, foreign).Want(http.StatusOK)
	wantGems(t, other, 1020, 1000, 0)

	orphan := s.appleCharge(storeToken(owner))
	s.Admin.Do(http.MethodDelete, adminPath(owner, ""), nil).Want(http.StatusNoContent)
	redeemApple(other.Client, orphan).WantError(http.StatusConflict, "PURCHASE_TAKEN")
	wantFields(t, s.Admin.Get("/admin/purchases?state=held"), `{"items":[{"problem":"the account has been deleted"}]}`)
	s.Admin.Get("/admin/purchases?user_id=1").WantError(http.StatusBadRequest, "INVALID_FIELD")
}

func sandboxPaysOnlyTesters(t *testing.T, s studio) {
	p := s.adult()
	signed := s.Apple.Transaction(appletest.Transaction{ID: "2", ProductID: appleGems, Environment: "Sandbox", AccountToken: storeToken(p)})
	token := s.Play.Buy(playtest.Purchase{ProductID: googleGems, Tester: true})
	redeemApple(p.Client, signed).WantError(http.StatusForbidden, "SANDBOX_PURCHASE")
	redeemGoogle(p.Client, token).WantError(http.StatusForbidden, "SANDBOX_PURCHASE")
	s.notify(appletest.Notification{Type: "ONE_TIME_CHARGE", Transaction: signed, Environment: "Sandbox"}).Want(http.StatusOK)
	wantGems(t, p, 20, 0, 0)

	s.Admin.Do(http.MethodPut, adminPath(p, "/tester"), nil).Want(http.StatusNoContent)
	wantFields(t, redeemApple(p.Client, signed), `{"state":"paid","sandbox":true}`)
	s.Admin.Do(http.MethodDelete, adminPath(p, "/tester"), nil).Want(http.StatusNoContent)
	redeemGoogle(p.Client, token).WantError(http.StatusForbidden, "SANDBOX_PURCHASE")
}

func applesNoticesComeInAnyOrder(t *testing.T, s studio) {
	const charge, refund, reversal = "ONE_TIME_CHARGE", "REFUND", "REFUND_REVERSED"
	signedAt := map[string]time.Duration{charge: 0, refund: time.Minute, reversal: 2 * time.Minute}
	for _, c := range []struct {
		arrivals []string
		paid     int64
	}{
		{[]string{charge, refund}, 0},
		{[]string{refund, charge}, 0},
		{[]string{charge, refund, reversal, refund}, 500},
		{[]string{charge, reversal, refund}, 500},
		{[]string{refund, reversal}, 500},
		{[]string{reversal, refund, charge}, 500},
	} {
		t.Log(c.arrivals)
		p := s.adult()
		signed := s.appleCharge(storeToken(p))
		for _, kind := range c.arrivals {
			s.notify(appletest.Notification{Type: kind, Transaction: signed, SignedAt: s.Clock.Now().Add(signedAt[kind])}).Want(http.StatusOK)
		}
		redeemApple(p.Client, signed).Want(http.StatusOK)
		wantGems(t, p, 20+c.paid, c.paid, 0)
	}
}

func googleIsAskedPaidAndConsumed(t *testing.T, s studio) {
	p := s.adult()
	redeemGoogle(p.Client, "made-up").WantError(http.StatusBadRequest, "INVALID_TRANSACTION")
	redeemGoogle(p.Client, "with space").WantError(http.StatusBadRequest, "INVALID_FIELD")
	redeemGoogle(p.Client, s.Play.Buy(playtest.Purchase{ProductID: "starter"})).WantError(http.StatusBadRequest, "INVALID_TRANSACTION")
	cancelled := s.Play.Buy(playtest.Purchase{ProductID: googleGems})
	s.Play.Cancel(cancelled)
	wantFields(t, redeemGoogle(p.Client, cancelled), `{"state":"refunded"}`)

	token := s.Play.Buy(playtest.Purchase{ProductID: googleGems, Pending: true, Quantity: 2, AccountToken: storeToken(p)})
	expect.Contains(t, redeemGoogle(p.Client, token).Want(http.StatusAccepted).String(), `"state":"pending"`)
	wantGems(t, p, 20, 0, 0)
	s.Play.Pay(token)
	redeemGoogle(s.adult().Client, token).WantError(http.StatusConflict, "PURCHASE_TAKEN")
	expect.Equal(t, s.Play.ConsumeCalls(token), 0, "calls to consume before it was paid")
	answers := expect.AtOnce(20, func(int) *apitest.Answer { return redeemGoogle(p.Client, token) })
	expect.Equal(t, apitest.Statuses(answers), map[int]int{http.StatusOK: 20})
	wantGems(t, p, 1020, 1000, 0)
	expect.Eventually(t, "it is consumed", func() bool { return s.Play.Consumed(token) })
	expect.Eventually(t, "that is noted", func() bool { return !strings.Contains(p.Get("/me/purchases").String(), "unconsumed") })
	wantFields(t, s.Admin.Get("/admin/players?q="+s.Play.OrderID(token)), fmt.Sprintf(`[{"user_id":%d}]`, p.UserID))
}

func googleIsDownAndARetryPays(t *testing.T, s studio) {
	p := s.adult()
	token := s.Play.Buy(playtest.Purchase{ProductID: googleGems})
	s.Play.Set(standin.Down)
	redeemGoogle(p.Client, token).WantError(http.StatusServiceUnavailable, "STORE_UNAVAILABLE")
	wantGems(t, p, 20, 0, 0)
	s.Play.Set(standin.Up)
	redeemGoogle(p.Client, token).Want(http.StatusOK)
	expect.Eventually(t, "it is consumed", func() bool { return s.Play.Consumed(token) })

	s.Play.Set(standin.Down)
	defer s.Play.Set(standin.Up)
	expect.Equal(t, redeemGoogle(p.Client, token).Want(http.StatusOK).Header.Get("Idempotent-Replayed"), "true")
	wantGems(t, p, 520, 500, 0)
}

func reversedPurchaseIsConsumed(t *testing.T, s studio) {
	p := s.adult()
	token := s.Play.Buy(playtest.Purchase{ProductID: googleGems})
	s.Play.SetConsume(standin.Down)
	id := apitest.As[app.Purchase](redeemGoogle(p.Client, token)).ID
	s.onPurchase(id, "refund", nil).Want(http.StatusOK)
	expect.Eventually(t, "the consuming stops", func() bool { return !strings.Contains(p.Get("/me/purchases").String(), "unconsumed") })
	s.Play.SetConsume(standin.Up)
	s.onPurchase(id, "reverse-refund", nil).Want(http.StatusOK)
	expect.Eventually(t, "it is consumed", func() bool { return s.Play.Consumed(token) })
}

func studiosTransactionIDIsAKey(t *testing.T, s studio) {
	p, other := s.adult(), s.adult()
	send := func(changes object) *apitest.Answer {
		sale := object{"user_id": p.UserID, "product_id": studioGems, "transaction_id": "order-1"}
		maps.Copy(sale, changes)
		return s.Admin.Post("/admin/purchases", sale)
	}
	for _, bad := range []object{
		{"user_id": nil}, {"product_id": ""}, {"transaction_id": "\x00"}, {"quantity": 0}, {"quantity": 1001}, {"price": 1},
	} {
		send(bad).WantError(http.StatusBadRequest, "INVALID_FIELD")
	}
	send(object{"user_id": 1 << 40}).WantError(http.StatusNotFound, "USER_NOT_FOUND")
	send(object{"transaction_id": "typo", "user_id": other.UserID, "product_id": "gems500"}).Want(http.StatusAccepted)
	wantFields(t, send(object{"transaction_id": "typo", "user_id": other.UserID}), `{"state":"paid"}`)
	answers := expect.AtOnce(10, func(int) *apitest.Answer { return send(nil) })
	expect.Equal(t, apitest.Statuses(answers), map[int]int{http.StatusOK: 10})
	send(object{"user_id": other.UserID}).WantError(http.StatusConflict, "PURCHASE_TAKEN")
	send(object{"product_id": "starter"}).WantError(http.StatusUnprocessableEntity, "TRANSACTION_REUSED")
	send(object{"quantity": 2}).WantError(http.StatusUnprocessableEntity, "TRANSACTION_REUSED")
	wantGems(t, p, 520, 500, 0)
	wantFields(t, s.Admin.Get(fmt.Sprint("/admin/changes?user_id=", p.UserID)), `{"items":[{"action":"PURCHASE","actor":"ADMIN_TOKEN"}]}`)
	p.WithKey("k").Post("/offers/gems-500/buy", nil).WantError(http.StatusConflict, "SOLD_FOR_MONEY")
	s.onPurchase("no-id", "refund", nil).WantError(http.StatusNotFound, "PURCHASE_NOT_FOUND")
	s.onPurchase(uuid.NewString(), "refund", nil).WantError(http.StatusNotFound, "PURCHASE_NOT_FOUND")
}

func TestAGooglePurchaseOutlivesAKill(t *testing.T) {
	play := playtest.New(t, nil)
	databaseURL := pgtest.URL(t)
	settings := []string{
		"DATABASE_URL=" + databaseURL, "CATALOG=" + expect.Must(filepath.Abs(mobileCatalog)), "GOOGLE_PLAY_URL=" + play.URL,
		"GOOGLE_PACKAGE_NAME=" + playtest.PackageName, "GOOGLE_SERVICE_ACCOUNT=" + tempFile(t, "key.json", play.ServiceAccount()),
	}
	first := proctest.Start(t, settings...)
	p, _ := newGuest(apitest.NewClient(t, first.URL))
	buy := func() string { return play.Buy(playtest.Purchase{ProductID: googleGems}) }
	kept, voided, voidedFirst := buy(), []string{buy(), buy(), buy()}, buy()
	play.SetConsume(standin.Hang)
	for _, token := range append([]string{kept}, voided...) {
		redeemGoogle(p.Client, token).Want(http.StatusOK)
	}
	expect.Eventually(t, "the server is waiting for Google to consume it", func() bool {
		return pgtest.Value[int](t, databaseURL, "SELECT version FROM purchases WHERE transaction_id = $1", kept) > 1
	})
	first.Kill()
	expect.Equal(t, play.Consumed(kept), false, "consumed before the kill")
	play.SetConsume(standin.Up)
	// These fill two of Google's pages.
	for _, token := range append(voided, voidedFirst) {
		play.Void(token)
	}

	second := proctest.Start(t, settings...)
	p.Client = p.At(second.URL)
	admin := p.WithToken(proctest.AdminToken)
	expect.Eventually(t, "it is consumed after the restart", func() bool { return play.Consumed(kept) })
	expect.Eventually(t, "the refunds are heard", func() bool { return len(allPages[object](admin, "/admin/purchases?state=refunded", 10)) == 4 })
	wantFields(t, redeemGoogle(p.Client, kept), `{"state":"paid"}`)
	wantFields(t, redeemGoogle(p.Client, voidedFirst), `{"state":"refunded"}`)
	wantGems(t, p, 520, 500, 0)
	expect.Eventually(t, "nothing is left to consume", func() bool { return !strings.Contains(p.Get("/me/purchases").String(), "unconsumed") })
	admin.WantCleanAudit()
}

func TestAPurchaseThatAnotherServerConsumedIsHeld(t *testing.T) {
	s := startStudio(t, apitest.Memory())
	token := s.Play.Buy(playtest.Purchase{ProductID: googleGems})
	redeemGoogle(s.adult().Client, token).Want(http.StatusOK)
	expect.Eventually(t, "it is consumed", func() bool { return s.Play.Consumed(token) })

	// As after a restore from backup, or a move from another backend.
	s.Server = apitest.Start(t, s.Config)
	p := s.adult()
	var held app.Purchase
	redeemGoogle(p.Client, token).Want(http.StatusAccepted).Into(&held)
	expect.Contains(t, held.Problem, "consumed")
	wantGems(t, p, 20, 0, 0)
	wantFields(t, s.onPurchase(held.ID, "pay", nil), `{"state":"paid","paid":{"gems":500}}`)
}
