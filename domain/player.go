package domain

import (
	"maps"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// Refusals of the daily gold.
var (
	ErrDailyClaimed = fault.New(fault.Conflict, "DAILY_ALREADY_CLAIMED", "today's gold has been claimed")
	ErrNoDailyGold  = fault.New(fault.Conflict, "NO_DAILY_GOLD", "this catalog has no daily gold")
)

// Player is everything about one player that the rules depend on. Its size follows
// the catalogs, and not the number of actions. An action that is refused leaves it as it was.
type Player struct {
	Wallet     Wallet
	Collection Collection
	Counters   []Counter
	// NextDaily is when the daily gold can next be claimed; zero if it never was.
	NextDaily time.Time
	Limits    []LimitUse
	// MovedCards reports that a card has come or gone outside an open.
	MovedCards bool
	Standing   Standing
}

// Enrol returns a player with the starting balances and no cards, and the change that pays them.
func (c *Catalog) Enrol() (Player, Change) {
	player := Player{Collection: c.NewCollection()}
	draft := player.draft(RegisterBonus)
	// The check keeps these far below what a wallet can hold.
	_ = draft.post(Gold, c.spec.GoldInitial, RegisterBonus)
	for _, currency := range c.spec.Currencies {
		_ = draft.post(currency.ID, currency.Initial, RegisterBonus)
	}
	change := draft.commit()
	return player, change
}

// NewPlayer is [Catalog.Enrol] for a catalog whose only currency is gold.
func (c *Catalog) NewPlayer() (Player, []Entry) {
	player, change := c.Enrol()
	return player, change.Entries()
}

// Clone returns an independent copy.
func (p *Player) Clone() Player {
	clone := *p
	clone.Collection = p.Collection.Clone()
	clone.Counters = slices.Clone(p.Counters)
	clone.Limits = slices.Clone(p.Limits)
	return clone
}

// Balances has gold, each currency of the catalog, and any other that the wallet still holds.
func (c *Catalog) Balances(wallet Wallet) Amounts {
	balances := map[string]int64{Gold: 0}
	for _, currency := range c.spec.Currencies {
		balances[currency.ID] = 0
	}
	maps.Insert(balances, wallet.Balances().All())
	return AmountsOf(balances)
}

// Balances is [Catalog.Balances] of the player's wallet.
func (p *Player) Balances() Amounts { return p.Collection.catalog.Balances(p.Wallet) }

// IsPlain reports that the player has nothing that the first release does not know.
func (p *Player) IsPlain() bool {
	if slices.ContainsFunc(p.Counters, func(counter Counter) bool { return !counter.isPlain() }) {
		return false
	}
	return p.Wallet.others.IsZero() && len(p.Limits) == 0 && !p.MovedCards && !p.Collection.hasCopies() && !p.Standing.Customer
}

// CollectDaily credits the catalog's daily gold, once each UTC day.
func (p *Player) CollectDaily(catalog *Catalog, now time.Time) (Change, error) {
	if catalog.spec.DailyGold == 0 {
		return Change{}, ErrNoDailyGold
	}
	if now.Before(p.NextDaily) {
		return Change{}, ErrDailyClaimed
	}
	draft := p.draft(DailyReward)
	err := draft.post(Gold, catalog.spec.DailyGold, DailyReward)
	if err != nil {
		return Change{}, err
	}
	_, p.NextDaily = Day.around(now)
	return draft.commit(), nil
}

// ClaimDaily is [Player.CollectDaily] for a player who has made no purchase.
func (p *Player) ClaimDaily(catalog *Catalog, now time.Time) (Entry, error) {
	return firstEntry(p.CollectDaily(catalog, now))
}

func firstEntry(change Change, err error) (Entry, error) {
	if err != nil {
		return Entry{}, err
	}
	return change.Entries()[0], nil
}
