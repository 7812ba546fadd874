package chests

import (
	"context"
	"slices"
	"time"

	"github.com/baule-game/baule/domain"
)

// firstDay begins a week and a month, as limits count them.
var firstDay = time.Date(2024, time.January, 1, 0, 0, 0, 0, time.UTC)

// living is what players live on, day by day.
type living struct {
	currencies []string
	purse      domain.Wallet
	// currency and price are the chest's.
	currency string
	price    int64
	limited  bool
	// gifts are the free offers, and exchanges those that give the chest's currency for another.
	gifts, exchanges []domain.Offer
}

func newLiving(s Subject, o Options) living {
	l := living{currencies: s.currencies(), limited: s.Chest.Spec().Limit != domain.Limit{}}
	l.currency, l.price = s.price()
	newcomer, _ := s.Catalog.Enrol()
	l.purse, _ = newcomer.Wallet.Move(o.startingGold(s) - newcomer.Wallet.Balance())
	for _, offer := range s.Catalog.Offers() {
		switch {
		case !offer.AvailableFrom.IsZero() || !offer.AvailableUntil.IsZero():
			// A run has no dates.
		case offer.IsForMoney():
			// Its players pay no money.
		case offer.Cost.IsZero():
			l.gifts = append(l.gifts, offer)
		case l.price > 0 && offer.Gives.Currencies.Get(l.currency) > 0 && offer.Cost.Get(l.currency) == 0:
			l.exchanges = append(l.exchanges, offer)
		}
	}
	return l
}

func (o Options) startingGold(s Subject) int64 {
	if o.Gold != nil {
		return *o.Gold
	}
	return s.Catalog.GoldInitial()
}

// currencies has the id of each, gold first.
func (s Subject) currencies() []string {
	ids := []string{domain.Gold}
	for _, currency := range s.Catalog.Currencies() {
		ids = append(ids, currency.ID)
	}
	return ids
}

// today is the day that a player is living, and where to note it.
type today struct {
	at    time.Time
	sums  *daySums
	flows []Flow
}

// live collects the income each day, and opens while the money and the limit allow.
func (p *player) live(ctx context.Context) error {
	p.state.Wallet = p.living.purse
	for c, currency := range p.living.currencies {
		p.tally.flows[c].Granted += float64(p.state.Wallet.Of(currency))
	}
	wentBroke := false
	for i := range p.tally.days {
		day := today{firstDay.Add(time.Duration(i) * 24 * time.Hour), &p.tally.days[i], p.tally.flowsOn(i)}
		before := p.finish.opens
		err := p.collect(ctx, day)
		if err != nil {
			return err
		}
		broke, err := p.spend(ctx, day)
		if err != nil {
			return err
		}
		if broke && p.finish.opens == before {
			day.sums.idle++
		}
		if broke && !wentBroke {
			wentBroke = true
			p.tally.broke++
			p.tally.opensBeforeBroke += float64(p.finish.opens)
		}
		p.closeDay(day)
	}
	return nil
}

func (p *player) collect(ctx context.Context, day today) error {
	if p.Catalog.DailyGold() > 0 {
		entry, err := p.state.ClaimDaily(p.Catalog, day.at)
		if err != nil {
			return err
		}
		day.flows[0].Granted += float64(entry.Amount)
	}
	for _, gift := range p.living.gifts {
		for p.buy(gift, day) {
			if err := p.pause(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// spend opens until the player is done, at the limit or broke.
func (p *player) spend(ctx context.Context, day today) (broke bool, err error) {
	for !p.isDone() && err == nil {
		switch {
		case p.living.limited && p.Chest.LimitFor(&p.state, day.at).Left == 0:
			return false, nil
		case p.state.Wallet.Of(p.living.currency) >= p.living.price:
			err = p.openOn(ctx, day)
		case slices.ContainsFunc(p.living.exchanges, func(exchange domain.Offer) bool { return p.buy(exchange, day) }):
			err = p.pause(ctx)
		default:
			return true, nil
		}
	}
	return false, err
}

func (p *player) openOn(ctx context.Context, day today) (err error) {
	if p.living.limited {
		err = p.openWithinLimit(ctx, day)
	} else {
		err = p.open(ctx, true)
	}
	if err != nil {
		return err
	}
	day.sums.opens++
	p.note(p.opening.Change, day)
	return nil
}

func (p *player) openWithinLimit(ctx context.Context, day today) error {
	order := domain.Order{Count: 1, Expected: new(p.Chest.Price()), At: day.at}
	openings, err := p.state.OpenChests(p.Chest, order, func() domain.Source { return p.source })
	if err != nil {
		return err
	}
	p.opening = *openings[0]
	p.count(true)
	return p.pause(ctx)
}

// buy reports whether the rules let the player buy one.
func (p *player) buy(offer domain.Offer, day today) bool {
	// Asking first saves wording a refusal for each player and day.
	if limit := offer.LimitFor(&p.state, day.at); limit != nil && limit.Left == 0 {
		return false
	}
	change, err := p.state.Buy(offer.ID, domain.Order{Count: 1, At: day.at})
	if err != nil {
		return false
	}
	p.note(change, day)
	if len(change.Moves) > 0 {
		p.missing = len(p.Chest.Missing(p.state.Collection))
	}
	for _, move := range change.Moves {
		if p.Want != nil && p.Want.Card == move.CardID {
			p.wanted -= move.Delta
		}
	}
	return true
}

func (p *player) note(change domain.Change, day today) {
	for i := range change.Postings {
		posting := &change.Postings[i]
		flow := &day.flows[slices.Index(p.living.currencies, posting.Currency)]
		switch amount := float64(posting.Amount); {
		case amount < 0:
			flow.Spent -= amount
		case posting.Reason == domain.OfferBuy:
			flow.Granted += amount
		default:
			flow.Refunded += amount
		}
	}
}

func (p *player) closeDay(day today) {
	day.sums.owned += float64(p.cards - p.missing)
	for c, currency := range p.living.currencies {
		day.flows[c].Balance += float64(p.state.Wallet.Of(currency))
	}
	if p.isDone() {
		day.sums.finished++
	}
}
