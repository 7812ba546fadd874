package memory

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// chestStore implements [ports.ChestStore] and all of its optional ports.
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

	purchases       []ports.StoredPurchase
	purchaseNumbers map[string]int64
	mail            []storedMail
	lastUserID      int64
	events          []*waitingEvent
	droppedEvents   int64
}

// NewChests returns an empty chest game in db.
func NewChests(db *DB) ports.ChestStore {
	return &chestStore{
		DB: db, players: map[int64]*player{}, openOwners: map[string]int64{}, totals: ports.Tallies{},
		catalogs: map[string]publishedCatalog{}, cards: map[string]domain.Card{}, purchaseNumbers: map[string]int64{},
	}
}

type player struct {
	playerState
	// balances has the currencies other than gold. Like cards, it changes only by adding up steps.
	balances map[string]int64
	cards    map[string]heldCard
	receipts map[string]ports.Receipt
	// otherKeys are those of the receipts that answer no open.
	otherKeys []string
	ledger    []ports.StoredPosting
	// ledgerOf has the positions in ledger of each currency's postings.
	ledgerOf map[string][]int
	opens    []open
	moves    []ports.StoredMoves
	revealed []ports.StoredSeed

	paidLedger []paidEntry
	claims     map[int64]mailClaim
}

// playerState is the part of a player that a commit replaces.
type playerState struct {
	version    int64
	gold       int64
	counters   []domain.Counter
	limits     []domain.LimitUse
	movedCards bool
	standing   domain.Standing
	nextDaily  time.Time
	packed     packedCards
	repacked   *repacked
	seeds      domain.Seeds
	seedEra    int
	suspended  bool
	erased     bool
}

type heldCard struct {
	copies     int
	obtainedAt time.Time
}

type open struct {
	id, key   string
	version   int64
	spentGold int64
	// spent and credited have the currencies other than gold.
	spent, credited domain.Amounts
	slots           []domain.Slot
}

// LoadPlayer implements [ports.PlayerStore].
func (c *chestStore) LoadPlayer(ctx context.Context, userID int64, catalog *domain.Catalog, key string) (*ports.PlayerRecord, error) {
	defer c.read(ctx)()
	p := c.players[userID]
	if p == nil {
		return nil, account.ErrUserNotFound
	}
	wallet, err := p.wallet()
	if err != nil {
		return nil, err
	}
	packed := p.packedFor(catalog)
	collection, err := catalog.UnpackWithCopies(packed.owned, packed.copies)
	if err != nil {
		return nil, err
	}
	return &ports.PlayerRecord{
		Version: p.version, Seeds: p.seeds, SeedsExposed: p.seedEra != c.seedEra, Suspended: p.suspended, Erased: p.erased,
		Player: domain.Player{
			Wallet: wallet, Collection: collection, Counters: slices.Clone(p.counters), NextDaily: p.nextDaily,
			Limits: slices.Clone(p.limits), MovedCards: p.movedCards, Standing: p.standing,
		},
		Receipt: findReceipt(p.receipts, key),
	}, nil
}

func (p *player) wallet() (domain.Wallet, error) {
	var others domain.Amounts
	if len(p.balances) > 0 {
		others = domain.AmountsOf(p.balances)
	}
	wallet, err := domain.WalletOf(others)
	if err != nil {
		return wallet, err
	}
	return wallet.Move(p.gold)
}

// packedCards is a collection in the layout of one card list.
type packedCards struct {
	layout        string
	owned, copies []byte
}

func pack(collection domain.Collection) packedCards {
	layout, owned := collection.Pack()
	return packedCards{layout: layout, owned: owned, copies: collection.PackCopies()}
}

// repacked is a saved collection, packed again for a later card list. Readers fill
// it in, so that only the first of them goes through all the cards while writers wait.
type repacked struct {
	mu sync.Mutex
	packedCards
}

func (p *player) packedFor(catalog *domain.Catalog) packedCards {
	if p.packed.layout == catalog.Layout() {
		return p.packed
	}
	again := p.repacked
	again.mu.Lock()
	defer again.mu.Unlock()
	if again.layout != catalog.Layout() {
		collection := catalog.NewCollection()
		for id, card := range p.cards {
			collection.Restore(id, card.copies)
		}
		again.packedCards = pack(collection)
	}
	return again.packedCards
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
		erased.receipts = map[string]ports.Receipt{}
		erased.seeds = domain.Seeds{Nonce: p.seeds.Nonce}
		erased.revealed = nil
		erased.standing.Region = domain.Region{}
		erased.claims = map[int64]mailClaim{}
		c.eraseMail(u, userID)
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
