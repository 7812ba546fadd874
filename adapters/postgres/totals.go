package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/uptrace/bun"

	"github.com/baule-game/baule/ports"
)

const (
	// foldDelay is how long after a commit its totals leave pending_totals.
	foldDelay = 3 * time.Second
	// foldRows bounds one statement of a fold.
	foldRows = 5000
	// foldLock is the advisory lock of the instance that is folding: "total".
	foldLock = 0x746f74616c
	// foldShard is one that release 1.0.0 never takes, so a fold and its saves never wait for each other.
	foldShard = -1

	totalKey = "day, kind, catalog_version, chest_id, name, currency"
)

// foldStatement moves rows of pending_totals into economy_totals, and counts them. It is one
// statement, so a kill loses none and counts none twice.
const foldStatement = `
	WITH taken AS (
		DELETE FROM pending_totals WHERE (user_id, player_version) IN (SELECT user_id, player_version FROM pending_totals LIMIT ?)
		RETURNING totals
	), added AS (
		INSERT INTO economy_totals AS total (shard, ` + totalKey + `, amount)
		SELECT ?, ` + totalKey + `, sum(amount) FROM taken, unnest(totals) GROUP BY ` + totalKey + `
		ON CONFLICT ON CONSTRAINT economy_totals_pkey DO UPDATE SET amount = total.amount + excluded.amount
	)
	SELECT count(*) FROM taken`

// foldTotalsSoon has a fold run after foldDelay, unless one is already due. What a failed
// fold or a stopped instance leaves behind still counts, and goes with the next.
func (c *chestStore) foldTotalsSoon() {
	if !c.foldIsDue.CompareAndSwap(false, true) {
		return
	}
	time.AfterFunc(foldDelay, func() {
		c.foldIsDue.Store(false)
		err := c.foldTotals(c.closing)
		// Requests report an outage themselves.
		if err != nil && c.closing.Err() == nil && !errors.Is(err, ports.ErrUnavailable) {
			c.logger.Error("the economy's totals could not be folded", "error", err)
		}
	})
}

// foldTotals does nothing while another instance folds, or the totals are being read.
func (c *chestStore) foldTotals(ctx context.Context) error {
	for {
		var folded int
		err := c.Do(ctx, func(ctx context.Context) error {
			var isFree bool
			err := c.scan(ctx, &isFree, "SELECT pg_try_advisory_xact_lock(?)", foldLock)
			if err != nil || !isFree {
				return err
			}
			return c.scan(ctx, &folded, foldStatement, foldRows, foldShard)
		})
		if err != nil || folded < foldRows {
			return err
		}
	}
}

// total is a sum over economy_totals and pending_totals.
type total struct {
	ports.TallyKey
	Amount int64
}

// Totals implements [ports.HistoryStore].
func (c *chestStore) Totals(ctx context.Context, from time.Time) (ports.Tallies, error) {
	folded := c.bun.NewSelect().ColumnExpr(totalKey + ", amount").Table("economy_totals")
	pending := c.bun.NewSelect().ColumnExpr(totalKey + ", amount").TableExpr("pending_totals, unnest(totals)")
	query := c.bun.NewSelect().ColumnExpr(totalKey+", least(greatest(sum(amount), -9e18), 9e18)::bigint AS amount").
		TableExpr("(?) AS totals", folded.UnionAll(pending)).
		Where("day >= ?", from.Format(time.DateOnly)).GroupExpr(totalKey)
	var rows []total
	err := c.Do(ctx, func(ctx context.Context) error {
		// On Citus the two tables are not read at one instant, so a fold must not come between.
		err := c.exec(ctx, "SELECT pg_advisory_xact_lock_shared(?)", foldLock)
		if err != nil {
			return err
		}
		return c.query(ctx, func(ctx context.Context, q bun.IDB) error { return query.Conn(q).Scan(ctx, &rows) })
	})
	totals := ports.Tallies{}
	for _, row := range rows {
		row.Day = row.Day.UTC()
		totals[row.TallyKey] = row.Amount
	}
	return totals, err
}
