package ports

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
)

// ErrCatalogNotFound refuses a version that was never published.
var ErrCatalogNotFound = fault.New(fault.NotFound, "CATALOG_NOT_FOUND", "there is no such catalog version")

// ChestStore keeps the chest game.
type ChestStore interface {
	UnitOfWork
	PlayerStore
	HistoryStore
	CatalogStore
}

// PlayerStore loads and saves one player as a whole. An open is one LoadPlayer
// and one SavePlayer outside any unit, so a store may serve many waiting players
// with one statement, as long as each gets their own result.
type PlayerStore interface {
	// CreatePlayer stores a first change, whose Version is 0. The player's is then 1,
	// and each save adds 1.
	CreatePlayer(ctx context.Context, change *PlayerChange) error
	// LoadPlayer reads the player, and the receipt under key if key is not empty,
	// as of one instant. It refuses with account.ErrUserNotFound.
	LoadPlayer(ctx context.Context, userID int64, catalog *domain.Catalog, key string) (*PlayerRecord, error)
	// SavePlayer stores all of change durably and raises the version, or stores
	// nothing. It fails with [ErrStale] if the version is no longer change.Version,
	// and may do so while another write holds the player. It never stores a card or
	// a key that the player already has.
	SavePlayer(ctx context.Context, change *PlayerChange) error
	// SuspendPlayer sets or clears [PlayerRecord.Suspended], and raises the version.
	SuspendPlayer(ctx context.Context, userID int64, suspended bool) error
	// ErasePlayer removes what a suspended player wrote: receipts, with the answers that
	// [HistoryStore.Opens] lists, and seeds. The books stay.
	ErasePlayer(ctx context.Context, userID int64) error
	// ExposeSeeds sets [PlayerRecord.SeedsExposed] for every player.
	ExposeSeeds(ctx context.Context) error
}

// PlayerRecord is a loaded player. It is the caller's to change.
type PlayerRecord struct {
	Version int64
	Player  domain.Player
	Seeds   domain.Seeds
	// SeedsExposed reports that the seeds may be known, as after a restore from
	// backup. Saving a change with SeedsRenewed clears it.
	SeedsExposed bool
	Suspended    bool
	// Erased reports that [PlayerStore.ErasePlayer] has run.
	Erased bool
	// Receipt is nil if the key is new.
	Receipt *Receipt
}

// PlayerChange is an open or a movement of gold. An [Operation] can describe any change.
type PlayerChange struct {
	UserID int64
	// Version is the one that was loaded.
	Version int64
	At      time.Time
	// Player and Seeds are the state afterwards. Only the nonce of Seeds changes,
	// unless Revealed is set.
	Player   domain.Player
	Seeds    domain.Seeds
	Revealed *domain.RevealedSeed
	// SeedsRenewed, with Revealed, says that both secrets are new. A plain rotation
	// keeps the next one, which may have been exposed since it was loaded.
	SeedsRenewed bool
	// Entries refer to Open, if there is one.
	Entries []domain.Entry
	Open    *OpenRecord
}

// OpenRecord is an open to store.
type OpenRecord struct {
	// ID is a UUID in lower case.
	ID             string
	ChestID        string
	CatalogVersion string
	SpentGold      int64
	Slots          []domain.Slot
	Receipt        Receipt
}

// HistoryStore reads what saved changes left behind. A page costs the same
// however much is stored.
type HistoryStore interface {
	// Collection lists a player's cards by time, then by the bytes of their ids.
	// A card has the name and rarity of the last catalog published with it.
	Collection(ctx context.Context, userID int64) ([]OwnedCard, error)
	// Transactions pages by ID, which rises in the order that entries were saved.
	Transactions(ctx context.Context, userID int64, page Page) ([]Transaction, error)
	// Opens pages by Version.
	Opens(ctx context.Context, userID int64, page Page) ([]StoredOpen, error)
	// RevealedSeeds pages by Version.
	RevealedSeeds(ctx context.Context, userID int64, page Page) ([]StoredSeed, error)
	// OpenOwner returns the user of the open with this UUID, or 0.
	OpenOwner(ctx context.Context, openID string) (int64, error)
	// Totals adds up [PlayerChange.Tally] over all changes from the given UTC day on.
	Totals(ctx context.Context, from time.Time) (Tallies, error)
	// Discrepancies lists up to limit places of each kind where these users' books
	// disagree. Unlike a page, it reads all of their history.
	Discrepancies(ctx context.Context, users UserRange, limit int) ([]Discrepancy, error)
}

