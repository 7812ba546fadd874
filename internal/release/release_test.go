package release

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/migrations"
)

var record = flag.String("record", "", "record this release in testdata")

func TestMain(m *testing.M) { pgtest.Main(m) }

// surfaces list what users may rely on, one fact to a line. A later release may
// add lines, but must keep these. What may not grow, such as an interface or the
// required fields of a request, is a single line.
var surfaces = map[string]func(*testing.T) []string{
	"go.txt": goAPI, "openapi.txt": openAPI, "settings.txt": settingNames, "migrations.txt": migrationSums,
	"commands.txt": commandLines,
	"errors.txt":   inSource(`fault\.New\(fault\.(\w+), "(\w+)"`),
	"metrics.txt":  inSource(`"(baule_[a-z_]+)", (?:Help: )?"`),
}

func migrationSums(t *testing.T) (sums []string) {
	for _, name := range expect.Value(fs.Glob(migrations.Files, "*.sql"))(t) {
		sums = append(sums, fmt.Sprintf("%s %x", name, sha256.Sum256(expect.Value(migrations.Files.ReadFile(name))(t))))
	}
	return sums
}

func write(t *testing.T, path string, content []byte) {
	t.Helper()
	if err := os.WriteFile(path, content, 0o644); err != nil {
		t.Fatal(err)
	}
}

func releases(t *testing.T) []string {
	folders, _ := filepath.Glob("testdata/v*")
	if len(folders) == 0 {
		t.Fatal("no release is recorded")
	}
	return folders
}

func TestWhatWasReleasedIsKept(t *testing.T) {
	for file, list := range surfaces {
		now := list(t)
		for _, release := range releases(t) {
			for line := range strings.Lines(string(expect.Value(os.ReadFile(filepath.Join(release, file)))(t))) {
				if line = strings.TrimSpace(line); !slices.Contains(now, line) {
					t.Errorf("%s/%s has, and this tree lacks:\n%s", release, file, line)
				}
			}
		}
	}
}

// TestRecord writes a new release's folder, or without -record a throwaway one,
// and checks that it reads back.
func TestRecord(t *testing.T) {
	folder := t.TempDir()
	if *record != "" {
		folder = filepath.Join("testdata", *record)
		if err := os.Mkdir(folder, 0o755); err != nil {
			t.Fatal(err)
		}
		for file, list := range surfaces {
			write(t, filepath.Join(folder, file), []byte(strings.Join(slices.Compact(slices.Sorted(slices.Values(list(t)))), "\n")+"\n"))
		}
	}
	recordData(t, folder)
	openData(t, folder)
}

func TestReleasedDataOpensWhole(t *testing.T) {
	for _, release := range releases(t) {
		t.Run(filepath.Base(release), func(t *testing.T) { openData(t, release) })
	}
}
