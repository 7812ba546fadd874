package ports

import (
	"context"
	"time"
)

// LiveEvent is a message for the players who are connected now. Delivery is
// best effort: a client that reconnects reads the current state over HTTP.
type LiveEvent struct {
	// Name is the event's name on the wire, such as "market:updated".
	Name string
	// PlayerID or CityID narrows the audience. With neither, it is everyone.
	PlayerID int64
	CityID   string
	// Payload is sent as JSON. It must not change after it is published.
	Payload any
	// Merge lets a later event with the same name and audience replace this
	// one, so that a burst costs each socket a few messages a second.
	Merge bool
	// AsOf, if set, is when the payload's source began to be read. Merging keeps
	// the event with the latest, whichever arrives last.
	AsOf time.Time
}

// Whereabouts is the city that a player is in.
type Whereabouts struct {
	PlayerID int64
	CityID   string
	// Version grows at least with each journey, so that late news is ignored.
	Version int64
}

// LivePublisher reaches connected players on every instance. Call it after the
// commit. Its methods never wait for a socket or for the network.
type LivePublisher interface {
	Publish(event LiveEvent)
	// Moved makes the player's sockets hear the events of their new city.
	Moved(to Whereabouts)
}

// Board names a leaderboard.
type Board string

// The leaderboards.
const (
	BoardMoney      Board = "money"
	BoardReputation Board = "reputation"
)

// MaxBoardSize is the most rows that a leaderboard shows.
const MaxBoardSize = 100

// Standing is what the leaderboards know of a player.
type Standing struct {
	PlayerID          int64
	Name              string
	Money, Reputation int64
}

// Value returns what the board ranks by.
func (s Standing) Value(board Board) int64 {
	if board == BoardReputation {
		return s.Reputation
	}
	return s.Money
}

// StandingSource is the truth behind the leaderboards. It reads committed
// state, and leaves out banned and deleted players.
type StandingSource interface {
	// TopStandings returns the best players, by falling value and then by
	// rising id. Its cost must not grow with the number of players.
	TopStandings(ctx context.Context, board Board, limit int) ([]Standing, error)
	// StandingsOf returns those of the players that exist, in any order.
	StandingsOf(ctx context.Context, playerIDs []int64) ([]Standing, error)
	// StandingsAfter pages through all players by id. The first page comes
	// after 0, and the last is empty.
	StandingsAfter(ctx context.Context, playerID int64, limit int) ([]Standing, error)
}

// LeaderboardCache is a copy of a [StandingSource]. It is told who changed and
// reads the values itself, so the order of the calls does not matter. It also
// checks itself against the source, so a lost call is mended in seconds.
type LeaderboardCache interface {
	// Changed reports a committed change of any kind: a new player, money,
	// reputation, a rename, a ban or its end, a deletion. It never waits.
	Changed(playerID int64)
	// Top answers as [StandingSource.TopStandings] does. When ok is false the
	// cache cannot vouch for the board, and the caller asks the source.
	Top(ctx context.Context, board Board, limit int) (top []Standing, ok bool)
	// Rebuild copies every player again. Reads and changes go on meanwhile.
	Rebuild(ctx context.Context) error
}
