//go:build unix

package faults

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/standin"
	"github.com/baule-game/baule/ports"
)

func failReceiver(mode standin.Mode, atLeast time.Duration) func(*world, *rand.Rand) {
	return func(w *world, _ *rand.Rand) {
		w.receiver.Set(mode)
		defer w.receiver.Set(standin.Up)
		requests, actions := w.receiver.Requests(), w.actions()
		time.Sleep(atLeast)
		expect.Eventually(w.t, "a delivery fails while play goes on", func() bool {
			return w.receiver.Requests() > requests && w.actions() > actions
		})
	}
}

// checkEvents holds what has reached the receiver, whose library has checked each signature, to what was answered.
func (w *world) checkEvents(players []*player) {
	admin := w.admin()
	expect.Eventually(w.t, "the backlog is delivered", func() bool {
		time.Sleep(100 * time.Millisecond)
		return decode[app.EventStatus](admin.must("GET /admin/events", "", nil)).Events == 0
	})
	arrivals := w.receiver.Events()
	byID := map[string]ports.Event{}
	for _, event := range arrivals {
		first, isRepeat := byID[event.ID]
		if isRepeat && !bytes.Equal(first.Data, event.Data) {
			w.found("the event %s came again with other data", event.ID)
		}
		byID[event.ID] = event
	}
	w.t.Logf("%d events, %d repeats, %d posts refused or hung", len(byID), len(arrivals)-len(byID), w.receiver.Requests()-len(w.receiver.Posts()))
	ofPlayer := map[int64][]ports.Event{}
	for _, event := range byID {
		ofPlayer[event.UserID] = append(ofPlayer[event.UserID], event)
	}
	for _, p := range players {
		p.checkEvents(ofPlayer[p.id])
		delete(ofPlayer, p.id)
	}
	// A test may have a player of its own, but no event may be of an account that does not exist.
	for userID := range ofPlayer {
		admin.must(fmt.Sprint("GET /admin/players/", userID), "", nil)
	}
}

func (p *player) checkEvents(events []ports.Event) {
	types, opens, balances := tally{}, tally{}, tally{domain.Gold: 1000}
	for _, event := range events {
		data := decode[app.Open](reply{body: event.Data})
		types.add(event.Type, 1)
		balances.addAll(data.Received, 1)
		balances.addAll(data.Spent.Plus(data.Repaid), -1)
		if event.Type == "chest.opened" {
			opens.add(data.OpenID, 1)
		}
	}
	answeredOpens := tally{}
	for answer := range p.holdings.opens {
		answeredOpens.add(decode[app.Open](reply{body: []byte(answer)}).OpenID, 1)
	}
	p.wantSame(types, tally{
		"account.created": 1, "chest.opened": p.done["open"] + 10*p.done["ten opens"], "card.crafted": p.done["craft"],
		"card.sold": p.done["sell"], "offer.bought": p.done["offer"], "grant.made": p.done["grant"] + p.done["gold"],
		"purchase.paid": p.done["purchase"], "purchase.refunded": p.done["refund"], "purchase.refund_reversed": p.done["refund"],
		"mail.claimed": p.done["mail"],
	}, "%d %s events, but %d were answered")
	p.wantSame(opens, answeredOpens, "%d events of the open %s, but %d were answered")
	p.wantSame(balances, p.holdings.balances, "%d %s by the events, but the answers add up to %d")
}
