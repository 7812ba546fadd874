//go:build unix

package faults

import (
	"math"
	"strconv"
	"strings"

	"github.com/baule-game/baule/app"
)

// firstInexact is the first whole number past which JavaScript cannot tell ids apart.
const firstInexact = 1 << 53

func signedAmount(line app.StatementLine) int64 {
	if line.Type == "DEBIT" {
		return -line.Amount
	}
	return line.Amount
}

// checkLedgerOrder follows each currency from its newest line: the ids fall, and each line leaves what the next one found.
func (p *player) checkLedgerOrder(lines []app.StatementLine, cursors []string) {
	p.wantFallingVersions("ledger", cursors)
	newer := map[string]app.StatementLine{}
	for _, line := range lines {
		next, hasNext := newer[line.Currency]
		newer[line.Currency] = line
		switch {
		case line.ID <= 0 || line.ID >= firstInexact:
			p.found("player %d has the ledger id %d, which is out of range", p.id, line.ID)
		case line.BalanceAfter == nil || *line.BalanceAfter < 0:
			p.found("player %d has the ledger line %d with no balance, or one below 0", p.id, line.ID)
		case hasNext && line.ID >= next.ID:
			p.found("player %d has the ledger of %s out of order: %d is listed after %d", p.id, line.Currency, line.ID, next.ID)
		case hasNext && *line.BalanceAfter+signedAmount(next) != *next.BalanceAfter:
			p.found("player %d has the ledger line %d, which does not follow from %d", p.id, next.ID, line.ID)
		default:
			continue
		}
		return
	}
}

// checkTimelineOrder goes by the rolls, since entries show no version: each seed's nonces count down to 0 without a gap.
func (p *player) checkTimelineOrder(items []app.TimelineItem, cursors []string) {
	p.wantFallingVersions("timeline", cursors)
	type roll struct {
		Commitment string
		Nonce      int64
	}
	var newer roll
	for _, item := range items {
		if item.Kind != app.TimelineOpen {
			continue
		}
		older := decode[struct{ Roll roll }](reply{body: item.Open}).Roll
		if newer.Nonce > 0 && older != (roll{newer.Commitment, newer.Nonce - 1}) {
			p.found("player %d has the timeline out of order: %v is listed after %v", p.id, older, newer)
			return
		}
		newer = older
	}
}

// wantFallingVersions reads the player's version, with which each cursor starts.
func (p *player) wantFallingVersions(list string, cursors []string) {
	newer := int64(math.MaxInt64)
	for _, cursor := range cursors {
		number, _, _ := strings.Cut(cursor, "_")
		version, err := strconv.ParseInt(number, 10, 64)
		if err != nil || version >= newer {
			p.found("player %d has the pages of the %s out of order: %v", p.id, list, cursors)
			return
		}
		newer = version
	}
}
