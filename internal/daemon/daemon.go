// Package daemon runs the server as a process: it listens, says where to click,
// and stops gracefully.
package daemon

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/pprof"
	"runtime"
	"strconv"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/buildinfo"
	"github.com/baule-game/baule/internal/memlimit"
	"github.com/baule-game/baule/internal/settings"
)

// stopTimeout is under the 10 seconds after which Docker kills a container.
const stopTimeout = 8 * time.Second

// Settings is the server's configuration and the process's own.
type Settings struct {
	Config         baule.Config
	Host           string
	Port           int
	MetricsAddress string
	Pprof          bool
	LogLevel       slog.Level
	// IdleTimeout is how long a connection is kept between two requests.
	IdleTimeout time.Duration
	// Warnings are about the .env file, and go to the log.
	Warnings []string
}

// ReadSettings reads the environment and ./.env.
func ReadSettings() (Settings, error) {
	environment, warnings, err := settings.LoadEnvironment()
	if err != nil {
		return Settings{}, err
	}
	s, err := SettingsFrom(environment.Get, environment.Names()...)
	s.Warnings = warnings
	return s, err
}

// SettingsFrom reads the settings through get. names lists those that are set.
func SettingsFrom(get func(name string) string, names ...string) (_ Settings, err error) {
	r := settings.NewReader(get)
	s := Settings{
		Host: cmp.Or(r.Text("HOST"), "127.0.0.1"), Port: r.Int("PORT", 8000, 0, 65535),
		MetricsAddress: r.Text("METRICS_ADDR"), Pprof: r.Bool("PPROF", false),
		IdleTimeout: time.Duration(r.Int("IDLE_TIMEOUT_SEC", 120, 1, 24*60*60)) * time.Second,
	}
	if level := r.Text("LOG_LEVEL"); level != "" && s.LogLevel.UnmarshalText([]byte(level)) != nil {
		r.Refuse("LOG_LEVEL", "is %q: write debug, info, warn or error", level)
	}
	if s.Pprof && s.MetricsAddress == "" {
		r.Refuse("PPROF", "needs METRICS_ADDR, where it is served")
	}
	s.Config, err = baule.ConfigFromSettings(get, names)
	return s, errors.Join(r.Err(), err)
}

// Run serves until ctx ends. JSON logs go to logs, and the greeting to console.
func Run(ctx context.Context, s Settings, logs, console io.Writer) error {
	memlimit.Enable()
	logger := slog.New(slog.NewJSONHandler(logs, &slog.HandlerOptions{Level: s.LogLevel}))
	s.Config.Logger = logger
	for _, warning := range s.Warnings {
		logger.Warn(warning)
	}
	server, err := baule.New(ctx, s.Config)
	if err != nil {
		return err
	}
	defer server.Close()

	ballast := memlimit.Ballast()
	defer runtime.KeepAlive(ballast)

	failed := make(chan error, 2)
	if s.MetricsAddress != "" {
		private, address, err := s.listen(s.MetricsAddress, privateRoutes(server, s.Pprof), logger, failed)
		if err != nil {
			return fmt.Errorf("METRICS_ADDR cannot be used: %w", err)
		}
		defer private.Close()
		logger.Info("serving metrics", "address", address.String())
	}
	public, address, err := s.listen(net.JoinHostPort(s.Host, strconv.Itoa(s.Port)), server, logger, failed)
	if err != nil {
		return fmt.Errorf("HOST and PORT cannot be used: %w", err)
	}
	public.RegisterOnShutdown(server.Drain)
	logger.Info("listening", "address", address.String(), "version", buildinfo.Version())
	greet(console, s, server, address.Port)

	select {
	case err := <-failed:
		return err
	case <-ctx.Done():
	}
	logger.Info("stopping")
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopTimeout)
	defer cancel()
	if err := public.Shutdown(ctx); err != nil {
		logger.Warn("requests were cut short by the stop")
		return public.Close()
	}
	return nil
}

func (s Settings) listen(
	address string, handler http.Handler, logger *slog.Logger, failed chan<- error,
) (*http.Server, *net.TCPAddr, error) {
	listener, err := net.Listen("tcp", address)
	if err != nil {
		return nil, nil, err
	}
	server := &http.Server{
		Handler: handler, ErrorLog: slog.NewLogLogger(logger.Handler(), slog.LevelWarn), MaxHeaderBytes: 32 << 10,
		ReadHeaderTimeout: 10 * time.Second, ReadTimeout: 30 * time.Second, WriteTimeout: time.Minute, IdleTimeout: s.IdleTimeout,
		ConnState: limitSendBuffer,
	}
	go func() { failed <- server.Serve(listener) }()
	return server, listener.Addr().(*net.TCPAddr), nil
}

// limitSendBuffer bounds what is made for a client that never reads. Left alone,
// Linux takes up to 4 MiB for each connection, outside the server's own limits.
func limitSendBuffer(conn net.Conn, state http.ConnState) {
	const sendBufferBytes = 192 << 10
	tcp, isTCP := conn.(*net.TCPConn)
	if isTCP && state == http.StateNew {
		_ = tcp.SetWriteBuffer(sendBufferBytes) // it fails only for a connection that is gone
	}
}

func privateRoutes(server *baule.Server, profiling bool) http.Handler {
	routes := http.NewServeMux()
	routes.Handle("GET /metrics", server.Metrics())
	if profiling {
		routes.HandleFunc("/debug/pprof/", pprof.Index)
		routes.HandleFunc("/debug/pprof/profile", pprof.Profile)
		routes.HandleFunc("/debug/pprof/trace", pprof.Trace)
	}
	return routes
}

// origin is where this machine reaches the server.
func (s Settings) origin(port int) string {
	host := s.Host
	if ip := net.ParseIP(host); ip != nil && ip.IsUnspecified() {
		host = "127.0.0.1"
	}
	return "http://" + net.JoinHostPort(host, strconv.Itoa(port))
}

func greet(console io.Writer, s Settings, server *baule.Server, port int) {
	if s.Config.Env != "" && s.Config.Env != "local" {
		return
	}
	origin := s.origin(port)
	fmt.Fprintf(console, "\nBaule is running.\n  Play     %[1]s/\n  Console  %[1]s/admin\n  OpenAPI  %[1]s/openapi.json\n", origin)
	if s.Config.AdminToken == "" {
		fmt.Fprintf(console, "  Admin token: %s\n", server.AdminToken())
	}
	if s.Config.DatabaseURL == "" {
		fmt.Fprintln(console, "No database is set, so this is the memory store: nothing is kept when it stops.")
	}
	fmt.Fprintln(console)
}

// CheckHealth asks the server that these settings describe, for an image without curl.
func CheckHealth(s Settings) error {
	client := http.Client{Timeout: 3 * time.Second, Transport: &http.Transport{}}
	answer, err := client.Get(s.origin(s.Port) + "/health")
	if err != nil {
		return err
	}
	defer answer.Body.Close()
	if answer.StatusCode != http.StatusOK {
		return fmt.Errorf("/health answered %s", answer.Status)
	}
	return nil
}
