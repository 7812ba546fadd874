// Package event makes the events that the studio receives. docs/events.md lists their data.
package event

import (
	"encoding/json"
	"time"

	"github.com/google/uuid"

	"github.com/baule-game/baule/ports"
)

// The types of event.
const (
	AccountCreated   = "account.created"
	AccountBanned    = "account.banned"
	AccountUnbanned  = "account.unbanned"
	AccountDeleted   = "account.deleted"
	ChestOpened      = "chest.opened"
	CardCrafted      = "card.crafted"
	CardSold         = "card.sold"
	OfferBought      = "offer.bought"
	DailyClaimed     = "daily.claimed"
	MailClaimed      = "mail.claimed"
	GrantMade        = "grant.made"
	PurchasePaid     = "purchase.paid"
	PurchaseRefunded = "purchase.refunded"
	RefundReversed   = "purchase.refund_reversed"
	DebtForgiven     = "debt.forgiven"
)

// New gives the event an id of its own. data is one of the use cases' plain values, which always encode.
func New(eventType string, userID int64, at time.Time, data any) ports.Event {
	encoded, err := json.Marshal(data)
	if err != nil {
		panic(err)
	}
	return ports.Event{ID: uuid.Must(uuid.NewV7()).String(), Type: eventType, UserID: userID, CreatedAt: at, Data: encoded}
}
