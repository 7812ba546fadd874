package memory

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// CreatePlayer implements [ports.PlayerStore].
func (c *chestStore) CreatePlayer(ctx context.Context, change *ports.PlayerChange) error {
	operation, err := change.Operation()
	if err != nil {
		return err
	}
	operation.Version = 0
	return c.Commit(ctx, operation)
}

// SavePlayer implements [ports.PlayerStore].
func (c *chestStore) SavePlayer(ctx context.Context, change *ports.PlayerChange) error {
	return ports.SaveAsOperation(ctx, c, change)
}

// Commit implements [ports.OperationStore].
func (c *chestStore) Commit(ctx context.Context, operation *ports.Operation) error {
	return c.write(ctx, func(u *unit) error {
		p, err := c.playerToChange(u, operation)
		if err != nil {
			return err
		}
		c.replaceState(u, p, operation)
		for i, step := range operation.Steps {
			err = c.addStep(u, p, placedStep{step, operation.UserID, operation.Version + 1 + int64(i), operation.At})
			if err != nil {
				return fmt.Errorf("player %d: %w", operation.UserID, err)
			}
		}
		tallies := ports.Tallies{}
		operation.Tally(tallies)
		for key, amount := range tallies {
			put(u, c.totals, key, c.totals[key]+amount)
		}
		for _, event := range operation.Events {
			push(u, &c.events, &waitingEvent{Event: event})
		}
		if operation.Receipt == nil {
			return nil
		}
		return p.addReceipt(u, *operation.Receipt)
	})
}

// playerToChange finds the player at the operation's version, or creates one for version 0.
func (c *chestStore) playerToChange(u *unit, operation *ports.Operation) (*player, error) {
	p := c.players[operation.UserID]
	switch {
	case p == nil && operation.Version == 0:
		p = &player{
			playerState: playerState{seeds: operation.Seeds, seedEra: c.seedEra},
			balances:    map[string]int64{}, cards: map[string]heldCard{},
			receipts: map[string]ports.Receipt{}, ledgerOf: map[string][]int{}, claims: map[int64]mailClaim{},
		}
		put(u, c.players, operation.UserID, p)
		set(u, &c.lastUserID, max(c.lastUserID, operation.UserID))
	case operation.Version == 0:
		return nil, fmt.Errorf("player %d exists", operation.UserID)
	case p == nil || p.version != operation.Version:
		return nil, ports.ErrStale
	}
	return p, nil
}

func (c *chestStore) replaceState(u *unit, p *player, operation *ports.Operation) {
	after := &operation.Player
	state := p.playerState
	state.version = operation.VersionAfter()
	state.gold = after.Wallet.Balance()
	state.counters = slices.Clone(after.Counters)
	state.limits = slices.Clone(after.Limits)
	state.movedCards = after.MovedCards
	state.standing = after.Standing
	state.nextDaily = after.NextDaily
	state.packed = pack(after.Collection)
	state.repacked = &repacked{}
	state.seeds.Nonce = operation.Seeds.Nonce
	if operation.Revealed != nil {
		state.seeds = operation.Seeds
		if operation.SeedsRenewed {
			state.seedEra = c.seedEra
		}
		push(u, &p.revealed, ports.StoredSeed{Version: operation.Version + 1, Seed: *operation.Revealed, RevealedAt: operation.At})
	}
	set(u, &p.playerState, state)
}

// placedStep is a step with its place in a player's history.
type placedStep struct {
	ports.Step
	userID, version int64
	at              time.Time
}

func (c *chestStore) addStep(u *unit, p *player, step placedStep) error {
	openID := ""
	if step.Open != nil {
		openID = step.Open.ID
		err := c.addOpen(u, p, step)
		if err != nil {
			return err
		}
	} else if len(step.Moves) > 0 {
		moves := slices.Clone(step.Moves)
		slices.SortFunc(moves, func(a, b domain.CardMove) int { return cmp.Compare(a.CardID, b.CardID) })
		push(u, &p.moves, ports.StoredMoves{Version: step.version, Reason: step.Reason, Moves: moves, CreatedAt: step.at})
	}
	for _, move := range step.Moves {
		err := p.moveCard(u, move, step.at)
		if err != nil {
			return err
		}
	}
	if !step.Paid.IsZero() || !step.Debts.IsZero() {
		push(u, &p.paidLedger, paidEntry{step.Paid, step.Debts, step.at})
	}
	for _, posting := range step.Postings {
		c.lastEntryID++
		place := ports.LedgerPlace{Version: step.version, ID: c.lastEntryID}
		err := p.post(u, ports.StoredPosting{Place: place, Posting: posting, OpenID: openID, CreatedAt: step.at})
		if err != nil {
			return err
		}
	}
	return nil
}

// addOpen comes before the step's moves.
func (c *chestStore) addOpen(u *unit, p *player, step placedStep) error {
	record := step.Open
	if p.hasKey(record.Receipt.Key) {
		return fmt.Errorf("the key %q has been used", record.Receipt.Key)
	}
	for i, slot := range record.Slots {
		if slot.Card == nil || slot.Copy {
			continue
		}
		isSameCard := func(earlier domain.Slot) bool { return earlier.Card != nil && earlier.Card.ID == slot.Card.ID }
		if p.cards[slot.Card.ID].copies > 0 || slices.ContainsFunc(record.Slots[:i], isSameCard) {
			return fmt.Errorf("the card %q is not new", slot.Card.ID)
		}
	}
	put(u, p.receipts, record.Receipt.Key, cloneReceipt(record.Receipt))
	put(u, c.openOwners, record.ID, step.userID)
	push(u, &p.opens, open{
		id: record.ID, key: record.Receipt.Key, version: step.version, slots: slices.Clone(record.Slots),
		spentGold: record.SpentGold, spent: withoutGold(step.Spent()), credited: withoutGold(step.Credited()),
	})
	return nil
}

func withoutGold(amounts domain.Amounts) domain.Amounts {
	return amounts.Plus(domain.Amount(domain.Gold, -amounts.Get(domain.Gold)))
}

func (p *player) moveCard(u *unit, move domain.CardMove, at time.Time) error {
	card, isHeld := p.cards[move.CardID]
	if !isHeld {
		card.obtainedAt = at
	}
	card.copies += move.Delta
	switch {
	case card.copies < 0 || card.copies > domain.MaxCopies:
		return fmt.Errorf("there would be %d of the card %q", card.copies, move.CardID)
	case card.copies == 0:
		remove(u, p.cards, move.CardID)
	default:
		put(u, p.cards, move.CardID, card)
	}
	return nil
}

func (p *player) post(u *unit, stored ports.StoredPosting) error {
	currency := stored.Posting.Currency
	if currency != domain.Gold {
		balance := p.balances[currency] + stored.Posting.Amount
		if balance < 0 || balance > domain.MaxBalance {
			return fmt.Errorf("there would be %d of the currency %q", balance, currency)
		}
		put(u, p.balances, currency, balance)
	}
	put(u, p.ledgerOf, currency, append(p.ledgerOf[currency], len(p.ledger)))
	push(u, &p.ledger, stored)
	return nil
}
