//go:build unix

package faults

import (
	"crypto/rand"
	"fmt"
	"net/http"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/ports"
)

// liveAsStaff does what concerns no single player. It has an account to see the effects with.
func liveAsStaff(c caller, _ bool) {
	session := door{"POST /admin/sessions", object{"provider": "steam", "subject": newName()}}
	p := c.openBooks("studio sign-up", c.admin().enter(session))
	p.mailToAll()
	p.useAdminKey()
	p.voidAdminKey()
	p.retireSeeds()
}

// countWithoutKey counts an action that a repeat carries out again.
func (w *world) countWithoutKey(action string, r reply) {
	w.count(action)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.unanswered.add(action, r.lost)
}

func (p *player) mailToAll() {
	id := p.sendMail("all", "For everyone")
	p.count("mail to all")
	p.claim(id)
	p.admin().must(fmt.Sprint("DELETE /admin/mail/", id), "", nil)
	p.count("withdrawal")
}

func (w *world) checkMailToAll() {
	var sent, withdrawn int64
	for _, mail := range readAll[ports.SentMail](w.admin(), "/admin/mail?") {
		if mail.Recipients == 0 {
			sent++
		}
		if !mail.WithdrawnAt.IsZero() {
			withdrawn++
		}
	}
	if sent != w.actions("mail to all") || withdrawn != w.actions("withdrawal") {
		w.found("%d mails to all are stored and %d withdrawn, but %d were answered", sent, withdrawn, w.actions("mail to all"))
	}
}

func (p *player) useAdminKey() {
	r := p.admin().must("POST /admin/keys", "", object{"name": newName(), "scopes": []string{"grants"}})
	p.countWithoutKey("admin key", r)
	key := decode[account.CreatedKey](r)
	holder := p.with(key.Secret)
	holder.must("GET /auth/key", "", nil)
	p.admin().must(fmt.Sprint("DELETE /admin/keys/", key.ID), "", nil)
	p.count("ended admin key")
	holder.mustFail(http.StatusUnauthorized, "GET /auth/key", "", nil)
}

func (p *player) voidAdminKey() {
	key := rand.Text()
	p.admin().must("POST /admin/order/cancel", key, nil)
	p.count("voided admin key")
	p.admin().mustFail(http.StatusConflict, p.atDesk("POST", "/gold"), key, object{"amount": 1})
	p.learn("GET /admin/order", key, `"cancelled"`)
}

func (p *player) retireSeeds() {
	commitment := func() string { return decode[app.Fairness](p.must("GET /me/fairness", "", nil)).Commitment }
	p.openChest()
	before := commitment()
	p.countWithoutKey("retired seeds", p.admin().must("POST /admin/fairness/retire-seeds", "", nil))
	if commitment() == before {
		p.found("player %d has the same seed after the seeds were retired", p.id)
	}
	p.openChest()
}

// liveAsDesigner publishes a catalog that differs in one name, and goes back to the one before.
func liveAsDesigner(c caller, _ bool) {
	admin := c.admin()
	newest := func() string {
		page := decode[struct{ Items []ports.CatalogVersion }](admin.must("GET /admin/catalog/versions?limit=1", "", nil))
		if len(page.Items) == 0 {
			return ""
		}
		return page.Items[0].Version
	}
	publish := func(route string, body any) {
		version := decode[struct{ Version string }](admin.must(route, rand.Text(), body)).Version
		c.count("publication")
		stored := newest()
		if stored != version {
			c.found("the catalog %s was published, but the newest is %s", version, stored)
		}
	}
	before := newest()
	spec := catalogSpec()
	spec.Offers[0].Name = newName()
	publish("PUT /admin/catalog", spec)
	publish("POST /admin/catalog/versions/"+before+"/publish", nil)
}
