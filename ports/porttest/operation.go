package porttest

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

// Operations checks a chest store that is also a [ports.OperationStore], and fails one that
// is not. Run it beside [Chests], with the same open.
func Operations(t *testing.T, open func(*testing.T) (ports.AccountStore, ports.ChestStore)) {
	for _, c := range operationCases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			accounts, store := open(t)
			c.check(t, newOperationFixture(t, accounts, store))
		})
	}
}

var operationCases = []storeCase[operationFixture]{
	{"a player is created once, with every initial balance", registration},
	{"a player comes back as committed", operationRoundTrip},
	{"copies go down to none and come back", copiesComeAndGo},
	{"holdings outlive their catalog", holdingsOutliveCatalog},
	{"several opens take a version each", severalOpens},
	{"an operation rotates and renews seeds", operationSeeds},
	{"the older writes keep the newer state", olderWrites},
	{"receipts of orders share their keys", orderReceipts},
	{"an erasure keeps every ledger", operationErasure},
	{"an operation is seen whole or not at all", operationInstant},
	{"one version is committed once", oneOperationPerVersion},
	{"racers get no more than there is", scarceResources},
	{"a bad operation stores nothing and spares its neighbours", badOperationAlone},
	{"a failed unit keeps no operation and no grant's key", operationRollback},
	{"postings come in pages", postingHistory},
	{"moves come in pages", moveHistory},
	{"totals add up by currency", currencyTotals},
	{"the audit finds wrong currencies and copies", holdingsAudit},

	{"a purchase comes back as saved", purchaseRoundTrip},
	{"one version of a purchase is saved once", purchaseVersions},
	{"purchases come filtered and in pages", purchaseLists},
	{"purchases to consume come when they are due", purchasesToConsume},
	{"a failed unit keeps no purchase and no payment", purchaseRollback},
	{"a standing comes back as committed", standingRoundTrip},
	{"an erasure takes only the region from a standing", standingErasure},
	{"paid balances add up to a moment", paidBalances},
	{"a repayment is no part of an open", repaymentInOpen},
	{"the audit finds wrong paid parts, debts and purchases", moneyAudit},

	{"mail reaches its players and no others", withMail(mailRecipients)},
	{"mail is live until it expires or is withdrawn", withMail(mailLifetime)},
	{"mail is claimed once", withMail(mailClaims)},
	{"an erasure takes a player's part of the mail", withMail(mailErasure)},
	{"a failed unit changes no mail", withMail(mailRollback)},

	{"a claim hides the oldest events until it ends", withEvents(eventClaims)},
	{"racing readers get each event once", withEvents(eventRace)},
	{"an event that commits late is delivered", withEvents(lateEvents)},
	{"the oldest events are dropped and counted", withEvents(eventDrops)},
	{"only a committed operation has its events stored", withEvents(operationEvents)},
	{"a failed unit keeps no event", withEvents(eventRollback)},
}

func registration(t testing.TB, f operationFixture) {
	ctx := t.Context()
	userID := f.register(t)
	first := f.firstOperation(userID)
	expect.Equal(t, f.load(t, userID), recordAfter(first), "a new player")
	expect.Prints(t, f.load(t, userID).Player.Wallet.Balances(), "10 dust and 500 gems and 1000 gold", "the balances")
	expect.Equal(t, count(f.Postings(ctx, userID, ports.LedgerPage{Limit: 10}))(t), 3, "postings")

	before := f.everything(t, userID)
	expect.Equal(t, f.Commit(ctx, first) != nil, true, "a second creation is refused")
	expect.Equal(t, f.everything(t, userID), before, "after a second creation")

	stranger := f.firstOperation(createUser(t, f.accounts, "").ID)
	stranger.Version = 1
	expect.ErrorIs(t, f.Commit(ctx, stranger), ports.ErrStale, "a change to a player who was never created")
	expect.ErrorIs(t, expect.ErrorOf(f.LoadPlayer(ctx, stranger.UserID, f.catalog, "")), account.ErrUserNotFound, "that player")
	f.booksAddUp(t)
}

