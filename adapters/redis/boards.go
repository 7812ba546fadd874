package redis

import (
	"context"
	"crypto/rand"
	_ "embed"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/baule-game/baule/ports"
)

//go:embed boards.lua
var boardsSource string

var (
	boardsScript = goredis.NewScript(boardsSource)
	boardKeys    = []string{"baule:boards:meta", "baule:boards:rows", "baule:boards:tickets", "baule:boards:money", "baule:boards:reputation"}

	errBoardsLost = errors.New("the leaderboards were flushed while they were being written")
)

// boardsProbe runs each command that the boards use, on a key of its own. It starts
// with a write, which a server that is full refuses only at the start of a script.
var boardsProbe = goredis.NewScript(`
local commands = {
  {'SET', ''}, {'PEXPIRE', 1000}, {'UNLINK'},
  {'HSET', 'a', 1}, {'HINCRBY', 'a', 1}, {'HGET', 'a'}, {'HMGET', 'a'}, {'HLEN'}, {'HDEL', 'a'},
  {'ZADD', 0, 'a'}, {'ZSCORE', 'a'}, {'ZCARD'}, {'ZRANGE', 0, 0}, {'ZRANGEBYSCORE', 0, 0}, {'ZREM', 'a'},
}
for _, command in ipairs(commands) do
  redis.call(command[1], KEYS[1], unpack(command, 2))
end
return 0
`)

func (c *Client) probeBoards(ctx context.Context) error {
	return boardsProbe.Run(ctx, c.redis, []string{"baule:boards:probe"}).Err()
}

func (c *Client) runBoards(timeout time.Duration, args ...any) (reply []string, err error) {
	err = c.call(&c.boards, timeout, func(ctx context.Context) error {
		reply, err = boardsScript.Run(ctx, c.redis, boardKeys, args...).StringSlice()
		return err
	})
	return reply, err
}

// ticket orders the writes to the boards; boards.lua says how.
type ticket struct {
	client        *Client
	epoch, number string
	// complete says that the boards held a whole rebuild.
	complete bool
}

func (c *Client) takeTicket() (ticket, error) {
	reply, err := c.runBoards(backgroundTimeout, "ticket", rand.Text())
	if err != nil {
		return ticket{}, err
	}
	return ticket{c, reply[0], reply[1], reply[2] != ""}, nil
}

func (t ticket) do(operation string, args ...any) ([]string, error) {
	reply, err := t.client.runBoards(backgroundTimeout, append([]any{operation, t.epoch, t.number}, args...)...)
	if err != nil {
		return nil, err
	}
	if len(reply) == 0 {
		return nil, errBoardsLost
	}
	return reply[1:], nil
}

// write stores the standings, and removes those of asked that are not among them.
func (t ticket) write(standings []ports.Standing, asked []int64) error {
	args := make([]any, 0, 2*max(len(standings), len(asked)))
	found := make(map[int64]bool, len(standings))
	for _, s := range standings {
		found[s.PlayerID] = true
		args = append(args, encodeID(s.PlayerID), encodeRow(s))
	}
	for _, id := range asked {
		if !found[id] {
			args = append(args, encodeID(id), "")
		}
	}
	_, err := t.do("write", args...)
	return err
}

// olderOnShow returns who is on a board without having been written since the
// ticket was taken.
func (t ticket) olderOnShow() ([]int64, error) {
	reply, err := t.do("older", ports.MaxBoardSize)
	if err != nil {
		return nil, err
	}
	ids := make([]int64, len(reply))
	for i, text := range reply {
		if ids[i], err = strconv.ParseInt(text, 16, 64); err != nil {
			return nil, err
		}
	}
	slices.Sort(ids)
	return slices.Compact(ids), nil
}

func (c *Client) readTop(board ports.Board, limit int) ([]ports.Standing, bool) {
	reply, err := c.runBoards(c.patience, "top", string(board), limit)
	if err != nil || len(reply) == 0 {
		return nil, false
	}
	top := make([]ports.Standing, 0, len(reply)-1)
	for _, row := range reply[1:] {
		s, ok := decodeRow(row)
		if !ok {
			return nil, false
		}
		if board == ports.BoardReputation {
			s.Money, s.Reputation = s.Reputation, s.Money
		}
		top = append(top, s)
	}
	return top, true
}

const digits = 16

func encodeID(playerID int64) string { return fmt.Sprintf("%016x", playerID) }

// Flipping all bits but the sign makes the greatest int64 the least uint64.
func encodeValue(value int64) string { return fmt.Sprintf("%016x", uint64(value^math.MaxInt64)) }

func encodeRow(s ports.Standing) string {
	return encodeValue(s.Money) + encodeID(s.PlayerID) + s.Name + encodeValue(s.Reputation)
}

func decodeRow(row string) (s ports.Standing, ok bool) {
	if ok = len(row) >= 3*digits; !ok {
		return s, false
	}
	number := func(at int) int64 {
		n, err := strconv.ParseUint(row[at:at+digits], 16, 64)
		ok = ok && err == nil
		return int64(n)
	}
	last := len(row) - digits
	s = ports.Standing{PlayerID: number(digits), Name: row[2*digits : last], Money: number(0) ^ math.MaxInt64, Reputation: number(last) ^ math.MaxInt64}
	return s, ok
}
