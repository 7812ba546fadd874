package chests

import (
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestACheckOutOfPatienceMarksTheRefundsThatItLeftOut(t *testing.T) {
	catalog := catalogfile.Default()
	whole, hurried := chestTable(catalog, time.Hour), chestTable(catalog, -1)
	expect.Equal(t, whole.Rows[0][7] == "?" || strings.Contains(whole.Note, "?"), false, "a gap, with time enough")
	expect.Equal(t, hurried.Rows[0], append(whole.Rows[0][:7:7], "?"), "the first chest")
	expect.Equal(t, strings.Contains(hurried.Note, "odds --chest"), true, hurried.Note)
}
