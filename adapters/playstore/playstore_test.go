package playstore

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/playtest"
	"github.com/baule-game/baule/internal/testkit/standin"
	"github.com/baule-game/baule/ports"
)

var (
	start = time.Date(2030, 1, 15, 12, 0, 0, 0, time.UTC)
	gems  = playtest.Purchase{ProductID: "gems"}
)

type fixture struct {
	*store
	google  *playtest.Store
	options Options
	elapsed atomic.Int64
}

func newFixture(t *testing.T, changes ...func(*Options)) *fixture {
	f := &fixture{}
	clock := func() time.Time { return start.Add(time.Duration(f.elapsed.Load())) }
	f.google = playtest.New(t, clock)
	f.options = Options{PackageName: playtest.PackageName, ServiceAccount: f.google.ServiceAccount(), URL: f.google.URL, Clock: clock}
	for _, change := range changes {
		change(&f.options)
	}
	f.store = expect.Value(New(f.options))(t).(*store)
	return f
}

func (f *fixture) advance(by time.Duration) { f.elapsed.Add(int64(by)) }

func inKeyFile(field, value string) func(*Options) {
	return func(options *Options) {
		var file map[string]string
		_ = json.Unmarshal(options.ServiceAccount, &file)
		file[field] = value
		options.ServiceAccount = expect.Must(json.Marshal(file))
	}
}

func expectDown(t *testing.T, err error, token string) {
	t.Helper()
	expect.ErrorIs(t, err, ports.ErrShopDown)
	expect.Equal(t, strings.Contains(err.Error(), token), false, err)
}

func TestRefusedOptions(t *testing.T) {
	f := newFixture(t)
	for cause, change := range map[string]func(*Options){
		"package name": func(o *Options) { o.PackageName = "" },
		"URL":          func(o *Options) { o.URL = "nowhere" },
		"JSON":         func(o *Options) { o.ServiceAccount = []byte("SECRET") },
		"type":         inKeyFile("type", "SECRET"),
		"client_email": inKeyFile("client_email", ""),
		"private_key":  inKeyFile("private_key", "-----BEGIN PRIVATE KEY-----\nSECRETAA\n-----END PRIVATE KEY-----\n"),
		"token_uri":    inKeyFile("token_uri", "SECRET"),
	} {
		options := f.options
		change(&options)
		message := fmt.Sprint(expect.ErrorOf(New(options)))
		expect.Contains(t, message, cause)
		expect.Equal(t, strings.Contains(message, "SECRET"), false, message)
	}
	expect.Equal(t, f.google.SignIns(), 0)
}

func TestPurchases(t *testing.T) {
	for name, c := range map[string]struct {
		bought playtest.Purchase
		then   func(*playtest.Store, string)
		want   func(*domain.Notice)
	}{
		"plain": {want: func(*domain.Notice) {}},
		"a tester's three": {
			bought: playtest.Purchase{Quantity: 3, Tester: true, AccountToken: "Me"},
			want:   func(n *domain.Notice) { n.Quantity, n.Sandbox, n.AccountToken = 3, true, "Me" },
		},
		"pending": {
			bought: playtest.Purchase{Pending: true},
			want:   func(n *domain.Notice) { n.Kind, n.PurchasedAt = domain.Pending, n.At },
		},
		"paid later": {bought: playtest.Purchase{Pending: true}, then: (*playtest.Store).Pay, want: func(*domain.Notice) {}},
		"cancelled":  {then: (*playtest.Store).Cancel, want: func(n *domain.Notice) { n.Kind = domain.Refunded }},
	} {
		f := newFixture(t)
		c.bought.ProductID = "gems"
		token := f.google.Buy(c.bought)
		if c.then != nil {
			c.then(f.google, token)
		}
		f.advance(time.Hour)
		want := domain.Notice{
			Kind: domain.Charged, At: start.Add(time.Hour), Shop: domain.Google, TransactionID: token,
			OrderID: f.google.OrderID(token), ProductID: "gems", Quantity: 1, PurchasedAt: start,
		}
		c.want(&want)
		expect.Equal(t, expect.Value(f.Purchase(t.Context(), "gems", token))(t), want, name)
	}
}

