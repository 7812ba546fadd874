//go:build unix

package faults

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"time"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func liveAsGuest(c caller, leaves bool) {
	p, device := c.arriveAsGuest()
	p.refreshAndLogOut(p.comeBack(device).RefreshToken)
	p.claimDaily()
	p.openChest()
	p.rotateSeed()
	p.openChest()
	p.rename()
	p.voidKey("/me/order", "POST /chests/base/open", nil)
	p.voidKey("/api/v1/order", "POST /api/v1/market/buy", object{"itemId": "salt", "quantity": 1})
	p.serveBan(device)
	p.runMissions()
	p.playDemo()
	if leaves {
		p.leave("deletion", p.caller, "DELETE /me", object{"current_device_secret": device.body["device_secret"]})
	}
}

// arriveAsGuest launches twice at once with a new secret, which must make one account.
func (c caller) arriveAsGuest() (*player, door) {
	device := door{"POST /auth/guest", object{"device_secret": rand.Text() + rand.Text()}}
	launches := expect.AtOnce(2, func(int) signIn { return c.enter(device) })
	if launches[0].UserID != launches[1].UserID {
		c.found("one device got the accounts %d and %d", launches[0].UserID, launches[1].UserID)
	}
	return c.openBooks("guest", launches[0]), device
}

func (p *player) refreshAndLogOut(token string) {
	refresh := door{"POST /auth/refresh", object{"refresh_token": token}}
	successor := p.enter(refresh).RefreshToken
	if p.enter(refresh).RefreshToken != successor {
		p.found("a refresh token of player %d has two successors", p.id)
	}
	inSmuggling := p.must("POST /api/v1/auth/refresh", "", object{"refreshToken": successor})
	p.note("refresh")

	newest := object{"refresh_token": decode[struct{ RefreshToken string }](inSmuggling).RefreshToken}
	p.must("POST /auth/logout", "", newest)
	p.note("logout")
	p.mustFail(http.StatusUnauthorized, "POST /auth/refresh", "", newest)
}

var dailyGold = catalogfile.Default().DailyGold()

// claimDaily takes no key: a repeat is refused, unless a new day has begun.
func (p *player) claimDaily() {
	day := time.Now().UTC().Day()
	p.mustOnce("POST /me/daily", "", nil)
	book := func() { p.book("daily gold", func() { p.holdings.balances.add(domain.Gold, dailyGold) }) }
	book()
	isNewDay := time.Now().UTC().Day() != day
	if isNewDay && decode[app.Wallet](p.must("GET /me/wallet", "", nil)).Balance > p.holdings.balances[domain.Gold] {
		book()
	}
}

func (p *player) rename() {
	name, key := newName(), rand.Text()
	p.must("PATCH /me/profile", key, object{"nickname": name})
	p.note("rename")
	p.learn("GET /me/profile", "", name)
	p.learn("GET /me/order", key, name)
}

// voidKey cancels an order before its request arrives.
func (p *player) voidKey(orders, route string, body any) {
	key := rand.Text()
	p.must("POST "+orders+"/cancel", key, nil)
	p.note("voided key")
	p.mustFail(http.StatusConflict, route, key, body)
	p.learn("GET "+orders, key, `"cancelled"`)
}

func (p *player) serveBan(way door) {
	p.admin().must(p.atDesk("PUT", "/ban"), rand.Text(), nil)
	p.note("ban")
	p.mustFail(http.StatusForbidden, way.route, "", way.body)
	p.admin().must(p.atDesk("DELETE", "/ban"), rand.Text(), nil)
	p.note("unban")
	p.comeBack(way)
}

// playDemo plays Sfortuna's game of one round, which belongs to no account and is not kept for long.
func (p *player) playDemo() {
	created := p.must("POST /api/demo/game", "", nil)
	game := fmt.Sprint("/api/demo/game/", decode[struct{ GameID int64 }](created).GameID)
	card := decode[struct{ ID int64 }](p.must("GET "+game+"/next", "", nil)).ID
	type status struct{ GameStatus string }
	answered := decode[status](p.must("POST "+game+"/guess", "", object{"cardId": card, "position": 1}))
	p.note("demo game")
	stored := decode[status](p.must("GET "+game, "", nil))
	if stored != answered {
		p.found("%s is stored as %v, and was answered as %v", game, stored, answered)
	}
}
