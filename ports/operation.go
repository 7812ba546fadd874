package ports

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain"
)

// OperationStore is the one write path of the chest game, with the reads of what
// only it can write. A [ChestStore] may implement it. Without it, a store serves
// only a plain catalog (see [domain.Catalog.IsPlain]), and no card can be granted.
//
// A store that implements it also promises more of the older methods:
//   - [PlayerStore.LoadPlayer] returns all of the [domain.Player]: every balance, the
//     copies, the limits and MovedCards.
//   - CreatePlayer commits [PlayerChange.Operation], and SavePlayer is [SaveAsOperation].
//   - [HistoryStore.Transactions] lists gold only.
//   - Totals add up [Operation.Tally], and Discrepancies cover every currency and count of copies.
type OperationStore interface {
	// Commit stores all of operation durably and raises the player's version to
	// [Operation.VersionAfter], or stores nothing. It fails with [ErrStale] if the version
	// is no longer operation.Version, and may do so while another write holds the player.
	//
	// As the last line of defence it refuses a key that the player already has, a new card
	// that is held, and steps that take a currency other than gold below 0, or a card's
	// copies below 0 or above [domain.MaxCopies].
	Commit(ctx context.Context, operation *Operation) error
	// Holdings is [HistoryStore.Collection] with the copies. A card whose last copy has
	// gone is in neither, and counts as obtained anew when one comes again.
	Holdings(ctx context.Context, userID int64) ([]HeldCard, error)
	// Postings lists a ledger by [LedgerPlace], highest first.
	Postings(ctx context.Context, userID int64, page LedgerPage) ([]StoredPosting, error)
	// CardMoves lists the steps that moved cards and were no open, and pages by Version.
	CardMoves(ctx context.Context, userID int64, page Page) ([]StoredMoves, error)
}

// Operation is everything that one request does to one player.
type Operation struct {
	UserID int64
	// Version is the one that was loaded, or 0 to create the player.
	Version int64
	At      time.Time
	// Player is the state that Steps lead to. A store may keep its copies and its
	// currencies other than gold by adding up the steps.
	Player domain.Player
	// Seeds, Revealed and SeedsRenewed are as in a [PlayerChange].
	Seeds        domain.Seeds
	Revealed     *domain.RevealedSeed
	SeedsRenewed bool
	// Steps happen in order, and each takes one version: the first is Version+1.
	// Only an order of several opens has more than one.
	Steps []Step
	// Receipt is nil if the request has no key of the player's, or if it is a single open,
	// whose receipt is in its step. [PlayerStore.LoadPlayer] finds it, and [ReceiptStore] lists it.
	Receipt *Receipt
	// Events are given only to an [EventStore].
	Events []Event
}

// Step is one entry in a player's history.
type Step struct {
	// The postings refer to Open, if there is one, and the moves are then its cards.
	domain.Change
	Open *OpenRecord
	// Expected is the open's [domain.Opening.Expected]. A store keeps it only through [Operation.Tally].
	Expected map[string]float64
}

// VersionAfter is the player's version once the operation is committed.
func (o *Operation) VersionAfter() int64 { return o.Version + int64(max(1, len(o.Steps))) }

// HeldCard is a card in a collection, with its copies.
type HeldCard struct {
	OwnedCard
	Copies int `json:"copies"`
}

// LedgerPlace orders a player's postings, over all currencies: by Version, and then by ID.
type LedgerPlace struct {
	// Version is that of the posting's step. It is 0 for one stored by the first release.
	Version int64
	// ID is above 0 and rises within a step, and no two postings of a player share one.
	// For gold it is that of the [Transaction].
	ID int64
}

// LedgerPage asks for part of a ledger.
type LedgerPage struct {
	// Currency is empty for all of them.
	Currency string
	// Before keeps only the postings placed below it; the zero value starts from the newest.
	Before LedgerPlace
	Limit  int
}

// StoredPosting is a line of a ledger.
type StoredPosting struct {
	Place   LedgerPlace
	Posting domain.Posting
	// OpenID is empty if no open caused the posting.
	OpenID    string
	CreatedAt time.Time
}

// StoredMoves is the cards that one step moved outside an open.
type StoredMoves struct {
	Version int64
	Reason  domain.Reason
	// Moves are sorted by the bytes of their card ids.
	Moves     []domain.CardMove
	CreatedAt time.Time
}
