package client

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"
	"unicode"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/ports"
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

// page is text for people, with tabs between the cells of a row.
type page struct{ strings.Builder }

func (p *page) line(format string, args ...any) {
	p.WriteString(harmless(fmt.Sprintf(format, args...)) + "\n")
}

func (p *page) row(cells ...string) {
	for _, cell := range cells {
		p.WriteString("\t" + harmless(cell))
	}
	p.WriteString("\n")
}

func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

func (p *page) describe(result any) {
	switch r := result.(type) {
	case Player:
		p.line("Logged in as %s.", r.Nickname)
	case LoggedOut:
		p.line("Logged out.")
	case app.Wallet:
		p.line("%d gold", r.Balance)
	case Daily:
		p.line("Claimed %d gold: you have %d. More at %s.", r.Gold, r.Balance, r.NextAt.Local().Format("2006-01-02 15:04 MST"))
	case Privacy:
		p.line("Your collection is %s.", map[bool]string{true: "public", false: "private"}[r.Public])
	case []Chest:
		p.line("%s on sale", count(len(r), "chest"))
		for _, chest := range r {
			p.row(chest.ID, chest.Name, fmt.Sprint(chest.CostGold, " gold"), count(chest.CardsPerOpen, "card"))
		}
	case []ports.OwnedCard:
		p.line("%s", count(len(r), "card"))
		for _, card := range r {
			p.row(card.Rarity, card.Name, card.ObtainedAt.Local().Format(time.DateOnly))
		}
	case app.Open:
		p.open(r)
	case Verdict:
		p.verdict(r)
	case Demo:
		p.demo(r)
	default:
		panic(fmt.Sprintf("client: cannot print a %T", result))
	}
}

func (p *page) open(open app.Open) {
	p.line("Opened %s for %d gold: %d left.", open.ChestID, open.SpentGold, open.Balance)
	for _, item := range open.Items {
		if item.Name != nil {
			p.row(item.Rarity, *item.Name)
		} else if item.ConvertedGold != nil {
			p.row(item.Rarity, fmt.Sprintf("none left to find: +%d gold", *item.ConvertedGold))
		}
	}
}

func (p *page) verdict(v Verdict) {
	if d := v.Difference; d != nil {
		p.line("%s differs: %s.", strings.TrimSpace(fmt.Sprintf("Open %d %s", d.Number, d.OpenID)), d.Reason)
		p.line("Verified before it: %s.", count(v.Verified, "open"))
		return
	}
	p.line("Verified %s against the revealed seeds.", count(v.Verified, "open"))
	if v.ServerSeeded > 0 {
		p.line("For %d of them the server chose the client seed too, so they prove less.", v.ServerSeeded)
	}
	if v.Secret > 0 {
		p.line("Not checked: %s under the seed that is still in use.", count(v.Secret, "open"))
	}
	for _, version := range v.PartialCatalogs {
		p.line("Catalog %s was taken on trust: it is served in part, as when a chest has not started.", version)
	}
}

func (p *page) demo(d Demo) {
	p.line("Registered %s and %s.", d.Opener.Nickname, d.Friend.Nickname)
	for _, open := range d.Opens {
		p.open(open)
	}
	p.line("%s sees %s in the collection of %s, and none twice.", d.Friend.Nickname, count(len(d.Collection), "card"), d.Opener.Nickname)
	p.verdict(d.Verdict)
	p.line("The demo passed.")
}
