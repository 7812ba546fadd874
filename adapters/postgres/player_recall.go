package postgres

import (
	"context"
	"errors"
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

const (
	// recentBytes bounds the memory of the recent players. It holds about 50,000 of a small catalog.
	recentBytes = 32 << 20
	// recentOverhead is about what a player takes beside the texts whose length varies.
	recentOverhead = 640
	// loadsAfterAMiss is how many orders load their player after one was recalled in vain. A miss costs its
	// neighbours a second statement, so instances whose players keep changing sides all but stop recalling.
	loadsAfterAMiss = 200
)

// recentPlayer is a player as this instance last loaded or committed them.
type recentPlayer struct {
	row    playerRow
	layout string
	// lastKey is that of the last order, which is the one that a client repeats.
	lastKey string
}

func (p *recentPlayer) size() int {
	row := &p.row
	return recentOverhead + len(p.lastKey) + len(row.counters) + len(row.limitUses) + len(row.standing) +
		len(row.otherBalances) + len(row.packed.owned) + len(row.packed.extraCopies)
}

// recentPlayers spares an order its load. It may be out of date at any time: the commit finds that out.
type recentPlayers struct {
	mu      sync.Mutex
	players *simplelru.LRU[int64, *recentPlayer]
	bytes   int
	// loadsDue counts the orders that must still load their player.
	loadsDue int
}

func newRecentPlayers() *recentPlayers {
	r := &recentPlayers{}
	evicted := func(_ int64, player *recentPlayer) { r.bytes -= player.size() }
	r.players, _ = simplelru.NewLRU(math.MaxInt, evicted) // fails only for a size below 1
	return r
}

// keep leaves a newer version in place, since a slow load may end after a commit.
func (r *recentPlayers) keep(userID int64, player *recentPlayer) {
	r.mu.Lock()
	defer r.mu.Unlock()
	known, isKnown := r.players.Peek(userID)
	if isKnown && known.row.version > player.row.version {
		return
	}
	if isKnown {
		r.bytes -= known.size()
	}
	r.players.Add(userID, player)
	r.bytes += player.size()
	for r.bytes > recentBytes {
		r.players.RemoveOldest()
	}
}

func (r *recentPlayers) forget(userID int64) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.players.Remove(userID)
}

func (r *recentPlayers) peek(userID int64) *recentPlayer {
	r.mu.Lock()
	defer r.mu.Unlock()
	player, _ := r.players.Peek(userID)
	return player
}

// recall is peek, except for a while after a miss.
func (r *recentPlayers) recall(userID int64) *recentPlayer {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.loadsDue > 0 {
		r.loadsDue--
		return nil
	}
	player, _ := r.players.Peek(userID)
	return player
}

func (r *recentPlayers) noteMiss() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.loadsDue += loadsAfterAMiss
}

// noteLoad keeps only a player who could open a chest as they are.
func (r *recentPlayers) noteLoad(userID int64, layout string, row *playerRow) {
	hasGoodSeeds := row.exposed.Valid && !row.exposed.Bool
	isRepeating := row.requestHash.Valid
	isPacked := row.cards == nil && row.packed.owned != nil
	if !hasGoodSeeds || !isPacked || isRepeating || row.suspended {
		r.forget(userID)
		return
	}
	r.keep(userID, &recentPlayer{row: *row, layout: layout})
}

// noteCommit moves a kept player on to what was committed. The seeds' era stays the one that a load found.
func (r *recentPlayers) noteCommit(committed *commit) {
	before := r.peek(committed.UserID)
	if before == nil || before.row.version != committed.Version {
		r.forget(committed.UserID)
		return
	}
	wallet := &committed.wallet
	seeds := committed.Seeds
	row := playerRow{
		version: wallet.VersionAfter, storedBy: committed.storedBy, balance: wallet.Balance, nonce: wallet.Nonce,
		nextDaily: pgtype.Timestamptz{Time: wallet.NextDailyAt}, movedCards: wallet.MovedCards,
		counters: bytesUnlessEmpty(wallet.GuaranteeCounters), limitUses: bytesUnlessEmpty(wallet.LimitUses),
		standing:      bytesUnlessEmpty(wallet.Standing),
		otherBalances: bytesUnlessEmpty(otherThanGold(committed.Player.Wallet.Balances())),
		packed:        packedCollection{wallet.Owned, wallet.ExtraCopies},
		serverSeed:    seeds.Server[:], nextSeed: seeds.Next[:], clientSeed: pgtype.Text{String: seeds.Client},
		seedsEra: before.row.seedsEra, exposed: pgtype.Bool{Valid: true},
	}
	r.keep(committed.UserID, &recentPlayer{row: row, layout: wallet.OwnedLayout, lastKey: committed.requestKey()})
}

func bytesUnlessEmpty(text string) []byte {
	if text == "" {
		return nil
	}
	return []byte(text)
}

// RecallPlayer is LoadPlayer without a read, for an order under key. It gives nil if it knows no such player.
//
// The record may be out of date, and the key may be used. So only a commit through commitIfCurrent
// counts, which fails with [ports.ErrStale] then: a refusal must be decided again on a loaded player.
func (c *chestStore) RecallPlayer(
	ctx context.Context, userID int64, catalog *domain.Catalog, key string,
) (_ *ports.PlayerRecord, commitIfCurrent func(context.Context, *ports.Operation) error) {
	if c.unitOf(ctx) != nil {
		return nil, nil
	}
	player := c.recent.recall(userID)
	if player == nil || player.layout != catalog.Layout() || player.lastKey == key {
		return nil, nil
	}
	record, err := player.row.record(catalog, key)
	if err != nil {
		return nil, nil // the load will say why
	}
	return record, func(ctx context.Context, operation *ports.Operation) error {
		err := c.commitInTurn(ctx, &commit{Operation: operation, recalled: &player.row})
		if errors.Is(err, ports.ErrStale) {
			c.recent.noteMiss()
		}
		return err
	}
}
