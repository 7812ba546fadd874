package appstore

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/pem"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/appletest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

type (
	purchase = appletest.Transaction
	message  = appletest.Notification
	object   = map[string]any
)

var (
	now     = time.Date(2030, 1, 15, 12, 0, 0, 0, time.UTC)
	earlier = now.Add(-time.Hour)
	apple   = appletest.New(clock)
	reader  = New(Options{BundleID: appletest.BundleID, AppID: appletest.AppID, Roots: apple.Roots(), Clock: clock})
	gems    = purchase{ID: "7", ProductID: "gems"}
)

func clock() time.Time { return now }

func gemsNotice() domain.Notice {
	return domain.Notice{
		Kind: domain.Charged, At: now, Shop: domain.Apple, TransactionID: "7", ProductID: "gems", Quantity: 1, PurchasedAt: now,
	}
}

func signGems(change func(*purchase)) string {
	changed := gems
	change(&changed)
	return apple.Transaction(changed)
}

func expectRefusal(t *testing.T, err error, cause string) {
	t.Helper()
	expect.ErrorIs(t, err, ports.ErrBadTransaction)
	expect.Contains(t, err.Error(), cause)
}

func TestTransactions(t *testing.T) {
	for name, c := range map[string]struct {
		sent func(*purchase)
		want func(*domain.Notice)
	}{
		"a consumable goes by its own id": {
			func(p *purchase) { p.OriginalID = "3" },
			func(*domain.Notice) {},
		},
		"a restore goes by the original": {
			func(p *purchase) { p.Type, p.OriginalID, p.OriginalPurchasedAt = "Non-Consumable", "3", earlier },
			func(n *domain.Notice) { n.TransactionID, n.PurchasedAt = "3", earlier },
		},
		"sandbox": {
			func(p *purchase) { p.Environment = "Sandbox" },
			func(n *domain.Notice) { n.TransactionID, n.Sandbox = "sandbox-7", true },
		},
		"revoked": {
			func(p *purchase) { p.RevokedAt = earlier },
			func(n *domain.Notice) { n.Kind = domain.Refunded },
		},
		"quantity and account": {
			func(p *purchase) { p.Quantity, p.AccountToken = 3, "7E3F-AB" },
			func(n *domain.Notice) { n.Quantity, n.AccountToken = 3, "7e3f-ab" },
		},
		"signed earlier": {
			func(p *purchase) { p.SignedAt = earlier },
			func(n *domain.Notice) { n.At = earlier },
		},
	} {
		want := gemsNotice()
		c.want(&want)
		expect.Equal(t, expect.Value(reader.Transaction(t.Context(), signGems(c.sent)))(t), want, name)
	}
}

func TestRefusedTransactions(t *testing.T) {
	withHeader := func(header string) string {
		_, rest, _ := strings.Cut(apple.Transaction(gems), ".")
		return base64.RawURLEncoding.EncodeToString([]byte(header)) + "." + rest
	}
	for name, c := range map[string]struct{ signed, cause string }{
		"empty":              {"", "not a valid JWS"},
		"too long":           {signGems(func(p *purchase) { p.ProductID = strings.Repeat("g", maxSignedBytes) }), "longer"},
		"unsigned":           {withHeader(`{"alg":"none"}`), "ES256"},
		"no chain":           {withHeader(`{"alg":"ES256"}`), "chain of 3"},
		"chain of numbers":   {withHeader(`{"alg":"ES256","x5c":[1,2,3]}`), "cannot be read"},
		"chain of signs":     {withHeader(`{"alg":"ES256","x5c":["!","!","!"]}`), "base64"},
		"another bundle":     {signGems(func(p *purchase) { p.BundleID = "com.example.other" }), "bundle"},
		"Xcode":              {signGems(func(p *purchase) { p.Environment = "Xcode" }), "environment"},
		"local testing":      {signGems(func(p *purchase) { p.Environment = "LocalTesting" }), "environment"},
		"subscription":       {signGems(func(p *purchase) { p.Type = "Auto-Renewable Subscription" }), "one-time"},
		"fixed subscription": {signGems(func(p *purchase) { p.Type = "Non-Renewing Subscription" }), "one-time"},
		"family":             {signGems(func(p *purchase) { p.FamilyShared = true }), "family"},
		"no id":              {signGems(func(p *purchase) { p.ID = "" }), "lacks"},
		"too many":           {signGems(func(p *purchase) { p.Quantity = domain.MaxQuantity + 1 }), "quantity"},
		"a notification":     {apple.Notification(message{Type: "TEST"}), "bundle"},
	} {
		t.Run(name, func(t *testing.T) {
			expectRefusal(t, expect.ErrorOf(reader.Transaction(t.Context(), c.signed)), c.cause)
		})
	}
}

func TestFlawedChains(t *testing.T) {
	for flaw, cause := range map[appletest.Flaw]string{
		appletest.OtherRoot:            "trusted root",
		appletest.UnmarkedLeaf:         "mark",
		appletest.UnmarkedIntermediate: "mark",
		appletest.IntermediateNotCA:    "trusted root",
		appletest.LeafUnderRoot:        "trusted root",
		appletest.ExpiredLeaf:          "signed date",
		appletest.ShortChain:           "chain of 3",
		appletest.WrongKey:             "does not match",
		appletest.ES384:                "ES256",
	} {
		t.Run(string(flaw), func(t *testing.T) {
			flawed := apple.With(flaw)
			outside := flawed.Notification(message{Type: "REFUND", Transaction: apple.Transaction(gems)})
			inside := apple.Notification(message{Type: "REFUND", Transaction: flawed.Transaction(gems)})
			expectRefusal(t, expect.ErrorOf(reader.Transaction(t.Context(), flawed.Transaction(gems))), cause)
			expectRefusal(t, expect.ErrorOf(reader.Notification(t.Context(), outside)), cause)
			expectRefusal(t, expect.ErrorOf(reader.Notification(t.Context(), inside)), cause)
		})
	}
}

