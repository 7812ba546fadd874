//go:build unix

package faults

import (
	"crypto/rand"
	"fmt"
	"maps"
	mathrand "math/rand/v2"
	"net/http"
	"strings"
	"sync"

	"github.com/baule-game/baule/domain"
)

// player plays all three games, and keeps books of what the server answered.
type player struct {
	caller
	id int64

	mu       sync.Mutex
	holdings holdings
	// done counts the actions that were answered, by kind.
	done  tally
	money int64
	salt  int64
	// games has each finished game's outcome and rounds, as answered.
	games map[int64]string
	// revealed has the commitments of the seeds that rotations revealed, and missions each one's outcome.
	revealed []string
	missions map[string]string
	// facts has a text that each question's answer must go on having.
	facts map[question]string
}

const firstPassword = "correct horse"

// signIn is the answer of every way in.
type signIn struct {
	UserID       int64  `json:"user_id"`
	AccessToken  string `json:"access_token"`
	RefreshToken string `json:"refresh_token"`
}

func newPlayer(w *world, name string) *player {
	p := caller{world: w}.register("POST /auth/register", name)
	p.startSession(emailOf(name))
	return p
}

func emailOf(name string) string { return name + "@example.com" }

// register signs up by either API. A repeat finds the email taken, so the account is then one to log in to.
func (c caller) register(route, name string) *player {
	credentials := object{"email": emailOf(name), "password": firstPassword, "nickname": name, "username": name}
	account := decode[signIn](c.mustOnce(route, "", credentials))
	if account.UserID == 0 {
		account = decode[signIn](c.must("POST /auth/login", "", credentials))
	}
	return c.openBooks("registration", account)
}

// openBooks takes a new account, and the action that made it.
func (c caller) openBooks(action string, account signIn) *player {
	p := &player{
		caller: c.with(account.AccessToken), id: account.UserID,
		holdings: newHoldings(), done: tally{}, games: map[int64]string{}, missions: map[string]string{}, facts: map[question]string{},
	}
	p.book(action, func() { p.holdings.balances.add(domain.Gold, 1000) })
	p.money = decode[struct{ Money int64 }](p.must("GET /api/v1/player/me", "", nil)).Money
	c.mu.Lock()
	defer c.mu.Unlock()
	c.accounts = append(c.accounts, p)
	return p
}

func (p *player) startSession(email string) {
	session := p.must("POST /api/sessions", "", object{"username": email, "password": firstPassword})
	p.cookie, _, _ = strings.Cut(session.header.Get("Set-Cookie"), ";")
}

// atDesk is the route of something that the support desk does with the player.
func (p *player) atDesk(method, path string) string {
	return fmt.Sprintf("%s /admin/players/%d%s", method, p.id, path)
}

// note books an action that moves nothing.
func (p *player) note(action string) { p.book(action, func() {}) }

func (p *player) book(action string, entry func()) {
	p.count(action)
	p.mu.Lock()
	defer p.mu.Unlock()
	p.done.add(action, 1)
	entry()
}

// openChest buys more gold when it runs out, so the wallet is often near empty.
func (p *player) openChest() {
	switch r := p.call("POST /chests/base/open", rand.Text(), nil); r.status {
	case http.StatusOK:
		p.bookOpen(r)
	case http.StatusForbidden:
		p.buyGold(700)
	default:
		p.found("an open got %d %s", r.status, r.body)
	}
}

func (p *player) bookOpen(r reply) {
	p.book("open", func() { p.holdings.addOpen(r.body) })
}

func (p *player) buyGold(amount int64) {
	admin := p.admin()
	admin.must(p.atDesk("POST", "/gold"), rand.Text(), object{"amount": amount})
	p.book("gold", func() { p.holdings.balances.add(domain.Gold, amount) })
}

func (p *player) smuggle() {
	action, body := "market/buy", object{"itemId": "salt", "quantity": 2}
	var money, salt int64 = -1, 2
	if dice := mathrand.IntN(10); dice == 0 {
		action, body, salt = "player/travel", object{"cityId": p.anyCity()}, 0
	} else if dice%2 == 0 {
		action, money, salt = "market/sell", 1, -2
	}
	switch r := p.call("POST /api/v1/"+action, rand.Text(), body); r.status {
	case http.StatusOK:
		paid := decode[struct{ Total, Cost int64 }](r)
		p.book("smuggling", func() { p.money, p.salt = p.money+money*(paid.Total+paid.Cost), p.salt+salt })
	case http.StatusConflict: // a full hold, an empty one, or the same city
	default:
		p.found("%s got %d %s", action, r.status, r.body)
	}
}

func (p *player) anyCity() string {
	cities := decode[[]struct{ ID string }](p.must("GET /api/v1/cities", "", nil))
	if len(cities) == 0 {
		return ""
	}
	return cities[mathrand.IntN(len(cities))].ID
}

// playMisfortune needs no keys: asking again gives the same card, and repeating a
// guess the same answer. A game whose creation went unanswered is never played.
func (p *player) playMisfortune() {
	id := decode[struct{ GameID int64 }](p.must("POST /api/user/game", "", nil)).GameID
	game, rounds := fmt.Sprint("/api/user/game/", id), ""
	for range 5 {
		next := p.call("GET "+game+"/next", "", nil)
		card := decode[struct{ ID int64 }](next).ID
		guess := p.call("POST "+game+"/guess", "", object{"cardId": card, "position": mathrand.IntN(4)})
		if next.status != http.StatusOK || guess.status != http.StatusOK {
			p.found("a round got %s and %s", next.body, guess.body)
			return
		}
		answer := decode[struct{ Result, GameStatus string }](guess)
		if rounds += fmt.Sprint(" ", card, answer.Result == "correct"); answer.GameStatus != "ongoing" {
			p.book("misfortune", func() { p.games[id] = answer.GameStatus + rounds })
			return
		}
	}
	p.found("game %d outlasted five rounds", id)
}

// check holds what the server has against the player's own books.
func (p *player) check() {
	p.checkFacts()
	if p.done["deletion"]+p.done["erasure"] > 0 {
		return
	}
	p.checkBalances()
	p.checkCards()
	p.checkRolls()
	p.checkRevealedSeeds()
	p.checkMissions()
	p.checkMail()
	p.checkLimits()
	p.checkPurchases()

	money, salt := decode[struct{ Money int64 }](p.must("GET /api/v1/player/me", "", nil)).Money, int64(0)
	for _, item := range decode[struct{ Items []struct{ Quantity int64 } }](p.must("GET /api/v1/inventory", "", nil)).Items {
		salt += item.Quantity
	}
	if money != p.money || salt != p.salt {
		p.found("smuggler %d has %d money and %d salt, but the answers add up to %d and %d", p.id, money, salt, p.money, p.salt)
	}
	if games := p.storedGames(); !maps.Equal(games, p.games) {
		p.found("player %d: the %d games answered differ from the %d stored", p.id, len(p.games), len(games))
	}
}

type pastGame struct {
	GameID int64
	Status string
	Cards  []struct {
		ID               int64
		IsWon, IsInitial bool
	}
}

func (p *player) storedGames() map[int64]string {
	games := map[int64]string{}
	for query := ""; ; {
		page := decode[[]pastGame](p.must("GET /api/user/games"+query, "", nil))
		if len(page) == 0 {
			return games
		}
		for _, game := range page {
			games[game.GameID] = game.Status
			for _, card := range game.Cards {
				if !card.IsInitial {
					games[game.GameID] += fmt.Sprint(" ", card.ID, card.IsWon)
				}
			}
		}
		query = fmt.Sprint("?before=", page[len(page)-1].GameID)
	}
}
