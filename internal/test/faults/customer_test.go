//go:build unix

package faults

import (
	"crypto/rand"
	"fmt"
	"time"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/ports"
)

// giftTitle is that of the mail which is for one player.
const giftTitle = "A gift"

// purchase buys gems for money. Half of the time it is refunded, and that is reversed, which leaves the same balance.
func (p *player) purchase() {
	id := p.buyFromStudio()
	if id >= "8" {
		return
	}
	p.openTen()
	p.admin().must("POST /admin/purchases/"+id+"/refund", "", nil)
	p.note("refund")
	p.admin().must("POST /admin/purchases/"+id+"/reverse-refund", "", nil)
	p.note("reversal")
}

func (p *player) buyFromStudio() (purchaseID string) {
	sale := object{"user_id": p.id, "product_id": product, "transaction_id": rand.Text()}
	r := p.admin().must("POST /admin/purchases", "", sale)
	p.bookPurchase("purchase")
	return decode[app.Purchase](r).ID
}

func (p *player) bookPurchase(action string) {
	p.book(action, func() { p.holdings.balances.add("gems", gemsBought) })
}

// beForgiven spends most of a purchase before its refund. The player must have no other gems.
func (p *player) beForgiven() {
	id := p.buyFromStudio()
	p.bookTen(p.must("POST /chests/booster/opens", rand.Text(), tenBoosters))
	p.admin().must("POST /admin/purchases/"+id+"/refund", "", nil)
	p.book("refund", func() { delete(p.holdings.balances, "gems") })
	p.learn("GET /me/wallet", "", fmt.Sprintf(`"debts":{"gems":%d}`, 10*boosterInGems))
	p.admin().must(p.atDesk("DELETE", "/debts"), "", nil)
	p.note("forgiveness")
	p.learn("GET /me/wallet", "", `"debts":{}`)
}

func (p *player) claimMail() {
	id := p.sendMail([]int64{p.id}, giftTitle)
	p.note("mail")
	p.claim(id)
}

func (c caller) sendMail(to any, title string) (id int64) {
	mail := object{
		"to": to, "title": title, "text": "Enjoy it", "gives": object{"currencies": object{"dust": 3}},
		"expires_at": time.Now().Add(24 * time.Hour),
	}
	return decode[struct{ ID int64 }](c.admin().must("POST /admin/mail", rand.Text(), mail)).ID
}

func (p *player) claim(mailID int64) {
	claim := decode[app.Money](p.must(fmt.Sprintf("POST /me/mail/%d/claim", mailID), "", nil))
	p.book("mail claim", func() { p.holdings.addMoney(claim) })
}

// checkMail reads the support desk's list, which keeps the mail that was withdrawn.
func (p *player) checkMail() {
	stored := tally{}
	for _, mail := range readAll[ports.ReceivedMail](p.admin(), fmt.Sprintf("/admin/players/%d/mail?", p.id)) {
		if mail.Title == giftTitle {
			stored.add("gifts", 1)
		}
		if !mail.ClaimedAt.IsZero() {
			stored.add("claims", 1)
		}
	}
	p.wantSame(stored, tally{"gifts": p.done["mail"], "claims": p.done["mail claim"]}, "%d %s stored in the mail, and %d answered")
}

func (p *player) checkPurchases() {
	stored := tally{}
	for _, purchase := range readAll[app.Purchase](p.caller, "/me/purchases?") {
		stored.add(string(purchase.State), 1)
	}
	events, _ := tracesOf(p.done)
	refunded := events["purchase.refunded"] - events["purchase.refund_reversed"]
	p.wantSame(stored, tally{"paid": events["purchase.paid"] - refunded, "refunded": refunded}, "%d %s purchases stored, and %d answered")
}
