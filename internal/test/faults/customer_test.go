//go:build unix

package faults

import (
	"crypto/rand"
	"fmt"
	"time"

	"github.com/baule-game/baule/app"
)

// purchase buys gems for money. Half of the time it is refunded, and that is reversed, which leaves the same balance.
func (p *player) purchase() {
	admin := p.admin()
	sale := object{"user_id": p.id, "product_id": product, "transaction_id": rand.Text()}
	id := decode[app.Purchase](admin.must("POST /admin/purchases", "", sale)).ID
	p.book("purchase", func() { p.holdings.balances.add("gems", gemsBought) })
	if id >= "8" {
		return
	}
	p.openTen()
	admin.must("POST /admin/purchases/"+id+"/refund", "", nil)
	admin.must("POST /admin/purchases/"+id+"/reverse-refund", "", nil)
	p.book("refund", func() {})
}

func (p *player) claimMail() {
	admin := p.admin()
	mail := object{
		"to": []int64{p.id}, "title": "A gift", "text": "Enjoy it", "gives": object{"currencies": object{"dust": 3}},
		"expires_at": time.Now().Add(24 * time.Hour),
	}
	id := decode[struct{ ID int64 }](admin.must("POST /admin/mail", rand.Text(), mail)).ID
	claim := decode[app.Money](p.must(fmt.Sprintf("POST /me/mail/%d/claim", id), "", nil))
	p.book("mail", func() { p.holdings.addMoney(claim) })
}

func (p *player) checkPurchases() {
	stored := tally{"mail": int64(len(readAll[object](p, "/me/mail?")))}
	for _, purchase := range readAll[app.Purchase](p, "/me/purchases?") {
		stored.add(string(purchase.State), 1)
	}
	p.wantSame(stored, tally{"mail": p.done["mail"], "paid": p.done["purchase"]}, "%d of the kind %s stored, and %d answered")
}
