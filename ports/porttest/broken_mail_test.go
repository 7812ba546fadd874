package porttest

import (
	"bytes"
	"context"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

type brokenMail struct {
	sound ports.MailStore
	flaw  flaw
}

func (s brokenMail) SendMail(ctx context.Context, mail domain.Mail, to []int64) (int64, error) {
	return through(s.flaw, "SendMail", s.sound.SendMail)(ctx, mail, to)
}

func (s brokenMail) WithdrawMail(ctx context.Context, id int64, at time.Time) (bool, error) {
	return through(s.flaw, "WithdrawMail", s.sound.WithdrawMail)(ctx, id, at)
}

func (s brokenMail) SentMail(ctx context.Context, page ports.Page) ([]ports.SentMail, error) {
	return through(s.flaw, "SentMail", s.sound.SentMail)(ctx, page)
}

func (s brokenMail) Inbox(ctx context.Context, userID int64, liveAt time.Time, page ports.Page) ([]ports.ReceivedMail, error) {
	return through(s.flaw, "Inbox", s.sound.Inbox)(ctx, userID, liveAt, page)
}

func (s brokenMail) SaveClaim(ctx context.Context, userID, mailID int64, at time.Time, answer []byte) error {
	return through(s.flaw, "SaveClaim", s.sound.SaveClaim)(ctx, userID, mailID, at, answer)
}

func brokenMailStores() brokenStores {
	type sent = ports.SentMail
	type received = ports.ReceivedMail
	return brokenStores{
		"mail reaches its players and no others": withPaging[sent]("SentMail", map[string]flaw{
			"loses the gift":          takes("SendMail", func(mail *domain.Mail) { mail.Gives.Cards = domain.Amounts{} }),
			"sends all mail to all":   always[[]int64]("SendMail", nil),
			"sends to the first only": takes("SendMail", func(to *[]int64) { *to = (*to)[:min(1, len(*to))] }),
			"takes any player":        fails("SendMail", account.ErrUserNotFound, nil),
			"takes an erased player":  ignores("ErasePlayer"),
			"counts no recipients":    lists("SentMail", func(mail *sent) { mail.Recipients = 0 }),
			"reaches later players":   takes("Inbox", func(userID *int64) { *userID = min(*userID, 2) }),
			"takes nobody for all":    takes("SendMail", func(to *[]int64) { *to = nilIfEmpty(*to) }),
			"keeps refused mail": on("SendMail", func(c *call) {
				c.run()
				if c.failed() {
					*arg[[]int64](c) = []int64{}
					c.method.Call(c.args)
				}
			}),
		}),
		"mail is live until it expires or is withdrawn": withPaging[received]("Inbox", map[string]flaw{
			"lists dead mail":           always("Inbox", time.Time{}),
			"lists only live mail":      always("Inbox", epoch.Add(time.Minute)),
			"expires mail too late":     shifts("Inbox", -time.Microsecond),
			"expires mail too early":    shifts("Inbox", time.Microsecond),
			"lets every racer withdraw": gives("WithdrawMail", func(withdrawn *bool) { *withdrawn = true }),
			"dates a withdrawal itself": always("WithdrawMail", today),
			"withdraws unknown mail":    fails("WithdrawMail", domain.ErrMailNotFound, nil),
			"deletes withdrawn mail":    omits("SentMail", func(mail sent) bool { return !mail.WithdrawnAt.IsZero() }),
			"filters after paging": on("Inbox", func(c *call) {
				liveAt := *arg[time.Time](c)
				*arg[time.Time](c) = time.Time{}
				omits("Inbox", func(mail received) bool { return !liveAt.IsZero() && !mail.IsLive(liveAt) })(c)
			}),
		}),
		"mail is claimed once": {
			"hides a lost race":    fails("SaveClaim", ports.ErrStale, nil),
			"dates a claim itself": always("SaveClaim", today),
			"re-encodes an answer": takes("SaveClaim", func(answer *[]byte) { *answer = bytes.ReplaceAll(*answer, []byte("  "), nil) }),
			"has an empty answer":  lists("Inbox", func(mail *received) { mail.Answer = append([]byte{}, mail.Answer...) }),
			"shares a claim":       always("Inbox", int64(1)),
			"hides claimed mail":   omits("Inbox", func(mail received) bool { return mail.Answer != nil }),
		},
		"an erasure takes a player's part of the mail": {
			"erases nothing":          ignores("ErasePlayer"),
			"erases others too":       on("ErasePlayer", alsoForNextUser),
			"erases all mail":         emptiesAfter("ErasePlayer", "SentMail"),
			"keeps the title":         lists("SentMail", func(mail *sent) { mail.Title = awkward }),
			"sends during an erasure": fails("SendMail", account.ErrUserNotFound, nil),
			"empties shared mail": lists("SentMail", func(mail *sent) {
				if mail.Recipients == 2 {
					mail.Text = ""
				}
			}),
		},
		"a failed unit changes no mail": outliveRollback("SendMail", "WithdrawMail", "SaveClaim", "ErasePlayer"),
	}
}
