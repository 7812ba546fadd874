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
	maxEmailBytes     = 254
	minNicknameLength = 3
	maxNicknameLength = 32
	// maxMarksInARow leaves room for real scripts, but not for towers of accents.
	maxMarksInARow = 4
	maxNoteLength  = 500
)

// Name is an email or a nickname.
type Name struct {
	// Text is what people see.
	Text string
	// Key is the same for all spellings that differ only in letter case or Unicode
	// form. It is what must be unique.
	Key string
}

// Fold returns the [Name.Key] that text would have.
func Fold(text string) string {
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(strings.TrimSpace(text))))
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

// ParseNickname trims, normalises and checks a nickname.
func ParseNickname(text string) (Name, error) {
	text = norm.NFKC.String(strings.TrimSpace(text))
	if n := utf8.RuneCountInString(text); n < minNicknameLength || n > maxNicknameLength {
		return Name{}, fault.InvalidField("nickname", "must be %d to %d characters", minNicknameLength, maxNicknameLength)
	}
	if !spelledPlainly(text) {
		return Name{}, fault.InvalidField("nickname", "may hold only letters, digits, _, - and inner dots")
	}
	if usesScript(text, unicode.Latin) && usesScript(text, unicode.Cyrillic, unicode.Greek) {
		return Name{}, fault.InvalidField("nickname", "mixes Latin with Cyrillic or Greek letters, so it could pass for another")
	}
	return Name{text, Fold(text)}, nil
}

func spelledPlainly(nickname string) bool {
	marksLeft := 0
	for _, r := range nickname {
		switch {
		case !visible(r):
			return false
		case unicode.IsLetter(r):
			marksLeft = maxMarksInARow
		case unicode.In(r, unicode.Mn, unicode.Mc) && marksLeft > 0:
			marksLeft-- // many scripts write their vowels as marks
		case unicode.IsDigit(r) || r == '_' || r == '-' || r == '.':
			marksLeft = 0
		default:
			return false
		}
	}
	return strings.Trim(nickname, ".") == nickname
}

func usesScript(text string, scripts ...*unicode.RangeTable) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, scripts...) })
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
