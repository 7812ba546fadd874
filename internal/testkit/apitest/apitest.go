// Package apitest runs a real server for a test, and calls it as a client would.
// Every answer is held against the OpenAPI file that the server serves.
package apitest

import (
	"cmp"
	"crypto/rand"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/citustest"
)

// Password is that of every player that [Server.Register] makes.
const Password = "correct horse"

// Server is a running server. Its embedded Client has no token.
type Server struct {
	*Client
	*baule.Server
	Config baule.Config
	Admin  *Client
	stop   func()
}

// OnBothStores runs test on the memory store and on PostgreSQL. config has the
// store set and the rate limits and demo accounts off. The package needs pgtest.Main.
func OnBothStores(t *testing.T, test func(t *testing.T, config baule.Config)) {
	t.Run("memory", func(t *testing.T) { test(t, Memory()) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// Memory is a test's configuration on the memory store.
func Memory() baule.Config {
	return baule.Config{RateLimitsOff: true, DemoAccounts: new(false)}
}

// Postgres is a test's configuration on a database without data, which is a distributed one if TEST_CITUS_URL is set.
func Postgres(t testing.TB) baule.Config {
	config := Memory()
	if citustest.IsGiven() {
		config.DatabaseURL = citustest.URL(t)
	} else {
		config.DatabaseURL = citustest.PlainURL(t)
	}
	return config
}

// Start serves config on a loopback port until the test ends. Errors are logged
// to the test unless config has a Logger.
func Start(t testing.TB, config baule.Config) *Server {
	t.Helper()
	config.Logger = cmp.Or(config.Logger, slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelError})))
	server, err := baule.New(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	listener := httptest.NewServer(server)
	s := &Server{Client: NewClient(t, listener.URL), Server: server, Config: config}
	s.Admin = s.WithToken(server.AdminToken())
	s.stop = sync.OnceFunc(func() {
		server.Drain()
		listener.Close()
		server.Close()
	})
	t.Cleanup(s.stop)
	return s
}

// Stop stops the server before the test ends, as for a restart.
func (s *Server) Stop() { s.stop() }

// Player is a registered player, and a client with their token.
type Player struct {
	*Client
	UserID       int64  `json:"user_id"`
	Nickname     string `json:"nickname"`
	AccessToken  string `json:"access_token"`
	RefreshToken string `json:"refresh_token"`
	Email        string
}

// Register signs a player up. An empty nickname gets a random one.
func (c *Client) Register(nickname string) *Player {
	c.t.Helper()
	nickname = cmp.Or(nickname, "p"+strings.ToLower(rand.Text()[:12]))
	email := nickname + "@example.com"
	answer := c.Post("/auth/register", map[string]string{"email": email, "password": Password, "nickname": nickname})
	player := c.SignedIn(answer, http.StatusCreated)
	player.Email = email
	return player
}

// SignedIn returns the player of a sign-in's answer, which must have the status.
func (c *Client) SignedIn(answer *Answer, status int) *Player {
	c.t.Helper()
	player := &Player{}
	answer.Want(status).Into(player)
	player.Client = c.WithToken(player.AccessToken)
	return player
}

// Clock stands still until a test moves it. Give its Now to Config.Clock.
type Clock struct {
	mu  sync.Mutex
	now time.Time
}

// NewClock returns a clock at noon of a fixed day.
func NewClock() *Clock { return &Clock{now: time.Date(2030, 1, 15, 12, 0, 0, 0, time.UTC)} }

// Now tells the time.
func (c *Clock) Now() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.now
}

// Advance moves the clock on.
func (c *Clock) Advance(by time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.now = c.now.Add(by)
}
