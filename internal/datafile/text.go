package datafile

import (
	"bytes"
	"encoding/binary"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	byteOrderMark = "\ufeff"
	saveAsUTF8    = "save the file as UTF-8"
)

// Text decodes UTF-8, UTF-16, UTF-32 or Windows-1252, and turns every line end
// into "\n". Bytes that fit none of them are a problem, and ok is false.
func Text(name string, data []byte, problems *Problems) (text string, ok bool) {
	if len(data) > MaxBytes {
		problems.Add(name, 0, "%v", errTooLarge)
		return "", false
	}
	text, cause := decodeText(data)
	if before, _, found := strings.Cut(text, "\x00"); found {
		text, cause = before, "this is not a text file: it has a NUL byte"
	}
	if strings.Contains(text, "\r") {
		// "\r\r\n" is what a program on Windows writes when it converts twice.
		text = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text)
	}
	if cause != "" {
		problems.Add(name, 1+strings.Count(text, "\n"), "%s", cause)
		return "", false
	}
	// Joining files leaves their marks at the starts of lines, and DOS tools end with Ctrl-Z.
	text = strings.ReplaceAll(strings.TrimLeft(text, byteOrderMark), "\n"+byteOrderMark, "\n")
	return strings.TrimSuffix(text, "\x1a"), true
}

// decodeText returns the whole text, or the text before a mistake and its cause.
func decodeText(data []byte) (text, cause string) {
	starts := func(prefix string) bool { return bytes.HasPrefix(data, []byte(prefix)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		decoded, err := utf32.UTF32(utf32.LittleEndian, utf32.ExpectBOM).NewDecoder().Bytes(data)
		if before, _, broken := bytes.Cut(decoded, []byte("\ufffd")); broken || err != nil {
			return string(before), "this is not valid UTF-32: " + saveAsUTF8
		}
		return string(decoded), ""
	case starts("\xff\xfe"), len(data) > 1 && data[0] != 0 && data[1] == 0:
		return decodeUTF16(data, binary.LittleEndian)
	case starts("\xfe\xff"), len(data) > 1 && data[0] == 0 && data[1] != 0:
		return decodeUTF16(data, binary.BigEndian)
	case utf8.Valid(data):
		return string(data), ""
	case starts("PK\x03\x04"), starts(compoundFileMagic):
		return "", "this is a spreadsheet or an archive, not a text file"
	}
	return decodeWindows1252(data)
}

func decodeUTF16(data []byte, order binary.ByteOrder) (text, cause string) {
	const broken = "this is not valid UTF-16: " + saveAsUTF8
	var out strings.Builder
	out.Grow(len(data) / 2)
	for ; len(data) >= 2; data = data[2:] {
		r := rune(order.Uint16(data))
		if utf16.IsSurrogate(r) {
			if data = data[2:]; len(data) < 2 {
				return out.String(), broken
			}
			if r = utf16.DecodeRune(r, rune(order.Uint16(data))); r == utf8.RuneError {
				return out.String(), broken
			}
		}
		out.WriteRune(r)
	}
	if len(data) > 0 {
		return out.String(), broken
	}
	return out.String(), ""
}

// decodeWindows1252 refuses what looks like another encoding. Any bytes can be
// read as Windows-1252, so without that a Russian or Japanese file would load garbled.
func decodeWindows1252(data []byte) (text, cause string) {
	var out strings.Builder
	out.Grow(len(data))
	var previous rune
	run := 0
	for i, b := range data {
		r := charmap.Windows1252.DecodeByte(b)
		if run++; b < utf8.RuneSelf || strings.ContainsRune("\u00a0«»“”‘’–—…", r) {
			run = 0
		}
		if _, size := utf8.DecodeRune(data[i:]); size > 1 {
			return out.String(), "this line is UTF-8 and another is not: " + saveAsUTF8
		}
		// In the DOS and old Mac encodings, these bytes are accented letters.
		misplaced := unicode.IsLower(previous) && strings.ContainsRune("‚ƒ„‡ˆ‰Š‹ŒŽ˜Ÿ", r)
		if r == utf8.RuneError || (b >= utf8.RuneSelf && unicode.IsControl(r)) || misplaced || run > 3 {
			return out.String(), "this is neither UTF-8 nor Windows-1252: " + saveAsUTF8
		}
		out.WriteRune(r)
		previous = r
	}
	return out.String(), ""
}
