package account

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/baule-game/baule/domain/fault"
)

const (
	minPasswordLength = 8
	maxPasswordLength = 256
)

// ParsePassword checks a password, and returns it in the form to hash: keyboards
// differ in how they spell an accented letter. field names it in a refusal.
func ParsePassword(field, text string) (string, error) {
	text = norm.NFC.String(text)
	if n := utf8.RuneCountInString(text); n < minPasswordLength || n > maxPasswordLength {
		return "", fault.InvalidField(field, "must be %d to %d characters", minPasswordLength, maxPasswordLength)
	}
	if strings.ContainsFunc(text, unstorable) {
		return "", fault.InvalidField(field, "must be valid text, without control characters")
	}
	return text, nil
}
