package ports

import (
	"context"
	"errors"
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
//   - CreatePlayer and SavePlayer commit [PlayerChange.Operation].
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
}

// Step is one entry in a player's history.
type Step struct {
	// The postings refer to Open, if there is one, and the moves are then its cards.
	domain.Change
	Open *OpenRecord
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

var errNotOnlyGold = errors.New("a PlayerChange cannot hold a new player or an open of a catalog that is not plain: commit an Operation")

// Operation describes the same change as an operation.
func (c *PlayerChange) Operation() (*Operation, error) {
	catalog := c.Player.Collection.Catalog()
	mayMoveMore := c.Version == 0 || c.Open != nil
	if mayMoveMore && catalog != nil && !catalog.IsPlain() {
		return nil, errNotOnlyGold
	}
	return &Operation{
		UserID: c.UserID, Version: c.Version, At: c.At, Player: c.Player,
		Seeds: c.Seeds, Revealed: c.Revealed, SeedsRenewed: c.SeedsRenewed, Steps: []Step{c.step()},
	}, nil
}

func (c *PlayerChange) step() Step {
	step := Step{Change: domain.ChangeOf(c.Entries...), Open: c.Open}
	if c.Open == nil {
		return step
	}
	step.Reason = domain.ChestOpen
	for _, slot := range c.Open.Slots {
		if slot.Card != nil {
			step.Moves = append(step.Moves, domain.CardMove{CardID: slot.Card.ID, Delta: 1})
		}
	}
	return step
}

// Changes is what the older ports can tell of the operation: for each version that it takes,
// the gold and the open. Each has the balances, the cards and the nonce as of its own step,
// and the rest of the player as of the end.
func (o *Operation) Changes() []*PlayerChange {
	changes := make([]*PlayerChange, o.VersionAfter()-o.Version)
	player, seeds := o.Player, o.Seeds
	for i := len(changes) - 1; i >= 0; i-- {
		changes[i] = &PlayerChange{UserID: o.UserID, Version: o.Version + int64(i), At: o.At, Player: player, Seeds: seeds}
		if i > 0 {
			player, seeds = o.Steps[i].undo(player, seeds)
		}
	}
	changes[0].Revealed = o.Revealed
	changes[0].SeedsRenewed = o.SeedsRenewed
	for i, step := range o.Steps {
		changes[i].Entries = step.Entries()
		changes[i].Open = step.Open
	}
	return changes
}

// undo takes the step out of the state that it led to, which it leaves as it is.
func (s Step) undo(player domain.Player, seeds domain.Seeds) (domain.Player, domain.Seeds) {
	balances := player.Wallet.Balances()
	for _, posting := range s.Postings {
		balances = balances.Plus(domain.Amount(posting.Currency, -posting.Amount))
	}
	player.Wallet, _ = domain.WalletOf(balances) // A wallet has held these.
	player.Collection = player.Collection.Clone()
	for _, move := range s.Moves {
		player.Collection.Restore(move.CardID, player.Collection.Copies(move.CardID)-move.Delta)
	}
	if s.Open != nil {
		seeds.Nonce--
	}
	return player, seeds
}
