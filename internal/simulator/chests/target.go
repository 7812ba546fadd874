package chests

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/baule-game/baule/internal/simulator/report"
)

var targetPattern = regexp.MustCompile(`(?i)^(\d+(?:\.\d+)?) ?%(?: of)?(?: the)?(?: players)?(?: finish| complete)? (?:within|in) (\d{1,9}) (day|open)s?$`)

// Target is a share of players who should finish within some days or opens.
type Target struct {
	Share float64 `json:"share"`
	Days  int     `json:"days,omitempty"`
	Opens int     `json:"opens,omitempty"`
}

// ParseTarget reads a target such as "90% finish within 30 days".
func ParseTarget(text string) (Target, error) {
	match := targetPattern.FindStringSubmatch(strings.Join(strings.Fields(text), " "))
	if match == nil {
		return Target{}, fmt.Errorf(`%.80q is not a target: write "90%% finish within 30 days" or "50%% finish within 200 opens", `+
			`or a rate such as "LEGENDARY every 20 opens" or "FIVE at 1.6%%"`, text)
	}
	percent, _ := strconv.ParseFloat(match[1], 64)
	count, _ := strconv.Atoi(match[2])
	switch {
	case percent <= 0 || percent >= 100:
		return Target{}, fmt.Errorf("the target's share is %s%%: it must be above 0%% and below 100%%", match[1])
	case count == 0:
		return Target{}, fmt.Errorf("the target needs at least 1 %s", match[3])
	case strings.EqualFold(match[3], "open"):
		return Target{Share: percent / 100, Opens: count}, nil
	case count > MaxDays:
		return Target{}, fmt.Errorf("the target has %d days, over the limit of %d", count, MaxDays)
	}
	return Target{Share: percent / 100, Days: count}, nil
}

func (t Target) String() string { return report.Percent(t.Share) + " finish within " + t.span() }

func (t Target) span() string {
	if t.Days > 0 {
		return report.Count(t.Days, "day")
	}
	return report.Count(t.Opens, "open")
}
