package main

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/client"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func TestPlaying(t *testing.T) {
	ada := newRig(t, apitest.Memory())
	ada.want(1, "wallet", "run client login")
	ada.want(0, "chests", "Base chest")
	ada.register("ada")
	bob := ada.elsewhere().register("bob")

	open := decode[app.Open](t, ada.run(0, "--json open"))
	if open.ChestID != "base" || open.Balance != 900 || strings.HasPrefix(open.Roll.ClientSeed, "server-") {
		t.Errorf("first open: %+v", open)
	}
	ada.want(0, "wallet", "900 gold")
	ada.want(0, "daily", "Claimed 100 gold: you have 1000")
	ada.want(0, "collection", *open.Items[0].Name)
	bob.want(0, "collection ada", *open.Items[0].Name)
	bob.want(0, "--json collection", "[]\n")
	ada.want(0, "privacy private", "is private")
	ada.want(0, "--json privacy", `{"is_collection_public":false}`)
	bob.want(1, "--json collection ada", `{"code":"COLLECTION_PRIVATE"`)
	ada.want(1, "open no/such", "CHEST_NOT_FOUND")
	ada.want(0, "open premium", "Opened premium for 250 gold")

	ada.want(0, "logout", "Logged out")
	ada.want(1, "--json wallet", "NOT_LOGGED_IN")
	ada.run(1, "login --email ada@example.com --password wrong-one")
	ada.want(0, "login --email ada@example.com", "Logged in as ada")
}

func TestUsage(t *testing.T) {
	r := rig{t: t, url: "ftp://example.com"}
	r.want(0, "--version", "client ")
	r.want(0, "open --help", "--count")
	r.want(exitUsage, "wallet", "the server must be an address")
	r.want(exitUsage, "open -n 0", "--count must be")
	r.want(exitUsage, "privacy secret", "public")
}

func TestTheLoginFile(t *testing.T) {
	r := newRig(t, apitest.Memory()).register("ada")
	saved, _ := os.ReadFile(r.loginFile)
	info, err := os.Stat(r.loginFile)
	if err != nil || (runtime.GOOS != "windows" && info.Mode().Perm() != 0o600) || bytes.Contains(saved, []byte(apitest.Password)) {
		t.Errorf("%v, %v: %s", info.Mode(), err, saved)
	}
	r.want(0, "--server= wallet", "1000 gold")

	other := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, request *http.Request) {
		t.Errorf("another server got %s", request.URL)
	}))
	defer other.Close()
	r.want(1, "--server "+other.URL+" wallet", "not logged in to "+other.URL)
	r.meddle(func(_ *http.Request, answer *httptest.ResponseRecorder) bool {
		answer.Code, answer.Header()["Location"] = http.StatusTemporaryRedirect, []string{other.URL}
		return true
	})
	r.want(1, "login --email ada@example.com", "pointing to "+other.URL)

	if err := os.WriteFile(r.loginFile, []byte(`{"some": "other file"}`), 0o600); err != nil {
		t.Fatal(err)
	}
	r.want(1, "login --email ada@example.com", "is not a login file")
}

func TestTokensAreRenewedUntilTheLoginEnds(t *testing.T) {
	config, clock := apitest.Memory(), apitest.NewClock()
	config.Clock = clock.Now
	r := newRig(t, config).register("ada")
	for range 3 {
		clock.Advance(20 * 24 * time.Hour)
		r.want(0, "wallet", "1000 gold")
	}
	clock.Advance(31 * 24 * time.Hour)
	r.want(1, "wallet", "the login has ended")
}

func TestLostAnswersChargeOnce(t *testing.T) {
	config, clock := apitest.Memory(), apitest.NewClock()
	config.Clock = clock.Now
	r := newRig(t, config)
	var seen sync.Map
	r.meddle(func(request *http.Request, _ *httptest.ResponseRecorder) bool {
		_, again := seen.LoadOrStore(request.URL.Path+request.Header.Get("Idempotency-Key"), true)
		return again
	})
	r.register("ada")
	clock.Advance(time.Hour)
	if output := r.run(0, "--json open -n 3"); strings.Count(output, "\n") != 3 {
		t.Error(output)
	}
	r.want(0, "--json verify", `"ok":true,"verified":3,"server_seeded":0`)
}

func TestAnOpenWithNoAnswerIsFinishedLater(t *testing.T) {
	r := newRig(t, apitest.Memory()).register("ada")
	r.meddle(func(request *http.Request, _ *httptest.ResponseRecorder) bool { return !isOpen(request) })
	r.want(1, "--retry-for 0s open", "run client open again")
	r.meddle(func(request *http.Request, answer *httptest.ResponseRecorder) bool {
		if isOpen(request) {
			answer.Code, answer.Body = http.StatusForbidden, bytes.NewBufferString("<h1>A firewall says no</h1>")
		}
		return true
	})
	r.want(1, "open", "run client open again")
	r.meddle(nil)
	r.run(0, "logout")
	r.run(0, "login --email ADA@example.com")
	r.want(0, "open", "Opened base for 100 gold: 900 left")
	r.want(0, "wallet", "900 gold")
}

