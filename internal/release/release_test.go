package release

import (
	"crypto/sha256"
	"errors"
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

// surface is something that users may rely on.
type surface struct {
	// list describes this tree, one fact to a line.
	list func(*testing.T) []string
	// breaks says what users of a release would miss.
	breaks func(released, current []string) []string
}

var surfaces = map[string]surface{
	"go.txt":         {goAPI, lostLines},
	"openapi.txt":    {openAPI, apiBreaks},
	"settings.txt":   {settingNames, lostLines},
	"migrations.txt": {migrationSums, lostLines},
	"commands.txt":   {commandLines, lostLines},
	"errors.txt":     {inSource(`fault\.New\(fault\.(\w+), "(\w+)"`), lostLines},
	"metrics.txt":    {inSource(`"(baule_[a-z_]+)", (?:Help: )?"`), lostLines},
}

// lostLines allows new lines. What may not grow, such as an interface, is a single line.
func lostLines(released, current []string) (breaks []string) {
	for _, line := range released {
		if !slices.Contains(current, line) {
			breaks = append(breaks, "this tree lacks: "+line)
		}
	}
	return breaks
}

// recorded reads a release's facts, with those that were listed after it was recorded.
func recorded(t *testing.T, release, file string) []string {
	text := expect.Value(os.ReadFile(filepath.Join(release, file)))(t)
	addendum, err := os.ReadFile(filepath.Join("addenda", filepath.Base(release), file))
	if !errors.Is(err, fs.ErrNotExist) {
		expect.NoError(t, err)
	}
	return strings.FieldsFunc(string(text)+string(addendum), func(r rune) bool { return r == '\n' || r == '\r' })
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
	for file, surface := range surfaces {
		t.Run(file, func(t *testing.T) {
			current := surface.list(t)
			for _, release := range releases(t) {
				for _, broken := range surface.breaks(recorded(t, release, file), current) {
					t.Errorf("since %s, %s", filepath.Base(release), broken)
				}
			}
		})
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
		for file, surface := range surfaces {
			lines := slices.Compact(slices.Sorted(slices.Values(surface.list(t))))
			write(t, filepath.Join(folder, file), []byte(strings.Join(lines, "\n")+"\n"))
		}
	}
	recordData(t, folder)
	restore(t, folder).wantWhole(t)
}

func TestReleasedDataOpensWhole(t *testing.T) {
	for _, release := range releases(t) {
		t.Run(filepath.Base(release), func(t *testing.T) { restore(t, release).wantWhole(t) })
	}
}
