package porttest

import (
	"cmp"
	"crypto/rand"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

func brokenChestStores() brokenStores {
	broken := brokenPlayerStores()
	maps.Copy(broken, brokenHistoryStores())
	maps.Copy(broken, brokenReceiptStores())
	return broken
}

func brokenPlayerStores() brokenStores {
	type change = ports.PlayerChange
	type record = ports.PlayerRecord
	return brokenStores{
		"units of work": brokenUnits(),
		"a failure after any step keeps nothing": outliveRollback(
			"CreatePlayer", "SavePlayer", "PublishCatalog", "SetCatalogFile", "ExposeSeeds", "SuspendPlayer", "ErasePlayer"),
		"a player comes back as saved": {
			"loses the client seed":   stores("CreatePlayer", func(c *change) { c.Seeds.Client = "" }),
			"loses the counters":      stores("SavePlayer", func(c *change) { c.Player.Counters = nil }),
			"loses the daily claim":   stores("SavePlayer", func(c *change) { c.Player.NextDaily = time.Time{} }),
			"loses the nonce":         stores("SavePlayer", func(c *change) { c.Seeds.Nonce = 0 }),
			"finds any player":        fails("LoadPlayer", account.ErrUserNotFound, nil),
			"loads no receipt":        always("LoadPlayer", ""),
			"ignores the key":         always("LoadPlayer", awkwardReceipt("open").Key),
			"shares its records":      shares("LoadPlayer"),
			"knows no owner":          ignores("OpenOwner"),
			"gives any open an owner": gives("OpenOwner", func(owner *int64) { *owner = max(*owner, 1) }),
		},
		"a player is loaded as of one instant": {
			"reads the receipt later": on("LoadPlayer", func(c *call) {
				earlier, later := readTwice[record](c)
				earlier.Receipt = later.Receipt
			}),
		},
		"one version is saved once": {
			"hides a lost race":           fails("SavePlayer", ports.ErrStale, nil),
			"calls a lost race an outage": fails("SavePlayer", ports.ErrStale, ports.ErrUnavailable),
		},
		"many players race": {
			"drops a save that had to wait": on("SavePlayer", func(c *call) {
				letOthersIn()
				fails("SavePlayer", ports.ErrStale, nil)(c)
			}),
		},
		"a bad save stores nothing and spares its neighbours": {
			"takes a key twice":       storesAnyway(func(c *change) { c.Open.Receipt.Key = rand.Text() }),
			"takes a card twice":      storesAnyway(func(c *change) { c.Open.Slots = nil }),
			"takes an old version":    storesAnyway(func(c *change) { c.Version++ }),
			"takes a version to come": storesAnyway(func(c *change) { c.Version-- }),
			"charges for a refused open": on("SavePlayer", func(c *call) {
				const emptied = "emptied"
				storesAnyway(func(c *change) {
					c.Open = &ports.OpenRecord{ID: c.Open.ID, ChestID: emptied, Receipt: ports.Receipt{Key: c.Open.ID}}
				})(c)
				if open := (*arg[*change](c)).Open; open != nil && open.ChestID == emptied {
					*result[error](c) = errInjected
				}
			}),
			"fails a neighbour": on("SavePlayer", func(c *call) {
				if (*arg[*change](c)).Open.Receipt.Key == "new" {
					*result[error](c) = errInjected
				} else {
					c.run()
				}
			}),
		},
		"a ban is stored and lifted": {
			"never bans":         always("SuspendPlayer", false),
			"never lifts a ban":  always("SuspendPlayer", true),
			"bans others too":    on("SuspendPlayer", alsoForNextUser),
			"saves past a ban":   storesAnyway(func(c *change) { c.Version++ }),
			"calls a ban erased": loads("LoadPlayer", func(r *record) { r.Erased = r.Suspended }),
		},
		"seeds are exposed until they are renewed": {
			"exposes nothing":          ignores("ExposeSeeds"),
			"exposes later players":    loads("LoadPlayer", func(r *record) { r.SeedsExposed = true }),
			"clears on any rotation":   stores("SavePlayer", func(c *change) { c.SeedsRenewed = true }),
			"never clears":             stores("SavePlayer", func(c *change) { c.SeedsRenewed = false }),
			"keeps the revealed seeds": stores("SavePlayer", func(c *change) { c.Revealed = nil }),
		},
		"an erasure keeps the books": {
			"erases nothing":    ignores("ErasePlayer"),
			"erases others too": on("ErasePlayer", alsoForNextUser),
			"does not say so":   loads("LoadPlayer", func(r *record) { r.Erased = false }),
			"keeps the seeds":   remembers("LoadPlayer", func(first, now **record) { (*now).Seeds = (*first).Seeds }),
			"keeps the answers": gives("Opens", func(list *[]ports.StoredOpen) { *list = append(*list, ports.StoredOpen{}) }),
			"keeps old seeds":   gives("RevealedSeeds", func(list *[]ports.StoredSeed) { *list = append(*list, ports.StoredSeed{}) }),
			"erases the ledger": emptiesAfter("ErasePlayer", "Transactions"),
			"erases the cards":  emptiesAfter("ErasePlayer", "Collection"),
			"erases the totals": emptiesAfter("ErasePlayer", "Totals"),
		},
	}
}

func brokenHistoryStores() brokenStores {
	type card = ports.OwnedCard
	type version = ports.CatalogVersion
	history := map[string]flaw{
		"links no entry to its open":  lists("Transactions", func(entry *ports.Transaction) { entry.OpenID = "" }),
		"dates entries by itself":     lists("Transactions", func(entry *ports.Transaction) { entry.CreatedAt = epoch }),
		"lists an open's old version": lists("Opens", func(open *ports.StoredOpen) { open.Version-- }),
		"loses a seed's opens":        lists("RevealedSeeds", func(seed *ports.StoredSeed) { seed.Seed.Opens = 0 }),
	}
	withPaging[ports.Transaction]("Transactions", history)
	withPaging[ports.StoredOpen]("Opens", history)
	withPaging[ports.StoredSeed]("RevealedSeeds", history)
	return brokenStores{
		"history comes in pages": history,
		"totals add up by day": {
			"ignores the day":     always("Totals", time.Time{}),
			"starts a day late":   takes("Totals", func(from *time.Time) { *from = from.AddDate(0, 0, 1) }),
			"omits starting gold": stores("CreatePlayer", func(c *ports.PlayerChange) { c.Entries = nil }),
			"omits forced slots": gives("Totals", func(totals *ports.Tallies) {
				maps.DeleteFunc(*totals, func(key ports.TallyKey, _ int64) bool { return key.Kind == ports.TallyForcedSlots })
			}),
		},
		"a collection outlives its catalog": {
			"sorts by id alone": gives("Collection", func(cards *[]card) {
				slices.SortFunc(*cards, func(a, b card) int { return strings.Compare(a.CardID, b.CardID) })
			}),
			"sorts ids without their case": gives("Collection", func(cards *[]card) {
				slices.SortFunc(*cards, func(a, b card) int { return strings.Compare(strings.ToLower(a.CardID), strings.ToLower(b.CardID)) })
				slices.SortStableFunc(*cards, func(a, b card) int { return a.ObtainedAt.Compare(b.ObtainedAt) })
			}),
			"keeps a card's first name": lists("Collection", func(c *card) { c.Name = strings.Replace(c.Name, "Renamed", "Null", 1) }),
			"keeps a card's first rarity": lists("Collection", func(c *card) {
				if c.CardID == "NULL" {
					c.Rarity = "COMMON"
				}
			}),
			"removes a retired card":  omits("Collection", func(c card) bool { return c.CardID == "A" }),
			"ignores a new card list": keepsFirstCatalog(),
		},
		"a large collection outlives its catalog": {
			"ignores a new card list": keepsFirstCatalog(),
			"loses a large one": loads("LoadPlayer", func(r *ports.PlayerRecord) {
				if r.Player.Collection.Len() > 300 {
					r.Player.Collection = domain.Collection{}
				}
			}),
		},
		"catalogs are kept and retired": withPaging[version]("CatalogVersions", map[string]flaw{
			"holds no lock":          hasNoUnits,
			"locks without reading":  ignores("LockCatalogs"),
			"forgets the file":       ignores("SetCatalogFile"),
			"has a spec for any id":  fails("CatalogSpec", ports.ErrCatalogNotFound, nil),
			"has any version":        fails("CatalogVersion", ports.ErrCatalogNotFound, nil),
			"loses part of a spec":   gives("CatalogSpec", func(spec *domain.CatalogSpec) { spec.Chests[0].Guarantees = nil }),
			"retires nothing":        lists("CatalogVersions", func(v *version) { v.RetiredAt = time.Time{} }),
			"retires the current":    gives("CatalogVersion", func(v *version) { v.RetiredAt = v.PublishedAt.Add(time.Hour) }),
			"keeps the first number": lists("CatalogVersions", func(v *version) { v.Number = (v.Number-1)%3 + 1 }),
			"dates by itself":        always("PublishCatalog", epoch),
		}),
		"the audit finds wrong gold":  brokenAudits("Discrepancies", ports.BalanceMismatch, ports.ChargeMismatch, ports.RefundMismatch),
		"the audit finds wrong cards": brokenAudits("Discrepancies", ports.CardMismatch),
	}
}

func brokenReceiptStores() brokenStores {
	return brokenStores{
		"receipts share their keys with opens": {
			"keeps no receipt":         ignores("SaveReceipt"),
			"invents a receipt":        gives("Receipt", inventReceipt),
			"re-encodes an answer":     loads("Receipt", reencode),
			"ignores the player":       always("Receipt", int64(1)),
			"takes a key twice":        fails("SaveReceipt", ports.ErrStale, nil),
			"saves for anyone":         fails("SaveReceipt", account.ErrUserNotFound, nil),
			"loads no receipt":         always("LoadPlayer", ""),
			"opens with a saved key":   storesAnyway(func(c *ports.PlayerChange) { c.Open.Receipt.Key = rand.Text() }),
			"keeps an erased player's": ignores("ErasePlayer"),
		},
		"receipts are listed by key": {
			"ignores the limit":      always("Receipts", 99),
			"ignores the cursor":     always("Receipts", ""),
			"lists in another order": reverses[ports.Receipt]("Receipts"),
			"omits one":              omits("Receipts", func(r ports.Receipt) bool { return r.Key == awkwardReceipt("b").Key }),
			"re-encodes an answer":   lists("Receipts", reencode),
			"lists erased receipts":  ignores("ErasePlayer"),
		},
		"a receipt is saved in turn with other writes": {
			"outlives a rollback":         outlivesRollback("SaveReceipt"),
			"lets an earlier change pass": storesAnyway(func(c *ports.PlayerChange) { c.Version++ }),
			"lets every racer win":        fails("SaveReceipt", ports.ErrStale, nil),
		},
	}
}

func brokenAudits(method string, kinds ...ports.DiscrepancyKind) map[string]flaw {
	type found = ports.Discrepancy
	broken := map[string]flaw{
		"ignores the limit":         always(method, 999),
		"ignores the range's start": takes(method, func(users *ports.UserRange) { users.From = 0 }),
		"ignores the range's end":   takes(method, func(users *ports.UserRange) { users.To = 0 }),
		"skips the range's first":   takes(method, func(users *ports.UserRange) { users.From++ }),
		"swaps the two figures":     lists(method, func(d *found) { d.Found, d.Expected = d.Expected, d.Found }),
		"names no subject":          lists(method, func(d *found) { d.Subject = "" }),
	}
	for _, kind := range kinds {
		broken["never reports "+string(kind)] = omits(method, func(d found) bool { return d.Kind == kind })
	}
	if len(kinds) > 1 {
		broken["shares the limit between kinds"] = on(method, func(c *call) {
			c.run()
			list := result[[]found](c)
			*list = (*list)[:min(len(*list), *arg[int](c))]
		})
	}
	return broken
}

// keepsFirstCatalog loads every collection for the first catalog that it was given.
func keepsFirstCatalog() flaw {
	var first *domain.Catalog
	return takes("LoadPlayer", func(catalog **domain.Catalog) {
		first = cmp.Or(first, *catalog)
		*catalog = first
	})
}

// storesAnyway mends a change that was refused, and saves it after all.
func storesAnyway(mend func(*ports.PlayerChange)) flaw {
	return on("SavePlayer", func(c *call) {
		c.run()
		if !c.failed() {
			return
		}
		mended := **arg[*ports.PlayerChange](c)
		mended.Open = new(*mended.Open)
		mend(&mended)
		*arg[*ports.PlayerChange](c) = &mended
		c.run()
	})
}

// readTwice runs a read twice, some time apart. The call returns the earlier result.
func readTwice[T any](c *call) (earlier, later *T) {
	c.run()
	earlier = *result[*T](c)
	letOthersIn()
	c.run()
	later = *result[*T](c)
	*result[*T](c) = earlier
	return earlier, later
}

// remembers mixes the first result of a read into the later ones.
func remembers[T any](method string, mix func(first, now *T)) flaw {
	var first *T
	return gives(method, func(now *T) {
		if first == nil {
			first = new(*now)
		}
		mix(first, now)
	})
}

// emptiesAfter has a read find nothing once a write has been called.
func emptiesAfter(write, read string) flaw {
	var written bool
	return func(c *call) {
		written = written || c.name == write
		if c.name != read || !written {
			c.run()
		}
	}
}
