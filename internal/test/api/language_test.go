package api

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// Each name says which language it is in.
const translatedCatalog = `gold_initial: 1000
currencies: [{id: gems, name: plain, names: {ja: in ja, zh-Hant: in zh-Hant}, cap: 9}]
rarities: [{id: COMMON, conversion_gold: 0}]
cards:
  - {id: ant, name: plain, names: {ja: in ja, zh-Hant: in zh-Hant}, rarity: COMMON}
  - {id: bee, name: plain, names: {ja: in ja, zh-Hant: in zh-Hant}, rarity: COMMON}
chests: [{id: base, name: plain, names: {ja: in ja, zh-Hant: in zh-Hant}, cost_gold: 1, cards_per_open: 1, weights: {COMMON: 1}}]
offers: [{id: pouch, name: plain, names: {ja: in ja, zh-Hant: in zh-Hant}, cost: {gold: 5}, gives: {currencies: {gems: 1}}}]
`

func TestListingsFollowAcceptLanguageAndStoredAnswersDoNot(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		config.Catalog = catalogFile(t, translatedCatalog)
		s := apitest.Start(t, config)
		p := s.Register("reader")
		inJapanese := p.With("Accept-Language", "ja")
		open := openWith(inJapanese, "key").Want(http.StatusOK)
		wantFields(t, open, `{"items":[{"name":"plain"}]}`)

		listings := []string{
			"/catalog/cards", "/catalog/chests", "/catalog/currencies", "/me/offers", "/me/collection",
			"/users/reader/collection", "/me/chests/base/odds",
		}
		names := map[string]string{"": "plain", "en, ja;q=0.5": "plain", "fr, ja;q=0.5": "in ja", "zh-TW": "in zh-Hant"}
		for _, path := range listings {
			for header, name := range names {
				answer := p.With("Accept-Language", header).Get(path).Want(http.StatusOK)
				listed := strings.Replace(answer.String(), `"name":"Gold"`, "", 1)
				inLanguage := strings.Count(listed, fmt.Sprintf(`"name":%q`, name))
				expect.Equal(t, inLanguage > 0 && inLanguage == strings.Count(listed, `"name":`), true, path, header, listed)
				expect.Equal(t, slices.Contains(answer.Header.Values("Vary"), "Accept-Language"), true, path, "varies")
			}
		}
		wantFields(t, inJapanese.Get("/catalog/currencies"), `[{"id":"gold","name":"Gold","initial":1000},{"id":"gems","cap":9}]`)

		version := apitest.As[struct{ Version string }](p.Get("/catalog")).Version
		for _, path := range []string{"/catalog", "/catalog/versions/" + version, "/me/opens", "/me/timeline"} {
			wantBody(t, inJapanese.Get(path), p.Get(path).String())
		}
		wantReplay(t, openWith(p.With("Accept-Language", "zh-TW"), "key"), open)
	})
}

func TestTheCardsHaveOneETagForEachLanguageOfTheCatalog(t *testing.T) {
	config := apitest.Memory()
	config.Catalog = catalogFile(t, translatedCatalog)
	s := apitest.Start(t, config)
	tagOf := func(header string) string {
		return s.With("Accept-Language", header).Get("/catalog/cards").Want(http.StatusOK).Header.Get("ETag")
	}
	// The ETag is also the key under which the server keeps the answer.
	tags := map[string]bool{}
	for _, header := range []string{"", "de", "en-AU", "ja", "ja-JP", "ja-US", "ja-x-mine", "ja-u-ca-japanese", "zh-TW", "zh-HK", "?"} {
		tags[tagOf(header)] = true
	}
	expect.Equal(t, len(tags), 3, fmt.Sprint(tags))

	cached := s.With("If-None-Match", tagOf("ja"))
	unchanged := cached.With("Accept-Language", "ja-JP").Get("/catalog/cards").Want(http.StatusNotModified)
	expect.Equal(t, slices.Contains(unchanged.Header.Values("Vary"), "Accept-Language"), true, "a 304 varies")
	cached.Get("/catalog/cards").Want(http.StatusOK)
}
