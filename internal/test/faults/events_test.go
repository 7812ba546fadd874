//go:build unix

package faults

import (
	"bytes"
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
func (w *world) checkEvents() {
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
	failedPosts := w.receiver.Requests() - len(w.receiver.Posts())
	w.t.Logf("%d events, %d repeats, %d posts refused or hung", len(byID), len(arrivals)-len(byID), failedPosts)
	ofPlayer := map[int64][]ports.Event{}
	for _, event := range byID {
		ofPlayer[event.UserID] = append(ofPlayer[event.UserID], event)
	}
	for _, p := range w.accounts {
		p.checkEvents(ofPlayer[p.id])
		delete(ofPlayer, p.id)
	}
	for userID, events := range ofPlayer {
		w.found("there are %d events of the account %d, which nobody was told of", len(events), userID)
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
	answeredTypes, _ := tracesOf(p.done)
	p.wantSame(types, answeredTypes, "%d %s events, but %d were answered")
	p.wantSame(opens, answeredOpens, "%d events of the open %s, but %d were answered")
	p.wantSame(balances, p.holdings.balances, "%d %s by the events, but the answers add up to %d")
}
