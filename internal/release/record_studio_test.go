package release

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/appletest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

const gemsProduct = "gems_100"

func (r *recording) moderate() {
	leaver, banned := r.Register("leaver"), r.Register("banned")
	leaver.WithKey("k").Post("/chests/base/open", nil).Want(http.StatusOK)
	leaver.Do(http.MethodDelete, "/me", object{"password": apitest.Password}).Want(http.StatusNoContent)
	r.Admin.Post(fmt.Sprint("/admin/players/", banned.UserID, "/password-reset"), nil).Want(http.StatusOK)
	r.Admin.Do(http.MethodPut, fmt.Sprint("/admin/players/", banned.UserID, "/ban"), object{"note": "cheating"}).Want(http.StatusNoContent)
}

func (r *recording) signInOtherWays() {
	for _, way := range []signIn{
		{Provider: "device", Subject: strings.Repeat("a-throwaway-secret-", 3)},
		{Provider: "acme", Subject: "outsider"},
		{Provider: "steam", Subject: "76561190000000001"},
	} {
		way.UserID = r.SignedIn(way.send(r.studio), http.StatusCreated).UserID
		r.witness.SignIns = append(r.witness.SignIns, way)
	}
}

func (r *recording) makeAdminKeys() {
	create := func(name string) (key struct {
		ID     int64
		Secret string
	}) {
		request := object{"name": name, "scopes": []string{"players:read", "purchases"}, "expires_at": r.Clock.Now().AddDate(1, 0, 0)}
		r.Admin.Post("/admin/keys", request).Want(http.StatusCreated).Into(&key)
		return key
	}
	kept, ended := create("Web shop"), create("Night desk")
	r.WithToken(kept.Secret).Do(http.MethodPut, "/admin/players/1/tester", nil).Want(http.StatusNoContent)
	r.Admin.Do(http.MethodDelete, fmt.Sprint("/admin/keys/", ended.ID), nil).Want(http.StatusNoContent)
	r.witness.AdminKey, r.witness.EndedAdminKey = kept.Secret, ended.Secret
}

// buyForMoney leaves a paid purchase of each shop, a held one, and two refunded ones, of which one with a debt.
func (r *recording) buyForMoney() {
	const minorsAge = 15
	r.keeper.Do(http.MethodPut, "/me/region", object{"country": "IT", "birth_year": r.Clock.Now().Year() - minorsAge}).Want(http.StatusOK)
	token := apitest.As[object](r.keeper.Get("/me/profile"))["store_account_token"].(string)
	gemsFrom := func(shop domain.Shop, transactionID string) sale {
		return sale{Shop: shop, TransactionID: transactionID, ProductID: gemsProduct, AccountToken: token, UserID: 1, State: "paid"}
	}
	fromGoogle := gemsFrom("google", "play-token")
	fromGoogle.tellGoogle(r.Outside)
	r.sell(fromGoogle)
	r.sell(gemsFrom("apple", "2000000001"))
	r.sell(gemsFrom("studio", "order-1"))
	r.sell(sale{Shop: "studio", TransactionID: "order-2", ProductID: "never-sold", UserID: 1, State: "held"})
	r.refundAtApple(r.sell(gemsFrom("apple", "2000000002")))
	tenOpens := object{"count": 10, "expected_cost": object{"gems": bannerPrice}}
	r.asPlayer("/chests/banner/opens", tenOpens)

	debtor := r.SignedIn(r.witness.SignIns[0].send(r.studio), http.StatusOK)
	disputed := r.sell(sale{Shop: "studio", TransactionID: "order-3", ProductID: gemsProduct, UserID: debtor.UserID, State: "paid"})
	debtor.WithKey("k").Post("/chests/banner/opens", tenOpens).Want(http.StatusOK)
	disputed.State = apitest.As[app.PurchaseAnswer](r.Admin.Post("/admin/purchases/"+disputed.PurchaseID+"/refund", nil)).State
	debtor.WithKey("next").Post("/chests/base/open", nil).WantError(http.StatusForbidden, "IN_DEBT")
}

func (r *recording) refundAtApple(s *sale) {
	revoked := appletest.Transaction{ID: s.TransactionID, ProductID: s.ProductID, AccountToken: s.AccountToken, RevokedAt: r.Clock.Now()}
	notice := r.Apple.Notification(appletest.Notification{Type: "REFUND", Transaction: r.Apple.Transaction(revoked)})
	r.Post("/stores/apple/notifications", object{"signedPayload": notice}).Want(http.StatusOK)
	s.State = "refunded"
}

// sell returns the sale in the witness.
func (r *recording) sell(s sale) *sale {
	purchase := s.report(r.studio, r.keeper)
	expect.Equal(r.t, purchase.State, s.State, s.TransactionID)
	s.PurchaseID = purchase.ID
	r.witness.Sales = append(r.witness.Sales, s)
	return &r.witness.Sales[len(r.witness.Sales)-1]
}

func (r *recording) sendMail() {
	send := func(to any) (id int64) {
		var sent struct{ ID int64 }
		r.asAdmin("/admin/mail", object{
			"to": to, "title": "A gift", "text": "With thanks.", "expires_at": r.Clock.Now().AddDate(1, 0, 0),
			"gives": object{"currencies": object{"gold": 10, "dust": 3}, "cards": object{"keepsake": 1}},
		}).Into(&sent)
		return sent.ID
	}
	for _, to := range []any{[]int64{1}, "all"} {
		claim := exchange{Path: fmt.Sprint("/me/mail/", send(to), "/claim")}
		claim.Answer = string(r.keeper.Post(claim.Path, nil).Want(http.StatusOK).Body)
		r.witness.Claims = append(r.witness.Claims, claim)
	}
	r.Admin.Do(http.MethodDelete, fmt.Sprint("/admin/mail/", send("all")), nil).Want(http.StatusNoContent)
}

func (r *recording) voidKeys() {
	const key = "voided"
	r.keeper.WithKey(key).Post("/me/order/cancel", nil).Want(http.StatusOK)
	r.Admin.WithKey(key).Post("/admin/order/cancel", nil).Want(http.StatusOK)
	r.witness.Voided = []exchange{
		{Path: "/chests/base/open", Key: key, Request: object{}},
		{Admin: true, Path: "/admin/players/1/gold", Key: key, Request: object{"amount": 1}},
	}
}
