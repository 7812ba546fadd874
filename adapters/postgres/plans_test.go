package postgres_test

import (
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

// A plan made for tables that were analysed while empty scans them whole, and is
// kept as they grow. Every new installation starts that way.
func TestOpensOnANewDatabaseScanNoTable(t *testing.T) {
	const opens = 40
	config := apitest.Memory()
	config.DatabaseURL = pgtest.URL(t)
	config.DBMaxConnections = 2
	url := config.DatabaseURL
	if err := openAndClose(url); err != nil {
		t.Fatal(err)
	}
	pgtest.Exec(t, url, "ANALYZE")
	s := apitest.Start(t, config)
	p := s.Register("")
	s.Admin.WithKey("k").Post(fmt.Sprint("/admin/players/", p.UserID, "/gold"), map[string]int{"amount": 100 * opens}).Want(http.StatusOK)
	for i := range opens {
		p.WithKey(fmt.Sprint(i)).Post("/chests/base/open", nil).Want(http.StatusOK)
	}
	s.Stop()
	expect.Eventually(t, "the statistics arrive", func() bool {
		return pgtest.Value[int](t, url, "SELECT n_tup_ins FROM pg_stat_user_tables WHERE relname = 'chest_opens'") == opens
	})
	if scanned := pgtest.Value[[]string](t, url, `SELECT ARRAY(SELECT relname::text FROM pg_stat_user_tables WHERE seq_scan >= $1 AND relname = ANY (
		'{wallets,chest_opens,user_cards,cards,idempotency_keys,roll_seeds,wallet_transactions}'))`, opens/2); len(scanned) > 0 {
		t.Fatalf("opens scan %v", scanned)
	}
}

// studioRows fills the tables of purchases, mail and events behind the back of their statistics.
const studioRows = `
	DO $$
	DECLARE name text;
	BEGIN
		FOR name IN SELECT tablename FROM pg_tables WHERE schemaname = current_schema() LOOP
			EXECUTE format('ALTER TABLE %I SET (autovacuum_enabled = false); ANALYZE %1$I', name);
		END LOOP;
	END $$;
	INSERT INTO users (stamp, created_at) SELECT 1, now() FROM generate_series(1, 10000);
	INSERT INTO wallets (user_id) SELECT id FROM users;
	INSERT INTO roll_seeds SELECT id, sha256('a'), sha256('b'), '', '' FROM users;
	INSERT INTO purchases (id, version, user_id, created_at, quantity, sandbox, state, problem, store,
		transaction_id, order_id, product_id, offer_id, catalog_version, bought, given)
	SELECT md5(id::text)::uuid, 1, id, now(), 1, false, CASE id % 4 WHEN 0 THEN 'refunded' ELSE 'paid' END, '', 'google',
		't' || id, 'o' || id, '', '', '', '{}', '{}' FROM users;
	INSERT INTO mail (last_user_id, created_at, expires_at, recipients, title, text, gives)
	SELECT CASE WHEN i % 50 = 0 THEN i END, now(), now() + interval '1 day', 1, '', repeat('x', 300), '{}' FROM generate_series(1, 5000) i;
	INSERT INTO mail_recipients SELECT id, id FROM mail WHERE last_user_id IS NULL;
	INSERT INTO event_outbox (id, user_id, created_at, count, events)
	SELECT lpad(to_hex(i), 32, '0')::uuid, 1, now(), 1, '[{}]' FROM generate_series(1, 20000) i`

// rowsReadBy counts the rows and index entries that call reads.
func rowsReadBy(t *testing.T, db *postgres.DB, call func(context.Context) error) (rows int) {
	t.Helper()
	readSoFar := func(ctx context.Context) (rows int) {
		expect.NoError(t, postgres.InUnit(ctx, func(ctx context.Context, conn *pgx.Conn) error {
			return conn.QueryRow(ctx, `SELECT sum(pg_stat_get_xact_tuples_returned(oid))::bigint FROM pg_class
				WHERE relnamespace = current_schema()::regnamespace`).Scan(&rows)
		}))
		return rows
	}
	expect.NoError(t, db.Do(t.Context(), func(ctx context.Context) error {
		before := readSoFar(ctx)
		err := call(ctx)
		rows = readSoFar(ctx) - before
		return err
	}))
	return rows
}

func TestPurchasesMailAndEventsAreLookedUp(t *testing.T) {
	const most = 2000
	url := pgtest.URL(t)
	db := openAt(t, url)
	pgtest.Exec(t, url, studioRows)
	chests := postgres.NewChests(db)
	purchases, mail, events := chests.(ports.PurchaseStore), chests.(ports.MailStore), chests.(ports.EventStore)

	type call = func(context.Context) error
	now := time.Now()
	page := ports.Page{Limit: 20}
	listsPurchases := func(filter ports.PurchaseFilter) call {
		return func(ctx context.Context) error { return expect.ErrorOf(purchases.Purchases(ctx, filter, page)) }
	}
	listsInbox := func(userID int64, liveAt time.Time) call {
		return func(ctx context.Context) error { return expect.ErrorOf(mail.Inbox(ctx, userID, liveAt, page)) }
	}
	endsClaim := func(end func(context.Context, ports.EventClaim) error) call {
		return func(ctx context.Context) error {
			return end(ctx, expect.Value(events.ClaimEvents(ctx, 200, now, now.Add(time.Minute)))(t))
		}
	}
	var many []int64
	for i := range int64(200) {
		many = append(many, 6000+i)
	}
	calls := map[string]call{
		"paid purchases":           listsPurchases(ports.PurchaseFilter{State: domain.PurchasePaid}),
		"held purchases":           listsPurchases(ports.PurchaseFilter{State: domain.PurchaseHeld}),
		"a player's refunds":       listsPurchases(ports.PurchaseFilter{UserID: 8, State: domain.PurchaseRefunded}),
		"a purchase by reference":  listsPurchases(ports.PurchaseFilter{Reference: "o7"}),
		"an old player's inbox":    listsInbox(7, now),
		"a new player's inbox":     listsInbox(9999, now),
		"all of a newcomer's mail": listsInbox(9999, time.Time{}),
		"releasing events":         endsClaim(events.ReleaseEvents),
		"deleting events":          endsClaim(events.DeleteEvents),
		"an erasure":               func(ctx context.Context) error { return chests.ErasePlayer(ctx, 9) },
		"purchases to consume":     func(ctx context.Context) error { return expect.ErrorOf(purchases.PurchasesToConsume(ctx, now, 20)) },
		"mail to many":             func(ctx context.Context) error { return expect.ErrorOf(mail.SendMail(ctx, domain.Mail{}, many)) },
	}
	for _, statistics := range []string{"empty tables", "full tables"} {
		for name, call := range calls {
			t.Run(statistics+"/"+name, func(t *testing.T) {
				rows := rowsReadBy(t, db, call)
				expect.Equal(t, rows <= most, true, rows, "rows were read")
			})
		}
		pgtest.Exec(t, url, "ANALYZE purchases, mail, mail_recipients, event_outbox, wallets, roll_seeds")
	}
}
