package domain_test

import (
	"encoding/json"
	"math"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestAmountsAreEncodedAsAMapIs(t *testing.T) {
	for _, amounts := range []map[string]int64{
		{},
		{"gold": 0},
		{"gems": math.MinInt64, "gold": math.MaxInt64, "a-b_9": -1},
		{"": 1, "UPPER": 2, `quo"te\`: 3, "<b>&": 4, "più\u2028": 5, "bad\xff": 6, "line\n": 7},
	} {
		encoded := expect.Value(domain.AmountsOf(amounts).MarshalJSON())(t)
		expect.Equal(t, string(encoded), string(expect.Value(json.Marshal(amounts))(t)))
	}
}