// OwnedCard is a card in a collection.
type OwnedCard struct {
	CardID     string    `json:"card_id"`
	Name       string    `json:"name"`
	Rarity     string    `json:"rarity"`
	ObtainedAt time.Time `json:"obtained_at"`
}

// Transaction is a stored ledger entry.
type Transaction struct {
	ID    int64
	Entry domain.Entry
	// OpenID is empty if no open caused the entry.
	OpenID    string
	CreatedAt time.Time
}

// StoredOpen is an open as it was answered.
type StoredOpen struct {
	// Version is the player's, once the open was saved.
	Version int64
	Key     string
	Answer  []byte
}

// StoredSeed is a seed that was revealed.
type StoredSeed struct {
	// Version is the player's, once the rotation was saved.
	Version    int64
	Seed       domain.RevealedSeed
	RevealedAt time.Time
}

// DiscrepancyKind says which two figures a [Discrepancy] compares.
type DiscrepancyKind string

// What Found and Expected are, for each kind.
const (
	// The balance of a currency, and the sum of its ledger.
	BalanceMismatch DiscrepancyKind = "BALANCE_MISMATCH"
	// The copies held of the card Subject, and the sum of what opens gave and other steps moved.
	CardMismatch DiscrepancyKind = "CARD_MISMATCH"
	// The debits that refer to the open Subject, and its cost.
	ChargeMismatch DiscrepancyKind = "CHARGE_MISMATCH"
	// The credits that refer to the open Subject, and what it paid. For gold that is
	// the gold of its items, and a bonus counts on neither side.
	RefundMismatch DiscrepancyKind = "REFUND_MISMATCH"
)

// Discrepancy is two figures that should be equal.
type Discrepancy struct {
	Kind            DiscrepancyKind
	UserID          int64
	Subject         string
	Found, Expected int64
	// Currency is empty for gold and for cards.
	Currency string
}

// CatalogStore keeps every published catalog.
type CatalogStore interface {
	// CatalogState reads what is current. Its fields are empty in an empty store.
	CatalogState(ctx context.Context) (CatalogState, error)
	// LockCatalogs is CatalogState for a unit that may publish: other such units
	// wait until it ends.
	LockCatalogs(ctx context.Context) (CatalogState, error)
	// PublishCatalog keeps catalog if it is new, makes it current, and retires the
	// one that was. Cards and chests are added and updated, never removed.
	PublishCatalog(ctx context.Context, catalog *domain.Catalog, at time.Time) error
	// SetCatalogFile sets [CatalogState.File].
	SetCatalogFile(ctx context.Context, version string) error
	// CatalogSpec refuses with [ErrCatalogNotFound].
	CatalogSpec(ctx context.Context, version string) (domain.CatalogSpec, error)
	// CatalogVersion refuses with [ErrCatalogNotFound].
	CatalogVersion(ctx context.Context, version string) (CatalogVersion, error)
	// CatalogVersions pages by Number.
	CatalogVersions(ctx context.Context, page Page) ([]CatalogVersion, error)
}

// CatalogState is what the store knows about the catalog in use.
type CatalogState struct {
	Current string
	// File is the version of the catalog file seen at the last start.
	File string
}

// CatalogVersion describes a published catalog.
type CatalogVersion struct {
	Version string `json:"version"`
	// Number counts the publications from 1, also that of an earlier version.
	Number      int64     `json:"-"`
	PublishedAt time.Time `json:"published_at"`
	// RetiredAt is zero for the current version.
	RetiredAt time.Time `json:"retired_at,omitzero"`
}
