package porttest

import (
	"bytes"
	"cmp"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/misfortune"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

func brokenSmugglingStores() brokenStores {
	type change = ports.SmugglerChange
	type player = ports.Smuggler
	type run = ports.StoredRun
	return brokenStores{
		"units of work": brokenUnits(),
		"standings": {
			"ranks by money alone":  always("TopStandings", ports.BoardMoney),
			"ranks the worst first": reverses[ports.Standing]("TopStandings"),
			"breaks ties by falling id": gives("TopStandings", func(top *[]ports.Standing) {
				slices.Reverse(*top)
				slices.SortStableFunc(*top, func(a, b ports.Standing) int { return int(b.Money - a.Money) })
			}),
			"ignores the top's limit":     always("TopStandings", 99),
			"ignores the page's limit":    always("StandingsAfter", 99),
			"repeats the cursor's row":    takes("StandingsAfter", func(after *int64) { *after-- }),
			"finds one of several":        takes("StandingsOf", func(ids *[]int64) { *ids = (*ids)[:min(len(*ids), 2)] }),
			"ranks banned players":        always("LabelSmuggler", false),
			"never lifts a ban":           always("LabelSmuggler", true),
			"shows what is not committed": hasNoUnits,
		},
		"the audit": brokenAudits("SmugglingDiscrepancies", ports.BalanceMismatch, ports.SettlementMismatch),
		"a player comes back as saved": {
			"finds a stranger":            fails("Smuggler", account.ErrUserNotFound, nil),
			"locks a stranger":            fails("LockSmuggler", account.ErrUserNotFound, errInjected),
			"never raises a version":      loads("Smuggler", func(p *player) { p.Version = 1 }),
			"loses the cargo":             stores("SaveSmuggler", func(c *change) { c.Player.Cargo = nil }),
			"loses taken missions":        stores("SaveSmuggler", func(c *change) { c.Player.Taken = nil }),
			"shares its players":          shares("Smuggler"),
			"never renames":               always("LabelSmuggler", awkward),
			"never lifts a ban":           always("LabelSmuggler", true),
			"refuses to label a stranger": on("LabelSmuggler", func(c *call) { *result[error](c) = account.ErrUserNotFound }),
		},
		"a player is read as of one instant": {
			"reads the runs later": on("Smuggler", func(c *call) {
				earlier, later := readTwice[player](c)
				earlier.Player.Runs = later.Player.Runs
			}),
		},
		"receipts are kept and erased": {
			"keeps no receipt":     stores("SaveSmuggler", func(c *change) { c.Receipt = nil }),
			"invents a receipt":    gives("SmugglerReceipt", inventReceipt),
			"re-encodes an answer": loads("SmugglerReceipt", reencode),
			"ignores the player":   always("SmugglerReceipt", int64(1)),
			"erases nothing":       ignores("EraseSmugglerReceipts"),
			"erases others' too":   on("EraseSmugglerReceipts", alsoForNextUser),
			"erases the ledger":    emptiesAfter("EraseSmugglerReceipts", "SmugglerLedger"),
			"erases the runs":      emptiesAfter("EraseSmugglerReceipts", "SmugglerRuns"),
		},
		"the ledger comes in pages": withPaging[ports.SmugglerEntry]("SmugglerLedger", map[string]flaw{
			"books an amount of 0":     stores("SaveSmuggler", func(c *change) { c.Entry.Amount = cmp.Or(c.Entry.Amount, 1) }),
			"omits the first entry":    stores("CreateSmuggler", func(c *change) { c.Entry.Amount = 0 }),
			"gives the balance before": lists("SmugglerLedger", func(e *ports.SmugglerEntry) { e.Balance -= e.Entry.Amount }),
			"gives the city before":    lists("SmugglerLedger", func(e *ports.SmugglerEntry) { e.CityID = "port" }),
		}),
		"a run from start to settlement": withPaging[run]("SmugglerRuns", map[string]flaw{
			"settles nothing":           stores("SaveSmuggler", func(c *change) { c.Settled = nil }),
			"lists only active runs":    omits("SmugglerRuns", func(r run) bool { return r.Outcome != "" }),
			"drops a fine's sign":       lists("SmugglerRuns", func(r *run) { r.Money = max(r.Money, -r.Money) }),
			"knows no owner":            ignores("RunOwner"),
			"gives any run an owner":    gives("RunOwner", func(owner *int64) { *owner = max(*owner, 1) }),
			"excludes the last instant": takes("RunsCompleting", func(until *time.Time) { *until = until.Add(-time.Microsecond) }),
			"includes the first instant": on("RunsCompleting", func(c *call) {
				from := last[time.Time](c.args[:2])
				*from = from.Add(-time.Microsecond)
				c.run()
			}),
		}),
		"stocks come back as saved": {
			"saves no stock":         ignores("SaveStock"),
			"locks without reading":  ignores("LockStock"),
			"holds no lock":          hasNoUnits,
			"reads another city":     always("Stocks", "hill"),
			"dates an unsaved stock": gives("LockStock", func(stock *smuggling.Stock) { stock.At = epoch }),
		},
		"missions and events keep their order": {
			"ignores the city":         always("Missions", ""),
			"lists new missions first": reverses[smuggling.Mission]("Missions"),
			"finds any mission":        fails("Mission", smuggling.ErrMissionNotFound, nil),
			"removes no mission":       always[[]smuggling.Mission]("ChangeMissions", nil),
			"lists new events first":   reverses[smuggling.Event]("Events"),
			"ends no event":            always[[]smuggling.Event]("ChangeEvents", nil),
		},
		"a failure after any step keeps nothing": outliveRollback(
			"CreateSmuggler", "SaveSmuggler", "SaveStock", "EraseSmugglerReceipts", "LabelSmuggler", "ChangeMissions", "ChangeEvents"),
		"the store is the last line of defence": {
			"takes negative money": stores("SaveSmuggler", func(c *change) { c.Player.Money = max(c.Player.Money, 0) }),
			"takes negative goods": stores("SaveSmuggler", func(c *change) { c.Player.Cargo = nil }),
			"takes a key twice":    stores("SaveSmuggler", func(c *change) { c.Receipt = nil }),
		},
		"racing units take turns": {
			"holds no lock":               hasNoUnits,
			"locks without reading again": remembers("LockSmuggler", func(first, now **player) { **now = **first }),
		},
	}
}

func brokenMisfortuneStores() brokenStores {
	type game = misfortune.Game
	type filter = ports.MisfortuneFilter
	return brokenStores{
		"units of work": brokenUnits(),
		"a card keeps its id, and an edited one is new": {
			"returns the proposed ids": on("KeepMisfortuneDeck", func(c *call) {
				c.run()
				*result[[]misfortune.Card](c) = (*arg[*misfortune.Deck](c)).Cards()
			}),
			"keeps only the first deck": remembers("KeepMisfortuneDeck", func(first, now *[]misfortune.Card) { *now = *first }),
			"has any picture":           fails("MisfortunePicture", misfortune.ErrPictureNotFound, nil),
			"cuts a picture at NUL": gives("MisfortunePicture", func(picture *misfortune.Picture) {
				picture.Data, _, _ = bytes.Cut(picture.Data, []byte{0})
			}),
		},
		"a game comes back as it was played": {
			"loses the pile":    stores("CreateMisfortuneGame", func(g *game) { g.Pile = nil }),
			"stores no move":    ignores("UpdateMisfortuneGame"),
			"shares its games":  shares("MisfortuneGame"),
			"loses the guesses": updates("UpdateMisfortuneGame", func(_ game, g *game) { g.Rounds[len(g.Rounds)-1].Position = 0 }),
		},
		"a game is found by its player alone": {
			"reads another's game":   fails("MisfortuneGame", misfortune.ErrGameNotFound, nil),
			"updates another's game": fails("UpdateMisfortuneGame", misfortune.ErrGameNotFound, nil),
			"takes an id twice":      fails("CreateMisfortuneGame", ports.ErrStale, nil),
		},
		"a failure after any step keeps nothing": {
			"keeps a failed update":  keepsFailedUpdate[game]("UpdateMisfortuneGame"),
			"keeps a new game":       outlivesRollback("CreateMisfortuneGame"),
			"keeps a move":           outlivesRollback("UpdateMisfortuneGame"),
			"loses a player's games": outlivesRollback("DeleteMisfortuneGames"),
			"loses the demos":        outlivesRollback("DeleteMisfortuneDemos"),
		},
		"racing moves take turns": {
			"updates without a lock": updatesUnlocked[game]("UpdateMisfortuneGame"),
		},
		"games are listed newest first": {
			"lists the oldest first":     reverses[*game]("MisfortuneGames"),
			"ignores the limit":          takes("MisfortuneGames", func(f *filter) { f.Limit = 99 }),
			"ignores the cursor":         takes("MisfortuneGames", func(f *filter) { f.Before = 0 }),
			"lists unfinished games":     takes("MisfortuneGames", func(f *filter) { f.FinishedOnly = false }),
			"omits games that are won":   omits("MisfortuneGames", func(g *game) bool { return g.Score().Status == misfortune.Won }),
			"omits a game with no round": omits("MisfortuneGames", func(g *game) bool { return len(g.Rounds) == 0 }),
		},
		"deletion spares other games": {
			"deletes no game":           ignores("DeleteMisfortuneGames"),
			"deletes others' games":     on("DeleteMisfortuneGames", alsoForNextUser),
			"deletes no demo":           ignores("DeleteMisfortuneDemos"),
			"deletes one demo too many": takes("DeleteMisfortuneDemos", func(before *time.Time) { *before = before.Add(time.Microsecond) }),
		},
	}
}
