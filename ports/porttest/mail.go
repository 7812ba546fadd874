package porttest

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// mailFixture is a store that keeps mail.
type mailFixture struct {
	operationFixture
	ports.MailStore
}

func withMail(check func(testing.TB, mailFixture)) func(testing.TB, operationFixture) {
	return func(t testing.TB, f operationFixture) {
		check(t, mailFixture{f, optional[ports.MailStore](t, f.ChestStore)})
	}
}

func draftMail() domain.Mail {
	return domain.Mail{Title: awkward, Text: "\r\n\t" + awkward, CreatedAt: epoch, ExpiresAt: epoch.Add(time.Hour)}
}

// send returns the mail with its ID. Without players it is for all.
func (f mailFixture) send(t testing.TB, mail domain.Mail, to ...int64) domain.Mail {
	t.Helper()
	mail.ID = expect.Value(f.SendMail(t.Context(), mail, to))(t)
	return mail
}

func (f mailFixture) sent(t testing.TB) []ports.SentMail {
	t.Helper()
	return nilIfEmpty(expect.Value(f.SentMail(t.Context(), wholeList))(t))
}

// inbox also has the mail that is no longer live.
func (f mailFixture) inbox(t testing.TB, userID int64) []ports.ReceivedMail {
	t.Helper()
	return nilIfEmpty(expect.Value(f.Inbox(t.Context(), userID, time.Time{}, wholeList))(t))
}

func unclaimed(all ...domain.Mail) (inbox []ports.ReceivedMail) {
	for _, mail := range all {
		inbox = append(inbox, ports.ReceivedMail{Mail: mail})
	}
	return inbox
}

func mailRecipients(t testing.TB, f mailFixture) {
	ctx := t.Context()
	tooEarly := f.send(t, draftMail())
	first, second := f.register(t), f.register(t)
	gift := draftMail()
	gift.Gives = domain.Bundle{Currencies: domain.Amount(gems, domain.MaxAmount), Cards: domain.AmountsOf(amounts{awkward: 2, "NULL": 1})}
	toFirst, toAll, toBoth := f.send(t, gift, first), f.send(t, gift), f.send(t, draftMail(), second, first)
	newcomer := f.register(t)
	expect.Equal(t, f.inbox(t, first), unclaimed(toBoth, toAll, toFirst), "the first player's mail")
	expect.Equal(t, f.inbox(t, second), unclaimed(toBoth, toAll), "the second player's mail")
	expect.Equal(t, f.inbox(t, newcomer), nil, "the mail of a player who came later")
	expect.Equal(t, f.inbox(t, unknownID), nil, "the mail of an unknown player")
	expect.Equal(t, f.inbox(t, 0), nil, "the mail of the id 0")

	erased := f.register(t)
	f.erase(t, erased)
	for what, userID := range map[string]int64{"unknown": unknownID, "erased": erased, "no player": createUser(t, f.accounts, "").ID} {
		_, err := f.SendMail(ctx, gift, []int64{newcomer, userID})
		expect.ErrorIs(t, err, account.ErrUserNotFound, "mail to one who is", what)
	}
	expect.NoError(t, f.SuspendPlayer(ctx, newcomer, true))
	toSuspended := f.send(t, draftMail(), newcomer)
	toNobody := f.send(t, draftMail(), []int64{}...)
	expect.Equal(t, f.inbox(t, newcomer), unclaimed(toSuspended), "a suspended player's mail")

	sent := readPages(t,
		func(page ports.Page) ([]ports.SentMail, error) { return f.SentMail(ctx, page) },
		func(mail ports.SentMail) int64 { return mail.ID })
	expect.Equal(t, sent, []ports.SentMail{
		{Mail: toNobody}, {Mail: toSuspended, Recipients: 1}, {Mail: toBoth, Recipients: 2},
		{Mail: toAll}, {Mail: toFirst, Recipients: 1}, {Mail: tooEarly},
	}, "all mail")
}

func mailLifetime(t testing.TB, f mailFixture) {
	ctx := t.Context()
	userID := f.register(t)
	var all, live []domain.Mail
	// Mail to all and to the player take turns, and a full page of dead mail lies between the live ones.
	for _, state := range []string{"live", "live", "expired", "expired", "withdrawn", "withdrawn", "live", "live"} {
		mail := draftMail()
		mail.ExpiresAt = epoch.Add(time.Minute + time.Microsecond)
		if state == "expired" {
			mail.ExpiresAt = epoch.Add(time.Minute)
		}
		if len(all)%2 == 0 {
			mail = f.send(t, mail)
		} else {
			mail = f.send(t, mail, userID)
		}
		switch state {
		case "withdrawn":
			mail.WithdrawnAt = firstTimeStays(t, func(at time.Time) (bool, error) { return f.WithdrawMail(ctx, mail.ID, at) })
		case "live":
			live = slices.Insert(live, 0, mail)
		}
		all = slices.Insert(all, 0, mail)
	}
	inPages := func(liveAt time.Time) []ports.ReceivedMail {
		return readPages(t,
			func(page ports.Page) ([]ports.ReceivedMail, error) { return f.Inbox(ctx, userID, liveAt, page) },
			func(mail ports.ReceivedMail) int64 { return mail.ID })
	}
	expect.Equal(t, inPages(epoch.Add(time.Minute)), unclaimed(live...), "the live mail")
	expect.Equal(t, inPages(time.Time{}), unclaimed(all...), "all of the player's mail")
	expect.Equal(t, count(f.SentMail(ctx, wholeList))(t), len(all), "the mail that was sent")
	expect.ErrorIs(t, expect.ErrorOf(f.WithdrawMail(ctx, unknownID, epoch)), domain.ErrMailNotFound, "withdrawing unknown mail")
}

