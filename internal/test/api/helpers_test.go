package api

import (
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/proctest"
)

func TestMain(m *testing.M) { proctest.Main(m) }

type object = map[string]any

type page[T any] struct {
	Items      []T     `json:"items"`
	NextCursor *string `json:"next_cursor"`
}

// smallCatalog has four cards, and a chest of three slots that costs 100.
func smallCatalog(conversionGold int) string {
	return fmt.Sprintf(`gold_initial: 1000
daily_gold: 70
rarities: [{id: COMMON, conversion_gold: %[1]d}, {id: RARE, conversion_gold: %[1]d}]
cards:
  - {id: ant, name: Ant, rarity: COMMON}
  - {id: bee, name: Bee, rarity: COMMON}
  - {id: cat, name: Cat, rarity: RARE}
  - {id: dog, name: Dog, rarity: RARE}
chests:
  - {id: base, name: Base, cost_gold: 100, cards_per_open: 3, weights: {COMMON: 50, RARE: 50}}
`, conversionGold)
}

func catalogFile(t *testing.T, content string) string {
	t.Helper()
	return tempFile(t, "catalog.yaml", []byte(content))
}

func tempFile(t *testing.T, name string, content []byte) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	expect.NoError(t, os.WriteFile(path, content, 0o600))
	return path
}

func openWith(c *apitest.Client, key string) *apitest.Answer {
	return c.WithKey(key).Post("/chests/base/open", nil)
}

func openBase(p *apitest.Player) app.Open {
	return apitest.As[app.Open](openWith(p.Client, rand.Text()))
}

func balanceOf(c *apitest.Client) int64 { return apitest.As[app.Wallet](c.Get("/me/wallet")).Balance }

func adminPath(p *apitest.Player, rest string) string {
	return fmt.Sprintf("/admin/players/%d%s", p.UserID, rest)
}

func grantGold(s *apitest.Server, p *apitest.Player, amount int64) {
	s.Admin.WithKey(rand.Text()).Post(adminPath(p, "/gold"), object{"amount": amount, "note": "test"}).Want(http.StatusOK)
}

// allPages follows the cursor to the end.
func allPages[T any](c *apitest.Client, path string, limit int) (items []T) {
	path, query, _ := strings.Cut(path, "?")
	for cursor := ""; ; {
		p := apitest.As[page[T]](c.Get(fmt.Sprintf("%s?limit=%d&cursor=%s&%s", path, limit, cursor, query)))
		if items = append(items, p.Items...); p.NextCursor == nil {
			return items
		}
		cursor = *p.NextCursor
	}
}

func wantBody(t *testing.T, answer *apitest.Answer, want string) {
	t.Helper()
	if string(answer.Body) != want {
		t.Fatalf("got  %s\nwant %s", answer.Body, want)
	}
}

// wantFields is wantBody for a 200 whose objects may have more fields.
func wantFields(t *testing.T, answer *apitest.Answer, want string) {
	t.Helper()
	var wanted any
	expect.NoError(t, json.Unmarshal([]byte(want), &wanted))
	if !hasFields(apitest.As[any](answer), wanted) {
		t.Fatalf("got  %s\nwant %s", answer.Body, want)
	}
}

func hasFields(got, want any) bool {
	switch want := want.(type) {
	case object:
		fields, isObject := got.(object)
		for name, value := range want {
			field, present := fields[name]
			if !present || !hasFields(field, value) {
				return false
			}
		}
		return isObject
	case []any:
		items, isList := got.([]any)
		return isList && slices.EqualFunc(items, want, hasFields)
	default:
		return got == want
	}
}

func login(c *apitest.Client, email, password string) *apitest.Answer {
	return c.Post("/auth/login", object{"email": email, "password": password})
}

func refresh(c *apitest.Client, token string) *apitest.Answer {
	return c.Post("/auth/refresh", object{"refresh_token": token})
}
