package postgres_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// A plan made for tables that were analysed while empty scans them whole, and is
// kept as they grow. Every new installation starts that way.
func TestOpensOnANewDatabaseScanNoTable(t *testing.T) {
	const opens = 40
	config := apitest.Postgres(t)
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
