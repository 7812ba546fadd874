package release

import (
	"fmt"
	"math"
	"strings"
	"testing"
)

// wantKept allows objects to have gained fields, and nothing else to differ.
func wantKept(t *testing.T, at string, then, now any) {
	t.Helper()
	switch then := then.(type) {
	case object:
		fields, _ := now.(object)
		for name, value := range then {
			wantKept(t, at+"."+name, value, fields[name])
		}
	case []any:
		items, _ := now.([]any)
		if len(items) != len(then) {
			t.Errorf("%s had %d items, and has %d", at, len(then), len(items))
			return
		}
		for i := range then {
			wantKept(t, fmt.Sprint(at, ".", i), then[i], items[i])
		}
	default:
		if then != now && !isSameChance(at, then, now) {
			t.Errorf("%s was %v, and is %v", at, then, now)
		}
	}
}

// isSameChance lets a computed probability differ in its last bits, which follow the order of the additions.
func isSameChance(at string, then, now any) bool {
	was, _ := then.(float64)
	is, isNumber := now.(float64)
	return strings.HasSuffix(at, ".probability") && isNumber && math.Abs(is-was) <= 1e-15*was
}
