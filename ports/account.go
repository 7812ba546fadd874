package ports

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain/account"
)

// Tokens signs and reads access tokens.
type Tokens interface {
	Issue(identity account.Identity, now, expiresAt time.Time) (string, error)
	// Read refuses a forged or expired token with [account.ErrBadToken].
	Read(token string, now time.Time) (account.Identity, error)
}

// Passwords hashes passwords. Either method may shed load with [ErrBusy].
type Passwords interface {
	Hash(ctx context.Context, password string) (string, error)
	// Matches takes as long for an empty hash, which matches nothing, so that an
	// unknown email cannot be told from a wrong password.
	Matches(ctx context.Context, hash, password string) (bool, error)
}

const (
	// StampWindow is how far back [UserStore.RecentStamps] must look.
	StampWindow = time.Minute
	// MaxLogins is the most logins that one user keeps.
	MaxLogins = 100
)

// AccountStore keeps everything that the games share.
type AccountStore interface {
	UnitOfWork
	UserStore
	LoginStore
	AdminLog
	// Secret returns the value kept under name, first keeping candidate if there is none.
	Secret(ctx context.Context, name, candidate string) (string, error)
}

// UserStore keeps accounts. Its lookups refuse with [account.ErrUserNotFound],
// and its writes with [account.ErrEmailTaken] or else [account.ErrNicknameTaken].
type UserStore interface {
	// CreateUser stores user and sets its ID, which is never used again.
	CreateUser(ctx context.Context, user *account.User) error
	// User and Access find a deleted account too; the lookups by name and the search do not.
	User(ctx context.Context, id int64) (account.User, error)
	// Access is read at each player's first request, so it should be cheap.
	Access(ctx context.Context, id int64) (account.Access, error)
	UserByEmail(ctx context.Context, key string) (account.User, error)
	UserByNickname(ctx context.Context, key string) (account.User, error)
	// SearchUsers lists up to limit users whose nickname key starts with prefix, by
	// the bytes of that key, and then up to limit likewise by email key.
	SearchUsers(ctx context.Context, prefix string, limit int) ([]account.User, error)
	// UpdateUser stores what change does to the user, unless change fails. Updates
	// of one user run one after the other.
	UpdateUser(ctx context.Context, id int64, change func(*account.User) error) (account.User, error)
	// LockUser reads the user, and makes updates of it wait until ctx's unit ends.
	LockUser(ctx context.Context, id int64) (account.User, error)
	// RecentStamps lists at least the users whose stamp was replaced within [StampWindow].
	RecentStamps(ctx context.Context) ([]account.Identity, error)
}

// LoginStore keeps token families. Its lookups refuse with [account.ErrBadToken].
type LoginStore interface {
	// CreateLogin also drops the user's logins that had expired by then, and those
	// beyond the [MaxLogins] that expire last.
	CreateLogin(ctx context.Context, login account.Login) error
	Login(ctx context.Context, id []byte) (account.Login, error)
	// Logins lists a user's logins, oldest first.
	Logins(ctx context.Context, userID int64) ([]account.Login, error)
	// UpdateLogin is to a login what [UserStore.UpdateUser] is to a user.
	UpdateLogin(ctx context.Context, id []byte, change func(*account.Login) error) error
	DeleteLogin(ctx context.Context, id []byte) error
	DeleteLogins(ctx context.Context, userID int64) error
}

// AdminChange records something that the studio did.
type AdminChange struct {
	ID int64 `json:"id"`
	// Action is a stable UPPER_SNAKE word.
	Action string `json:"action"`
	// UserID is 0 for a change that concerns no single player.
	UserID int64 `json:"user_id,omitempty"`
	// Detail is the amount of gold, a grant as JSON, or the catalog version.
	Detail    string    `json:"detail"`
	Note      string    `json:"note"`
	CreatedAt time.Time `json:"created_at"`
	// Actor and ActorID are the name and the id of the key that asked. Both are empty for what the
	// server did by itself, and for changes from before there were keys. The admin token has no id.
	Actor   string `json:"actor,omitempty"`
	ActorID int64  `json:"actor_id,omitempty"`
}

// AdminLog is the record of admin changes.
type AdminLog interface {
	// RecordChange gives the change its ID. receipt may be nil; its keys are one
	// namespace over all players, and a key already there is [ErrStale].
	RecordChange(ctx context.Context, change AdminChange, receipt *Receipt) error
	// AdminReceipt returns nil for an unknown key.
	AdminReceipt(ctx context.Context, key string) (*Receipt, error)
	// AdminChanges pages by ID through one player's changes, or all for userID 0.
	AdminChanges(ctx context.Context, userID int64, page Page) ([]AdminChange, error)
	// EraseNotes empties the notes about a player.
	EraseNotes(ctx context.Context, userID int64) error
}

// Game is how a game takes part in the life of an account, which knows no game.
// Any function may be nil. Those that run in a unit may call stores, but no use
// case: leave that to [UnitOfWork.AfterCommit].
type Game struct {
	// Name is the game's key in an export and in the audit.
	Name string
	// Enrol runs in the unit that registers the user.
	Enrol func(ctx context.Context, user account.User) error
	// Changed runs in the unit that renames, bans, unbans or deletes the user.
	Changed func(ctx context.Context, user account.User) error
	// Erase removes personal data in the unit that deletes the user, after Changed.
	Erase func(ctx context.Context, userID int64) error
	// Export returns all that the game keeps about the user, secrets aside, to be
	// encoded as JSON.
	Export func(ctx context.Context, userID int64) (any, error)
	// Audit describes what does not add up in these users' books.
	Audit func(ctx context.Context, users UserRange) ([]AuditProblem, error)
	// Owner returns the user whom a reference such as an open's id belongs to, or 0.
	Owner func(ctx context.Context, reference string) (userID int64, err error)
}

// UserRange is the user ids from From to To, both included. A To of 0 sets no
// end, so the zero value is everyone.
type UserRange struct{ From, To int64 }

// Has reports whether the user is in the range.
func (r UserRange) Has(userID int64) bool { return r.From <= userID && (r.To == 0 || userID <= r.To) }

// AuditProblem is one thing that does not add up.
type AuditProblem struct {
	// Game is filled in by the accounts.
	Game   string `json:"game"`
	UserID int64  `json:"user_id"`
	// Code is a stable UPPER_SNAKE word.
	Code    string `json:"code"`
	Message string `json:"message"`
}
