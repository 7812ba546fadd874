package domain

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/baule-game/baule/domain/fault"
)

// Limits of a [Mail].
const (
	maxMailTitle = 200
	maxMailText  = 5_000
)

// Refusals of mail.
var (
	ErrMailNotFound  = fault.New(fault.NotFound, "MAIL_NOT_FOUND", "there is no such mail, or it has expired or been withdrawn")
	ErrMailUnpayable = fault.New(fault.Conflict, "MAIL_UNPAYABLE", "the mail gives something that has left the catalog")
)

// Mail is a message from the studio, which may give something.
type Mail struct {
	ID    int64  `json:"id"`
	Title string `json:"title"`
	Text  string `json:"text"`
	Gives Bundle `json:"gives,omitzero"`

	CreatedAt time.Time `json:"created_at"`
	ExpiresAt time.Time `json:"expires_at"`
	// WithdrawnAt is zero unless the studio has taken the mail back.
	WithdrawnAt time.Time `json:"withdrawn_at,omitzero"`
}

// IsLive reports whether players can read and claim the mail.
func (m *Mail) IsLive(now time.Time) bool { return m.WithdrawnAt.IsZero() && now.Before(m.ExpiresAt) }

// CheckMail refuses mail that cannot be sent at its CreatedAt.
func (c *Catalog) CheckMail(mail Mail) error {
	const lastYear = 9999
	lines := strings.NewReplacer("\n", " ", "\r", " ", "\t", " ").Replace(mail.Text)
	switch {
	case !isLine(mail.Title, maxMailTitle):
		return fault.InvalidField("title", "must be one line of 1 to %d characters", maxMailTitle)
	case !isLine(lines, maxMailText):
		return fault.InvalidField("text", "must be 1 to %d characters, without control characters", maxMailText)
	case !mail.ExpiresAt.After(mail.CreatedAt) || mail.ExpiresAt.Year() > lastYear:
		return fault.InvalidField("expires_at", "must be a time in the future, such as 2031-01-31T00:00:00Z")
	case mail.Gives == Bundle{}:
		return nil
	}
	for _, amounts := range []Amounts{mail.Gives.Currencies, mail.Gives.Cards} {
		for id, amount := range amounts.All() {
			if amount < 1 {
				return fault.InvalidField("gives", "has %d of %.70q, and mail can only give", amount, id)
			}
		}
	}
	newcomer := Player{Collection: c.NewCollection()}
	_, err := newcomer.Grant(mail.Gives, "")
	return err
}

func isLine(text string, most int) bool {
	isPlain := utf8.ValidString(text) && !strings.ContainsFunc(text, unicode.IsControl)
	return isPlain && strings.TrimSpace(text) != "" && utf8.RuneCountInString(text) <= most
}

// ClaimMail receives what the mail gives, as a grant would give it.
func (p *Player) ClaimMail(mail Mail, now time.Time) (Change, error) {
	if !mail.IsLive(now) {
		return Change{}, ErrMailNotFound
	}
	change, err := p.grant(mail.Gives, MailClaim)
	refusal := fault.From(err)
	if refusal != nil && refusal.Kind == fault.Invalid {
		return Change{}, ErrMailUnpayable.Saying("the mail cannot be claimed: its %s", refusal.Message)
	}
	return change, err
}
