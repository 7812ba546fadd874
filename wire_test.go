package baule_test

import (
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestTheLogSaysWhichFileWasReadAsWindows1252(t *testing.T) {
	name := filepath.Join(t.TempDir(), "content.yaml")
	expect.NoError(t, os.WriteFile(name, []byte("name: caff\xe8\n"), 0o600))
	for setting, config := range map[string]baule.Config{
		"CATALOG": {Catalog: name}, "SMUGGLING_BALANCE": {SmugglingBalance: name}, "MISFORTUNE_DECK": {MisfortuneDeck: name},
	} {
		var log strings.Builder
		config.Logger = slog.New(slog.NewTextHandler(&log, nil))
		_, err := baule.New(t.Context(), config)
		expect.Contains(t, fmt.Sprint(err), setting+" cannot be used")
		expect.Contains(t, log.String(), "Windows-1252", "caffè", "setting="+setting)
	}
}
