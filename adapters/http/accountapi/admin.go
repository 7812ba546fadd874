package accountapi

import (
	"net/http"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/app/account"
	"github.com/baule-game/baule/ports"
)

func (a api) search(w http.ResponseWriter, r *http.Request) error {
	users, err := a.accounts.Search(r.Context(), r.URL.Query().Get("q"))
	found := make([]account.SupportProfile, len(users))
	for i, user := range users {
		found[i] = account.SupportProfileOf(user)
	}
	return rest.Reply(w, found, err)
}

func (a api) erase(w http.ResponseWriter, r *http.Request) error {
	userID, note, err := playerAndNote(r)
	if err != nil {
		return err
	}
	return rest.NoContent(w, a.accounts.Erase(r.Context(), userID, note))
}

func (a api) setBan(banned bool) rest.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		userID, note, err := playerAndNote(r)
		if err != nil {
			return err
		}
		key, err := rest.IdempotencyKey(r)
		if err != nil {
			return err
		}
		answer, err := a.accounts.SetBan(r.Context(), account.BanChange{UserID: userID, Banned: banned, Note: note, Key: key})
		if err != nil {
			return err
		}
		return rest.WriteAnswer(w, http.StatusNoContent, ports.Answer{Replayed: answer.Replayed})
	}
}

func (a api) offerReset(w http.ResponseWriter, r *http.Request) error {
	userID, note, err := playerAndNote(r)
	if err != nil {
		return err
	}
	key, err := rest.IdempotencyKey(r)
	if err != nil {
		return err
	}
	token, expiresAt, err := a.accounts.OfferResetOnce(r.Context(), userID, note, key)
	return rest.Reply(w, map[string]any{"reset_token": token, "expires_at": expiresAt}, err)
}

func playerAndNote(r *http.Request) (userID int64, note string, err error) {
	if userID, err = rest.UserIDParam(r); err == nil {
		note, err = rest.Note(r)
	}
	return userID, note, err
}

func (a api) changes(w http.ResponseWriter, r *http.Request) error {
	userID, err := rest.PositiveQuery(r, "user_id")
	if err != nil {
		return err
	}
	return rest.ReplyPage(w, r, func(page ports.Page) (ports.Paged[ports.AdminChange], error) {
		return a.accounts.AdminChanges(r.Context(), userID, page)
	})
}

func (a api) audit(w http.ResponseWriter, r *http.Request) error {
	from, err := rest.PositiveQuery(r, "from_user_id")
	if err != nil {
		return err
	}
	to, err := rest.PositiveQuery(r, "to_user_id")
	if err != nil {
		return err
	}
	rest.AllowTime(w)
	problems, err := a.accounts.Audit(r.Context(), ports.UserRange{From: from, To: to})
	return rest.Reply(w, account.AuditReportOf(problems), err)
}
