package ports

import (
	"bytes"
	"context"
	"errors"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
)

// This file converts between the first release's PlayerChange and an Operation.

var (
	errNotOnlyGold = errors.New("a PlayerChange cannot hold a new player or an open of a catalog that is not plain: commit an Operation")
	errCustomer    = errors.New("a PlayerChange cannot record paid currency or debts, and this player has made a purchase: commit an Operation")
	errUnrecorded  = errors.New("a PlayerChange cannot move a card without an open, or a currency other than gold: commit an Operation")
)

type playerOperations interface {
	PlayerStore
	OperationStore
}

// SaveAsOperation is [PlayerStore.SavePlayer] for a store that has the newer port. It refuses a
// change whose Player has gained or lost something that no ledger would show.
func SaveAsOperation(ctx context.Context, store playerOperations, change *PlayerChange) error {
	if change.Version == 0 {
		// No player has this version, and Commit would create one.
		return ErrStale
	}
	operation, err := change.Operation()
	if err != nil {
		return err
	}
	// An open is spared this second read, which keeps it fast through a wrapper that hides Commit.
	if change.Open == nil {
		err = requireOnlyGoldMoved(ctx, store, change)
		if err != nil {
			return err
		}
	}
	return store.Commit(ctx, operation)
}

func requireOnlyGoldMoved(ctx context.Context, store PlayerStore, change *PlayerChange) error {
	after := &change.Player
	before, err := store.LoadPlayer(ctx, change.UserID, after.Collection.Catalog(), "")
	if errors.Is(err, account.ErrUserNotFound) || (err == nil && before.Version != change.Version) {
		return ErrStale
	}
	if err != nil {
		return err
	}
	withNewGold, _ := before.Player.Wallet.Move(after.Wallet.Balance() - before.Player.Wallet.Balance())
	if withNewGold != after.Wallet || !sameCards(before.Player.Collection, after.Collection) {
		return errUnrecorded
	}
	return nil
}

func sameCards(a, b domain.Collection) bool {
	_, ownedInA := a.Pack()
	_, ownedInB := b.Pack()
	return bytes.Equal(ownedInA, ownedInB) && bytes.Equal(a.PackCopies(), b.PackCopies())
}

// Operation describes the same change as an operation.
func (c *PlayerChange) Operation() (*Operation, error) {
	if c.Player.Standing.Customer {
		return nil, errCustomer
	}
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
