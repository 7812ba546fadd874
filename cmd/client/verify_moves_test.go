package main

import (
	"slices"
	"testing"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/client"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// playWithMoves leaves 16 entries. Newest first: an open, a sale, ten opens, a grant, an offer, an open and a craft.
func playWithMoves(t *testing.T) rig {
	r := newBazaar(t)
	r.run(0, "craft pack-mule -n 2")
	r.run(0, "open sample")
	r.run(0, "buy starter")
	r.grant(`{"cards":{"spice-seller":3,"rug-weaver":3,"tea-pourer":3},"reason":"QUEST"}`)
	r.run(0, "open booster -n 10 --at-once")
	r.run(0, "sell spice-seller")
	r.run(0, "open basket")
	return r
}

func TestAHistoryWithCraftsSalesAndGrantsVerifies(t *testing.T) {
	r := playWithMoves(t)
	expect.Contains(t, r.run(0, "verify --no-rotate"), "Not checked: 12 opens", "Taken on trust: 4 card moves")
	expect.Contains(t, r.run(0, "verify"), "Verified 12 opens", "CARD_CRAFT  +2 pack-mule", "CARD_SALE   -1 spice-seller")

	verdict := decode[client.Verdict](t, r.run(0, "--json verify"))
	var reasons []domain.Reason
	for _, moves := range verdict.Moves {
		reasons = append(reasons, moves.Reason)
	}
	expect.Equal(t, reasons, []domain.Reason{"CARD_CRAFT", "OFFER_BUY", "QUEST", "CARD_SALE"})
	expect.Equal(t, verdict.PartialCatalogs, []string{})
}

func TestAnAlteredOpenBetweenMovesDoesNotVerify(t *testing.T) {
	r := playWithMoves(t)
	dust := func(amount int64) domain.Amounts { return domain.Amount("dust", amount) }
	for name, test := range map[string]struct {
		alter func(*app.Open)
		says  string
	}{
		"a card":         {func(o *app.Open) { o.Items[0].CardID = new("forged") }, "slot 1 is"},
		"a drawn card":   {func(o *app.Open) { o.Items[1].DrawnCardID = "forged" }, `from card "forged"`},
		"a conversion":   {func(o *app.Open) { o.Items[2].Converted = dust(1) }, " 1 dust"},
		"the cost":       {func(o *app.Open) { o.Spent = domain.Amount("gems", 161) }, "it spent 161 gems"},
		"the bonus":      {func(o *app.Open) { o.Received = dust(4) }, "received 4 dust"},
		"the rules used": {func(o *app.Open) { o.Roll.Rules = 0 }, "it claims rules 1"},
	} {
		t.Log(name)
		rewrite(r, "/me/timeline", func(p *page[entry]) {
			test.alter(p.Items[2].Open)
			p.Items[2].Open.OpenID = "altered"
		})
		expect.Contains(t, r.run(exitDiffers, "verify"), "Open 11 altered differs", test.says, "Verified before it: 10 opens")
	}
}

// With two cards, the seeds have no say: the chest gives the one that the player lacks.
func TestAMoveDecidesWhatTheNextOpenMayGive(t *testing.T) {
	r := newRig(t, apitest.Memory())
	r.publish(`
gold_initial: 100
rarities: [{id: C, conversion_gold: 1}]
cards: [{id: ant, name: Ant, rarity: C}, {id: bee, name: Bee, rarity: C}]
chests: [{id: box, name: Box, cost_gold: 20, cards_per_open: 1, weights: {C: 1}}]`)
	r.register("ada")
	r.grant(`{"cards":{"ant":1}}`)
	r.want(0, "open", "Bee")
	r.grant(`{"cards":{"ant":-1}}`)
	r.want(0, "open", "Ant")
	r.want(0, "verify", "Verified 2 opens")

	rewrite(r, "/me/timeline", func(p *page[entry]) { p.Items = slices.Delete(p.Items, 1, 2) })
	r.want(exitDiffers, "verify", `but the seeds give CONVERTED "C" for 1 gold`)
	rewrite(r, "/me/timeline", func(p *page[entry]) { p.Items[1].Moves[0].Delta = -2 })
	r.want(exitDiffers, "verify", `is impossible: it takes 2 of the card "ant", of which the player held 1`)
	rewrite(r, "/me/timeline", func(p *page[entry]) { p.Items[0].Open.Roll.Rules = 0 })
	r.want(exitDiffers, "verify", "it claims rules 1, where rules 2 are due")
}

func TestTheSecondRulesMayComeFromWhatIsNotPublicYet(t *testing.T) {
	r := newRig(t, apitest.Memory())
	r.publish(smallCatalog(0, 8, 5, "offers: [{id: soon, name: Soon, cost: {gold: 900}, gives: {cards: {secret: 1}}, available_from: 2999-01-01}]"))
	open := decode[app.Open](t, r.register("ada").run(0, "--json open"))
	expect.Equal(t, open.Roll.Rules, 2)
	r.want(0, "verify", "Verified 1 open ")
}

func TestWhatALaterReleaseWroteCannotBeVerified(t *testing.T) {
	r := newRig(t, apitest.Memory()).register("ada")
	r.run(0, "open -n 2")
	type object = map[string]any
	for unknown, newest := range map[string]object{
		"roll.rules 3":                        {"kind": "open", "open": object{"roll": object{"rules": 3}}},
		"roll.rules 4":                        {"kind": "open", "open": object{"items": "another shape", "roll": object{"rules": 4}}},
		"roll.rules 2b":                       {"kind": "open", "open": object{"roll": object{"rules": "2b"}}},
		`timeline entries of the kind "mail"`: {"kind": "mail", "moves": "another shape"},
	} {
		rewrite(r, "/me/timeline", func(p *page[object]) { p.Items[0] = newest })
		r.want(exitCannotVerify, "verify", "Cannot verify: this verifier does not know "+unknown)
		verdict := decode[client.Verdict](t, r.run(exitCannotVerify, "--json verify"))
		expect.Equal(t, !verdict.OK && verdict.Difference == nil && verdict.Verified == 1, true, unknown)
		r.want(0, "timeline", "2 events")
	}
}