func TestRefusedPurchases(t *testing.T) {
	f := newFixture(t)
	token := f.google.Buy(gems)
	for name, c := range map[string]struct{ product, token string }{
		"unknown":             {"gems", "unknown"},
		"another product":     {"many_gems", token},
		"a path as product":   {"gems/tokens/" + token + ":consume?", token},
		"a query after token": {"gems", token + "?again"},
		"a fragment":          {"gems", token + "#again"},
		"a detour":            {"gems", "x/../" + token},
		"an escaped letter":   {"gems", "%74" + token[1:]},
		"dots":                {"gems", ".."},
		"empty":               {"gems", ""},
		"a space":             {"gems", token + " "},
		"too long":            {"gems", f.google.Buy(playtest.Purchase{ProductID: "gems", Token: strings.Repeat("t", 1025)})},
	} {
		expect.ErrorIs(t, expect.ErrorOf(f.Purchase(t.Context(), c.product, c.token)), ports.ErrBadTransaction, name)
		expect.ErrorIs(t, f.Consume(t.Context(), c.product, c.token), ports.ErrBadTransaction, name)
	}
	expect.Equal(t, f.google.Consumed(token), false)
}

func TestConsume(t *testing.T) {
	f := newFixture(t)
	token := f.google.Buy(playtest.Purchase{ProductID: "gems", Token: "odd/token?#%+:"})
	f.google.SetConsume(standin.Down)
	expectDown(t, f.Consume(t.Context(), "gems", token), token)
	expect.Equal(t, expect.Value(f.Purchase(t.Context(), "gems", token))(t).Consumed, false)

	f.google.SetConsume(standin.Up)
	expect.NoError(t, f.Consume(t.Context(), "gems", token))
	expect.NoError(t, f.Consume(t.Context(), "gems", token))
	expect.Equal(t, f.google.ConsumeCalls(token), 2)
	expect.Equal(t, expect.Value(f.Purchase(t.Context(), "gems", token))(t).Consumed, true)
}

func TestConsumeOfWhatIsNotPaid(t *testing.T) {
	f := newFixture(t)
	token := f.google.Buy(playtest.Purchase{ProductID: "gems", Pending: true})
	expectDown(t, f.Consume(t.Context(), "gems", token), token)
	f.google.Cancel(token)
	expect.ErrorIs(t, f.Consume(t.Context(), "gems", token), ports.ErrBadTransaction)
}

func TestOddAnswers(t *testing.T) {
	const token = "the-purchase-token"
	refusal := func(reason string) string {
		return fmt.Sprintf(`{"error":{"message":%q,"errors":[{"reason":%q}]}}`, token, reason)
	}
	purchase := func(state, items string) string {
		return fmt.Sprintf(`{"purchaseStateContext":{"purchaseState":%q},"productLineItem":[%s]}`, state, items)
	}
	const item = `{"productId":"gems"}`
	const tooMany = `{"productId":"gems","productOfferDetails":{"quantity":1001}}`
	for name, c := range map[string]struct {
		status int
		body   string
		want   error
	}{
		"no quantity":      {200, purchase("PURCHASED", item), nil},
		"not found":        {404, refusal("purchaseTokenNotFound"), ports.ErrBadTransaction},
		"gone":             {410, refusal("purchaseTokenNoLongerValid"), ports.ErrBadTransaction},
		"status alone":     {400, `{"error":{"status":"INVALID_ARGUMENT"}}`, ports.ErrBadTransaction},
		"several products": {200, purchase("PURCHASED", item+","+item), ports.ErrBadTransaction},
		"too many":         {200, purchase("PURCHASED", tooMany), ports.ErrBadTransaction},
		"unauthorized":     {401, refusal("permissionDenied"), ports.ErrShopDown},
		"forbidden":        {403, refusal("projectNotLinked"), ports.ErrShopDown},
		"over quota":       {429, refusal("rateLimitExceeded"), ports.ErrShopDown},
		"broken":           {500, refusal("backendError"), ports.ErrShopDown},
		"a proxy's page":   {404, "<html>" + token, ports.ErrShopDown},
		"broken redirect":  {302, "", ports.ErrShopDown},
		"not JSON":         {200, "<html>", ports.ErrShopDown},
		"no state":         {200, purchase("", item), ports.ErrShopDown},
		"no product":       {200, purchase("PURCHASED", ""), ports.ErrShopDown},
		"huge":             {200, purchase("PURCHASED", item) + strings.Repeat(" ", maxAnswerBytes), ports.ErrShopDown},
	} {
		url := standin.Serve(t, func(w http.ResponseWriter, _ *http.Request) {
			w.Header().Set("Location", "/%zz/"+token)
			w.WriteHeader(c.status)
			_, _ = fmt.Fprint(w, c.body)
		})
		f := newFixture(t, func(o *Options) { o.URL = url })
		notice, err := f.Purchase(t.Context(), "gems", token)
		expect.ErrorIs(t, err, c.want, name)
		expect.Equal(t, strings.Contains(fmt.Sprint(err), token), false, name, err)
		expect.Equal(t, notice.Quantity == 1, c.want == nil, name)
	}
}

