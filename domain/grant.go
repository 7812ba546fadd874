package domain

import (
	"cmp"
	"regexp"

	"github.com/baule-game/baule/domain/fault"
)

var reasonPattern = regexp.MustCompile(`^[A-Z][A-Z0-9_]{0,63}$`)

// AdjustGold grants gold on the studio's behalf, or takes it if amount is negative.
func (p *Player) AdjustGold(amount int64) (Change, error) {
	if amount == 0 || amount < -MaxAmount || amount > MaxAmount {
		return Change{}, fault.InvalidField("amount", "must be a whole number from -%[1]d to %[1]d, and not 0", int64(MaxAmount))
	}
	return p.Grant(Bundle{Currencies: Amount(Gold, amount)}, "")
}

// Adjust is [Player.AdjustGold] for a player who has made no purchase.
func (p *Player) Adjust(amount int64) (Entry, error) { return firstEntry(p.AdjustGold(amount)) }

// Grant gives currencies and cards on the studio's behalf, and takes those with a negative
// number. Income past a cap is dropped, and a copy that the player has no room for converts.
// reason is the studio's own word, or empty for [AdminGrant] and [AdminTake].
func (p *Player) Grant(gift Bundle, reason Reason) (Change, error) {
	err := checkGrant(gift, reason)
	if err != nil {
		return Change{}, err
	}
	return p.grant(gift, reason)
}

func (p *Player) grant(gift Bundle, reason Reason) (Change, error) {
	draft := p.draft(cmp.Or(reason, AdminTake))
	for currency, amount := range gift.Currencies.All() {
		err := draft.grantCurrency(currency, amount, reason)
		if err != nil {
			return Change{}, err
		}
	}
	for cardID, copies := range gift.Cards.All() {
		err := draft.grantCard(cardID, copies, reason)
		if err != nil {
			return Change{}, err
		}
	}
	return draft.commit(), nil
}

func checkGrant(gift Bundle, reason Reason) error {
	switch {
	case gift == Bundle{}:
		return fault.InvalidField("currencies or cards", "must name something to give or take")
	case gift.Cards.Len() > MaxBundleCards:
		return fault.InvalidField("cards", "must name at most %d cards", MaxBundleCards)
	case reason != "" && !reasonPattern.MatchString(string(reason)):
		return fault.InvalidField("reason", "must be a word such as QUEST: up to 64 capitals, digits and _, starting with a capital")
	case reason.OfPlay() || reason == AdminGrant || reason == AdminTake:
		return fault.InvalidField("reason", "%s is the game's own: choose another word", reason)
	}
	return nil
}

func (d *draft) grantCurrency(currency string, amount int64, reason Reason) error {
	held := d.wallet.Of(currency)
	// A currency that has left the catalog can still be taken.
	known := currency == Gold || d.player.Collection.catalog.HasCurrency(currency) || (amount < 0 && held > 0)
	switch {
	case !known:
		return fault.InvalidField("currencies", "has %.70q, which is no currency of the catalog", currency)
	case amount == 0 || amount < -MaxAmount || amount > MaxAmount:
		return fault.InvalidField("currencies", "must have whole numbers from -%[1]d to %[1]d, and not 0", int64(MaxAmount))
	case amount > 0:
		return d.earnOne(currency, amount, cmp.Or(reason, AdminGrant))
	case -amount <= held:
		return d.post(currency, amount, cmp.Or(reason, AdminTake))
	case currency == Gold:
		return fault.New(fault.Conflict, "INSUFFICIENT_GOLD", "the player has less gold than that")
	default:
		return fault.New(fault.Conflict, "INSUFFICIENT_FUNDS", "").Saying("the player has only %d %s", held, currency)
	}
}

func (d *draft) grantCard(cardID string, copies int64, reason Reason) error {
	collection := &d.player.Collection
	position, known := collection.catalog.positions[cardID]
	switch {
	case !known:
		return fault.InvalidField("cards", "has %.70q, which is no card of the catalog", cardID)
	case copies == 0 || copies < -MaxCopies || copies > MaxCopies:
		return fault.InvalidField("cards", "must have whole numbers from -%[1]d to %[1]d, and not 0", MaxCopies)
	case copies < 0:
		return d.moveCard(position, int(copies))
	}
	d.Reason = cmp.Or(reason, AdminGrant)
	return d.keepOrConvert(position, int(copies))
}

// keepOrConvert takes in the copies for which there is room, and converts the rest.
func (d *draft) keepOrConvert(position, copies int) error {
	collection := &d.player.Collection
	kept := min(copies, collection.roomAt(position))
	err := d.moveCard(position, kept)
	if err != nil {
		return err
	}
	refund := collection.catalog.refunds[collection.catalog.cards[position].rarity]
	return d.earn(refund, copies-kept, DuplicateConvert)
}
