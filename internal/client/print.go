package client

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"unicode"
)

// Printer writes results for people, or as JSON with one line for each.
type Printer struct {
	Out, Err io.Writer
	JSON     bool
}

// steersTerminal finds the characters with which a server's text could move the
// cursor, forge a line or reorder one.
func steersTerminal(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

// harmless spells those characters out, in a way that is valid in a JSON string too.
func harmless(text string) string {
	var out strings.Builder
	for _, r := range text {
		if steersTerminal(r) {
			fmt.Fprintf(&out, `\u%04x`, r)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// Notice tells the person something that is not a result.
func (p Printer) Notice(text string) { fmt.Fprintln(p.Err, "client:", harmless(text)) }

// Failure reports an error, as {"code","message"} for programs.
func (p Printer) Failure(err error) {
	if !p.JSON {
		p.Notice(err.Error())
		return
	}
	code := "CLIENT_ERROR"
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		code = refusal.Code
	} else if errors.Is(err, ErrLoggedOut) {
		code = "NOT_LOGGED_IN"
	}
	_ = writeJSON(p.Err, map[string]string{"code": code, "message": err.Error()})
}

func writeJSON(to io.Writer, value any) error {
	data, err := json.Marshal(value)
	if err == nil {
		_, err = fmt.Fprintln(to, harmless(string(data)))
	}
	return err
}

// Result prints what a [Client] returned, or passes its error on.
func (p Printer) Result(result any, err error) error {
	if err != nil {
		return err
	}
	if p.JSON {
		return writeJSON(p.Out, result)
	}
	var text page
	text.describe(result)
	table := tabwriter.NewWriter(p.Out, 0, 0, 2, ' ', 0)
	_, err = io.WriteString(table, text.String())
	return errors.Join(err, table.Flush())
}

// LoggedOut is the result of a logout.
type LoggedOut struct{}