func TestWrongSettingsAreNotThePlayersFault(t *testing.T) {
	otherKey := pem.EncodeToMemory(&pem.Block{Type: "RSA PRIVATE KEY", Bytes: x509.MarshalPKCS1PrivateKey(standin.RSAKey(1))})
	for cause, change := range map[string]func(*Options){
		"applicationNotFound": func(o *Options) { o.PackageName = "com.example.other" },
		"invalid_grant":       inKeyFile("private_key", string(otherKey)),
	} {
		f := newFixture(t, change)
		token := f.google.Buy(gems)
		_, err := f.Purchase(t.Context(), "gems", token)
		expectDown(t, err, token)
		expect.Contains(t, err.Error(), cause)
	}
}

func TestOutages(t *testing.T) {
	for name, c := range map[string]struct {
		mode     standin.Mode
		signedIn bool
	}{
		"sign-in fails": {standin.Down, false},
		"sign-in hangs": {standin.Hang, false},
		"API fails":     {standin.Down, true},
		"API hangs":     {standin.Hang, true},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			token := f.google.Buy(gems)
			if c.signedIn {
				expect.Value(f.Purchase(t.Context(), "gems", token))(t)
			}
			f.timeout = 30 * time.Millisecond
			f.google.Set(c.mode)
			began := time.Now()
			expectDown(t, expect.ErrorOf(f.Purchase(t.Context(), "gems", token)), token)
			expectDown(t, f.Consume(t.Context(), "gems", token), token)
			_, _, err := f.Voided(t.Context(), start, "")
			expectDown(t, err, token)
			expect.Equal(t, time.Since(began) < callTimeout/2, true)

			f.timeout = callTimeout
			f.google.Set(standin.Up)
			expect.Eventually(t, "recovery", func() bool { return f.Consume(t.Context(), "gems", token) == nil })
		})
	}
}

func TestAccessTokenIsSharedAndReplaced(t *testing.T) {
	f := newFixture(t)
	token := f.google.Buy(gems)
	for round := 1; round <= 2; round++ {
		for _, err := range expect.AtOnce(8, func(int) error { return expect.ErrorOf(f.Purchase(t.Context(), "gems", token)) }) {
			expect.NoError(t, err)
		}
		expect.Equal(t, f.google.SignIns(), round)
		f.google.RevokeAccessTokens()
	}
}

func TestVoided(t *testing.T) {
	f := newFixture(t)
	var all []domain.Notice
	for range 5 {
		token := f.google.Buy(gems)
		purchasedAt := f.clock.Now()
		f.advance(time.Hour)
		f.google.Void(token)
		all = append(all, domain.Notice{
			Kind: domain.Refunded, At: f.clock.Now(), Shop: domain.Google, TransactionID: token,
			OrderID: f.google.OrderID(token), Quantity: 1, PurchasedAt: purchasedAt,
		})
	}
	f.advance(time.Hour)
	for name, c := range map[string]struct {
		since time.Time
		want  []domain.Notice
	}{
		"too far back":   {time.Time{}, all},
		"from the third": {all[2].At, all[2:]},
		"in the future":  {start.AddDate(1, 0, 0), nil},
	} {
		var got []domain.Notice
		page := ""
		for more := true; more; more = page != "" {
			notices, next, err := f.Voided(t.Context(), c.since, page)
			expect.NoError(t, err)
			got = append(got, notices...)
			page = next
		}
		expect.Equal(t, got, c.want, name)
	}
}

func TestRealClock(t *testing.T) {
	google := playtest.New(t, nil)
	play := expect.Value(New(Options{PackageName: playtest.PackageName, ServiceAccount: google.ServiceAccount(), URL: google.URL}))(t)
	google.Void(google.Buy(gems))
	notices, _, err := play.Voided(t.Context(), time.Time{}, "")
	expect.NoError(t, err)
	expect.Equal(t, len(notices), 1)
}
