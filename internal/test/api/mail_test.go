package api

import (
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
)

// sendMail fills in a title, a text and an expiry.
func sendMail(admin *apitest.Client, fields object) *apitest.Answer {
	return sendMailWithKey(admin, rand.Text(), fields)
}

func sendMailWithKey(admin *apitest.Client, key string, fields object) *apitest.Answer {
	mail := object{"title": "Sorry", "text": "For the wait.\nThe crew", "expires_at": "2030-01-20T00:00:00+01:00"}
	maps.Copy(mail, fields)
	return admin.WithKey(key).Post("/admin/mail", mail)
}

func mailID(sent *apitest.Answer) int64 { return apitest.As[struct{ ID int64 }](sent).ID }

func claimMail(p *apitest.Player, id int64) *apitest.Answer {
	return p.Post(fmt.Sprintf("/me/mail/%d/claim", id), nil)
}

func TestMail(t *testing.T) {
	apitest.OnBothStores(t, func(t *testing.T, config baule.Config) {
		s := startStudio(t, config)
		p, other := s.newcomer(), s.newcomer()
		gift := object{"to": "all", "gives": object{"currencies": object{"gems": 30}, "cards": object{"captain": 1}}}
		sent := sendMailWithKey(s.Admin, "launch", gift)
		wantReplay(t, sendMailWithKey(s.Admin, "launch", gift), sent)
		sendMailWithKey(s.Admin, "launch", object{"to": "all"}).WantError(http.StatusUnprocessableEntity, "IDEMPOTENCY_KEY_REUSED")
		toAll := mailID(sent)
		late := s.newcomer()
		wantFields(t, late.Get("/me/mail"), `{"items":[]}`)
		claimMail(late, toAll).WantError(http.StatusNotFound, "MAIL_NOT_FOUND")

		claims := expect.AtOnce(50, func(int) *apitest.Answer { return claimMail(p, toAll) })
		for _, claim := range claims {
			wantFields(t, claim, `{"received":{"gems":30},"balances":{"gems":50},"cards":{"captain":1}}`)
		}
		wantGems(t, p, 50, 0, 0)

		own := mailID(sendMail(s.Admin, object{"to": []int64{p.UserID, p.UserID}, "title": "<b>Hi</b>"}))
		claimMail(other, own).WantError(http.StatusNotFound, "MAIL_NOT_FOUND")
		wantFields(t, p.Get("/me/mail"), `{"items":[{"title":"<b>Hi</b>"},{"claimed_at":"2030-01-15T12:00:00Z","text":"For the wait.\nThe crew"}]}`)
		expect.Equal(t, len(allPages[object](p.Client, "/me/mail", 1)), 2)

		s.Admin.Do(http.MethodDelete, fmt.Sprint("/admin/mail/", toAll), nil).Want(http.StatusNoContent)
		s.Admin.Do(http.MethodDelete, "/admin/mail/99", nil).WantError(http.StatusNotFound, "MAIL_NOT_FOUND")
		claimMail(other, toAll).WantError(http.StatusNotFound, "MAIL_NOT_FOUND")
		wantReplay(t, claimMail(p, toAll), claims[0])
		s.Clock.Advance(5 * 24 * time.Hour)
		claimMail(p, own).WantError(http.StatusNotFound, "MAIL_NOT_FOUND")
		wantFields(t, p.Get("/me/mail"), `{"items":[]}`)
		wantFields(t, s.Admin.Get(adminPath(p, "/mail")), `{"items":[{},{"withdrawn_at":"2030-01-15T12:00:00Z"}]}`)
		wantGems(t, other, 20, 0, 0)

		sendMail(s.Admin, object{"to": []int64{p.UserID, 999}, "expires_at": "2031-01-01T00:00:00Z"}).WantError(http.StatusNotFound, "USER_NOT_FOUND")
		wantFields(t, s.Admin.Get("/admin/mail"), `{"items":[{"recipients":1},{}]}`)
		s.Admin.WantCleanAudit()
	})
}

func TestBadMailIsRefused(t *testing.T) {
	s := startStudio(t, apitest.Memory())
	p := s.newcomer()
	var tooMany []int
	for id := range 1001 {
		tooMany = append(tooMany, id+1)
	}
	for _, c := range []struct {
		field string
		value any
		cause string
	}{
		{"to", nil, "to must be"},
		{"to", []int{}, "to must be"},
		{"to", "everyone", "to must be"},
		{"to", tooMany, "1000 user ids"},
		{"title", " ", "title must be"},
		{"title", "two\nlines", "title must be"},
		{"text", strings.Repeat("é", 5001), "5000 characters"},
		{"text", "a\x00", "control characters"},
		{"expires_at", nil, "in the future"},
		{"expires_at", "2020-01-01T00:00:00Z", "in the future"},
		{"expires_at", "tomorrow", "expires_at must be a time"},
		{"gives", object{"currencies": object{"gems": -1}}, "can only give"},
		{"gives", object{"currencies": object{"gem": 1}}, "no currency of the catalog"},
		{"gives", object{"cards": object{"nobody": 1}}, "no card of the catalog"},
		{"gives", object{"gems": 1}, "is unknown"},
	} {
		mail := object{"to": "all"}
		mail[c.field] = c.value
		expect.Contains(t, sendMail(s.Admin, mail).WantError(http.StatusBadRequest, "INVALID_FIELD").String(), c.cause)
	}
	s.Admin.Post("/admin/mail", object{"to": "all"}).WantError(http.StatusBadRequest, "INVALID_IDEMPOTENCY_KEY")
	wantFields(t, s.Admin.Get("/admin/mail"), `{"items":[]}`)

	id := mailID(sendMail(s.Admin, object{"to": "all", "gives": object{"cards": object{"cook": 1}}}))
	s.Admin.Do(http.MethodPut, "/admin/catalog", smallCatalog(10)).Want(http.StatusOK)
	claimMail(p, id).WantError(http.StatusConflict, "MAIL_UNPAYABLE")
}
