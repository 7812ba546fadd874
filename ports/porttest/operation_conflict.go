package porttest

import (
	"context"
	"fmt"
	"testing"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/ports"
)

func operationInstant(t testing.TB, f operationFixture) {
	ctx := t.Context()
	userID := f.register(t)
	for i, act := range varied() {
		key := fmt.Sprint(i)
		before := f.load(t, userID)
		operation := expect.Value(f.prepare(ctx, userID, act))(t)
		operation.Receipt = new(awkwardReceipt(key))
		after := recordAfter(operation)
		after.Receipt = operation.Receipt
		readDuring(t, func() error { return f.Commit(ctx, operation) }, func() {
			record := withNilLists(expect.Value(f.LoadPlayer(ctx, userID, f.catalog, operation.Receipt.Key))(t))
			if record.Version == before.Version {
				expect.Equal(t, record, before, "the player at the old version")
			} else {
				expect.Equal(t, record, after, "the player at a new version")
			}
		})
	}
}

func oneOperationPerVersion(t testing.TB, f operationFixture) {
	ctx := t.Context()
	userID := f.register(t)
	rivals := []action{opens(3), crafts("cat", 1), buysBundle(), isGranted(amounts{gems: 1}, nil), rotates(false)}
	operations := make([]*ports.Operation, 4*len(rivals))
	for i := range operations {
		operations[i] = expect.Value(f.prepare(ctx, userID, rivals[i%len(rivals)]))(t)
	}
	winners := make(chan *ports.Operation, len(operations))
	race(t, len(operations), ports.ErrStale, func(i int) error {
		err := f.Commit(ctx, operations[i])
		if err == nil {
			winners <- operations[i]
		}
		return err
	})
	expect.Equal(t, len(winners), 1, "winners")
	expect.Equal(t, f.load(t, userID), recordAfter(<-winners), "the player")

	pending := expect.Value(f.prepare(ctx, userID, crafts("cat", 1)))(t)
	f.play(t, userID, opens(3))
	expect.ErrorIs(t, f.Commit(ctx, pending), ports.ErrStale, "a craft decided before three opens")
	pending.Version++
	expect.ErrorIs(t, f.Commit(ctx, pending), ports.ErrStale, "a craft at the version of the first of them")
	f.booksAddUp(t)
}

func scarceResources(t testing.TB, f operationFixture) {
	const racersEach = 8
	resources := []struct {
		what    string
		act     action
		refusal error
		winners int
	}{
		{"gems for two crafts", crafts("NULL", 1), domain.ErrInsufficientFunds, 2},
		{"two copies to sell", sells("cat", 1), domain.ErrNotEnoughCopies, 2},
		{"an offer that is sold twice", buysBundle(), domain.ErrLimitReached, 2},
		{"a chest that opens forty times", opens(15), domain.ErrLimitReached, 2},
	}
	ctx := t.Context()
	var ids []int64
	for range resources {
		userID := f.register(t)
		f.play(t, userID, isGranted(nil, amounts{"cat": 2}))
		ids = append(ids, userID)
	}
	// All race together, so that a store which shares statements mixes the players.
	outcomes := expect.AtOnce(racersEach*len(resources), func(i int) error {
		r := i / racersEach
		return expect.ErrorOf(f.carryOut(ctx, ids[r], resources[r].act))
	})
	for r, resource := range resources {
		winners := 0
		for _, err := range outcomes[r*racersEach:][:racersEach] {
			if err == nil {
				winners++
			} else {
				expect.ErrorIs(t, err, resource.refusal, "a loser of the race for", resource.what)
			}
		}
		expect.Equal(t, winners, resource.winners, "winners of the race for", resource.what)
	}
	f.booksAddUp(t)
}

// spoilers turn a sound order of three opens into one that no use case would make. Where they
// can, they spoil its last step, so that a store has something to undo.
var spoilers = []struct {
	what string
	// spoil is nil for an operation that must succeed.
	spoil func(operation *ports.Operation, last *ports.Step)
}{
	{"an order's key again", func(o *ports.Operation, _ *ports.Step) { o.Receipt = new(awkwardReceipt("used")) }},
	{"an order's key for an open", func(_ *ports.Operation, last *ports.Step) { last.Open.Receipt = awkwardReceipt("used") }},
	{"one key for two opens", func(o *ports.Operation, last *ports.Step) { last.Open.Receipt = o.Steps[0].Open.Receipt }},
	{"a new card that is held", func(_ *ports.Operation, last *ports.Step) {
		last.Open.Slots = append(last.Open.Slots, domain.Slot{Rarity: "RARE", Card: &domain.Card{ID: "cat"}})
		last.Moves = append(last.Moves, domain.CardMove{CardID: "cat", Delta: 1})
	}},
	{"more gems than there are", func(o *ports.Operation, last *ports.Step) {
		*last = takesAway(gems, o.Player.Wallet.Of(gems)+100)
	}},
	{"a currency that was never held", func(_ *ports.Operation, last *ports.Step) { *last = takesAway("stars", 1) }},
	{"more copies than there are", func(_ *ports.Operation, last *ports.Step) { *last = movesCard("cat", -100) }},
	{"a card that was never held", func(o *ports.Operation, _ *ports.Step) { o.Steps = []ports.Step{movesCard("elk", -1)} }},
	{"more copies than anyone can hold", func(_ *ports.Operation, last *ports.Step) { *last = movesCard("cat", domain.MaxCopies) }},
	{"an old version", func(o *ports.Operation, _ *ports.Step) { o.Version-- }},
	{"a version to come", func(o *ports.Operation, _ *ports.Step) { o.Version++ }},
	{"a sound order", nil},
	{"another sound order", nil},
}

