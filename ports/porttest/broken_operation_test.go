package porttest

import (
	"context"
	"crypto/rand"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func TestBrokenOperationStoresFail(t *testing.T) {
	broken := brokenCommits()
	maps.Copy(broken, brokenConflicts())
	maps.Copy(broken, brokenLedgers())
	maps.Copy(broken, brokenPurchaseStores())
	maps.Copy(broken, brokenStandings())
	maps.Copy(broken, brokenMailStores())
	maps.Copy(broken, brokenEventStores())
	expectCaught(t, operationCases, broken, func(t testing.TB, f flaw) operationFixture {
		db := memory.New()
		store := memory.NewChests(db)
		chests := brokenChests{store.(wholeChestStore), f}
		return newOperationFixture(t, memory.NewAccounts(db), struct {
			brokenOperations
			brokenPurchases
			brokenMail
			brokenEvents
		}{
			brokenOperations{chests, store.(HoldingsTamperer), store.(ports.OperationStore)},
			brokenPurchases{store.(ports.PurchaseStore), f},
			brokenMail{store.(ports.MailStore), f},
			brokenEvents{store.(ports.EventStore), f},
		})
	})
}

func TestAStoreWithoutPurchasesMailAndEventsPasses(t *testing.T) {
	Operations(t, func(*testing.T) (ports.AccountStore, ports.ChestStore) {
		db := memory.New()
		store := memory.NewChests(db)
		return memory.NewAccounts(db), struct {
			ports.ChestStore
			ports.OperationStore
		}{store, store.(ports.OperationStore)}
	})
}

func TestAStoreWithoutOperationsFailsTheirSuite(t *testing.T) {
	db := memory.New()
	failure := failureOf(t, func(t testing.TB) {
		newOperationFixture(t, memory.NewAccounts(db), struct{ ports.ChestStore }{memory.NewChests(db)})
	})
	expect.Equal(t, failure != nil, true, "the store fails")
	expect.Contains(t, *failure, "ports.OperationStore")
}

type brokenOperations struct {
	brokenChests
	HoldingsTamperer
	sound ports.OperationStore
}

func (s brokenOperations) Commit(ctx context.Context, operation *ports.Operation) error {
	return through(s.flaw, "Commit", s.sound.Commit)(ctx, operation)
}

func (s brokenOperations) Holdings(ctx context.Context, userID int64) ([]ports.HeldCard, error) {
	return through(s.flaw, "Holdings", s.sound.Holdings)(ctx, userID)
}

func (s brokenOperations) Postings(ctx context.Context, userID int64, page ports.LedgerPage) ([]ports.StoredPosting, error) {
	return through(s.flaw, "Postings", s.sound.Postings)(ctx, userID, page)
}

func (s brokenOperations) CardMoves(ctx context.Context, userID int64, page ports.Page) ([]ports.StoredMoves, error) {
	return through(s.flaw, "CardMoves", s.sound.CardMoves)(ctx, userID, page)
}

func brokenCommits() brokenStores {
	type operation = ports.Operation
	type record = ports.PlayerRecord
	return brokenStores{
		"a player is created once, with every initial balance": {
			"starts with gold only": storesSteps(keepGoldOnly),
			"creates twice": on("Commit", func(c *call) {
				c.run()
				if (*arg[*operation](c)).Version == 0 {
					*result[error](c) = nil
				}
			}),
			"creates at any version": commitsAnyway(func(o *operation) { o.Version = 0 }),
		},
		"a player comes back as committed": {
			"loses the limits":         stores("Commit", func(o *operation) { o.Player.Limits = nil }),
			"forgets that cards moved": stores("Commit", func(o *operation) { o.Player.MovedCards = false }),
			"loses the counters":       stores("Commit", func(o *operation) { o.Player.Counters = nil }),
			"keeps only a counter's misses": loads("LoadPlayer", func(r *record) {
				for i, counter := range r.Player.Counters {
					r.Player.Counters[i] = domain.Counter{ChestID: counter.ChestID, Rarity: counter.Rarity, Misses: counter.Misses}
				}
			}),
			"loads gold only": loads("LoadPlayer", func(r *record) {
				r.Player.Wallet = expect.Must(domain.NewWallet(r.Player.Wallet.Balance()))
			}),
			"loads one copy of each": loads("LoadPlayer", capsCopies(1)),
			"shares its records":     shares("LoadPlayer"),
		},
		"copies go down to none and come back": {
			"counts copies in seven bits": loads("LoadPlayer", capsCopies(127)),
			"lists one copy of each":      lists("Holdings", func(card *ports.HeldCard) { card.Copies = 1 }),
			"keeps a card's first date": lists("Holdings", func(card *ports.HeldCard) {
				if card.CardID == "cat" {
					card.ObtainedAt = epoch.Add(time.Hour)
				}
			}),
			"lists the newest first": reverses[ports.HeldCard]("Holdings"),
			"keeps a card without copies in the collection": remembers("Collection", func(first, now *[]ports.OwnedCard) {
				if !slices.ContainsFunc(*now, func(card ports.OwnedCard) bool { return card.CardID == "cat" }) {
					*now = slices.Concat(*first, *now)
				}
			}),
		},
		"holdings outlive their catalog": {
			"ignores a new card list": keepsFirstCatalog(),
			"removes a retired card":  omits("Holdings", func(card ports.HeldCard) bool { return card.CardID == "NULL" }),
			"drops a retired currency": loads("LoadPlayer", func(r *record) {
				if !r.Player.Collection.Catalog().HasCurrency(dust) {
					kept := r.Player.Wallet.Balances().Plus(domain.Amount(dust, -r.Player.Wallet.Of(dust)))
					r.Player.Wallet = expect.Must(domain.WalletOf(kept))
				}
			}),
			"takes away copies past a lowered max_copies": loads("LoadPlayer", func(r *record) {
				capsCopies(r.Player.Collection.Catalog().Rarities()[1].MostCopies())(r)
			}),
		},
		"several opens take a version each": {
			"stores the first step only": stores("Commit", func(o *operation) { o.Steps = o.Steps[:1] }),
			"gives them one version":     lists("Opens", func(open *ports.StoredOpen) { open.Version = 2 }),
			"knows no owner":             ignores("OpenOwner"),
			"lists their cards as moves": gives("CardMoves", func(list *[]ports.StoredMoves) { *list = append(*list, ports.StoredMoves{}) }),
			"counts no copy from an open": storesSteps(func(step *ports.Step) {
				step.Moves = step.Moves[:min(1, len(step.Moves))]
			}),
		},
		"an operation rotates and renews seeds": {
			"keeps the revealed seeds": stores("Commit", func(o *operation) { o.Revealed = nil }),
			"clears on any rotation":   stores("Commit", func(o *operation) { o.SeedsRenewed = true }),
			"never clears":             stores("Commit", func(o *operation) { o.SeedsRenewed = false }),
		},
		"the older writes keep the newer state": {
			"loses the limits":             stores("SavePlayer", func(c *ports.PlayerChange) { c.Player.Limits = nil }),
			"saves an open without gems":   hidesRefusal(true),
			"saves what no ledger shows":   hidesRefusal(false),
			"creates a player without any": ignores("CreatePlayer"),
		},
		"receipts of orders share their keys": {
			"keeps no receipt":         stores("Commit", func(o *operation) { o.Receipt = nil }),
			"re-encodes an answer":     stores("Commit", reencodeReceipt),
			"takes a saved key":        commitsAnyway(func(o *operation) { o.Receipt = nil }),
			"saves under a used key":   fails("SaveReceipt", ports.ErrStale, nil),
			"lists no order's receipt": omits("Receipts", func(r ports.Receipt) bool { return r.Key != awkwardReceipt("c").Key }),
		},
		"an erasure keeps every ledger": {
			"erases nothing":      ignores("ErasePlayer"),
			"erases others too":   on("ErasePlayer", alsoForNextUser),
			"erases the postings": emptiesAfter("ErasePlayer", "Postings"),
			"erases the moves":    emptiesAfter("ErasePlayer", "CardMoves"),
			"erases the holdings": emptiesAfter("ErasePlayer", "Holdings"),
		},
	}
}

func brokenConflicts() brokenStores {
	type operation = ports.Operation
	return brokenStores{
		"an operation is seen whole or not at all": {
			"reads the balances later": on("LoadPlayer", func(c *call) {
				earlier, later := readTwice[ports.PlayerRecord](c)
				earlier.Player.Wallet = later.Player.Wallet
			}),
		},
		"one version is committed once": {
			"hides a lost race":           fails("Commit", ports.ErrStale, nil),
			"calls a lost race an outage": fails("Commit", ports.ErrStale, ports.ErrUnavailable),
		},
		"racers get no more than there is": {
			"forgets the limits": stores("Commit", func(o *operation) { o.Player.Limits = nil }),
			"drops a commit that had to wait": on("Commit", func(c *call) {
				letOthersIn()
				fails("Commit", ports.ErrStale, nil)(c)
			}),
		},
		"a bad operation stores nothing and spares its neighbours": {
			"takes an order's key twice": commitsAnyway(func(o *operation) { o.Receipt = new(awkwardReceipt("another")) }),
			"takes an open's key twice":  commitsAnyway(inOpens(func(open *ports.OpenRecord) { open.Receipt.Key = rand.Text() })),
			"takes a new card twice":     commitsAnyway(inOpens(func(open *ports.OpenRecord) { open.Slots = nil })),
			"overdraws a currency":       commitsAnyway(inSteps(keepGoldOnly)),
			"takes any count of copies":  commitsAnyway(inSteps(func(step *ports.Step) { step.Moves = nil })),
			"takes an old version":       commitsAnyway(func(o *operation) { o.Version++ }),
			"takes a version to come":    commitsAnyway(func(o *operation) { o.Version-- }),
			"keeps the steps before a bad one": on("Commit", func(c *call) {
				given := *arg[*operation](c)
				commitsAnyway(func(o *operation) { o.Steps = o.Steps[:1] })(c)
				if *arg[*operation](c) != given {
					*result[error](c) = errInjected
				}
			}),
			"fails a neighbour": on("Commit", func(c *call) {
				if len((*arg[*operation](c)).Steps) == 3 {
					*result[error](c) = errInjected
				} else {
					c.run()
				}
			}),
		},
		"a failed unit keeps no operation and no grant's key": {
			"Commit outlives a rollback": outlivesRollback("Commit"),
			"has no units":               hasNoUnits,
		},
	}
}

func brokenLedgers() brokenStores {
	type posting = ports.StoredPosting
	type page = ports.LedgerPage
	audits := brokenAudits("Discrepancies", ports.BalanceMismatch, ports.CardMismatch, ports.ChargeMismatch, ports.RefundMismatch)
	audits["names no currency"] = lists("Discrepancies", func(d *ports.Discrepancy) { d.Currency = "" })
	audits["misses a balance without a ledger"] = omits("Discrepancies", func(d ports.Discrepancy) bool { return d.Expected == 0 })
	return brokenStores{
		"postings come in pages": {
			"ignores the limit":             takes("Postings", func(p *page) { p.Limit = 999 }),
			"ignores the currency":          takes("Postings", func(p *page) { p.Currency = "" }),
			"ignores the cursor":            takes("Postings", func(p *page) { p.Before = ports.LedgerPlace{} }),
			"pages by version alone":        takes("Postings", func(p *page) { p.Before.ID = 0 }),
			"lists the oldest first":        reverses[posting]("Postings"),
			"loses the balance":             lists("Postings", func(p *posting) { p.Posting.Balance = 0 }),
			"keeps amounts in 32 bits":      lists("Postings", func(p *posting) { p.Posting.Amount = int64(int32(p.Posting.Amount)) }),
			"links no posting to its open":  lists("Postings", func(p *posting) { p.OpenID = "" }),
			"dates postings by itself":      lists("Postings", func(p *posting) { p.CreatedAt = epoch }),
			"gives two postings one ID":     lists("Postings", func(p *posting) { p.Place.ID = p.Place.Version }),
			"gives gold another ID":         lists("Transactions", func(entry *ports.Transaction) { entry.ID-- }),
			"stores a step's gold first":    storesSteps(func(step *ports.Step) { step.Postings = goldFirst(step.Postings) }),
			"omits a bonus from the ledger": omits("Postings", func(p posting) bool { return p.Posting.Reason == domain.ChestBonus }),
		},
		"moves come in pages": withPaging[ports.StoredMoves]("CardMoves", map[string]flaw{
			"does not sort a step's moves": lists("CardMoves", func(m *ports.StoredMoves) { slices.Reverse(m.Moves) }),
			"loses the reason":             storesSteps(func(step *ports.Step) { step.Reason = domain.AdminGrant }),
			"dates moves by itself":        lists("CardMoves", func(m *ports.StoredMoves) { m.CreatedAt = epoch }),
		}),
		"totals add up by currency": {
			"ignores the day": always("Totals", time.Time{}),
			"counts gold only": gives("Totals", func(totals *ports.Tallies) {
				maps.DeleteFunc(*totals, func(key ports.TallyKey, _ int64) bool { return key.Currency != "" })
			}),
		},
		"the audit finds wrong currencies and copies": audits,
	}
}

// inSteps changes a copy of each step of an operation.
func inSteps(change func(*ports.Step)) func(*ports.Operation) {
	return func(operation *ports.Operation) {
		operation.Steps = slices.Clone(operation.Steps)
		for i := range operation.Steps {
			change(&operation.Steps[i])
		}
	}
}

// inOpens changes a copy of each open of an operation.
func inOpens(change func(*ports.OpenRecord)) func(*ports.Operation) {
	return inSteps(func(step *ports.Step) {
		if step.Open != nil {
			step.Open = new(*step.Open)
			change(step.Open)
		}
	})
}

func storesSteps(change func(*ports.Step)) flaw { return stores("Commit", inSteps(change)) }

// commitsAnyway mends an operation that was refused, and commits it after all.
func commitsAnyway(mend func(*ports.Operation)) flaw {
	return on("Commit", func(c *call) {
		c.run()
		if c.failed() {
			stores("Commit", mend)(c)
		}
	})
}

func keepGoldOnly(step *ports.Step) { step.Postings = domain.ChangeOf(step.Entries()...).Postings }

func goldFirst(postings []domain.Posting) []domain.Posting {
	gold := slices.DeleteFunc(slices.Clone(postings), func(p domain.Posting) bool { return p.Currency != domain.Gold })
	others := slices.DeleteFunc(slices.Clone(postings), func(p domain.Posting) bool { return p.Currency == domain.Gold })
	return append(gold, others...)
}

func capsCopies(most int) func(*ports.PlayerRecord) {
	return func(record *ports.PlayerRecord) {
		cards := &record.Player.Collection
		cards.Restore("cat", min(most, cards.Copies("cat")))
	}
}

func reencodeReceipt(operation *ports.Operation) {
	if operation.Receipt != nil {
		operation.Receipt = new(*operation.Receipt)
		reencode(operation.Receipt)
	}
}

// hidesRefusal reports success for a change that was refused: for an open, or for any other.
func hidesRefusal(ofOpen bool) flaw {
	return on("SavePlayer", func(c *call) {
		c.run()
		if ((*arg[*ports.PlayerChange](c)).Open != nil) == ofOpen {
			*result[error](c) = nil
		}
	})
}