func operationRoundTrip(t testing.TB, f operationFixture) {
	userID, other := f.register(t), f.register(t)
	bystander := f.everything(t, other)
	for i, act := range varied() {
		operation := f.play(t, userID, act)[0]
		expect.Equal(t, f.load(t, userID), recordAfter(operation), fmt.Sprint("after action ", i))
	}
	expect.Equal(t, f.everything(t, other), bystander, "another player")

	loaded := f.load(t, userID)
	expect.Equal(t, len(loaded.Player.Limits), 2, "limits to keep")
	want := loaded.Player.Clone()
	clear(loaded.Player.Limits)
	loaded.Player.Collection.Restore("cat", 99)
	expect.Equal(t, f.load(t, userID).Player, want, "after the caller changed its record")
	f.booksAddUp(t)

	counters := []domain.Counter{{ChestID: awkward, Rarity: "RARE", PastFirst: true}, {ChestID: "group", Rarity: "EPIC", Misses: 2, Losses: 3}}
	f.play(t, userID, func(operation *ports.Operation) error {
		operation.Player.Counters = slices.Clone(counters)
		return isGranted(amounts{gems: 1}, nil)(operation)
	})
	expect.Equal(t, f.load(t, userID).Player.Counters, counters, "every field of a counter")
}

func copiesComeAndGo(t testing.TB, f operationFixture) {
	ctx := t.Context()
	hour := func(n time.Duration) time.Time { return epoch.Add(n * time.Hour) }
	cat := func(copies int, obtained time.Time) ports.HeldCard {
		return ports.HeldCard{OwnedCard: ports.OwnedCard{CardID: "cat", Name: "Cat", Rarity: "RARE", ObtainedAt: obtained}, Copies: copies}
	}
	elk := ports.HeldCard{OwnedCard: ports.OwnedCard{CardID: "elk", Name: "Elk", Rarity: "EPIC", ObtainedAt: hour(2)}, Copies: 1}
	userID := f.register(t)
	for _, c := range []struct {
		what string
		act  action
		want []ports.HeldCard
	}{
		{"the first copies", crafts("cat", 2).at(hour(1)), []ports.HeldCard{cat(2, hour(1))}},
		{"another card", isGranted(nil, amounts{"elk": 1}).at(hour(2)), []ports.HeldCard{cat(2, hour(1)), elk}},
		{"as many as can be held", crafts("cat", 253).at(hour(3)), []ports.HeldCard{cat(255, hour(1)), elk}},
		{"all but one sold", sells("cat", 254).at(hour(4)), []ports.HeldCard{cat(1, hour(1)), elk}},
		{"the last one sold", sells("cat", 1).at(hour(5)), []ports.HeldCard{elk}},
		{"the card again", crafts("cat", 1).at(hour(6)), []ports.HeldCard{elk, cat(1, hour(6))}},
	} {
		operation := f.play(t, userID, c.act)[0]
		expect.Equal(t, f.load(t, userID), recordAfter(operation), c.what)
		expect.Equal(t, expect.Value(f.Holdings(ctx, userID))(t), c.want, c.what, "the holdings")
		var owned []ports.OwnedCard
		for _, held := range c.want {
			owned = append(owned, held.OwnedCard)
		}
		expect.Equal(t, expect.Value(f.Collection(ctx, userID))(t), owned, c.what, "the collection")
	}

	// A card that has gone can come from an open as a new one.
	f.play(t, userID, sells("cat", 1), opens(10))
	expect.Equal(t, f.load(t, userID).Player.Collection.Has("cat"), true, "the card came from an open")
	f.booksAddUp(t)
}

