package domain

import (
	"errors"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// Refusals of the daily gold and of adjustments.
var (
	ErrDailyClaimed = fault.New(fault.Conflict, "DAILY_ALREADY_CLAIMED", "today's gold has been claimed")
	ErrNoDailyGold  = fault.New(fault.Conflict, "NO_DAILY_GOLD", "this catalog has no daily gold")
	errTakeTooMuch  = fault.New(fault.Conflict, "INSUFFICIENT_GOLD", "the player has less gold than that")
)

// Player is everything about one player that the rules depend on. Its size does
// not grow with the player's history.
type Player struct {
	Wallet     Wallet
	Collection Collection
	Counters   []Counter
	// NextDaily is when the daily gold can next be claimed; zero if it never was.
	NextDaily time.Time
}

// NewPlayer returns a player with the starting gold and no cards, and the
// ledger entries that pay that gold.
func (c *Catalog) NewPlayer() (Player, []Entry) {
	player := Player{Wallet: Wallet{c.spec.GoldInitial}, Collection: c.NewCollection()}
	return player, appendEntry(nil, c.spec.GoldInitial, RegisterBonus)
}

// Clone returns an independent copy.
func (p *Player) Clone() Player {
	return Player{p.Wallet, p.Collection.Clone(), slices.Clone(p.Counters), p.NextDaily}
}

// ClaimDaily credits the catalog's daily gold, once each UTC day.
func (p *Player) ClaimDaily(catalog *Catalog, now time.Time) (Entry, error) {
	if catalog.spec.DailyGold == 0 {
		return Entry{}, ErrNoDailyGold
	}
	if now.Before(p.NextDaily) {
		return Entry{}, ErrDailyClaimed
	}
	wallet, err := p.Wallet.Move(catalog.spec.DailyGold)
	if err != nil {
		return Entry{}, err
	}
	year, month, day := now.UTC().Date()
	p.Wallet, p.NextDaily = wallet, time.Date(year, month, day+1, 0, 0, 0, 0, time.UTC)
	return Entry{catalog.spec.DailyGold, DailyReward}, nil
}

// Adjust grants gold on the studio's behalf, or takes it if amount is negative.
func (p *Player) Adjust(amount int64) (Entry, error) {
	if amount == 0 || amount < -MaxAmount || amount > MaxAmount {
		return Entry{}, fault.InvalidField("amount", "must be a whole number from -%[1]d to %[1]d, and not 0", int64(MaxAmount))
	}
	wallet, err := p.Wallet.Move(amount)
	if errors.Is(err, ErrInsufficientGold) {
		return Entry{}, errTakeTooMuch
	} else if err != nil {
		return Entry{}, err
	}
	p.Wallet = wallet
	if amount < 0 {
		return Entry{amount, AdminTake}, nil
	}
	return Entry{amount, AdminGrant}, nil
}
