//go:build unix

package faults

import (
	"crypto/rand"
	"net/http"
)

// liveAsMember does all that takes a password, with two accounts.
func liveAsMember(c caller, leaves bool) {
	name := newName()
	p := c.register("POST /api/v1/auth/register", name)
	p.must("POST /api/v1/auth/login", "", object{"email": emailOf(name), "password": firstPassword})
	p.endSession(emailOf(name))
	password := p.changePassword(emailOf(name))
	if leaves {
		p.leave("deletion", p.caller, "DELETE /me", object{"password": password})
	}

	guest, device := c.arriveAsGuest()
	guest.addEmail(device)
	guest.recoverAccount()
}

func login(email, password string) door {
	return door{"POST /auth/login", object{"email": email, "password": password}}
}

func (p *player) endSession(email string) {
	p.startSession(email)
	p.must("GET /api/sessions/current", "", nil)
	p.must("DELETE /api/sessions/current", "", nil)
	p.note("logout")
	p.mustFail(http.StatusUnauthorized, "GET /api/sessions/current", "", nil)
	p.cookie = ""
}

// changePassword ends the token with which a repeat would ask.
func (p *player) changePassword(email string) (password string) {
	password, key := rand.Text(), rand.Text()
	p.mustOnce("POST /me/password", key, object{"current_password": firstPassword, "new_password": password})
	p.note("new password")
	p.comeBack(login(email, password))
	p.learn("GET /me/order", key, `"done"`)
	return password
}

func (p *player) addEmail(device door) {
	email := emailOf(newName())
	identity := object{"provider": "email", "email": email, "password": firstPassword, "current_device_secret": device.body["device_secret"]}
	p.mustOnce("POST /me/identities", "", identity)
	p.note("added email")
	p.comeBack(login(email, firstPassword))
}

// recoverAccount has the support desk set another email, and hand out a reset link.
func (p *player) recoverAccount() {
	email, password := emailOf(newName()), rand.Text()
	p.admin().must(p.atDesk("PUT", "/email"), "", object{"email": email})
	p.note("email by support")
	p.mustOnce("POST /auth/reset-password", "", object{"reset_token": p.resetToken(), "new_password": password})
	p.note("reset")
	p.comeBack(login(email, password))
	p.learn("GET /me/profile", "", email)
}

// resetToken asks again under a new key if the answer was lost, since the token is not stored.
func (p *player) resetToken() string {
	for {
		r := p.admin().mustOnce(p.atDesk("POST", "/password-reset"), rand.Text(), nil)
		p.note("reset link")
		if codeOf(r) != "RESET_ALREADY_MADE" {
			return decode[struct {
				Token string `json:"reset_token"`
			}](r).Token
		}
	}
}
