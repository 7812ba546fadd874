package memory

import (
	"context"
	"slices"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

type storedMail struct {
	ports.SentMail
	// to is nil for mail to all, which is for every player up to lastUserID.
	to         []int64
	lastUserID int64
}

func (m storedMail) isFor(userID int64) bool {
	return (userID > 0 && userID <= m.lastUserID) || slices.Contains(m.to, userID)
}

type mailClaim struct {
	at     time.Time
	answer []byte
}

// SendMail implements [ports.MailStore]. A mail's ID is its place in the list, from 1.
func (c *chestStore) SendMail(ctx context.Context, mail domain.Mail, to []int64) (int64, error) {
	err := c.write(ctx, func(u *unit) error {
		for _, userID := range to {
			if c.players[userID] == nil || c.players[userID].erased {
				return account.ErrUserNotFound.Saying("there is no player %d", userID)
			}
		}
		mail.ID = int64(len(c.mail)) + 1
		stored := storedMail{SentMail: ports.SentMail{Mail: mail, Recipients: len(to)}, to: slices.Clone(to)}
		if to == nil {
			stored.lastUserID = c.lastUserID
		}
		push(u, &c.mail, stored)
		return nil
	})
	return mail.ID, err
}

// WithdrawMail implements [ports.MailStore].
func (c *chestStore) WithdrawMail(ctx context.Context, id int64, at time.Time) (withdrawn bool, _ error) {
	err := c.write(ctx, func(u *unit) error {
		mail := numbered(c.mail, id)
		if mail == nil {
			return domain.ErrMailNotFound
		}
		withdrawn = mail.WithdrawnAt.IsZero()
		if withdrawn {
			set(u, &mail.WithdrawnAt, at)
		}
		return nil
	})
	return withdrawn, err
}

// SentMail implements [ports.MailStore].
func (c *chestStore) SentMail(ctx context.Context, page ports.Page) (sent []ports.SentMail, _ error) {
	defer c.read(ctx)()
	for _, mail := range pageOf(c.mail, page, mailID) {
		sent = append(sent, mail.SentMail)
	}
	return sent, nil
}

func mailID(mail storedMail) int64 { return mail.ID }

// Inbox implements [ports.MailStore].
func (c *chestStore) Inbox(ctx context.Context, userID int64, liveAt time.Time, page ports.Page) (inbox []ports.ReceivedMail, _ error) {
	defer c.read(ctx)()
	own := where(c.mail, func(mail storedMail) bool {
		return mail.isFor(userID) && (liveAt.IsZero() || mail.IsLive(liveAt))
	})
	for _, mail := range pageOf(own, page, mailID) {
		claim := c.history(userID).claims[mail.ID]
		inbox = append(inbox, ports.ReceivedMail{Mail: mail.Mail, ClaimedAt: claim.at, Answer: slices.Clone(claim.answer)})
	}
	return inbox, nil
}

// SaveClaim implements [ports.MailStore].
func (c *chestStore) SaveClaim(ctx context.Context, userID, mailID int64, at time.Time, answer []byte) error {
	return c.write(ctx, func(u *unit) error {
		p := c.players[userID]
		if p == nil {
			return account.ErrUserNotFound
		}
		_, isClaimed := p.claims[mailID]
		if isClaimed {
			return ports.ErrStale
		}
		put(u, p.claims, mailID, mailClaim{at, slices.Clone(answer)})
		return nil
	})
}

func (c *chestStore) eraseMail(u *unit, userID int64) {
	for i, mail := range c.mail {
		if !slices.Contains(mail.to, userID) {
			continue
		}
		mail.to = where(mail.to, func(other int64) bool { return other != userID })
		if mail.Recipients == 1 {
			mail.Title = ""
			mail.Text = ""
		}
		set(u, &c.mail[i], mail)
	}
}
