package api

import (
	"crypto/sha256"
	"fmt"
	"regexp"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// firstReleaseSums are the SHA-256 of what v1.0.0 answers with the built-in catalog.
var firstReleaseSums = map[string]string{
	"/catalog":                  "1f0d512eb1bec0b6069eca46f7484afdcf94854f2ab7f51f0f8cf89f781c778c",
	"/catalog/cards":            "c0c831a3c3cf97c0de6098d863dcd95464f624852ba03e94bd8b34a0f790e03f",
	"/catalog/chests":           "b8d497f59eb7304fb643fce16e09e7cf9b5ff1fbe23dce9661f2f4dbb17fde65",
	"/catalog/chests/base/odds": "1eb907f4c516e343bf067b7074f3d4b1463e435a7e0b5067061a2cd2cf2c2be4",
}

// gainedField is the one that those answers have gained since.
var gainedField = regexp.MustCompile(`,"per_open":[0-9.]+`)

func TestTheBuiltInCatalogsAnswersOnlyGainFields(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config.Clock = apitest.NewClock().Now
		s := apitest.Start(t, config)
		p := s.Register("")
		inItalian := s.With("Accept-Language", "it")
		for path, sum := range firstReleaseSums {
			body := gainedField.ReplaceAll(inItalian.Get(path).Body, nil)
			expect.Equal(t, fmt.Sprintf("%x", sha256.Sum256(body)), sum, path)
		}
		expect.Equal(t, inItalian.Get("/catalog/cards").Header.Get("ETag"), `"315ba1c4d2e2f05d-3"`)
		wantFields(t, p.Get("/me/chests/base/odds"),
			`{"chest_id":"base","catalog_version":"315ba1c4d2e2f05d","cost_gold":100,"expected_refund_gold":0,"guarantees":[]}`)

		// The first release's bytes come first, and the new fields after them.
		open := openWith(p.Client, "key")
		wantFields(t, open, `{"chest_id":"base","spent_gold":100,"converted_gold":0,"balance":900,"created_at":"2030-01-15T12:00:00Z",
			"items":[{"outcome_type":"NEW","converted_gold":null},{"outcome_type":"NEW"},{"outcome_type":"NEW"}]}`)
		expect.Contains(t, open.String(), `"converted_gold":null}],"roll":{`,
			`"nonce":0,"catalog_version":"315ba1c4d2e2f05d"},"spent":{"gold":100},"received":{},"balances":{"gold":900}}`)
		wantBody(t, p.Get("/me/wallet"), `{"balance":900,"balances":{"gold":900},"paid":{},"debts":{}}`)
		wantFields(t, p.Get("/me/collection"), `[{"obtained_at":"2030-01-15T12:00:00Z","copies":1},{"copies":1},{"copies":1}]`)
		wantFields(t, p.Get("/me/transactions"), `{"next_cursor":null,"items":[
			{"type":"DEBIT","amount":100,"reason":"CHEST_OPEN"},
			{"type":"CREDIT","amount":1000,"reason":"REGISTER_BONUS","reference_id":null}]}`)
		wantBody(t, p.Post("/me/daily", nil), `{"gold":100,"balance":1000,"next_at":"2030-01-16T00:00:00Z"}`)
		wantBody(t, order(s.Admin, adminPath(p, "/gold"), `{"amount":5}`), `{"balance":1005,"balances":{"gold":1005},"paid":{},"debts":{}}`)

		wantBody(t, p.Get("/me/offers"), `[]`)
		wantBody(t, s.Get("/catalog/currencies"), `[{"id":"gold","name":"Gold","initial":1000}]`)
	})
}
