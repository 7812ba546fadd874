package app

import (
	"context"
	"encoding/json"
	"slices"
	"strconv"
	"time"

	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

const (
	sendMailAction    = "SEND_MAIL"
	maxMailRecipients = 1_000
)

// MailRequest asks to send mail.
type MailRequest struct {
	// To is empty if ToAll is set, which is for the accounts that exist now.
	To    []int64
	ToAll bool

	Title, Text string
	Gives       domain.Bundle
	ExpiresAt   time.Time
	// Key is required, and in one namespace with those of [Grant].
	Key string
}

// SendMail stores the mail once for its key. The answer is {"id"} as JSON.
func (s *Service) SendMail(ctx context.Context, request MailRequest) (ports.Answer, error) {
	store, err := s.mail()
	if err != nil {
		return ports.Answer{}, err
	}
	to := slices.Compact(slices.Sorted(slices.Values(request.To)))
	if request.ToAll != (len(to) == 0) || len(to) > maxMailRecipients {
		return ports.Answer{}, fault.InvalidField("to", `must be "all", or a list of 1 to %d user ids`, maxMailRecipients)
	}
	mail := domain.Mail{
		Title: request.Title, Text: request.Text, Gives: request.Gives,
		CreatedAt: s.options.Clock.Now(), ExpiresAt: asStored(request.ExpiresAt),
	}
	gives, _ := json.Marshal(mail.Gives) // whole numbers always encode
	receipt, err := ports.NewReceipt(request.Key, sendMailAction, to, mail.Title, mail.Text, string(gives), mail.ExpiresAt.UnixMicro())
	if err != nil {
		return ports.Answer{}, err
	}
	send := func(ctx context.Context) error {
		id, err := store.SendMail(ctx, mail, to)
		if err != nil {
			return err
		}
		receipt.Body, _ = json.Marshal(facts{"id": id})
		detail, _ := json.Marshal(facts{"id": id, "recipients": len(to), "gives": mail.Gives})
		change := ports.AdminChange{Action: sendMailAction, Detail: string(detail), CreatedAt: mail.CreatedAt}
		if len(to) == 1 {
			change.UserID = to[0]
		}
		return once.Record(ctx, s.options.AdminLog, change, true, &receipt)
	}
	return once.Do(ctx, s.options.AdminLog.AdminReceipt, &receipt, func() ([]byte, error) {
		catalog, err := s.Catalog(ctx)
		if err != nil {
			return nil, err
		}
		err = catalog.CheckMail(mail)
		if err != nil {
			return nil, err
		}
		err = s.store.Do(ctx, send)
		return receipt.Body, err
	})
}

// WithdrawMail hides the mail from all of its players. What has been claimed stays with them.
func (s *Service) WithdrawMail(ctx context.Context, id int64) error {
	store, err := s.mail()
	if err != nil {
		return err
	}
	change := ports.AdminChange{Action: "WITHDRAW_MAIL", Detail: strconv.FormatInt(id, 10), CreatedAt: s.options.Clock.Now()}
	return s.store.Do(ctx, func(ctx context.Context) error {
		withdrawn, err := store.WithdrawMail(ctx, id, change.CreatedAt)
		if err != nil {
			return err
		}
		return once.Record(ctx, s.options.AdminLog, change, withdrawn, nil)
	})
}

// SentMail lists all mail, newest first.
func (s *Service) SentMail(ctx context.Context, page ports.Page) (ports.Paged[ports.SentMail], error) {
	store, keepsMail := s.store.(ports.MailStore)
	if !keepsMail {
		return ports.Paged[ports.SentMail]{}, nil
	}
	read := func(page ports.Page) ([]ports.SentMail, error) { return store.SentMail(ctx, page) }
	return paging.List(page, read, func(mail ports.SentMail) int64 { return mail.ID })
}

// Inbox lists the player's mail that has neither expired nor been withdrawn, newest first.
func (s *Service) Inbox(ctx context.Context, userID int64, page ports.Page) (ports.Paged[ports.ReceivedMail], error) {
	return paging.List(page, s.readInbox(ctx, userID, s.options.Clock.Now()), receivedMailID)
}

// MailOf is [Service.Inbox] for support, with the mail that has expired or been withdrawn.
func (s *Service) MailOf(ctx context.Context, userID int64, page ports.Page) (ports.Paged[ports.ReceivedMail], error) {
	return paging.List(page, s.readInbox(ctx, userID, time.Time{}), receivedMailID)
}

func (s *Service) readInbox(ctx context.Context, userID int64, liveAt time.Time) func(ports.Page) ([]ports.ReceivedMail, error) {
	return func(page ports.Page) ([]ports.ReceivedMail, error) {
		store, keepsMail := s.store.(ports.MailStore)
		if !keepsMail {
			return nil, nil
		}
		return store.Inbox(ctx, userID, liveAt, page)
	}
}

func receivedMailID(mail ports.ReceivedMail) int64 { return mail.ID }

// ClaimMail pays what the mail gives, or only marks it as read. It needs no key: a second
// claim gets the first one's answer, which is a [BundleAnswer] as JSON.
func (s *Service) ClaimMail(ctx context.Context, userID, mailID int64) (answer ports.Answer, err error) {
	store, keepsMail := s.store.(ports.MailStore)
	if !keepsMail {
		return ports.Answer{}, domain.ErrMailNotFound
	}
	err = s.withPlayer(ctx, userID, func(try *attempt) error {
		found, err := store.Inbox(ctx, userID, time.Time{}, ports.Page{Before: mailID + 1, Limit: 1})
		switch {
		case err != nil:
			return err
		case len(found) == 0 || found[0].ID != mailID:
			return domain.ErrMailNotFound
		case found[0].Answer != nil:
			answer = ports.Answer{Body: found[0].Answer, Replayed: true}
			return nil
		}
		answer.Body, err = s.claim(ctx, store, try, found[0].Mail)
		return err
	})
	if err != nil {
		return ports.Answer{}, err
	}
	return answer, nil
}

func (s *Service) claim(ctx context.Context, store ports.MailStore, try *attempt, mail domain.Mail) ([]byte, error) {
	err := s.requireInPlay(try)
	if err != nil {
		return nil, err
	}
	change, err := try.Player.ClaimMail(mail, try.At)
	if err != nil {
		return nil, err
	}
	try.record(change)
	try.emitChange(event.MailClaimed, change, facts{"mail_id": mail.ID})
	body, err := json.Marshal(bundleAnswer(&try.Player, mail.Gives, change))
	if err != nil {
		return nil, err
	}
	return body, s.store.Do(ctx, func(ctx context.Context) error {
		err := store.SaveClaim(ctx, try.UserID, mail.ID, try.At, body)
		if err != nil {
			return err
		}
		return s.commit(ctx, try)
	})
}