func TestChainCountsAtTheSignedDate(t *testing.T) {
	expired := apple.With(appletest.ExpiredLeaf)
	began := time.Date(2020, 1, 1, 0, 0, 0, 0, time.UTC)
	ended := began.AddDate(1, 0, 0)
	for signedAt, want := range map[time.Time]error{
		began.Add(-61 * time.Second): ports.ErrBadTransaction,
		began.Add(-time.Minute):      nil,
		began.AddDate(0, 6, 0):       nil,
		ended.Add(time.Minute):       nil,
		ended.Add(61 * time.Second):  ports.ErrBadTransaction,
	} {
		signed := expired.Transaction(purchase{ID: "7", ProductID: "gems", SignedAt: signedAt})
		expect.ErrorIs(t, expect.ErrorOf(reader.Transaction(t.Context(), signed)), want, signedAt)
	}
}

func TestPinnedRoot(t *testing.T) {
	signer := appletest.New(nil)
	pinned := New(Options{BundleID: appletest.BundleID}).(*store)
	expectRefusal(t, expect.ErrorOf(pinned.Transaction(t.Context(), signer.Transaction(gems))), "Apple Root CA")

	root, _ := pem.Decode(signer.RootPEM())
	pinned.rootFingerprint = fmt.Sprintf("%x", sha256.Sum256(root.Bytes))
	expect.Value(pinned.Transaction(t.Context(), signer.Transaction(gems)))(t)
}

func TestNotificationsThatMoveMoney(t *testing.T) {
	signed := signGems(func(p *purchase) { p.SignedAt = earlier })
	for name, kind := range map[string]domain.NoticeKind{
		"ONE_TIME_CHARGE": domain.Charged,
		"REFUND":          domain.Refunded,
		"REFUND_REVERSED": domain.Reversed,
	} {
		want := gemsNotice()
		want.Kind = kind
		got := expect.Value(reader.Notification(t.Context(), apple.Notification(message{Type: name, Transaction: signed})))(t)
		expect.Equal(t, got, &want, name)
	}
}

func TestNotificationsThatAreIgnored(t *testing.T) {
	app := object{"bundleId": appletest.BundleID, "appAppleId": appletest.AppID, "environment": "Production"}
	external := object{"bundleId": appletest.BundleID, "externalPurchaseId": "SANDBOX_1"}
	subscription := signGems(func(p *purchase) { p.Type = "Auto-Renewable Subscription" })
	shared := signGems(func(p *purchase) { p.FamilyShared = true })
	for name, signed := range map[string]string{
		"test":              apple.Notification(message{Type: "TEST"}),
		"sandbox test":      apple.Notification(message{Type: "TEST", Environment: "Sandbox"}),
		"declined refund":   apple.Notification(message{Type: "REFUND_DECLINED", Transaction: apple.Transaction(gems)}),
		"subscription":      apple.Notification(message{Type: "REFUND", Transaction: subscription}),
		"family":            apple.Notification(message{Type: "ONE_TIME_CHARGE", Transaction: shared}),
		"summary":           apple.Sign(object{"notificationType": "RENEWAL_EXTENSION", "summary": app}),
		"consent":           apple.Sign(object{"notificationType": "RESCIND_CONSENT", "appData": app}),
		"external purchase": apple.Sign(object{"notificationType": "EXTERNAL_PURCHASE_TOKEN", "externalPurchaseToken": external}),
	} {
		t.Run(name, func(t *testing.T) {
			expect.Equal(t, expect.Value(reader.Notification(t.Context(), signed))(t), nil)
		})
	}
}

func TestRefusedNotifications(t *testing.T) {
	foreign := signGems(func(p *purchase) { p.BundleID = "com.example.other" })
	for name, c := range map[string]struct {
		sent  message
		cause string
	}{
		"another bundle":        {message{Type: "TEST", BundleID: "com.example.other"}, "bundle"},
		"another app id":        {message{Type: "TEST", AppID: 5}, "app id"},
		"Xcode":                 {message{Type: "TEST", Environment: "Xcode"}, "environment"},
		"no transaction":        {message{Type: "REFUND"}, "not a valid JWS"},
		"another bundle inside": {message{Type: "REFUND", Transaction: foreign}, "bundle"},
		"mixed environments":    {message{Type: "REFUND", Environment: "Sandbox", Transaction: apple.Transaction(gems)}, "different"},
	} {
		t.Run(name, func(t *testing.T) {
			expectRefusal(t, expect.ErrorOf(reader.Notification(t.Context(), apple.Notification(c.sent))), c.cause)
		})
	}
}

func TestAppIDIsOptional(t *testing.T) {
	anyID := New(Options{BundleID: appletest.BundleID, Roots: apple.Roots()})
	expect.Value(anyID.Notification(t.Context(), apple.Notification(message{Type: "TEST", AppID: 5})))(t)
}
