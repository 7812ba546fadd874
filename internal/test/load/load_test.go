package load

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// The baseline is served by this very binary, as in the load tool.
func TestMain(m *testing.M) {
	if os.Args[len(os.Args)-1] == TextbookCommand {
		panic(ServeTextbook(context.Background()))
	}
	m.Run()
}

// The seed scripts and the baseline write to the tables directly, so a migration
// can leave them behind.
func TestBothContestantsKeepTheBooksOfASeededDatabase(t *testing.T) {
	if _, err := pgcluster.Program("postgres"); err != nil {
		pgtest.Missing(t, err)
	}
	self, _ := os.Executable()
	err := Run(t.Context(), Options{}, t.Output(), func(l *Lab, ctx context.Context) error {
		players, err := l.populate(ctx, 4, true)
		if err != nil {
			return err
		}
		for round, command := range [][]string{l.baule, {self, TextbookCommand}, l.baule} {
			server, err := l.serve(command, players.url)
			if err != nil {
				return err
			}
			t.Cleanup(server.Kill)
			client, before := apitest.NewClient(t, server.URL), pgtest.Value[int](t, players.url, countOpens)
			statuses := apitest.Statuses(expect.AtOnce(16, func(i int) *apitest.Answer {
				return client.WithToken(players.tokens[i%4]).WithKey(fmt.Sprint(round, "-", i%8)).Post("/chests/base/open", nil)
			}))
			if stored := pgtest.Value[int](t, players.url, countOpens) - before; statuses[http.StatusOK] != 16 || stored != 8 {
				t.Errorf("%s: 8 keys, each sent twice, got %v and stored %d opens", command, statuses, stored)
			}
			if audit := client.WithToken(adminToken).Get("/admin/audit"); !apitest.As[struct{ OK bool }](audit).OK {
				t.Errorf("%s: %s", command, audit.Body)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
}

func TestPgbenchsTransactionsCountAfterTheWarmUp(t *testing.T) {
	dir := t.TempDir()
	const log = "0 1 1000 0 100 0\n0 2 1000 0 101 0\n0 3 1000 0 102 0\n0 4 1000 0 103 0\n"
	expect.NoError(t, os.WriteFile(filepath.Join(dir, "log.1"), []byte(log), 0o600))
	samples, total, err := readPgbenchLogs(dir, time.Second)
	expect.NoError(t, err)
	expect.Equal(t, total, 4)
	expect.Equal(t, summarise(samples).perSecond, 1.5)
}
