// Package metrics counts what one instance does, for Prometheus.
package metrics

import (
	"cmp"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// unmatched is the route of a request that has none.
const unmatched = "unmatched"

// Metrics has a registry of its own, so that two servers can share a process.
// No label comes from a caller's input.
type Metrics struct {
	registry                                *prometheus.Registry
	requests, opens, gold, currencies, jobs *prometheus.CounterVec
	latency, jobTime                        *prometheus.HistogramVec
}

// New returns metrics at zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	counter := func(name, help string, labels ...string) *prometheus.CounterVec {
		return promauto.With(registry).NewCounterVec(prometheus.CounterOpts{Name: name, Help: help}, labels)
	}
	histogram := func(name, help, label string) *prometheus.HistogramVec {
		options := prometheus.HistogramOpts{Name: name, Help: help, Buckets: prometheus.ExponentialBuckets(0.001, 2, 14)}
		return promauto.With(registry).NewHistogramVec(options, []string{label})
	}
	m := &Metrics{
		registry:   registry,
		requests:   counter("baule_http_requests_total", "Requests answered.", "route", "status"),
		latency:    histogram("baule_http_request_duration_seconds", "Time to answer a request.", "route"),
		opens:      counter("baule_opens_total", "Chests opened; a replay is not counted.", "chest"),
		gold:       counter("baule_gold_total", "Gold of the chest game that was credited or debited.", "type", "reason"),
		currencies: counter("baule_currency_total", "Other currencies that were credited or debited.", "currency", "type", "reason"),
		jobs:       counter("baule_job_runs_total", "Runs of periodic jobs on this instance.", "name", "result"),
		jobTime:    histogram("baule_job_duration_seconds", "Time that a periodic job took.", "name"),
	}
	m.AddRoute(unmatched)
	return m
}

// AddRoute starts a route's counts of failures at zero. Prometheus sees no increase
// in a series that is born at 1, so an alert would miss the first failure.
func (m *Metrics) AddRoute(route string) {
	for _, status := range []int{http.StatusInternalServerError, http.StatusServiceUnavailable} {
		m.requests.WithLabelValues(route, strconv.Itoa(status))
	}
}

// AddJob starts a job's counts at zero.
func (m *Metrics) AddJob(name string) {
	m.jobs.WithLabelValues(name, "ok")
	m.jobs.WithLabelValues(name, "failed")
}

// Handler serves the metrics.
func (m *Metrics) Handler() http.Handler {
	return promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{})
}

// Request counts an answered request.
func (m *Metrics) Request(route string, status int, took time.Duration) {
	route = cmp.Or(route, unmatched)
	m.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	m.latency.WithLabelValues(route).Observe(took.Seconds())
}

// Operation counts the opens and the currencies of a committed operation.
func (m *Metrics) Operation(operation *ports.Operation) {
	for _, step := range operation.Steps {
		if step.Open != nil {
			m.opens.WithLabelValues(step.Open.ChestID).Inc()
		}
		for _, posting := range step.Postings {
			m.posting(posting)
		}
	}
}

func (m *Metrics) posting(posting domain.Posting) {
	kind, amount, grantReason := "CREDIT", posting.Amount, domain.AdminGrant
	if amount < 0 {
		kind, amount, grantReason = "DEBIT", -amount, domain.AdminTake
	}
	// A studio's own reasons are a caller's input, so they have no label of their own.
	reason := posting.Reason
	if !reason.OfPlay() {
		reason = grantReason
	}
	if posting.Currency == domain.Gold {
		m.gold.WithLabelValues(kind, string(reason)).Add(float64(amount))
	} else {
		m.currencies.WithLabelValues(posting.Currency, kind, string(reason)).Add(float64(amount))
	}
}

// Job counts a run of a periodic job.
func (m *Metrics) Job(name string, took time.Duration, err error) {
	result := "ok"
	if err != nil {
		result = "failed"
	}
	m.jobs.WithLabelValues(name, result).Inc()
	m.jobTime.WithLabelValues(name).Observe(took.Seconds())
}

// WatchPool reports on the database's connections.
func (m *Metrics) WatchPool(db *postgres.DB) {
	with := promauto.With(m.registry)
	gauge := func(name, help string, value func(postgres.PoolStats) int) {
		m.Gauge(name, help, func() float64 { return float64(value(db.Stats())) })
	}
	gauge("baule_db_connections_in_use", "Connections running a statement or a transaction.",
		func(s postgres.PoolStats) int { return s.InUse })
	gauge("baule_db_connections_idle", "Connections open and free.", func(s postgres.PoolStats) int { return s.Idle })
	gauge("baule_db_connections_max", "Size of the pool.", func(s postgres.PoolStats) int { return s.Max })
	with.NewCounterFunc(prometheus.CounterOpts{Name: "baule_db_waits_total", Help: "Times that no connection was free."},
		func() float64 { return float64(db.Stats().Waits) })
	with.NewCounterFunc(prometheus.CounterOpts{Name: "baule_db_wait_seconds_total", Help: "Time spent waiting for a connection."},
		func() float64 { return db.Stats().Waited.Seconds() })
}

// WatchEvents reports on the delivery of events, as the function that it returns was last told.
func (m *Metrics) WatchEvents() func(app.EventStatus) {
	var last atomic.Pointer[app.EventStatus]
	last.Store(&app.EventStatus{})
	counter := func(name, help string, value func() int64) {
		promauto.With(m.registry).NewCounterFunc(prometheus.CounterOpts{Name: name, Help: help}, func() float64 { return float64(value()) })
	}
	m.Gauge("baule_events_backlog", "Events that wait, over all instances.", func() float64 { return float64(last.Load().Events) })
	counter("baule_events_dropped_total", "Events dropped past the limit, over all instances.", func() int64 { return last.Load().Dropped })
	counter("baule_events_delivered_total", "Events that this instance delivered.", func() int64 { return last.Load().Delivered })
	counter("baule_event_failures_total", "Deliveries of this instance that failed.", func() int64 { return last.Load().Failures })
	return func(status app.EventStatus) { last.Store(&status) }
}

// Gauge reports a value that is read when Prometheus asks.
func (m *Metrics) Gauge(name, help string, value func() float64) {
	promauto.With(m.registry).NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, value)
}
