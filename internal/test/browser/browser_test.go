package browser

import (
	"context"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/instance"
)

const root = "../../.."

func TestMain(m *testing.M) {
	flag.Parse()
	if reason := missing(); reason != "" {
		if os.Getenv("CI") != "" {
			fmt.Println("no suite may be skipped in CI:", reason)
			os.Exit(1)
		}
		// Without -v, go test hides all that a passing package prints. So tell the
		// terminal too, and run nothing, which it reports as "[no tests to run]".
		notice := "SKIPPED the browser tests: " + reason
		fmt.Println(notice)
		if terminal, err := os.OpenFile("/dev/tty", os.O_WRONLY, 0); err == nil && !testing.Verbose() {
			fmt.Fprintln(terminal, notice)
		}
		_ = flag.Set("test.run", "^$")
	}
	m.Run()
}

func missing() string {
	if _, err := exec.LookPath("node"); err != nil {
		return "Node is not on PATH: install version 20 or later, then run npm ci"
	}
	if _, err := os.Stat(filepath.Join(root, "node_modules/playwright-core")); err != nil {
		return "the Node modules are missing: run npm ci"
	}
	if findChromium() == "" {
		return "Chromium is not on PATH: install it, or set CHROMIUM to a Chrome or Chromium"
	}
	return ""
}

func TestTypes(t *testing.T) {
	for _, project := range []string{root, filepath.Join(root, "sdk/js")} {
		node(t, nil, filepath.Join(root, "node_modules/typescript/bin/tsc"), "-p", project)
	}
}

func TestPages(t *testing.T) {
	if testing.Short() {
		t.Skip("takes minutes")
	}
	server, err := instance.Build(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}

	scripts, _ := filepath.Glob("*.js")
	for _, script := range append(scripts, "clocked/main.go", filepath.Join(root, "docs/fairness-vectors.json")) {
		// Reading the helpers and the vectors too lets go test notice when one changes.
		if _, err := os.ReadFile(script); err != nil {
			t.Fatal(err)
		}
		name, isTest := strings.CutSuffix(script, ".test.js")
		if !isTest {
			continue
		}
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			node(t, []string{"BAULE_SERVER=" + server, "CHROMIUM=" + findChromium()}, "--test-reporter=spec", script)
		})
	}
}

func findChromium() string {
	// The headless shell has no window of its own to draw, so it is much the fastest.
	names := []string{"chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"}
	if chosen := os.Getenv("CHROMIUM"); chosen != "" {
		names = []string{chosen}
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	return ""
}

func node(t *testing.T, env []string, args ...string) {
	t.Helper()
	ctx := t.Context()
	// Stop before go test's own timeout, which would lose the output and orphan the script.
	if deadline, ok := t.Deadline(); ok {
		var cancel context.CancelFunc
		ctx, cancel = context.WithDeadline(ctx, deadline.Add(-15*time.Second))
		defer cancel()
	}
	cmd := exec.CommandContext(ctx, "node", args...)
	cmd.Env = append(os.Environ(), env...)
	// An interrupt lets the script stop its server and its browser.
	cmd.Cancel = func() error { return cmd.Process.Signal(os.Interrupt) }
	cmd.WaitDelay = 5 * time.Second
	out, err := cmd.CombinedOutput()
	t.Logf("\n%s", out)
	if err != nil {
		t.Fatal(err)
	}
}
