package datafile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const (
	// MaxBytes bounds a file, also once it is unpacked or its aliases are expanded.
	MaxBytes      = 32 << 20
	byteOrderMark = "\ufeff"
	saveAsUTF8    = `save the file as UTF-8 (in a spreadsheet, "CSV UTF-8")`
)

var errTooLarge = errors.New("the file is over the limit of 32 MiB")

// CatalogPath is path or, if that is a folder, its catalog.yaml.
func CatalogPath(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return filepath.Join(path, "catalog.yaml")
	}
	return path
}

// ReadFile reads a file of up to [MaxBytes]. Its error is an [*fs.PathError].
func ReadFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data, err := io.ReadAll(io.LimitReader(file, MaxBytes+1))
	if len(data) > MaxBytes {
		return nil, &fs.PathError{Op: "read", Path: path, Err: errTooLarge}
	}
	return data, err
}

// lineEnds turns every line end into "\n". A Windows program that converts twice writes "\r\r\n".
var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// Text decodes UTF-8, UTF-16 or UTF-32. It reads anything else as Windows-1252, with
// a warning that quotes some of the text unless that is secret. After a problem, it returns "".
func Text(name string, data []byte, secret bool, problems *Problems) string {
	assumed := encodingOf(data)
	text, err := assumed.NewDecoder().String(string(data))
	text = lineEnds.Replace(text)
	// Joining files leaves their marks at the starts of lines.
	text = strings.ReplaceAll(strings.TrimLeft(text, byteOrderMark), "\n"+byteOrderMark, "\n")
	// Decoders write U+FFFD for the bytes that they cannot read.
	unread := strings.IndexRune(text, utf8.RuneError)
	switch nul := strings.IndexByte(text, 0); {
	case max(len(data), len(text)) > MaxBytes:
		problems.Add(name, 0, "%v", errTooLarge)
	case nul >= 0:
		problems.Add(name, lineAt(text, nul), "this is not a text file: it has a NUL byte")
	case err != nil || (unread >= 0 && assumed != encoding.Nop):
		problems.Add(name, lineAt(text, unread), "this is not valid %v: %s", assumed, saveAsUTF8)
	default:
		if assumed == charmap.Windows1252 {
			warnOfWindows1252(name, text, secret, problems)
		}
		return strings.TrimSuffix(text, "\x1a") // DOS tools end a file with Ctrl-Z
	}
	return ""
}

// encodingOf goes by the byte order mark. UTF-16 without one shows by the zero in its first character.
func encodingOf(data []byte) encoding.Encoding {
	starts := func(mark string) bool { return bytes.HasPrefix(data, []byte(mark)) }
	switch {
	case starts("\xff\xfe\x00\x00"), starts("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case starts("\xff\xfe"), len(data) > 1 && data[1] == 0:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case starts("\xfe\xff"), starts("\x00"):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return encoding.Nop
	case starts(byteOrderMark):
		return unicode.UTF8
	}
	return charmap.Windows1252
}

func warnOfWindows1252(name, text string, secret bool, problems *Problems) {
	first := strings.IndexAny(text, "ÃÂ") // how UTF-8 in the same file shows, which is the telling sample
	if first < 0 {
		first = strings.IndexFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
	}
	sample := ""
	if !secret {
		start := max(strings.LastIndexByte(text[:first], '\n')+1, first-20)
		line, _, _ := strings.Cut(text[start:], "\n")
		sample = fmt.Sprintf(", which gives %.60q", line)
	}
	problems.Warn(name, lineAt(text, first), "this is not UTF-8, so it was read as Windows-1252%s: if that is wrong, %s", sample, saveAsUTF8)
}

func lineAt(text string, offset int) int { return 1 + strings.Count(text[:max(offset, 0)], "\n") }
