package load

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"time"
)

const readsEach = 1000

// openTables grow with every open.
var openTables = []string{"idempotency_keys", "chest_open_items", "wallet_transactions", "chest_opens", "user_cards"}

// Scale compares a database with one that has ten times its players and history.
func (l *Lab) Scale(ctx context.Context) (err error) {
	var sizes [2]*population
	for i, players := range []int{l.Players, 10 * l.Players} {
		if sizes[i], err = l.populate(ctx, players, true); err != nil {
			return err
		}
		opens, err := count(ctx, sizes[i].url, countOpens)
		if err != nil {
			return err
		}
		l.printf("%d players, %d opens stored\n", players, opens)
	}
	if err := l.compareReads(sizes); err != nil {
		return err
	}
	all, err := l.compete(l.rounds(),
		// The small one's collectors would finish in the second round.
		contestant{"small", l.onOwnDatabase(ctx, l.baule, true)},
		contestant{"ten times", func() (figures, error) { return l.measure(ctx, l.plainWorkload(l.baule, sizes[1])) }},
	)
	if err != nil {
		return err
	}
	l.printf("throughput at ten times: %.2f of the small one's (target 0.8 or more)\n", all[1].perSecond/all[0].perSecond)
	return l.weighAnOpen(ctx)
}

// compareReads alternates between the two servers, one request at a time.
func (l *Lab) compareReads(sizes [2]*population) error {
	var conns [2]*conn
	for i, size := range sizes {
		server, err := l.serve(l.baule, size.url)
		if err != nil {
			return err
		}
		defer server.Kill()
		if conns[i], err = dial(server.URL); err != nil {
			return err
		}
		defer conns[i].Close()
	}
	l.printf("%-24s %9s %12s %6s\n", "median ms", "small", "ten times", "ratio")
	for _, read := range []struct{ name, route string }{
		{"a page of opens", "GET /admin/players/%d/opens?limit=20"},
		{"a page of the ledger", "GET /admin/players/%d/transactions?limit=20"},
		{"a player search", "GET /admin/players?q=p%d@example.com"},
		{"the charts", "GET /admin/economy?days=30&ignored=%d"},
	} {
		var times [2][]float64
		for n := range 2 * readsEach {
			i, began := n%2, time.Now()
			veteran := 2 * (1 + rand.IntN(len(sizes[i].tokens)/2))
			answer, err := conns[i].call(fmt.Sprintf(read.route, veteran), adminToken, "")
			if err != nil {
				return err
			} else if answer.status != http.StatusOK {
				return fmt.Errorf("%s: %s", read.name, conns[i].body.String())
			}
			times[i] = append(times[i], time.Since(began).Seconds()*1000)
		}
		small, large := quantile(times[0], 0.5), quantile(times[1], 0.5)
		l.printf("  %-22s %9.2f %12.2f %6.2f\n", read.name, small, large, large/small)
	}
	if err := l.timeAudit(conns, "auditing everyone", ""); err != nil {
		return err
	}
	return l.timeAudit(conns, "auditing 100 players", "?to_user_id=100")
}

// timeAudit has no target: an audit reads the whole history of its players.
func (l *Lab) timeAudit(conns [2]*conn, name, query string) error {
	var took [2]float64
	for i, c := range conns {
		began := time.Now()
		err := c.requireCleanAudit(query)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		took[i] = time.Since(began).Seconds() * 1000
	}
	l.printf("  %-22s %9.0f %12.0f %6.2f\n", name, took[0], took[1], took[1]/took[0])
	return nil
}

func (c *conn) requireCleanAudit(query string) error {
	c.patience = 10 * time.Minute // as the server allows
	_, err := c.call("GET /admin/audit"+query, adminToken, "")
	if err == nil && !bytes.Contains(c.body.Bytes(), []byte(`"ok":true`)) {
		return fmt.Errorf("the audit is not clean: %.300s", c.body.String())
	}
	return err
}

// weighAnOpen uses real opens alone, not the generated history.
func (l *Lab) weighAnOpen(ctx context.Context) error {
	players, err := l.populate(ctx, l.Players, false)
	if err != nil {
		return err
	}
	const size = "pg_total_relation_size('%s')"
	before := map[string]int64{}
	for _, table := range openTables {
		if before[table], err = count(ctx, players.url, fmt.Sprintf("SELECT "+size, table)); err != nil {
			return err
		}
	}
	if _, err := l.measure(ctx, l.plainWorkload(l.baule, players)); err != nil {
		return err
	}
	l.printf("bytes stored for each open, with indexes\n")
	var total int64
	for _, table := range openTables {
		grown, err := count(ctx, players.url, fmt.Sprintf("SELECT ("+size+" - %d) / (%s)", table, before[table], countOpens))
		if err != nil {
			return err
		}
		l.printf("  %-22s %9d\n", table, grown)
		total += grown
	}
	l.printf("  %-22s %9d\n", "in all", total)
	return nil
}
