package sdk

import (
	"testing"

	"github.com/baule-game/baule/internal/testkit/apitest"
)

// scenarios is the one list that every SDK passes.
var scenarios = []struct {
	name string
	play func(*testing.T, *world)
}{
	{"a guest is made once and comes back", guestComesBack},
	{"a linked account opens on another device", linkedAccountTravels},
	{"a token is refreshed once however many calls wait", refreshesOnce},
	{"a token is refreshed before it ends", refreshesEarly},
	{"an outage ends no session", sessionOutlastsOutage},
	{"an ended session lets in its own guest and nobody else", sessionEnds},

	{"an order that meets a mishap is charged once", ordersSurviveMishaps},
	{"an order that times out is charged once", orderSurvivesTimeout},
	{"Retry-After is honoured", honoursRetryAfter},
	{"a long Retry-After is left to the game", reportsLongRetryAfter},
	{"an order that was paid before a kill is reported until it is acknowledged", killedAfterPaying},
	{"an order that was lost in a kill waits for the game's word", killedBeforePaying},
	{"an order that arrives after a kill is found or void", killedWhileDelayed},
	{"an order stays undecided while offline", undecidedWhileOffline},
	{"a second press is no second order", secondPress},
	{"an order can be cancelled on its way", cancelledOnItsWay},
	{"a refusal after a lost request voids the key", laterRefusalVoids},
	{"a refusal is typed and charges nothing", refusalsAreTyped},
	{"an order waits for its owner", orderWaitsForOwner},
	{"a full storage sends nothing", fullStorage},
	{"a damaged entry is set aside", damagedStorage},
	{"purchases and mail pay once", incomePaysOnce},

	{"the seed is the player's own from the first open", rotatesFirst},
	{"a broken commitment stops the open", brokenCommitment},
	{"real rolls verify and forged ones do not", verifiesRolls},
	{"the test vectors pass", passesVectors},

	{"every route of a player is there with every field", coversEveryRoute},
	{"unknown fields and values pass through", toleratesTheFuture},
}

func TestSDKs(t *testing.T) {
	for name, build := range drivers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			driver := build(t)
			for _, scenario := range scenarios {
				t.Run(scenario.name, func(t *testing.T) {
					t.Parallel()
					w := newWorld(t, driver, apitest.Memory())
					scenario.play(t, w)
					w.Admin.WantCleanAudit()
				})
			}
			if name == "csharp" {
				t.Run("a client that is stopped sends no more", func(t *testing.T) { stopsSending(t, newWorld(t, driver, apitest.Memory())) })
			}
			t.Run("a storm on PostgreSQL", func(t *testing.T) {
				t.Parallel()
				w := newWorld(t, driver, apitest.Postgres(t))
				storm(t, w)
				w.Admin.WantCleanAudit()
			})
		})
	}
}
