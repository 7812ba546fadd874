package account_test

import (
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestNicknames(t *testing.T) {
	for text, key := range map[string]string{
		" Bob ": "bob", "a.b-c_9": "a.b-c_9", "Straße": "strasse", "Jose\u0301": "josé", "Ｂｏｂ": "bob", "ΟΔΟΣ": "οδοσ", "οδος": "οδοσ",
		"Иван": "иван", "山田太郎": "山田太郎", "नमस्ते": "नमस्ते", strings.Repeat("é", 32): strings.Repeat("é", 32),
	} {
		if name, err := account.ParseNickname(text); err != nil || name.Key != key {
			t.Errorf("%q: %+v, %v", text, name, err)
		}
	}
	for _, text := range []string{
		"", "ab", strings.Repeat("a", 33), ".bob", "bob.", "b b", "a/b", "<b>", "p\u0430ypal", "b\u03bfb", "bo\x00b", "bo\xffb", "bo\u200bb",
		"bob\u3164", "bob\ufe0f", "bo\u202eb", "\u0301bob", "x\u0301\u0302\u0303\u0304\u0305", "🎲🎲🎲",
	} {
		if name, err := account.ParseNickname(text); err == nil {
			t.Errorf("%q was accepted as %+v", text, name)
		}
	}
}

func TestShortNicknamesAndJoiners(t *testing.T) {
	const (
		persian      = "علی\u200cرضا"
		persianPlain = "علیرضا"
		sinhala      = "ශ්\u200dරී"
		chillu       = "രാമ\u0d7b"
		joinedChillu = "രാമ\u0d28\u0d4d\u200d"
	)
	for _, test := range []struct {
		name, typed string
		want        account.Name // zero if it is refused
	}{
		{"two Han characters", "山川", account.Name{Text: "山川", Key: "山川"}},
		{"two Hangul syllables", "민수", account.Name{Text: "민수", Key: "민수"}},
		{"kana with a long vowel", "リー", account.Name{Text: "リー", Key: "リー"}},
		{"one Han character", "山", account.Name{}},
		{"a Han and a Latin character", "山a", account.Name{}},
		{"Persian with a non-joiner", persian, account.Name{Text: persian, Key: persianPlain}},
		{"Sinhala with a joiner", sinhala, account.Name{Text: sinhala, Key: "ශ්රී"}},
		{"a letter drawn with a joiner", joinedChillu, account.Name{Text: chillu, Key: chillu}},
		{"a non-joiner in Latin", "bo\u200cb", account.Name{}},
		{"a joiner in Han", "山\u200d川", account.Name{}},
		{"a non-joiner between letters that never join", "رض\u0627\u200cها", account.Name{}},
		{"two non-joiners", "علی\u200c\u200cرضا", account.Name{}},
		{"a non-joiner at the end", "علی\u200c", account.Name{}},
		{"a non-joiner at the start", "\u200cعلی", account.Name{}},
		{"a non-joiner that makes up the length", "ب\u200cب", account.Name{}},
	} {
		got, _ := account.ParseNickname(test.typed)
		expect.Equal(t, got, test.want, test.name)
	}
}

func TestEmails(t *testing.T) {
	for text, key := range map[string]string{" Bob+x@Example.COM\n": "bob+x@example.com", "o'e\u0301@bücher.example": "o'é@bücher.example"} {
		if name, err := account.ParseEmail(text); err != nil || name.Key != key {
			t.Errorf("%q: %+v, %v", text, name, err)
		}
	}
	for _, text := range []string{
		"", "bob", "@a.it", "bob@", "bob@it", "a@b@c.it", "a b@c.it", "a@.it", "a@b.", "a@b..it", "<a@b.it>", "a\x00@b.it", "a\xff@b.it",
		strings.Repeat("a", 250) + "@b.it",
	} {
		if name, err := account.ParseEmail(text); err == nil {
			t.Errorf("%q was accepted as %+v", text, name)
		}
	}
}

func TestPasswords(t *testing.T) {
	for text, ok := range map[string]bool{
		"1234567": false, "ééééééé": false, "12345678": true, "        ": true, strings.Repeat("🎲", 256): true,
		strings.Repeat("x", 257): false, "1234\x005678": false, "12345678\xff": false,
	} {
		if _, err := account.ParsePassword("password", text); (err == nil) != ok {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func TestATokenFamily(t *testing.T) {
	now := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	login, first := account.NewLogin(account.RefreshLogin, account.Identity{UserID: 1}, [32]byte{1}, now, time.Hour)
	random := byte(1)
	refresh := func(token account.Token) (account.Token, bool) {
		random++
		successor, err := login.Refresh(token, [32]byte{random}, now, time.Hour)
		return successor, err == nil
	}
	if login.Issued(account.CookieLogin, first, now) || login.Issued(account.RefreshLogin, first, now.Add(time.Hour)) {
		t.Fatal("accepted as a cookie, or after it expired")
	}
	second, _ := refresh(first)
	if again, ok := refresh(first); !ok || again != second || second == first {
		t.Fatal("a repeated call did not get the same successor")
	}
	text := second.Reveal()
	mistyped, err := account.ParseToken(text[:30] + "AAAA" + text[34:])
	if _, ok := refresh(mistyped); err != nil || ok {
		t.Fatal("a mistyped token was accepted", err)
	}
	third, ok := refresh(second)
	if !ok {
		t.Fatal("a mistyped token ended the family")
	}
	if _, ok := refresh(first); ok {
		t.Fatal("a spent token was accepted")
	}
	if _, ok := refresh(third); ok {
		t.Fatal("the family outlived a reuse")
	}
}

func FuzzNames(f *testing.F) {
	for _, seed := range []string{"Bob", "a@b.it", "İı\u0307", "ﷺ", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, parse := range []func(string) (account.Name, error){account.ParseNickname, account.ParseEmail} {
			name, err := parse(text)
			if err != nil {
				continue
			}
			if again, err := parse(name.Text); err != nil || again != name || strings.ContainsAny(name.Text+name.Key, "\x00\ufffd") {
				t.Fatalf("%q gave %q, which gives %q, %v", text, name, again, err)
			}
		}
		if token, err := account.ParseToken(text); err == nil && token.Reveal() != text {
			t.Fatalf("%q is a second spelling of a token", text)
		}
	})
}
