package api

import (
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/hooktest"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/redistest"
)

var (
	metricName     = regexp.MustCompile(`baule_\w+`)
	metricDeclared = regexp.MustCompile(`(?m)^# TYPE (baule_\w+)`)
	// metricSelector is a name, with at most one label: baule_job_runs_total{result="failed"}.
	metricSelector = regexp.MustCompile(`(baule_\w+)(?:\{(\w+="\w+")\})?`)
)

func TestTheManualAndTheMetricsAgree(t *testing.T) {
	manual := string(expect.Value(os.ReadFile("../../../docs/production.md"))(t))
	_, watching, _ := strings.Cut(manual, "\n## Watching it\n")
	table, alerts, _ := strings.Cut(watching, "\n### Alerts\n")

	config := baule.Config{DatabaseURL: pgtest.URL(t), RedisURL: redistest.New(t).URL, Logger: slog.New(slog.DiscardHandler)}
	config.Catalog = "../../../examples/catalogs/bazaar.yaml"
	receiver := hooktest.New(t)
	config.Events = baule.EventsConfig{URL: receiver.URL, Secret: receiver.Secret}
	server := expect.Value(baule.New(t.Context(), config))(t)
	t.Cleanup(server.Close)
	scrape := func() string {
		answer := httptest.NewRecorder()
		server.Metrics().ServeHTTP(answer, httptest.NewRequest(http.MethodGet, "/metrics", nil))
		return answer.Body.String()
	}

	// Prometheus sees no increase in a series that is born at 1.
	atStart := scrape()
	selectors := metricSelector.FindAllStringSubmatch(alerts, -1)
	expect.Equal(t, len(selectors) > 0, true, "the manual has alerts")
	for _, selector := range selectors {
		series := regexp.MustCompile(`(?m)^` + selector[1] + `\b.*` + selector[2])
		expect.Equal(t, series.MatchString(atStart), true, selector[0], "is there from the start")
	}
	expect.Contains(t, atStart,
		`baule_http_requests_total{route="POST /chests/{chestId}/open",status="500"} 0`,
		`baule_http_requests_total{route="GET /play/",status="503"} 0`,
		`baule_http_requests_total{route="unmatched",status="503"} 0`)
	expect.Equal(t, strings.Count(atStart, `result="failed"} 0`), strings.Count(atStart, `result="ok"} 1`), "jobs")

	web := httptest.NewServer(server)
	defer web.Close()
	player := apitest.NewClient(t, web.URL).Register("counted")
	player.WithKey("gold").Post("/chests/basket/open", nil)
	player.WithKey("gems").Post("/chests/booster/open", `{"expected_cost":{"gems":160}}`)
	var served []string
	for _, declaration := range metricDeclared.FindAllStringSubmatch(scrape(), -1) {
		served = append(served, declaration[1])
	}
	documented := metricName.FindAllString(table, -1)
	slices.Sort(documented)
	expect.Equal(t, served, slices.Compact(documented))
}
