package main

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/client"
	"github.com/baule-game/baule/internal/testkit/apitest"
)

// smallCatalog has the cards from first up to end, and may end with more chests.
func smallCatalog(first, end, within int, more string) string {
	text := "gold_initial: 100000\nrarities: [{id: C, conversion_gold: 1}, {id: R, conversion_gold: 5}]\ncards:\n"
	for i := first; i < end; i++ {
		text += fmt.Sprintf("  - {id: c%d, name: Card, rarity: %c, set: old}\n", i, "CCCR"[i%4])
	}
	return text + fmt.Sprintf(`  - {id: secret, name: Secret, rarity: C, set: new}
chests:
  - {id: box, name: Box, cost_gold: 20, cards_per_open: 1, weights: {C: 95, R: 5}, sets: [old], guarantees: [{rarity: R, within: %d}]}
`, within) + more
}

func TestVerifyAcrossRotationsCatalogsAndPages(t *testing.T) {
	r := newRig(t, apitest.Memory())
	r.publish(smallCatalog(0, 80, 5, ""))
	r.register("ada").want(0, "verify", "Verified 0 opens")
	r.run(0, "open -n 32")
	r.want(0, "verify --no-rotate", "Not checked: 32 opens")
	r.want(0, "verify", "Verified 32 opens")
	r.publish(smallCatalog(40, 120, 3, ""))
	r.run(0, "open -n 31")
	// The first cards return, and a chest waits unseen.
	r.publish(smallCatalog(0, 120, 7, "  - {id: soon, name: Soon, cost_gold: 9, cards_per_open: 1, weights: {C: 1}, available_from: 2999-01-01}"))
	login := decode[client.Memory](t, readFile(t, r.loginFile)).Login
	for i := range 140 {
		r.server.WithToken(login.AccessToken).WithKey(fmt.Sprint(i)).Post("/chests/box/open", nil).Want(200)
	}
	if v := decode[client.Verdict](t, r.run(0, "--json verify")); !v.OK || v.Verified != 203 || v.Secret != 0 || len(v.PartialCatalogs) != 1 {
		t.Errorf("%+v", v)
	}
}

func TestVerifySaysWhenTheServerChoseTheSeed(t *testing.T) {
	r := newRig(t, apitest.Memory())
	player := r.server.Register("ada")
	player.WithKey("k").Post("/chests/base/open", nil).Want(200)
	r.run(0, "login --email "+player.Email)
	r.want(0, "verify", "For 1 of them the server chose the client seed")
}

type page[T any] struct {
	Items []T `json:"items"`
}

// entry is an item of the timeline.
type entry struct {
	Kind   string            `json:"kind"`
	Open   *app.Open         `json:"open,omitempty"`
	Reason string            `json:"reason,omitempty"`
	Moves  []domain.CardMove `json:"moves,omitempty"`
}

func TestVerifyNamesTheFirstOpenThatDiffers(t *testing.T) {
	r := newRig(t, apitest.Memory()).register("ada")
	var ids []string
	for line := range strings.Lines(r.run(0, "--json open -n 5")) {
		ids = append(ids, decode[app.Open](t, line).OpenID)
	}
	r.want(0, "verify", "Verified 5 opens")

	second := "Open 2 " + ids[1] + " differs: "
	for want, tamper := range map[string]func(*app.Open){
		"slot 3 is NEW":           func(o *app.Open) { o.Items[2].OutcomeType, o.Items[2].CardID = "NEW", new("another") },
		"slot 1 is":               func(o *app.Open) { o.Items[0].Rarity = "EPIC" },
		"it has 2 slots":          func(o *app.Open) { o.Items = o.Items[:2] },
		"it cost 101":             func(o *app.Open) { o.SpentGold++ },
		"it has nonce 7":          func(o *app.Open) { o.Roll.Nonce = 7 },
		"it has nonce 1 under":    func(o *app.Open) { o.Roll.Commitment = "never-revealed" },
		"it names the client":     func(o *app.Open) { o.Roll.ClientSeed = "other" },
		`its catalog "ab" was`:    func(o *app.Open) { o.Roll.CatalogVersion = "ab" },
		"its catalog has no ches": func(o *app.Open) { o.ChestID = "other" },
	} {
		rewrite(r, "/me/timeline", func(p *page[entry]) { tamper(p.Items[3].Open); tamper(p.Items[1].Open) })
		r.want(exitDiffers, "verify", second+want)
	}
	rewrite(r, "/me/timeline", func(p *page[entry]) { p.Items = slices.Delete(p.Items, 3, 4) })
	r.want(exitDiffers, "verify", "Open 2 "+ids[2]+" differs: it has nonce 2")
	rewrite(r, "/me/timeline", func(p *page[entry]) { p.Items = p.Items[1:] })
	r.want(exitDiffers, "verify", "Open 5 differs: the open with nonce 4")

	rewrite(r, "/me/fairness/revealed", func(p *page[app.RevealedSeed]) { p.Items[0].ServerSeed = strings.Repeat("00", 32) })
	r.want(exitDiffers, "verify", "Open 1 "+ids[0]+" differs: the revealed seed does not hash")
	rewrite(r, "/me/fairness/revealed", func(p *page[app.RevealedSeed]) { p.Items[0].ClientSeed = "luckless" })
	r.want(exitDiffers, "verify", "but this client chose")
	rewrite(r, "/catalog/versions/", func(spec *domain.CatalogSpec) { spec.GoldInitial++ })
	r.want(0, "verify", "was taken on trust")
}

func TestNoOpenUnderASeedThatWasNotCommittedTo(t *testing.T) {
	r := newRig(t, apitest.Memory()).register("ada")
	rewrite(r, "/me/fairness/rotate", func(f *app.Fairness) { f.Commitment = "picked-afterwards" })
	r.want(1, "open", "does not move to the seed that it committed to")
	r.want(0, "wallet", "1000 gold")
}
