package datafile

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"github.com/baule-game/baule/internal/testkit/expect"
)

func encode(t *testing.T, e encoding.Encoding, text string) []byte {
	t.Helper()
	data, err := e.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// wantProblems checks that each problem starts with its wanted text, and that there is no other.
func wantProblems(t *testing.T, problems *Problems, want ...string) {
	t.Helper()
	got := problems.List()
	ok := len(got) == len(want)
	for i := 0; ok && i < len(got); i++ {
		ok = strings.HasPrefix(got[i].Error(), want[i])
	}
	if !ok {
		t.Errorf("problems:\n%v\nwant:\n%s", problems.Err(), strings.Join(want, "\n"))
	}
}

func TestTextReadsCommonEncodings(t *testing.T) {
	const text = "a: Caffè “più” 5€\nb: Größe, ação\n"
	for name, e := range map[string]encoding.Encoding{
		"UTF-8":           unicode.UTF8,
		"UTF-8 with mark": unicode.UTF8BOM,
		"UTF-16LE":        unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE":        unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
		"bare UTF-16LE":   unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		"bare UTF-16BE":   unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
		"UTF-32LE":        utf32.UTF32(utf32.LittleEndian, utf32.UseBOM),
		"UTF-32BE":        utf32.UTF32(utf32.BigEndian, utf32.UseBOM),
		"Windows-1252":    charmap.Windows1252,
	} {
		for _, end := range []string{"\n", "\r\n", "\r", "\r\r\n"} {
			var problems Problems
			if got := Text("f", encode(t, e, strings.ReplaceAll(text, "\n", end)), false, &problems); got != text {
				t.Errorf("%s with %q: got %q, %v", name, end, got, problems.Err())
			}
			expect.Equal(t, len(problems.Warnings) > 0, e == charmap.Windows1252, name)
		}
	}
}

func TestTextRefusesBytesThatItCannotDecode(t *testing.T) {
	for name, data := range map[string][]byte{
		"a byte that Windows-1252 lacks": []byte("id\n\x81"),
		"marked as UTF-8, and not":       []byte("\ufeffid\ncaf\xe9"),
		"half a pair":                    []byte("\xff\xfea\x00\n\x00\x3d\xd8a\x00"),
		"odd UTF-16":                     []byte("\xff\xfea\x00\n\x00a"),
		"NUL":                            []byte("id\na\x00"),
	} {
		t.Run(name, func(t *testing.T) {
			var problems Problems
			Text("f", data, false, &problems)
			wantProblems(t, &problems, "f:2: ")
		})
	}
}

func TestWindows1252IsAssumedAloud(t *testing.T) {
	const advice = `: if that is wrong, save the file as UTF-8 (in a spreadsheet, "CSV UTF-8")`
	for name, c := range map[string]struct {
		data   []byte
		secret bool
		sample string
	}{
		"rightly":          {[]byte("id\r\n1,caf\xe9\r\n2,tea"), false, `, which gives "1,café"`},
		"wrongly":          {encode(t, charmap.Windows1251, "id\nдракон"), false, `, which gives "äðàêîí"`},
		"a long line":      {[]byte("id\n" + strings.Repeat("a", 99) + "\xe9"), false, `, which gives "` + strings.Repeat("a", 20) + `é"`},
		"mixed with UTF-8": {[]byte("caf\xe9\ncafé"), false, `, which gives "cafÃ©"`},
		"a secret":         {[]byte("A=1\nB=caf\xe9"), true, ""},
	} {
		var problems Problems
		Text("folder/f", c.data, c.secret, &problems)
		expect.NoError(t, problems.Err())
		expect.Equal(t, problems.Warnings, []string{"f:2: this is not UTF-8, so it was read as Windows-1252" + c.sample + advice}, name)
	}
}

func TestReadFileHasALimit(t *testing.T) {
	path := filepath.Join(t.TempDir(), "f")
	if _, err := ReadFile(path); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing file: %v", err)
	}
	for size, want := range map[int64]error{MaxBytes: nil, MaxBytes + 1: errTooLarge} {
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, size)); err != nil {
			t.Fatal(err)
		}
		if _, err := ReadFile(path); !errors.Is(err, want) {
			t.Errorf("%d bytes: %v", size, err)
		}
	}
}

func FuzzText(f *testing.F) {
	for _, seed := range []string{"a\r\nb", "\xff\xfea\x00\x3d\xd8\x00\xde", "caf\xe9", "\xff\xfe\x00\x00a\x00\x00\x00"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		var problems Problems
		text := Text("f", data, false, &problems)
		if (text != "" && problems.Len() > 0) || !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00") {
			t.Errorf("got %q, %v", text, problems.Err())
		}
	})
}
