package client

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

func (p *page) timeline(entries []Entry) {
	p.line("%s, newest first", count(len(entries), "event"))
	for _, entry := range entries {
		var open app.Open
		switch {
		case entry.Kind == app.TimelineCards:
			p.row(moment(entry.CreatedAt), string(entry.Reason), movesText(entry.Moves))
		case entry.Kind == app.TimelineOpen && json.Unmarshal(entry.Open, &open) == nil:
			var items []string
			for _, item := range open.Items {
				items = append(items, itemText(item))
			}
			p.row(moment(open.CreatedAt), "opened "+open.ChestID, strings.Join(items, "; "))
		default:
			p.row("?", entry.Kind, "this client cannot read it")
		}
	}
}

func (p *page) verdict(v Verdict) {
	wrong := v.Difference
	switch {
	case v.CannotVerify != "":
		p.line("Cannot verify: %s. That proves nothing wrong; try a newer client.", v.CannotVerify)
	case wrong != nil && wrong.Move != nil:
		p.line("The card move %s of %s is impossible: %s.", wrong.Move.Reason, moment(wrong.Move.CreatedAt), wrong.Reason)
	case wrong != nil:
		p.line("%s differs: %s.", strings.TrimSpace(fmt.Sprintf("Open %d %s", wrong.Number, wrong.OpenID)), wrong.Reason)
	}
	if !v.OK {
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
	p.moves(v.Moves)
}

func (p *page) moves(all []Moves) {
	if len(all) > 0 {
		p.line("Taken on trust: %s outside opens. Check that you recognise each.", count(len(all), "card move"))
	}
	for _, step := range all {
		p.row(moment(step.CreatedAt), string(step.Reason), movesText(step.Moves))
	}
}

func movesText(moves []domain.CardMove) string {
	var cards []string
	for _, move := range moves {
		cards = append(cards, fmt.Sprintf("%+d %s", move.Delta, move.CardID))
	}
	return strings.Join(cards, ", ")
}

func (p *page) demo(d Demo) {
	p.line("Registered %s and %s.", d.Opener.Nickname, d.Friend.Nickname)
	for _, step := range d.steps {
		p.describe(step)
	}
	if len(d.Opens) < demoOpens {
		p.line("The demo found no way for a new player to open more than %s.", count(len(d.Opens), "chest"))
	}
	finding := "and none twice"
	if slices.ContainsFunc(d.Collection, func(card ports.HeldCard) bool { return card.Copies > 1 }) {
		finding = "and their copies add up"
	}
	p.line("%s sees %s in the collection of %s, %s.", d.Friend.Nickname, count(len(d.Collection), "card"), d.Opener.Nickname, finding)
	p.verdict(d.Verdict)
	p.line("The demo passed.")
}