func takesAway(currency string, amount int64) ports.Step {
	return ports.Step{Change: domain.Change{Postings: []domain.Posting{{Currency: currency, Amount: -amount, Reason: domain.AdminTake}}}}
}

func movesCard(cardID string, delta int) ports.Step {
	return ports.Step{Change: domain.Change{Moves: []domain.CardMove{{CardID: cardID, Delta: delta}}, Reason: "QUEST"}}
}

func badOperationAlone(t testing.TB, f operationFixture) {
	ctx := t.Context()
	operations := make([]*ports.Operation, len(spoilers))
	before := make([][]any, len(spoilers))
	for i, kind := range spoilers {
		userID := f.register(t)
		f.play(t, userID, crafts("cat", 1).withKey("used"))
		before[i] = f.everything(t, userID)
		operations[i] = expect.Value(f.prepare(ctx, userID, opens(3).withKey("new")))(t)
		if kind.spoil != nil {
			kind.spoil(operations[i], &operations[i].Steps[2])
		}
	}
	totals := expect.Value(f.Totals(ctx, today))(t)
	for i, err := range expect.AtOnce(len(operations), func(i int) error { return f.Commit(ctx, operations[i]) }) {
		kind, operation := spoilers[i], operations[i]
		if kind.spoil == nil {
			expect.NoError(t, err)
			expect.Equal(t, f.load(t, operation.UserID), recordAfter(operation), "the player after", kind.what)
			operation.Tally(totals)
			continue
		}
		expect.Equal(t, err != nil, true, "refused", kind.what)
		expect.Equal(t, f.everything(t, operation.UserID), before[i], "the player after", kind.what)
		expect.Equal(t, f.receiptUnder(t, operation.UserID, "new"), nil, "the receipt of", kind.what)
	}
	expect.Equal(t, expect.Value(f.Totals(ctx, today))(t), totals, "the totals")
	f.booksAddUp(t)
}

func operationRollback(t testing.TB, f operationFixture) {
	ctx := t.Context()
	userID, newcomer := f.register(t), draftUser("")
	f.play(t, userID, crafts("cat", 2))
	before, totals := f.everything(t, userID), expect.Value(f.Totals(ctx, today))(t)
	grantKey := awkwardReceipt("grant")

	unchanged := func() {
		expect.Equal(t, f.everything(t, userID), before, "the old player")
		expect.Equal(t, f.receiptUnder(t, userID, "sale"), nil, "the receipt")
		expect.Equal(t, expect.Value(f.accounts.AdminReceipt(ctx, grantKey.Key))(t), nil, "the grant's key")
		expect.Equal(t, expect.Value(f.Totals(ctx, today))(t), totals, "the totals")
		expect.ErrorIs(t, expect.ErrorOf(f.LoadPlayer(ctx, newcomer.ID, f.catalog, "")), account.ErrUserNotFound, "the new player")
	}
	commits := func(act action) func(context.Context) error {
		return func(ctx context.Context) error { return expect.ErrorOf(f.carryOut(ctx, userID, act)) }
	}
	failAfterEachStep(t, f, f.accounts, unchanged,
		func(ctx context.Context) error {
			return f.accounts.RecordChange(ctx, ports.AdminChange{Action: "GRANT", UserID: userID, CreatedAt: epoch}, &grantKey)
		},
		commits(isGranted(amounts{tickets: 3, gems: -1}, amounts{"elk": 1})),
		commits(sells("cat", 2).withKey("sale")),
		commits(opens(3)),
		commits(rotates(false)),
		func(ctx context.Context) error { return f.accounts.CreateUser(ctx, &newcomer) },
		func(ctx context.Context) error { return f.Commit(ctx, f.firstOperation(newcomer.ID)) })
	expect.Equal(t, f.load(t, userID).Version, 8, "the version after the commit")
	expect.Equal(t, expect.Value(f.accounts.AdminReceipt(ctx, grantKey.Key))(t), &grantKey, "the grant's key after the commit")
	f.booksAddUp(t)
}
