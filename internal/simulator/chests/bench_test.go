package chests

import (
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func seconds(work func()) float64 {
	start := time.Now()
	work()
	return time.Since(start).Seconds()
}

func BenchmarkRunOnAllCoresAgainstOne(b *testing.B) {
	s, cores := base(), runtime.GOMAXPROCS(0)
	defer runtime.GOMAXPROCS(cores)
	var one, all float64
	for b.Loop() {
		runtime.GOMAXPROCS(1)
		one += seconds(func() { expect.Must(Run(b.Context(), s, Options{Players: 50_000})) })
		runtime.GOMAXPROCS(cores)
		all += seconds(func() { expect.Must(Run(b.Context(), s, Options{Players: 50_000})) })
	}
	b.ReportMetric(one/all, "times-one-core")
}

// Both sides open the base chest for new players, on one core each.
func BenchmarkRunAgainstTheUseCase(b *testing.B) {
	const players, opensEach = 500, 54
	spec := base().Catalog.Spec()
	spec.GoldInitial = domain.MaxAmount
	s := subjectOf(spec)
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	var runOpens, runTime, useCaseOpens, useCaseTime float64
	for b.Loop() {
		runTime += seconds(func() { runOpens += float64(expect.Must(Run(b.Context(), s, Options{Players: 50_000})).Sample.Opens) })

		service := serviceWithPlayers(b, s.Catalog, players)
		useCaseOpens += players * opensEach
		useCaseTime += seconds(func() {
			for i := range int64(players * opensEach) {
				expect.Must(service.Open(b.Context(), app.OpenRequest{UserID: 1 + i/opensEach, ChestID: "base", Key: "bench-key-" + strconv.FormatInt(i, 10)}))
			}
		})
	}
	b.ReportMetric(runOpens/runTime, "run-opens/s")
	b.ReportMetric(useCaseOpens/useCaseTime, "use-case-opens/s")
	b.ReportMetric(runOpens/runTime/(useCaseOpens/useCaseTime), "times-use-case")
}

func serviceWithPlayers(b *testing.B, catalog *domain.Catalog, players int64) *app.Service {
	db := memory.New()
	service := app.New(app.Options{Store: memory.NewChests(db), AdminLog: memory.NewAccounts(db)})
	err := service.Start(b.Context(), nil, catalog)
	for id := int64(1); id <= players && err == nil; id++ {
		err = service.Game().Enrol(b.Context(), account.User{ID: id})
	}
	if err != nil {
		b.Fatal(err)
	}
	return service
}

func BenchmarkOddsAgainstRun(b *testing.B) {
	thousand := subjectOf(spec(5, tier{500, 60, 0}, tier{250, 25, 0}, tier{150, 10, 0}, tier{70, 4, 0}, tier{30, 1, 0}))
	thousand.Source = "1000-cards"
	sevenCopies := expect.Must(example("banner").Wanting("aurora-weaver:7"))
	for _, s := range []Subject{thousand, gacha(), sevenCopies} {
		b.Run(s.Source, func(b *testing.B) {
			var odds, run float64
			for b.Loop() {
				odds += seconds(func() { expect.Must(Solve(b.Context(), s, Options{})) })
				run += seconds(func() { expect.Must(Run(b.Context(), s, Options{Players: 100_000})) })
			}
			b.ReportMetric(1000*odds/float64(b.N), "odds-ms")
			b.ReportMetric(run/odds, "times-run")
		})
	}
}
