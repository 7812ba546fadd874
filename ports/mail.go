package ports

import (
	"context"
	"time"

	"github.com/baule-game/baule/domain"
)

// MailStore keeps the studio's mail to players. An [OperationStore] may implement it.
// [PlayerStore.ErasePlayer] then also removes the player's part of it, and empties the title
// and the text of mail that was for that player alone.
type MailStore interface {
	// SendMail stores the mail for these players, who are all different, and returns its ID. It refuses one who
	// is unknown or erased with account.ErrUserNotFound. With nil, not an empty list, the mail is for all players that exist
	// now, and storing it costs the same however many they are.
	SendMail(ctx context.Context, mail domain.Mail, to []int64) (id int64, err error)
	// WithdrawMail sets WithdrawnAt unless it is set, and reports whether it did. It refuses with [domain.ErrMailNotFound].
	WithdrawMail(ctx context.Context, id int64, at time.Time) (withdrawn bool, err error)
	// SentMail pages by ID through all mail.
	SentMail(ctx context.Context, page Page) ([]SentMail, error)
	// Inbox pages by ID through the player's mail that is live at a moment, or through all of it for the zero time.
	Inbox(ctx context.Context, userID int64, liveAt time.Time, page Page) ([]ReceivedMail, error)
	// SaveClaim notes that the player has claimed the mail. It fails with [ErrStale] if that is noted already.
	SaveClaim(ctx context.Context, userID, mailID int64, at time.Time, answer []byte) error
}

// SentMail is mail as the studio sees it.
type SentMail struct {
	domain.Mail
	// Recipients is 0 for mail to all.
	Recipients int `json:"recipients,omitzero"`
}

// ReceivedMail is mail as one player has it.
type ReceivedMail struct {
	domain.Mail
	// ClaimedAt is zero, and Answer nil, until the player has claimed it. Answer comes back byte for byte.
	ClaimedAt time.Time `json:"claimed_at,omitzero"`
	Answer    []byte    `json:"-"`
}
