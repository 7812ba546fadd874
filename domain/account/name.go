// Package account holds the rules of the accounts that all games share: emails,
// nicknames, passwords and login tokens. It knows no game.
package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"

	"github.com/baule-game/baule/domain/fault"
)

const (
	maxEmailBytes = 254
	maxNoteLength = 500
)

// Name is an email or a nickname.
type Name struct {
	// Text is what people see.
	Text string
	// Key is the same for all spellings that differ only in letter case, Unicode
	// form or joiners. It is what must be unique.
	Key string
}

// Fold returns the [Name.Key] that text would have.
func Fold(text string) string {
	text = joinedLetters.Replace(norm.NFKC.String(strings.TrimSpace(text)))
	text = withoutJoiners.Replace(text)
	return norm.NFKC.String(cases.Fold().String(text))
}

// ParseEmail trims, normalises and checks an email.
func ParseEmail(text string) (Name, error) {
	text = norm.NFC.String(strings.TrimSpace(text))
	local, host, _ := strings.Cut(text, "@")
	key := Fold(text)
	forbidden := func(r rune) bool { return !visible(r) || strings.ContainsRune(`<>()[]\,;:"`, r) }
	switch {
	case len(text) > maxEmailBytes || len(key) > 2*maxEmailBytes:
		return Name{}, fault.InvalidField("email", "is longer than %d bytes", maxEmailBytes)
	case local == "" || strings.Contains(host, "@") || !strings.Contains(host, ".") ||
		strings.Contains("."+host+".", "..") || strings.ContainsFunc(text, forbidden):
		return Name{}, fault.InvalidField("email", "must look like name@example.com")
	}
	return Name{text, key}, nil
}

func visible(r rune) bool {
	return r != ' ' && !unstorable(r) && unicode.IsPrint(r) &&
		!unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

// unstorable covers U+FFFD, which is what broken UTF-8 and lone surrogates decode to.
func unstorable(r rune) bool { return unicode.IsControl(r) || r == utf8.RuneError }

// ParseNote trims and checks one line of free text, such as an admin's note.
func ParseNote(field, text string) (string, error) {
	text = strings.TrimSpace(text)
	if utf8.RuneCountInString(text) > maxNoteLength {
		return "", fault.InvalidField(field, "is longer than %d characters", maxNoteLength)
	}
	if strings.ContainsFunc(text, unstorable) {
		return "", fault.InvalidField(field, "must be one line of text, without control characters")
	}
	return text, nil
}
