package release

import (
	"path/filepath"
	"testing"

	"github.com/baule-game/baule/internal/testkit/citustest"
)

func TestReleasedDataOpensWholeOnCitus(t *testing.T) {
	citustest.SkipUnlessGiven(t)
	for _, release := range releases(t) {
		t.Run(filepath.Base(release), func(t *testing.T) {
			database := citustest.Empty(t)
			loadDump(t, release, database.URL)
			database.Distribute(t)
			serveDump(t, release, database.URL).wantWhole(t)
		})
	}
}
