package release

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgcluster"
	"github.com/baule-game/baule/internal/testkit/pgtest"
)

// neverSet are the columns that a recording cannot fill.
var neverSet = []string{
	// Only on that host.
	"seed_era.first_neon_timeline",
	// Only while `api distribute` runs.
	"distribution.dropped_keys",
	// The clock stands still, so no mission ends.
	"smuggling_runs.outcome", "smuggling_runs.settled_at",
}

var (
	// These lines guard against a hostile server, and older psql does not know them.
	restrictLine = regexp.MustCompile(`(?m)^\\(un)?restrict .*\n`)
	copyBlock    = regexp.MustCompile(`(?ms)^COPY \w+\.(\S+) \(([^\n]*)\) FROM stdin;\n(.*?)^\\\.$`)
)

func postgresTool(t *testing.T, name string, args ...string) []byte {
	t.Helper()
	program, err := pgcluster.Program(name)
	if err != nil {
		pgtest.Missing(t, err)
	}
	cmd := exec.Command(program, args...)
	cmd.Stderr = t.Output()
	return expect.Value(cmd.Output())(t)
}

func dumpOf(t *testing.T, databaseURL string) []byte {
	return restrictLine.ReplaceAll(postgresTool(t, "pg_dump", "--no-owner", "--no-privileges", databaseURL), nil)
}

// loadDump fills an empty database as docs/production.md says.
func loadDump(t *testing.T, folder, databaseURL string) {
	file := filepath.Join(folder, "dump.sql")
	postgresTool(t, "psql", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=on", "--file", file, databaseURL)
}

// unusedIn names the tables of a dump that have no row, and the columns that are null in every row.
func unusedIn(dump string) (unused []string) {
	for _, block := range copyBlock.FindAllStringSubmatch(dump, -1) {
		table, columns, rows := block[1], strings.Split(block[2], ", "), block[3]
		if rows == "" {
			unused = append(unused, table)
			continue
		}
		isSet := make([]bool, len(columns))
		for row := range strings.Lines(rows) {
			for i, value := range strings.Split(strings.TrimSuffix(row, "\n"), "\t") {
				isSet[i] = isSet[i] || value != `\N`
			}
		}
		for i, column := range columns {
			if !isSet[i] {
				unused = append(unused, table+"."+column)
			}
		}
	}
	return unused
}

func wantAllUsed(t *testing.T, dump string) {
	t.Helper()
	tables := len(regexp.MustCompile(`(?m)^CREATE (UNLOGGED )?TABLE `).FindAllString(dump, -1))
	expect.Equal(t, len(copyBlock.FindAllString(dump, -1)), tables, "tables whose rows are in the dump")
	for _, name := range unusedIn(dump) {
		if !slices.Contains(neverSet, name) {
			t.Errorf("the dump has nothing in %s: have recordData use it", name)
		}
	}
}

// wantPortable keeps the recording machine's paths and addresses out of a file.
func wantPortable(t *testing.T, name, content string) {
	t.Helper()
	checkout := expect.Value(filepath.Abs("../.."))(t)
	for _, local := range []string{checkout + string(filepath.Separator), filepath.Dir(t.TempDir()), "127.0.0.1"} {
		if strings.Contains(content, local) {
			t.Errorf("%s has %q in it", name, local)
		}
	}
}

func TestAnEmptyTableOrColumnOfADumpIsFound(t *testing.T) {
	dump := strings.Join([]string{
		"COPY public.empty (a) FROM stdin;", `\.`,
		"COPY public.partial (a, b, c) FROM stdin;", "1\t\\N\t\\N", "\\N\t\\N\t", `\.`,
		"COPY public.whole (a) FROM stdin;", "1", `\.`,
	}, "\n")
	expect.Equal(t, unusedIn(dump), []string{"empty", "partial.b"})
}