func holdingsOutliveCatalog(t testing.TB, f operationFixture) {
	userID := f.register(t)
	f.play(t, userID, isGranted(amounts{dust: 40}, amounts{"NULL": 3, "cat": 9, awkward: 2}))

	// This has no dust and no card "NULL", puts another card first, and allows no copies.
	spec := chestSpec()
	spec.Currencies = []domain.Currency{{ID: gems, Name: "Gems", Cap: 100}, {ID: "stars", Name: "Stars", Initial: 5}}
	spec.Cards[1] = domain.Card{ID: "A", Name: "Ant", Rarity: "COMMON"}
	smaller := f.under(t, spec)
	player := smaller.load(t, userID).Player
	expect.Prints(t, player.Wallet.Balances(), "50 dust and 500 gems and 1000 gold", "the balances under a smaller catalog")
	expect.Equal(t, copiesIn(player, "A", "cat", awkward), []int{0, 9, 2}, "the copies under a smaller catalog")

	smaller.play(t, userID, isGranted(amounts{dust: -1}, amounts{"cat": -1, "A": 1}))
	expect.Equal(t, copiesIn(smaller.load(t, userID).Player, "A", "cat", awkward), []int{1, 8, 2}, "the copies after a change")
	expect.Equal(t, count(f.Holdings(t.Context(), userID))(t), 4, "holdings, with the card that has left")

	player = f.under(t, operationSpec()).load(t, userID).Player
	expect.Prints(t, player.Wallet.Balances(), "49 dust and 500 gems and 1000 gold", "the balances under the first catalog again")
	expect.Equal(t, copiesIn(player, "NULL", "cat", awkward), []int{3, 8, 2}, "the copies under the first catalog again")
	f.booksAddUp(t)
}

func copiesIn(player domain.Player, cardIDs ...string) (copies []int) {
	for _, id := range cardIDs {
		copies = append(copies, player.Collection.Copies(id))
	}
	return copies
}

func severalOpens(t testing.TB, f operationFixture) {
	ctx := t.Context()
	userID := f.register(t)
	// So many that a store which treats large operations apart does so.
	operation := f.play(t, userID, opens(40).withKey("order"))[0]
	expect.Equal(t, f.load(t, userID).Version, 41, "the version")
	expect.Equal(t, f.load(t, userID), recordAfter(operation), "the player")

	var want []ports.StoredOpen
	copies := map[string]int{}
	for i, step := range slices.Backward(operation.Steps) {
		want = append(want, ports.StoredOpen{Version: int64(2 + i), Key: step.Open.Receipt.Key, Answer: step.Open.Receipt.Body})
		for _, move := range step.Moves {
			copies[move.CardID] += move.Delta
		}
	}
	listed := readPages(t,
		func(page ports.Page) ([]ports.StoredOpen, error) { return f.Opens(ctx, userID, page) },
		func(open ports.StoredOpen) int64 { return open.Version })
	expect.Equal(t, listed, want, "the opens")
	expect.Equal(t, expect.Value(f.OpenOwner(ctx, operation.Steps[7].Open.ID))(t), userID, "the owner of one of them")
	expect.Equal(t, count(f.CardMoves(ctx, userID, wholeList))(t), 0, "moves outside an open")

	held := map[string]int{}
	for _, card := range expect.Value(f.Holdings(ctx, userID))(t) {
		held[card.CardID] = card.Copies
	}
	expect.Equal(t, held, copies, "the holdings")
	f.booksAddUp(t)
}

func operationSeeds(t testing.TB, f operationFixture) {
	ctx := t.Context()
	userID := f.register(t)
	f.play(t, userID, opens(3))
	expect.NoError(t, f.ExposeSeeds(ctx))

	rotation := f.play(t, userID, rotates(false))[0]
	want := recordAfter(rotation)
	want.SeedsExposed = true
	expect.Equal(t, f.load(t, userID), want, "after a plain rotation")
	expect.Equal(t, want.Version, 5, "the version after an operation without steps")
	revealed := []ports.StoredSeed{{Version: 5, Seed: *rotation.Revealed, RevealedAt: epoch}}
	expect.Equal(t, expect.Value(f.RevealedSeeds(ctx, userID, wholeList))(t), revealed, "the revealed seeds")

	renewal := f.play(t, userID, rotates(true))[0]
	expect.Equal(t, f.load(t, userID), recordAfter(renewal), "after a renewal")
}

