//go:build unix

package faults

import (
	"crypto/rand"
	"fmt"
	"slices"
	"testing"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/internal/testkit/appletest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/issuertest"
	"github.com/baule-game/baule/internal/testkit/playtest"
)

// outside is the stand-ins for an issuer and both stores.
type outside struct {
	issuer *issuertest.Issuer
	apple  *appletest.Store
	play   *playtest.Store
	// settings connect an instance to them.
	settings []string
	// paidAtGoogle has the purchase tokens that were answered. Only the customer writes it.
	paidAtGoogle []string
}

func newOutside(t *testing.T) *outside {
	o := &outside{issuer: issuertest.New(t, nil), apple: appletest.New(nil), play: playtest.New(t, nil)}
	o.settings = []string{
		"OIDC_ACME_ISSUER=" + o.issuer.URL, "OIDC_ACME_AUDIENCES=" + issuertest.Audience,
		"APPLE_BUNDLE_ID=" + appletest.BundleID, fmt.Sprint("APPLE_APP_ID=", appletest.AppID),
		"APPLE_ROOT_CA=" + writeFile(t, "root.pem", o.apple.RootPEM()),
		"GOOGLE_PACKAGE_NAME=" + playtest.PackageName, "GOOGLE_PLAY_URL=" + o.play.URL,
		"GOOGLE_SERVICE_ACCOUNT=" + writeFile(t, "key.json", o.play.ServiceAccount()),
	}
	return o
}

// liveAsCustomer signs in with the issuer, and deals in real money.
func liveAsCustomer(c caller, leaves bool) {
	idToken := c.outside.issuer.Token(issuertest.Claims{"sub": newName()})
	issuer := door{"POST /auth/external", object{"provider": "acme", "id_token": idToken}}
	p := c.openBooks("outside sign-up", c.enter(issuer))
	p.borrowDevice(idToken)
	p.comeBack(issuer)
	p.stateRegion()
	p.beForgiven()

	accountToken := decode[account.Profile](p.must("GET /me/profile", "", nil)).StoreAccountToken
	p.disputeAtApple(p.buyFromApple(accountToken, "Production"))
	p.buyAsTester(accountToken)
	p.buyFromGoogle(accountToken)
	p.bePaidBySupport()
	if leaves {
		p.leave("erasure", p.admin(), p.atDesk("DELETE", ""), nil)
	}
}

// borrowDevice links a device, signs in with it, and removes it again.
func (p *player) borrowDevice(idToken string) {
	secret := rand.Text() + rand.Text()
	p.must("POST /me/identities", "", object{"provider": "device", "device_secret": secret, "current_id_token": idToken})
	p.note("link")
	p.wantIdentities("acme", "device")
	p.comeBack(door{"POST /auth/guest", object{"device_secret": secret}})
	p.mustOnce("DELETE /me/identities/device", "", object{"current_id_token": idToken})
	p.note("unlink")
	p.wantIdentities("acme")
}

func (p *player) wantIdentities(want ...string) {
	var providers []string
	for _, identity := range decode[[]account.LinkedIdentity](p.must("GET /me/identities", "", nil)) {
		providers = append(providers, identity.Provider)
	}
	if !slices.Equal(providers, want) {
		p.found("player %d has the identities %v, and was answered %v", p.id, providers, want)
	}
}

func (p *player) stateRegion() {
	p.must("PUT /me/region", "", object{"country": "IT", "birth_year": 1990})
	p.note("region")
	p.learn("GET /me/region", "", `"IT"`)
	p.admin().must(p.atDesk("PUT", "/region"), "", object{"country": "JP", "birth_year": 1990})
	p.note("region by support")
	p.learn("GET /me/region", "", `"JP"`)
}

func (p *player) buyFromApple(accountToken, environment string) (signed string) {
	sale := appletest.Transaction{ID: rand.Text(), ProductID: product, AccountToken: accountToken, Environment: environment}
	signed = p.outside.apple.Transaction(sale)
	p.must("POST /me/purchases/apple", "", object{"signed_transaction": signed})
	p.bookPurchase("Apple purchase")
	return signed
}

func (p *player) notifyAsApple(kind, transaction string) {
	payload := p.outside.apple.Notification(appletest.Notification{Type: kind, Transaction: transaction})
	p.must("POST /stores/apple/notifications", "", object{"signedPayload": payload})
}

// disputeAtApple leaves the same balance.
func (p *player) disputeAtApple(transaction string) {
	p.notifyAsApple("REFUND", transaction)
	p.note("Apple refund")
	p.notifyAsApple("REFUND_REVERSED", transaction)
	p.note("Apple reversal")
}

func (p *player) buyAsTester(accountToken string) {
	p.admin().must(p.atDesk("PUT", "/tester"), "", nil)
	p.note("tester mark")
	p.buyFromApple(accountToken, "Sandbox")
	p.admin().must(p.atDesk("DELETE", "/tester"), "", nil)
	p.note("tester unmark")
	p.learn(p.atDesk("GET", ""), "", `"is_tester":false`)
}

func (p *player) buyFromGoogle(accountToken string) {
	token := p.outside.play.Buy(playtest.Purchase{ProductID: product, AccountToken: accountToken})
	p.must("POST /me/purchases/google", "", object{"product_id": product, "purchase_token": token})
	p.bookPurchase("Google purchase")
	p.outside.paidAtGoogle = append(p.outside.paidAtGoogle, token)
}

// bePaidBySupport has Apple tell of a purchase that names no account.
func (p *player) bePaidBySupport() {
	reference := rand.Text()
	p.notifyAsApple("ONE_TIME_CHARGE", p.outside.apple.Transaction(appletest.Transaction{ID: reference, ProductID: product}))
	waiting := readAll[app.Purchase](p.admin(), "/admin/purchases?reference="+reference+"&")
	if len(waiting) != 1 {
		p.found("Apple's transaction %s is stored %d times", reference, len(waiting))
		return
	}
	p.admin().must("POST /admin/purchases/"+waiting[0].ID+"/pay", "", object{"user_id": p.id})
	p.bookPurchase("paid by support")
}

// checkConsumed waits for the server's retries, without which Google would refund what was paid.
func (w *world) checkConsumed() {
	for _, token := range w.outside.paidAtGoogle {
		expect.Eventually(w.t, "Google's purchase is consumed: "+token, func() bool { return w.outside.play.Consumed(token) })
	}
}
