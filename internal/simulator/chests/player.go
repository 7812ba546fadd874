package chests

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/baule-game/baule/domain"
)

// player plays one life after another, reusing its memory. It decides when to
// open; all that an open does is up to the domain.
type player struct {
	Subject
	options  Options
	rarities []string
	cards    int
	// bottomless pays for any one open.
	bottomless domain.Wallet
	bonusGold  int64
	living     living

	random  rand.PCG
	source  domain.Source
	state   domain.Player
	opening domain.Opening
	// missing counts cards, and wanted the draws that a [Want] still lacks.
	missing, wanted int
	finish          finish
	tally           tally
	// steps only paces the looks at the context.
	steps uint
}

// finish is what it took one player to own every card, or to get what they want.
type finish struct {
	opens      int
	netGold    float64
	lastRarity int
}

func newPlayer(s Subject, o Options) *player {
	p := &player{Subject: s, options: o}
	p.source = rand.New(&p.random)
	if o.tamper != nil {
		p.source = o.tamper(p.source)
	}
	for _, drop := range s.Chest.Drops() {
		p.rarities, p.cards = append(p.rarities, drop.Rarity.ID), p.cards+drop.Cards
	}
	p.living = newLiving(s, o)
	p.tally = newTally(o.Days, len(p.living.currencies))
	// Spare room keeps what each open writes off the cache lines of other cores.
	p.opening.Slots, p.state.Counters = make([]domain.Slot, 0, 2*domain.MaxSlots), make([]domain.Counter, 0, 2*domain.MaxRarities)
	p.opening.Change.Postings = make([]domain.Posting, 0, 2*domain.MaxSlots)
	p.opening.Change.Moves = make([]domain.CardMove, 0, 2*domain.MaxSlots)
	p.bottomless, _ = domain.WalletOf(s.Chest.Price())
	p.bonusGold = s.Chest.Spec().Bonus.Get(domain.Gold)
	return p
}

func (p *player) playBatch(ctx context.Context, b *batch) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	p.tally.clear()
	b.finishes = b.finishes[:0]
	for number := b.first; number < b.first+b.count; number++ {
		if err := p.play(ctx, uint64(number)); err != nil {
			return err
		}
		b.finishes = append(b.finishes, p.finish)
	}
	b.tally.copyOf(&p.tally)
	return nil
}

// play lives one life. A player has the same luck whatever gold they have, so
// one who is unfinished after the last day goes on for free: the figures of
// completion then cover everybody, not only the lucky.
func (p *player) play(ctx context.Context, number uint64) error {
	p.random.Seed(scramble(p.options.Seed), scramble(scramble(p.options.Seed)+number))
	p.state = domain.Player{Collection: p.Catalog.NewCollection(), Counters: p.state.Counters[:0]}
	p.missing = p.cards
	for owned := int(math.Ceil(p.options.Owned*float64(p.cards) - 1e-9)); p.cards-p.missing < owned; {
		p.state.Wallet = p.bottomless
		if err := p.open(ctx, false); err != nil {
			return err
		}
	}
	p.finish = finish{lastRarity: -1}
	if p.Want != nil {
		p.wanted = p.Want.Copies
	}
	if p.options.Days > 0 {
		if err := p.live(ctx); err != nil || p.options.economyOnly {
			return err
		}
	}
	for !p.isDone() {
		p.state.Wallet = p.bottomless
		if err := p.open(ctx, true); err != nil {
			return err
		}
	}
	return nil
}

func (p *player) isDone() bool {
	if p.Want != nil {
		return p.wanted <= 0
	}
	return p.missing == 0
}

// pause looks at the context once in a while.
func (p *player) pause(ctx context.Context) error {
	p.steps++
	if p.steps%4096 != 0 {
		return nil
	}
	return ctx.Err()
}

// open takes no notice of the chest's limit.
func (p *player) open(ctx context.Context, onRecord bool) error {
	if err := p.pause(ctx); err != nil {
		return err
	}
	if err := p.Chest.OpenInto(&p.opening, &p.state, p.source); err != nil {
		return err
	}
	p.state.Apply(&p.opening)
	p.count(onRecord)
	return nil
}

// count notes what the last open gave.
func (p *player) count(onRecord bool) {
	for i := range p.opening.Slots {
		slot, r := &p.opening.Slots[i], 0
		for p.rarities[r] != slot.Rarity {
			r++
		}
		if onRecord {
			p.tally.slots[r]++
		}
		if slot.Card != nil && !slot.Copy {
			p.missing, p.finish.lastRarity = p.missing-1, r
		}
		if p.Want != nil && p.Want.isMetBy(slot) {
			p.wanted--
		}
	}
	p.finish.opens++
	p.finish.netGold += float64(p.opening.SpentGold - p.opening.ConvertedGold - p.bonusGold)
}

// scramble is SplitMix64: neighbouring numbers give unrelated seeds.
func scramble(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
