package ports

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain/smuggling"
)

// SmugglingStore keeps Contrabbandieri.
//
// An action is one unit that locks its player and then at most one stock.
// Everyone takes locks in that order, so no two units can deadlock.
type SmugglingStore interface {
	UnitOfWork
	SmugglerStore
	SmugglingWorldStore
	SmugglingHistoryStore
	StandingSource
}

// SmugglerStore loads and saves one player as a whole. Its lookups refuse with
// account.ErrUserNotFound for a user who has never played.
type SmugglerStore interface {
	// CreateSmuggler stores a first change, unless the user already has a player.
	CreateSmuggler(ctx context.Context, name string, change *SmugglerChange) error
	// Smuggler reads the player as of one instant.
	Smuggler(ctx context.Context, userID int64) (*Smuggler, error)
	// LockSmuggler is Smuggler for a unit that may save: other such units wait
	// until it ends, and then read what it saved.
	LockSmuggler(ctx context.Context, userID int64) (*Smuggler, error)
	// SaveSmuggler stores a change to a locked player and raises the version. It
	// fails rather than store negative money or goods, or a key twice.
	SaveSmuggler(ctx context.Context, change *SmugglerChange) error
	// SmugglerReceipt returns nil for a key that the user has not used.
	SmugglerReceipt(ctx context.Context, userID int64, key string) (*Receipt, error)
	// LabelSmuggler sets Name and Suspended, if the user has a player.
	LabelSmuggler(ctx context.Context, userID int64, name string, suspended bool) error
	// EraseSmugglerReceipts removes the user's keys and answers. The books stay.
	EraseSmugglerReceipts(ctx context.Context, userID int64) error
}

// Smuggler is a loaded player. It is the caller's to change.
type Smuggler struct {
	UserID  int64
	Version int64
	// Name is the account's nickname.
	Name string
	// Suspended players are banned or deleted, and on no leaderboard.
	Suspended bool
	Player    smuggling.Player
}

// SmugglerChange is one action of a player.
type SmugglerChange struct {
	UserID int64
	At     time.Time
	// Player is the state afterwards. Its Runs differ from the stored ones only
	// by Started or Settled.
	Player smuggling.Player
	// Entry goes in the ledger unless its amount is 0.
	Entry   smuggling.Entry
	Started *smuggling.Run
	Settled *smuggling.Settlement
	Receipt *Receipt
}

// SmugglingWorldStore keeps what all players share. What it returns is for
// reading only.
type SmugglingWorldStore interface {
	// Stocks reads a city's stocks. It may leave out those never saved.
	Stocks(ctx context.Context, cityID string) (map[smuggling.Stall]smuggling.Stock, error)
	// LockStock reads a stock, zero if it was never saved, and makes other units
	// that lock it wait until this one ends.
	LockStock(ctx context.Context, stall smuggling.Stall) (smuggling.Stock, error)
	// SaveStock stores a locked stock.
	SaveStock(ctx context.Context, stall smuggling.Stall, stock smuggling.Stock) error
	// Missions lists a city's board, or all boards for "", in the order posted.
	Missions(ctx context.Context, cityID string) ([]smuggling.Mission, error)
	// Mission refuses with [smuggling.ErrMissionNotFound].
	Mission(ctx context.Context, id string) (smuggling.Mission, error)
	// ChangeMissions posts some missions and removes others.
	ChangeMissions(ctx context.Context, posted, removed []smuggling.Mission) error
	// Events lists the events in the order started.
	Events(ctx context.Context) ([]smuggling.Event, error)
	// ChangeEvents adds some events and removes others.
	ChangeEvents(ctx context.Context, started, ended []smuggling.Event) error
}

// SmugglingHistoryStore reads what saved changes left behind. Only the audit may
// cost more as players and history grow.
type SmugglingHistoryStore interface {
	// SmugglerLedger pages by ID, which rises in the order that entries were saved.
	SmugglerLedger(ctx context.Context, userID int64, page Page) ([]SmugglerEntry, error)
	// SmugglerRuns pages by Number, through active and settled runs.
	SmugglerRuns(ctx context.Context, userID int64, page Page) ([]StoredRun, error)
	// RunOwner returns the user of the run with this id, settled or not, or 0.
	RunOwner(ctx context.Context, runID string) (int64, error)
	// RunsCompleting lists, in any order, the active runs whose time is up after
	// from and no later than until.
	RunsCompleting(ctx context.Context, from, until time.Time) ([]StoredRun, error)
	// SmugglingDiscrepancies lists up to limit places of each kind where these users'
	// books disagree: [BalanceMismatch] and [SettlementMismatch].
	SmugglingDiscrepancies(ctx context.Context, users UserRange, limit int) ([]Discrepancy, error)
}

// SettlementMismatch compares the entries that refer to the run Subject with the
// money that it was settled for.
const SettlementMismatch DiscrepancyKind = "SETTLEMENT_MISMATCH"

// SmugglerEntry is a stored ledger entry.
type SmugglerEntry struct {
	ID    int64
	Entry smuggling.Entry
	// Balance and CityID are the player's, afterwards.
	Balance   int64
	CityID    string
	CreatedAt time.Time
}

// StoredRun is a run and how it ended.
type StoredRun struct {
	// Number rises with each of the player's starts.
	Number int64
	UserID int64
	Run    smuggling.Run
	// Outcome, Money and SettledAt are zero while the run is active. Money is the
	// reward, or minus the fine paid.
	Outcome   smuggling.Outcome
	Money     int64
	SettledAt time.Time
}
