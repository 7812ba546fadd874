package account

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"github.com/baule-game/baule/domain/fault"
)

const (
	minNicknameLength = 3
	// Two characters are a whole name in Chinese, Japanese and Korean.
	minCJKNicknameLength = 2
	maxNicknameLength    = 32
	// maxMarksInARow leaves room for real scripts, but not for towers of accents.
	maxMarksInARow = 4
)

// Persian and the scripts of India spell some words with an invisible joiner.
var withoutJoiners = strings.NewReplacer("\u200c", "", "\u200d", "")

// joinedLetters gives one spelling to the letters that can also be drawn with a joiner.
var joinedLetters = strings.NewReplacer(
	// Malayalam's chillus.
	"\u0d23\u0d4d\u200d", "\u0d7a",
	"\u0d28\u0d4d\u200d", "\u0d7b",
	"\u0d30\u0d4d\u200d", "\u0d7c",
	"\u0d32\u0d4d\u200d", "\u0d7d",
	"\u0d33\u0d4d\u200d", "\u0d7e",
	"\u0d15\u0d4d\u200d", "\u0d7f",
	// Bengali's khanda ta.
	"\u09a4\u09cd\u200d", "\u09ce",
	// Marathi's eyelash ra.
	"\u0930\u094d\u200d", "\u0931\u094d",
)

// ParseNickname trims, normalises and checks a nickname. Its key leaves joiners
// out, so a joiner never makes a second name that looks like the first.
func ParseNickname(text string) (Name, error) {
	text = joinedLetters.Replace(norm.NFKC.String(strings.TrimSpace(text)))
	letters := withoutJoiners.Replace(text)
	length := utf8.RuneCountInString(letters)
	if length < shortestNickname(letters) || length > maxNicknameLength {
		return Name{}, fault.InvalidField("nickname", "must be %d to %d characters, or from %d in Chinese, Japanese and Korean",
			minNicknameLength, maxNicknameLength, minCJKNicknameLength)
	}
	if !spelledPlainly(letters) {
		return Name{}, fault.InvalidField("nickname", "may hold only letters, digits, _, - and inner dots")
	}
	if letters != text && !joinersAreSpelling(text) {
		return Name{}, fault.InvalidField("nickname", "has an invisible joiner where its script needs none")
	}
	if usesScript(text, unicode.Latin) && usesScript(text, unicode.Cyrillic, unicode.Greek) {
		return Name{}, fault.InvalidField("nickname", "mixes Latin with Cyrillic or Greek letters, so it could pass for another")
	}
	return Name{text, Fold(text)}, nil
}

func shortestNickname(nickname string) int {
	const longVowel = 'ー' // both kinds of kana use it, so Unicode gives it to neither
	for _, r := range nickname {
		if r != longVowel && !unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul) {
			return minNicknameLength
		}
	}
	return minCJKNicknameLength
}

// joinersAreSpelling applies the rule of domain names (RFC 5892, appendix A): a
// joiner stands after a virama, or parts two letters that would otherwise join.
func joinersAreSpelling(nickname string) bool {
	_, err := precis.OpaqueString.String(nickname)
	return err == nil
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
