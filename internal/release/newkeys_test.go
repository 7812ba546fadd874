package release

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"testing"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// publishNewKeys gives the current catalog dust, copies, crafting, selling and an offer. It returns the new version.
func publishNewKeys(s *apitest.Server) string {
	catalog := apitest.As[object](s.Admin.Get("/admin/catalog"))
	catalog["currencies"] = []object{{"id": "dust", "name": "Dust"}}
	for _, listed := range catalog["rarities"].([]any) {
		rarity := listed.(object)
		rarity["max_copies"] = 2
		rarity["craft_cost"] = object{"dust": 40}
		rarity["sell_for"] = object{"dust": 5}
	}
	catalog["offers"] = []object{{"id": "pouch", "name": "Pouch", "cost": object{"gold": 300}, "gives": object{"currencies": object{"dust": 50}}}}
	s.Admin.Do(http.MethodPut, "/admin/catalog", catalog).Want(http.StatusOK)
	return currentVersion(s)
}

func currentVersion(s *apitest.Server) string {
	return apitest.As[struct{ Version string }](s.Get("/catalog")).Version
}

// readOldestFirst reads a list in pages so short that they end among old rows, new rows and both.
func readOldestFirst[T any](c *apitest.Client, path string, query url.Values) (all []T) {
	query.Set("limit", "3")
	for {
		page := apitest.As[struct {
			Items []T
			Next  string `json:"next_cursor"`
		}](c.Get(path + "?" + query.Encode()).Want(http.StatusOK))
		all = append(all, page.Items...)
		if page.Next == "" {
			slices.Reverse(all)
			return all
		}
		query.Set("cursor", page.Next)
	}
}

// wantLedgerToAddUp holds each line to the one before it, and returns the lines' reasons.
func wantLedgerToAddUp(t *testing.T, player *apitest.Client) (reasons []domain.Reason) {
	t.Helper()
	type line struct {
		app.Transaction
		Currency     string
		BalanceAfter int64 `json:"balance_after"`
	}
	balances := map[string]int64{}
	for i, l := range readOldestFirst[line](player, "/me/transactions", url.Values{"currency": {"all"}}) {
		if l.Type == "DEBIT" {
			l.Amount = -l.Amount
		}
		balances[l.Currency] += l.Amount
		expect.Equal(t, l.BalanceAfter, balances[l.Currency], fmt.Sprint("the balance after line ", i))
		reasons = append(reasons, l.Reason)
	}
	wallet := apitest.As[struct{ Balances map[string]int64 }](player.Get("/me/wallet"))
	expect.Prints(t, wallet.Balances, balances, "the wallet and its ledger")
	return reasons
}

// timelineOf names each open by its id, and each move by its card and delta.
func timelineOf(t *testing.T, player *apitest.Client) (events []string) {
	for _, item := range readOldestFirst[app.TimelineItem](player, "/me/timeline", url.Values{}) {
		if item.Open != nil {
			var open app.Open
			expect.NoError(t, json.Unmarshal(item.Open, &open))
			events = append(events, open.OpenID)
		}
		for _, move := range item.Moves {
			events = append(events, fmt.Sprintf("%s %+d", move.CardID, move.Delta))
		}
	}
	return events
}

func TestAPlayerOfTheFirstReleasePlaysOnUnderNewKeys(t *testing.T) {
	r := restore(t, "testdata/v1.0.0")
	oldReasons := wantLedgerToAddUp(t, r.player)
	publishNewKeys(r.Server)

	post := func(key, path string, body any) *apitest.Answer {
		return r.player.WithKey(key).Post(path, body).Want(http.StatusOK)
	}
	copiesAfter := func(action, card string) int {
		return apitest.As[struct{ Copies int }](post(action, "/me/cards/"+card+"/"+action, nil)).Copies
	}
	// The dump's first open gave both cards.
	const crafted, sold = "acorn-squire", "owl-archivist"
	post("buy", "/offers/pouch/buy", nil)
	expect.Equal(t, copiesAfter("craft", crafted), 2, "copies of the crafted card")
	expect.Equal(t, copiesAfter("sell", sold), 0, "copies of the sold card")
	single := apitest.As[app.Open](post("one", "/chests/base/open", nil))
	ten := apitest.As[struct{ Opens []app.Open }](post("ten", "/chests/base/opens", object{"count": 10}))

	events := append(r.oldOpens(t), crafted+" +1", sold+" -1", single.OpenID)
	for _, open := range ten.Opens {
		events = append(events, open.OpenID)
	}
	expect.Equal(t, timelineOf(t, r.player), events, "the timeline")
	reasons := wantLedgerToAddUp(t, r.player)
	expect.Equal(t, reasons[:len(oldReasons)], oldReasons, "the start of the ledger")
	r.wantReplays(t)
	r.wantVerified(t, len(r.oldOpens(t))+1+len(ten.Opens))
	r.Admin.WantCleanAudit()
}