func olderWrites(t testing.TB, f operationFixture) {
	ctx := t.Context()
	userID, _ := f.veteran(t)
	change := expect.Value(f.begin(ctx, userID))(t)
	change.Entries = []domain.Entry{expect.Value(change.Player.Adjust(5))(t)}
	expect.NoError(t, f.SavePlayer(ctx, change))
	want := recordAfter(expect.Value(change.Operation())(t))
	expect.Equal(t, f.load(t, userID), want, "after SavePlayer")

	for currency, amount := range change.Player.Wallet.Balances().All() {
		if currency != domain.Gold && amount > 0 {
			unposted := expect.Value(f.begin(ctx, userID))(t)
			expect.Value(unposted.Player.Grant(domain.Bundle{Currencies: domain.Amount(currency, -1)}, ""))(t)
			expect.Equal(t, f.SavePlayer(ctx, unposted) != nil, true, "SavePlayer refuses to move", currency, "without a posting")
		}
	}
	card := change.Player.Collection.Catalog().Spec().Cards[0].ID
	unmoved := expect.Value(f.begin(ctx, userID))(t)
	unmoved.Player.Collection.Restore(card, unmoved.Player.Collection.Copies(card)+1)
	expect.Equal(t, f.SavePlayer(ctx, unmoved) != nil, true, "SavePlayer refuses a card that comes without an open")

	// A PlayerChange has no room for the gems of an open or of a new player.
	open := expect.Value(f.decide(ctx, userID, "open"))(t)
	expect.Equal(t, f.SavePlayer(ctx, open) != nil, true, "SavePlayer refuses an open that costs gems")
	expect.Equal(t, f.load(t, userID), want, "after that refusal")
	newcomer := f.firstChange(createUser(t, f.accounts, "").ID)
	expect.Equal(t, f.CreatePlayer(ctx, newcomer) != nil, true, "CreatePlayer refuses a player who starts with gems")
	f.booksAddUp(t)
}

func orderReceipts(t testing.TB, f operationFixture) {
	ctx := t.Context()
	userID, other := f.register(t), f.register(t)
	f.play(t, userID, crafts("cat", 1).withKey("a"), opens(2).withKey("b"))
	expect.Equal(t, f.receiptUnder(t, userID, "a"), new(awkwardReceipt("a")), "the receipt of a craft")
	expect.Equal(t, f.receiptUnder(t, userID, "b"), new(awkwardReceipt("b")), "the receipt of several opens")
	expect.Equal(t, f.receiptUnder(t, other, "a"), nil, "another player's key")
	f.play(t, other, crafts("cat", 1).withKey("a"))

	receipts := optional[ports.ReceiptStore](t, f.ChestStore)
	expect.ErrorIs(t, receipts.SaveReceipt(ctx, userID, awkwardReceipt("a"), epoch), ports.ErrStale, "saving under a craft's key")
	expect.NoError(t, receipts.SaveReceipt(ctx, userID, awkwardReceipt("c"), epoch))
	late := expect.Value(f.prepare(ctx, userID, crafts("cat", 1).withKey("c")))(t)
	expect.Equal(t, f.Commit(ctx, late) != nil, true, "a craft under a saved key is refused")
	want := []ports.Receipt{awkwardReceipt("a"), awkwardReceipt("b"), awkwardReceipt("c")}
	expect.Equal(t, expect.Value(receipts.Receipts(ctx, userID, "", 10))(t), want, "the receipts that answer no single open")
}

func operationErasure(t testing.TB, f operationFixture) {
	userID, _ := f.veteran(t)
	other, _ := f.veteran(t)
	ledgers, bystander := f.ledgers(t, userID), f.everything(t, other)
	f.erase(t, userID)

	expect.Equal(t, f.receiptUnder(t, userID, "craft"), nil, "the receipt of a craft")
	expect.Equal(t, f.receiptUnder(t, userID, "ten opens"), nil, "the receipt of several opens")
	expect.Equal(t, count(f.Opens(t.Context(), userID, wholeList))(t), 0, "opens")
	expect.Equal(t, f.ledgers(t, userID), ledgers, "the ledgers")
	expect.Equal(t, f.everything(t, other), bystander, "another player")
	expect.Equal(t, f.receiptUnder(t, other, "craft"), new(awkwardReceipt("craft")), "another player's receipt")
	f.booksAddUp(t)
}
