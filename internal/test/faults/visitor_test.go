//go:build unix

package faults

import (
	"bytes"
	"context"
	"crypto/rand"
	"strings"
	"time"
)

// visit is the life of an account, from its sign-up. One visitor of each kind is there at a time, and does one thing at a time.
type visit struct {
	// live is told whether the account is to be deleted in the end. The others are checked again after the run.
	live  func(c caller, leaves bool)
	pause time.Duration
	// most bounds the visits of one round, unless it is 0.
	most int
}

var visits = []visit{
	{live: liveAsGuest, pause: 100 * time.Millisecond},
	{live: liveAsCustomer, pause: 100 * time.Millisecond},
	{live: liveAsStaff, pause: time.Second},
	// Hashing passwords would take the cores from the rest.
	{live: liveAsMember, pause: 8 * time.Second},
	// For some seconds after a publication, a regular's opens go back and forth between
	// two catalogs, and the server replays no history with over 1,000 such changes.
	{live: liveAsDesigner, pause: 20 * time.Second, most: 4},
}

// repeat makes at least one visit, so that the shortest run has every action.
func (v visit) repeat(ctx context.Context, w *world) {
	for n := 0; v.most == 0 || n < v.most; n++ {
		v.live(caller{world: w, unlucky: true}, n%2 == 0)
		select {
		case <-ctx.Done():
			return
		case <-time.After(v.pause):
		}
	}
}

func newName() string { return "v" + strings.ToLower(rand.Text()[:16]) }

// door is a way into an account, which can be taken again.
type door struct {
	route string
	body  object
}

func (c caller) enter(d door) signIn { return decode[signIn](c.must(d.route, "", d.body)) }

// comeBack must lead to the same account.
func (p *player) comeBack(d door) signIn {
	account := p.enter(d)
	if account.UserID != p.id {
		p.found("%s led player %d to the account %d", d.route, p.id, account.UserID)
	}
	p.token = account.AccessToken
	p.note("sign-in")
	return account
}

// question is a read, with the Idempotency-Key that it asks about.
type question struct{ route, key string }

// learn checks that the route's answer has a text. It must keep it to the end of the run, or until the player learns another.
func (p *player) learn(route, key, text string) {
	asked := question{route, key}
	p.facts[asked] = text
	p.checkFact(asked)
}

func (p *player) checkFacts() {
	for asked := range p.facts {
		p.checkFact(asked)
	}
}

func (p *player) checkFact(asked question) {
	asker := p.caller
	if strings.HasPrefix(asked.route, "GET /admin/") {
		asker = p.admin()
	}
	r := asker.must(asked.route, asked.key, nil)
	if !bytes.Contains(r.body, []byte(p.facts[asked])) {
		p.found("player %d should find %s in %s, but got %.300s", p.id, p.facts[asked], asked.route, r.body)
	}
}

// leave has the account checked, and then deleted by a request of the player or of the support desk.
func (p *player) leave(action string, by caller, route string, body any) {
	p.check()
	by.mustOnce(route, "", body)
	p.note(action)
	clear(p.facts)
	p.learn(p.atDesk("GET", ""), "", `"is_deleted":true`)
}
