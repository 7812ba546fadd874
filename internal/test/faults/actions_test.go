//go:build unix

package faults

import "github.com/baule-game/baule/ports"

// trace is what an action leaves behind beside its effect: a type of event, and an entry in the record of admin changes.
type trace struct{ event, change string }

// actions has every kind that is played.
var actions = map[string]trace{
	"open":          {event: "chest.opened"},
	"ten opens":     {event: "chest.opened"},
	"craft":         {event: "card.crafted"},
	"sell":          {event: "card.sold"},
	"offer":         {event: "offer.bought"},
	"limit reached": {},
	"daily gold":    {event: "daily.claimed"},
	"rotation":      {},
	"voided key":    {},
	"gold":          {event: "grant.made", change: "GOLD"},
	"grant":         {event: "grant.made", change: "GRANT"},
	"mail":          {change: "SEND_MAIL"},
	"mail claim":    {event: "mail.claimed"},

	"purchase":          {event: "purchase.paid", change: "PURCHASE"},
	"refund":            {event: "purchase.refunded", change: "REFUND"},
	"reversal":          {event: "purchase.refund_reversed", change: "REVERSE_REFUND"},
	"forgiveness":       {event: "debt.forgiven", change: "FORGIVE_DEBTS"},
	"Apple purchase":    {event: "purchase.paid"},
	"Apple refund":      {event: "purchase.refunded"},
	"Apple reversal":    {event: "purchase.refund_reversed"},
	"Google purchase":   {event: "purchase.paid"},
	"paid by support":   {event: "purchase.paid", change: "PAY_PURCHASE"},
	"tester mark":       {change: "MARK_TESTER"},
	"tester unmark":     {change: "UNMARK_TESTER"},
	"region":            {},
	"region by support": {change: "REGION"},

	"registration":     {event: "account.created"},
	"guest":            {event: "account.created"},
	"outside sign-up":  {event: "account.created"},
	"studio sign-up":   {event: "account.created"},
	"sign-in":          {},
	"refresh":          {},
	"logout":           {},
	"rename":           {},
	"link":             {},
	"unlink":           {},
	"added email":      {},
	"email by support": {change: "SET_EMAIL"},
	"new password":     {},
	"reset link":       {change: "PASSWORD_RESET"},
	"reset":            {},
	"ban":              {event: "account.banned", change: "BAN"},
	"unban":            {event: "account.unbanned", change: "UNBAN"},
	"deletion":         {event: "account.deleted"},
	"erasure":          {event: "account.deleted", change: "DELETE"},

	"smuggling":         {},
	"mission":           {},
	"mission claim":     {},
	"abandoned mission": {},
	"misfortune":        {},
	"demo game":         {},

	// These concern no single player.
	"mail to all":      {change: "SEND_MAIL"},
	"withdrawal":       {change: "WITHDRAW_MAIL"},
	"admin key":        {change: "CREATE_KEY"},
	"ended admin key":  {change: "END_KEY"},
	"voided admin key": {change: "CANCEL_ORDER"},
	"publication":      {change: "PUBLISH_CATALOG"},
	"retired seeds":    {change: "RETIRE_SEEDS"},
}

// tracesOf counts the events and the admin changes that these actions must have left.
func tracesOf(done tally) (events, changes tally) {
	events, changes = tally{}, tally{}
	for action, count := range done {
		events.add(actions[action].event, count)
		changes.add(actions[action].change, count)
	}
	// Each of the ten has an event.
	events.add("chest.opened", 9*done["ten opens"])
	delete(events, "")
	delete(changes, "")
	return events, changes
}

// checkChanges holds the record of admin changes to what was answered.
func (w *world) checkChanges() {
	total := tally{}
	ofPlayer := map[int64]tally{}
	for _, p := range w.accounts {
		ofPlayer[p.id] = tally{}
	}
	for _, change := range readAll[ports.AdminChange](w.admin(), "/admin/changes?") {
		// The server's own publication, at its start, has no actor.
		if change.Actor != "" {
			total.add(change.Action, 1)
		}
		if ofPlayer[change.UserID] != nil {
			ofPlayer[change.UserID].add(change.Action, 1)
		}
	}
	for _, p := range w.accounts {
		_, answered := tracesOf(p.done)
		p.wantSame(ofPlayer[p.id], answered, "%d changes %s on record, and %d answered")
	}
	_, answered := tracesOf(w.answered)
	_, unanswered := tracesOf(w.unanswered)
	for action, lost := range unanswered {
		extra := max(total[action]-answered[action], 0)
		total.add(action, -min(extra, lost))
	}
	action, differs := total.difference(answered)
	if differs {
		w.found("%d changes %s are on record beside the lost tries, and %d were answered", total[action], action, answered[action])
	}
}
