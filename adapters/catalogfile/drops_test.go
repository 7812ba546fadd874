package catalogfile_test

import (
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/internal/testkit/expect"
)

const everyRule = `gold_initial: 100
rarities: [{id: LOW}, {id: HIGH}]
cards:
  - {id: ant, name: Ant, rarity: LOW}
  - {id: elk, name: Elk, rarity: HIGH}
  - {id: owl, name: Owl, rarity: HIGH}
chests:
  - id: pack
    name: Pack
    cost_gold: 10
    counter_group: packs
    slots:
      - {count: 3, weights: {LOW: 100%}}
      - {weights: {LOW: 90%, HIGH: 10%}}
    variants:
      - {id: radiant, chance: 0.05%, slots: [{count: 5, weights: {HIGH: 100%}}]}
    guarantees:
      - rarity: HIGH
        within: 40
        first_within: 10
        ramp: [{from: 30, step: 6%}]
        keep_rarer: true
        reset_by_rarer: false
    featured:
      - {rarity: HIGH, cards: [elk], chance: 50%, sure_after: 1}
`

func TestOneSlipInADropRuleIsOneProblem(t *testing.T) {
	for _, c := range []struct{ from, to, want string }{
		{"counter_group: packs", "counter_group:", "c:11: counter_group has no value"},
		{"counter_group: packs", `counter_group: ""`, "c:11: counter_group is empty"},
		{"counter_group: packs", "cards_per_open: 5", "c:11: cards_per_open is 5, but slots has 4"},
		{"counter_group: packs", "weights: {LOW: 1}", "c:11: weights differs from those of the last of slots"},
		{"    slots:\n", "    slot:\n", `c:12: unknown key "slot": did you mean "slots"?`},
		{"count: 3", "count: 0", "c:13: count is 0, out of the range 1 to 100"},
		{"count: 3", "count: 100", "c:12: slots has 101 slots in all"},
		{"LOW: 90%", "LOW: 80%", "c:14: the weights add up to 90%, not 100%"},
		{"LOW: 90%, HIGH: 10%", "LOW: 9, HIGH: 1", "c:21: a ramp is in per cent, so the weights of the last slot must add up to 100, not 10"},
		{"HIGH: 10%", "HIHG: 10%", `c:14: unknown rarity "HIHG"`},
		{"0.05%", "1/2000", `c:16: chance: "1/2000" is not a percentage`},
		{"0.05%", "0.0000001%", `c:16: chance: "0.0000001%" is not a percentage`},
		{"0.05%", "101%", "c:16: chance is 101%, out of the range 0 to 100%"},
		{"chance: 0.05%, ", "", "c:16: chance is missing from an item of variants"},
		{"first_within: 10", "first_within: 0", "c:20: first_within is 0: it must be 1 or more"},
		{"[{from: 30, step: 6%}]", "{from: 30, step: 6%}", "c:21: ramp must be a list"},
		{"from: 30", "from: 0", "c:21: from is 0, out of the range 1 to 1000"},
		{"step: 6%", "step: -6%", `c:21: step: "-6%" is not a percentage`},
		{"keep_rarer: true", "keep_rarer:", "c:22: keep_rarer has no value"},
		{"reset_by_rarer: false", "reset_by_rarer: never", "c:23: reset_by_rarer: "},
		{"[elk]", "[elf]", `c:25: unknown card "elf"`},
		{"[elk]", "elk", "c:25: cards must be a list"},
		{"[elk]", "[ant]", `c:25: card "ant" is "LOW", so it cannot be featured as "HIGH"`},
		{"[elk]", "[elk, owl]", "c:25: a loss has no card to draw"},
		{"sure_after: 1", "sure_after: 0", "c:25: sure_after is 0: for a slot that always wins, say chance: 100%"},
	} {
		t.Run(c.from+" to "+c.to, func(t *testing.T) {
			expect.Contains(t, everyRule, c.from)
			_, err := catalogfile.Parse("c", []byte(strings.Replace(everyRule, c.from, c.to, 1)))
			wantProblems(t, err, c.want)
		})
	}
}

func TestAGuaranteeThatNoSlotMeetsIsReported(t *testing.T) {
	text := strings.NewReplacer("keep_rarer: true", "keep_rarer: false", "LOW: 90%, HIGH: 10%", "LOW: 100%").Replace(everyRule)
	_, err := catalogfile.Parse("c", []byte(text))
	wantProblems(t, err, `c:18: the guarantee of "HIGH" cannot be met`)
}

func TestAPercentageNeedsNoSign(t *testing.T) {
	signed := expect.Value(catalogfile.Parse("c", []byte(everyRule)))(t)
	bare := expect.Value(catalogfile.Parse("c", []byte(strings.ReplaceAll(everyRule, "%", ""))))(t)
	expect.Equal(t, bare.Version(), signed.Version())
	expect.Equal(t, len(signed.Warnings(time.Time{})), 0)
	expect.NoError(t, readsBack(signed))

	fraction := expect.Value(catalogfile.Parse("c", []byte(strings.Replace(everyRule, "chance: 50%", "chance: 0.5", 1))))(t)
	expect.Contains(t, strings.Join(fraction.Warnings(time.Time{}), "\n"), `only 0.5% of the "HIGH" slots are featured`)
}