func mailClaims(t testing.TB, f mailFixture) {
	ctx := t.Context()
	userID, other := f.register(t), f.register(t)
	toAll, toBoth := f.send(t, draftMail()), f.send(t, draftMail(), userID, other)
	want := unclaimed(toBoth, toAll)
	for place, mail := range want {
		const racers = 8
		winners := make(chan ports.ReceivedMail, racers)
		race(t, racers, ports.ErrStale, func(i int) error {
			claimed := mail
			claimed.ClaimedAt = epoch.Add(time.Duration(i) * time.Second)
			claimed.Answer = fmt.Appendf(nil, `{"z": %q,  "a":"\u0000 %d"}`, awkward, i)
			err := f.SaveClaim(ctx, userID, mail.ID, claimed.ClaimedAt, claimed.Answer)
			if err == nil {
				winners <- claimed
			}
			return err
		})
		expect.Equal(t, len(winners), 1, "winners of one claim")
		want[place] = <-winners
		expect.Equal(t, f.inbox(t, userID), want, "the mail after a claim")
	}
	expect.Equal(t, f.inbox(t, other), unclaimed(toBoth, toAll), "another player's mail")
	expect.NoError(t, f.SaveClaim(ctx, other, toAll.ID, epoch, []byte("{}")))
	expect.Equal(t, expect.Value(f.Inbox(ctx, userID, epoch, wholeList))(t), want, "claimed mail is still live")
}

func mailErasure(t testing.TB, f mailFixture) {
	ctx := t.Context()
	userID, other := f.register(t), f.register(t)
	gift := draftMail()
	gift.Gives.Currencies = domain.Amount(gems, 5)
	toAll, toBoth, toOther, alone := f.send(t, gift), f.send(t, gift, userID, other), f.send(t, gift, other), f.send(t, gift, userID)
	for _, mail := range []domain.Mail{toAll, toBoth, alone} {
		expect.NoError(t, f.SaveClaim(ctx, userID, mail.ID, epoch, []byte("{}")))
	}
	expect.NoError(t, f.SaveClaim(ctx, other, toBoth.ID, epoch, []byte("{}")))
	bystander := f.inbox(t, other)
	f.erase(t, userID)

	// Mail to all has no part that is the player's, except for the claim. So a store may still list it.
	expectNothingOwn := func(userID int64) {
		for _, left := range f.inbox(t, userID) {
			expect.Equal(t, left, ports.ReceivedMail{Mail: toAll}, "an erased player's mail")
		}
	}
	expectNothingOwn(userID)
	expect.Equal(t, f.inbox(t, other), bystander, "another player's mail")
	alone.Title = ""
	alone.Text = ""
	want := []ports.SentMail{{Mail: alone, Recipients: 1}, {Mail: toOther, Recipients: 1}, {Mail: toBoth, Recipients: 2}, {Mail: toAll}}
	expect.Equal(t, f.sent(t), want, "all mail")

	leaver := f.register(t)
	duringUnit(t, f, nil,
		func(ctx context.Context) error { return expect.ErrorOf(f.SendMail(ctx, gift, []int64{leaver})) },
		func(ctx context.Context) error { return f.eraseIn(ctx, leaver) })
	expectNothingOwn(leaver)
	expect.Equal(t, f.sent(t)[0].Text, "", "the text of mail that an erasure overlapped")

	leaver = f.register(t)
	var refusal error
	duringUnit(t, f, nil,
		func(ctx context.Context) error { return f.eraseIn(ctx, leaver) },
		func(ctx context.Context) error {
			_, refusal = f.SendMail(ctx, gift, []int64{leaver})
			return nil
		})
	expect.ErrorIs(t, refusal, account.ErrUserNotFound, "mail to a player who is being erased")
}

func mailRollback(t testing.TB, f mailFixture) {
	userID := f.register(t)
	old := f.send(t, draftMail(), userID)
	unchanged := func() {
		expect.Equal(t, f.sent(t), []ports.SentMail{{Mail: old, Recipients: 1}}, "all mail")
		expect.Equal(t, f.inbox(t, userID), unclaimed(old), "the player's mail")
	}
	failAfterEachStep(t, f, f.accounts, unchanged,
		func(ctx context.Context) error { return f.SaveClaim(ctx, userID, old.ID, epoch, []byte("{}")) },
		func(ctx context.Context) error { return expect.ErrorOf(f.SendMail(ctx, draftMail(), nil)) },
		func(ctx context.Context) error { return expect.ErrorOf(f.SendMail(ctx, draftMail(), []int64{userID})) },
		func(ctx context.Context) error { return expect.ErrorOf(f.WithdrawMail(ctx, old.ID, epoch)) },
		func(ctx context.Context) error { return f.eraseIn(ctx, userID) })
	expect.Equal(t, len(f.sent(t)), 3, "mails after the commit")
}