func TestAKilledClientChargesOnce(t *testing.T) {
	r := newRig(t, apitest.Memory()).register("ada")
	charged, killed := make(chan struct{}), make(chan struct{})
	r.meddle(func(request *http.Request, _ *httptest.ResponseRecorder) bool {
		if isOpen(request) {
			close(charged)
			<-killed
		}
		return true
	})
	process := exec.Command(os.Args[0], r.args("open")...)
	process.Env = append(os.Environ(), "BAULE_TEST_RUN_CLIENT=1")
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	select {
	case <-charged:
	case <-time.After(time.Minute):
		t.Error("the client sent no open")
	}
	_ = process.Process.Kill()
	_ = process.Wait()
	close(killed)
	r.meddle(nil)
	r.want(0, "open", "finishing an interrupted open")
	r.want(0, "wallet", "900 gold")
}

func TestAnInterruptedOpenOfAnotherChestIsNeverSentAgain(t *testing.T) {
	const premium = "open premium --retry-for 0s"
	loseOpens := func(request *http.Request, _ *httptest.ResponseRecorder) bool { return !isOpen(request) }
	for _, test := range []struct {
		name             string
		goldAtFirst      int64
		next, says, left string
	}{
		{"not paid for, then another chest", 100, "open base", "cancelled an interrupted open", "900 gold"},
		{"not paid for, then the default chest", 100, "open", "cancelled an interrupted open", "900 gold"},
		{"not paid for, then the same chest", 100, "open premium", "finishing an interrupted open", "750 gold"},
		{"paid for, then another chest", 1000, "open base", "went through", "650 gold"},
		{"paid for, then the default chest", 1000, "open", "went through", "750 gold"},
	} {
		t.Run(test.name, func(t *testing.T) {
			r := newRig(t, apitest.Memory()).register("ada")
			grant := func(key string, amount int64) {
				r.server.Admin.WithKey(key).Post("/admin/players/1/gold", map[string]any{"amount": amount, "note": "test"})
			}
			grant("take", test.goldAtFirst-1000)
			r.meddle(loseOpens)
			r.run(1, premium)
			r.meddle(nil)
			grant("give back", 1000-test.goldAtFirst)
			r.want(0, test.next, test.says)
			r.want(0, "wallet", test.left)
		})
	}
}

func TestCommandsAtOnceEachOpenTheirChest(t *testing.T) {
	r := newRig(t, apitest.Memory()).register("ada")
	expect.AtOnce(4, func(int) string { return r.run(0, "open") })
	r.want(0, "verify", "Verified 4 opens")
}

func TestOpenWaitsOutTheRateLimit(t *testing.T) {
	config, clock := apitest.Memory(), apitest.NewClock()
	config.Clock, config.RateLimitsOff = clock.Now, false
	config.Rates = map[string]ports.Rate{"OPEN": {Burst: 1, Every: time.Second}}
	r := newRig(t, config).register("ada")
	var limited atomic.Int32
	r.meddle(func(_ *http.Request, answer *httptest.ResponseRecorder) bool {
		if answer.Code == http.StatusTooManyRequests {
			limited.Add(1)
			clock.Advance(time.Second)
		}
		return true
	})
	if output := r.run(0, "open -n 2"); strings.Count(output, "Opened") != 2 || limited.Load() != 1 {
		t.Errorf("limited %d times:\n%s", limited.Load(), output)
	}
}

func TestServerTextCannotSteerTheTerminal(t *testing.T) {
	const hostile = "a\x1b[2J\u009b\u202e\x7f\r\nforged"
	r := newRig(t, apitest.Memory()).register("ada")
	r.run(0, "open")
	rewrite(r, "/me/collection", func(cards *[]ports.OwnedCard) { (*cards)[0].Name = hostile })
	asJSON := r.run(0, "--json collection")
	if name := decode[[]ports.OwnedCard](t, asJSON)[0].Name; name != hostile {
		t.Errorf("JSON changed the name to %q", name)
	}
	output := asJSON + r.run(0, "collection")
	rewrite(r, "/users/", func(refusal *client.Refusal) { refusal.Message = hostile })
	output += r.run(1, "collection nobody") + r.run(1, "--json collection nobody")
	if strings.ContainsAny(output, "\x1b\u009b\u202e\x7f\r") || strings.Contains(output, "\nforged") || strings.Count(output, "forged") != 4 {
		t.Errorf("%q", output)
	}
}

func TestDemo(t *testing.T) {
	config := apitest.Memory()
	config.RateLimitsOff, config.PrivateCollections = false, true
	r := newRig(t, config).register("ada")
	before, _ := os.ReadFile(r.loginFile)
	r.want(0, "demo", "The demo passed.")
	if demo := decode[client.Demo](t, r.run(0, "--json demo")); len(demo.Opens) != 3 || demo.Verdict.Verified != 3 {
		t.Errorf("%+v", demo)
	}
	if after, _ := os.ReadFile(r.loginFile); !bytes.Equal(before, after) {
		t.Error("the demo changed the login file")
	}
	rewrite(r, "/users/", func(cards *[]ports.OwnedCard) { *cards = append(*cards, (*cards)[0]) })
	r.want(1, "demo", "in the collection twice")
}
