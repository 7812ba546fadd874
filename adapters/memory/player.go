package memory

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// chestStore implements [ports.ChestStore].
type chestStore struct {
	*DB
	players     map[int64]*player
	openOwners  map[string]int64
	lastEntryID int64
	totals      ports.Tallies
	seedEra     int

	catalogState ports.CatalogState
	catalogs     map[string]publishedCatalog
	cards        map[string]domain.Card
}

// NewChests returns an empty chest game in db.
func NewChests(db *DB) ports.ChestStore {
	return &chestStore{
		DB: db, players: map[int64]*player{}, openOwners: map[string]int64{}, totals: ports.Tallies{},
		catalogs: map[string]publishedCatalog{}, cards: map[string]domain.Card{},
	}
}

type player struct {
	playerState
	cards    map[string]time.Time
	receipts map[string]ports.Receipt
	// otherKeys are those of the receipts that answer no open.
	otherKeys []string
	ledger    []ports.Transaction
	opens     []open
	revealed  []ports.StoredSeed
}

type playerState struct {
	version   int64
	wallet    domain.Wallet
	counters  []domain.Counter
	nextDaily time.Time
	layout    string
	packed    []byte
	repacked  *repacked
	seeds     domain.Seeds
	seedEra   int
	suspended bool
	erased    bool
}

type open struct {
	id, key string
	version int64
	spent   int64
	slots   []domain.Slot
}

// CreatePlayer implements [ports.PlayerStore].
func (c *chestStore) CreatePlayer(ctx context.Context, change *ports.PlayerChange) error {
	return c.write(ctx, func(u *unit) error {
		if c.players[change.UserID] != nil {
			return fmt.Errorf("player %d exists", change.UserID)
		}
		put(u, c.players, change.UserID, &player{
			playerState: playerState{seeds: change.Seeds, seedEra: c.seedEra},
			cards:       map[string]time.Time{}, receipts: map[string]ports.Receipt{},
		})
		return c.save(u, change)
	})
}

// LoadPlayer implements [ports.PlayerStore].
func (c *chestStore) LoadPlayer(ctx context.Context, userID int64, catalog *domain.Catalog, key string) (_ *ports.PlayerRecord, err error) {
	defer c.read(ctx)()
	p := c.players[userID]
	if p == nil {
		return nil, account.ErrUserNotFound
	}
	record := &ports.PlayerRecord{
		Version: p.version, Seeds: p.seeds, SeedsExposed: p.seedEra != c.seedEra, Suspended: p.suspended, Erased: p.erased,
		Player:  domain.Player{Wallet: p.wallet, Counters: slices.Clone(p.counters), NextDaily: p.nextDaily},
		Receipt: findReceipt(p.receipts, key),
	}
	record.Player.Collection, err = catalog.Unpack(p.packedFor(catalog))
	return record, err
}

// repacked is a saved collection, packed again for a later card list. Readers fill
// it in, so that only the first of them goes through all the cards while writers wait.
type repacked struct {
	mu     sync.Mutex
	layout string
	packed []byte
}

func (p *player) packedFor(catalog *domain.Catalog) []byte {
	if p.layout == catalog.Layout() {
		return p.packed
	}
	again := p.repacked
	again.mu.Lock()
	defer again.mu.Unlock()
	if again.layout != catalog.Layout() {
		again.layout, again.packed = catalog.NewCollection(slices.Collect(maps.Keys(p.cards))...).Pack()
	}
	return again.packed
}

// SavePlayer implements [ports.PlayerStore].
func (c *chestStore) SavePlayer(ctx context.Context, change *ports.PlayerChange) error {
	return c.write(ctx, func(u *unit) error { return c.save(u, change) })
}

func (c *chestStore) save(u *unit, change *ports.PlayerChange) error {
	p := c.players[change.UserID]
	if p == nil || p.version != change.Version {
		return ports.ErrStale
	}
	state := p.playerState
	state.version++
	state.wallet, state.counters, state.nextDaily = change.Player.Wallet, slices.Clone(change.Player.Counters), change.Player.NextDaily
	state.layout, state.packed = change.Player.Collection.Pack()
	state.repacked = &repacked{}
	state.seeds.Nonce = change.Seeds.Nonce
	if change.Revealed != nil {
		if state.seeds = change.Seeds; change.SeedsRenewed {
			state.seedEra = c.seedEra
		}
		push(u, &p.revealed, ports.StoredSeed{Version: state.version, Seed: *change.Revealed, RevealedAt: change.At})
	}
	set(u, &p.playerState, state)

	openID := ""
	if change.Open != nil {
		if err := c.saveOpen(u, p, change); err != nil {
			return err
		}
		openID = change.Open.ID
	}
	for _, entry := range change.Entries {
		c.lastEntryID++
		push(u, &p.ledger, ports.Transaction{ID: c.lastEntryID, Entry: entry, OpenID: openID, CreatedAt: change.At})
	}
	tallies := ports.Tallies{}
	change.Tally(tallies)
	for key, amount := range tallies {
		put(u, c.totals, key, c.totals[key]+amount)
	}
	return nil
}

func (c *chestStore) saveOpen(u *unit, p *player, change *ports.PlayerChange) error {
	record := change.Open
	if _, used := p.receipts[record.Receipt.Key]; used {
		return fmt.Errorf("player %d has used this key", change.UserID)
	}
	for _, slot := range record.Slots {
		if slot.Card == nil {
			continue
		}
		if _, owned := p.cards[slot.Card.ID]; owned {
			return fmt.Errorf("player %d already owns card %q", change.UserID, slot.Card.ID)
		}
		put(u, p.cards, slot.Card.ID, change.At)
	}
	put(u, p.receipts, record.Receipt.Key, cloneReceipt(record.Receipt))
	put(u, c.openOwners, record.ID, change.UserID)
	push(u, &p.opens, open{record.ID, record.Receipt.Key, p.version, record.SpentGold, slices.Clone(record.Slots)})
	return nil
}

// SuspendPlayer implements [ports.PlayerStore].
func (c *chestStore) SuspendPlayer(ctx context.Context, userID int64, suspended bool) error {
	return c.write(ctx, func(u *unit) error {
		if p := c.players[userID]; p != nil {
			set(u, &p.suspended, suspended)
			set(u, &p.version, p.version+1)
		}
		return nil
	})
}

// ErasePlayer implements [ports.PlayerStore].
func (c *chestStore) ErasePlayer(ctx context.Context, userID int64) error {
	return c.write(ctx, func(u *unit) error {
		p := c.players[userID]
		if p == nil {
			return nil
		}
		erased := *p
		erased.erased = true
		erased.otherKeys = nil
		erased.seeds, erased.revealed, erased.receipts = domain.Seeds{Nonce: p.seeds.Nonce}, nil, map[string]ports.Receipt{}
		erased.opens = slices.Clone(p.opens)
		for i := range erased.opens {
			erased.opens[i].key = ""
		}
		put(u, c.players, userID, &erased)
		return nil
	})
}

// ExposeSeeds implements [ports.PlayerStore].
func (c *chestStore) ExposeSeeds(ctx context.Context) error {
	return c.write(ctx, func(u *unit) error {
		set(u, &c.seedEra, c.seedEra+1)
		return nil
	})
}
