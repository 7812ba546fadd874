package smugglers

import (
	"time"

	"github.com/baule-game/baule/domain/smuggling"
)

func (b *bot) claim() bool {
	for _, run := range b.player.Runs {
		if run.Claimable(b.now) {
			settlement, err := b.rules.Claim(&b.player, run.ID, b.now)
			b.did(settlement.Entry, err)
			if b.missions++; settlement.Outcome == smuggling.Failed {
				b.failures++
			}
			return true
		}
	}
	return false
}

func (b *bot) hasFreeSlot() bool { return len(b.player.Runs) < b.balance.Board.MaxActive }

// startMission takes the offer that pays best for the time that it fills a slot.
// Time past the end of the session is free.
func (b *bot) startMission() bool {
	if !b.hasFreeSlot() {
		return false
	}
	var best *smuggling.Mission
	bestRate := 0.0
	for _, offer := range b.rules.Offers(&b.player, &b.world, b.now) {
		busy := min(time.Duration(offer.Mission.DurationSeconds)*time.Second, b.sessionEnd.Sub(b.now)) + 3*ActionTime
		if rate := b.worth(offer) / busy.Seconds(); rate > bestRate {
			best, bestRate = &offer.Mission, rate
		}
	}
	if best == nil {
		return false
	}
	for _, item := range b.balance.Items {
		if quantity := best.Requires[item.ID]; quantity > 0 {
			b.buy(item.ID, quantity)
		}
	}
	_, err := b.rules.StartMission(&b.player, &b.world, best.ID, b.now, b.random)
	b.did(smuggling.Entry{}, err)
	return true
}

// worth is the mean gain from an offer, or 0 if the bot cannot take it.
func (b *bot) worth(offer smuggling.Offer) float64 {
	m := &offer.Mission
	if m.MinLevel > b.player.Level || len(m.Requires) > 0 && b.rules.Weight(m.Requires) > b.room() {
		return 0
	}
	cost, prize := int64(0), m.RewardMoney
	for id, quantity := range m.Requires {
		quote, ok := b.quote(b.city(), id, quantity)
		if cost += quote.BuyTotal; !ok || cost > b.player.Money {
			return 0
		}
	}
	for id, quantity := range m.Loot {
		quote, _ := b.quote(b.city(), id, quantity)
		prize += quote.SellTotal
	}
	fine := min(offer.Fine, b.player.Money-cost)
	return offer.Chance*float64(prize) - (1-offer.Chance)*float64(fine) - float64(cost)
}

// seekMissions leaves a spent board for the one that has had longest to fill up,
// for its fare.
func (b *bot) seekMissions() bool {
	if !b.hasFreeSlot() {
		return false
	}
	refill := time.Duration(b.balance.Board.MaxLifetimeSeconds) * time.Second
	var best smuggling.City
	bestScore := 0.0
	for _, city := range b.balance.Cities {
		away, fare := min(b.now.Sub(b.lastSeen[city.ID]), refill), b.rules.TravelCost(city)
		if score := away.Seconds() / float64(fare+1); away > refill/4 && fare <= b.player.Money/2 && score > bestScore {
			best, bestScore = city, score
		}
	}
	if bestScore > 0 {
		b.travel(best)
	}
	return bestScore > 0
}
