package postgres

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/google/uuid"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"

	"github.com/baule-game/baule/ports"
)

const saveStatement = `SELECT save_players($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16,
	$17, $18, $19, $20, $21, $22, $23, $24, $25, $26, $27, $28, $29)`

type saveCall = call[*ports.PlayerChange]

func (c *chestStore) saveAll(ctx context.Context, calls []*saveCall) {
	// The statement takes each player once; a second change has lost the race.
	pending := make([]*saveCall, 0, len(calls))
	for _, call := range calls {
		call.err = ports.ErrStale
		if !slices.ContainsFunc(pending, func(p *saveCall) bool { return p.value.UserID == call.value.UserID }) {
			pending = append(pending, call)
		}
	}
	for len(pending) > 0 {
		stale, err := c.saveTogether(ctx, pending)
		if len(stale) == 0 {
			settle(ctx, pending, err, c.saveAll)
			return
		}
		pending = slices.DeleteFunc(pending, func(p *saveCall) bool { return slices.Contains(stale, p.value.UserID) })
	}
}

// saveTogether saves all of the calls, or none and names the stale players.
func (c *chestStore) saveTogether(ctx context.Context, calls []*saveCall) (stale []int64, err error) {
	columns := saveColumns{tallies: ports.Tallies{}}
	for _, call := range calls {
		if err := columns.add(call.value); err != nil {
			return nil, err
		}
	}
	// Scan reads on to the end of the answer, so success means that it committed.
	err = c.withConn(ctx, queryTimeout, func(ctx context.Context, conn *pgx.Conn) error {
		return conn.QueryRow(ctx, saveStatement, columns.arguments()...).Scan(&stale)
	})
	return stale, err
}

// saveColumns are the arguments of save_players: the rows of many changes, by column.
type saveColumns struct {
	userIDs, versions, balances, nonces []int64
	nextDailies                         []pgtype.Timestamptz
	counters, layouts                   []string
	owneds                              [][]byte
	times                               []time.Time

	openIDs                                         []pgtype.UUID
	chestIDs, catalogVersions, keys, hashes, bodies []string
	costs                                           []int64

	entryPlayer, itemPlayer           []int32
	entryAmount, itemGold             []int64
	entryReason, itemCard, itemRarity []string

	tallies ports.Tallies
}

func (s *saveColumns) add(change *ports.PlayerChange) (err error) {
	player := &change.Player
	var counters []byte
	if len(player.Counters) > 0 {
		if counters, err = json.Marshal(player.Counters); err != nil {
			return err
		}
	}
	layout, owned := player.Collection.Pack()
	s.userIDs, s.versions = append(s.userIDs, change.UserID), append(s.versions, change.Version)
	s.balances, s.nonces = append(s.balances, player.Wallet.Balance()), append(s.nonces, change.Seeds.Nonce)
	s.nextDailies = append(s.nextDailies, pgtype.Timestamptz{Time: player.NextDaily, Valid: !player.NextDaily.IsZero()})
	s.counters, s.layouts, s.owneds = append(s.counters, string(counters)), append(s.layouts, layout), append(s.owneds, owned)
	s.times = append(s.times, change.At)

	place := int32(len(s.userIDs))
	for _, entry := range change.Entries {
		s.entryPlayer, s.entryAmount = append(s.entryPlayer, place), append(s.entryAmount, entry.Amount)
		s.entryReason = append(s.entryReason, string(entry.Reason))
	}
	change.Tally(s.tallies)
	return s.addOpen(place, change.Open)
}

// addOpen adds a null id for a change that is no open, to keep the columns level.
func (s *saveColumns) addOpen(place int32, open *ports.OpenRecord) (err error) {
	id := pgtype.UUID{Valid: open != nil}
	if open == nil {
		open = &ports.OpenRecord{}
	} else if id.Bytes, err = uuid.Parse(open.ID); err != nil {
		return err
	}
	s.openIDs, s.chestIDs = append(s.openIDs, id), append(s.chestIDs, open.ChestID)
	s.catalogVersions, s.costs = append(s.catalogVersions, open.CatalogVersion), append(s.costs, open.SpentGold)
	s.keys, s.hashes = append(s.keys, open.Receipt.Key), append(s.hashes, open.Receipt.RequestHash)
	s.bodies = append(s.bodies, string(open.Receipt.Body))
	for _, slot := range open.Slots {
		card := ""
		if slot.Card != nil {
			card = slot.Card.ID
		}
		s.itemPlayer, s.itemCard = append(s.itemPlayer, place), append(s.itemCard, card)
		s.itemRarity, s.itemGold = append(s.itemRarity, slot.Rarity), append(s.itemGold, slot.ConvertedGold)
	}
	return nil
}

func (s *saveColumns) arguments() []any {
	var days []time.Time
	var kinds, versions, chests, names []string
	var amounts []int64
	for key, amount := range s.tallies {
		days, kinds, amounts = append(days, key.Day), append(kinds, string(key.Kind)), append(amounts, amount)
		versions, chests, names = append(versions, key.CatalogVersion), append(chests, key.ChestID), append(names, key.Name)
	}
	return []any{
		pgx.QueryExecModeCacheDescribe,
		s.userIDs, s.versions, s.balances, s.nonces, s.nextDailies, s.counters, s.layouts, s.owneds, s.times,
		s.openIDs, s.chestIDs, s.catalogVersions, s.costs, s.keys, s.hashes, s.bodies,
		s.entryPlayer, s.entryAmount, s.entryReason,
		s.itemPlayer, s.itemCard, s.itemRarity, s.itemGold,
		days, kinds, versions, chests, names, amounts,
	}
}
