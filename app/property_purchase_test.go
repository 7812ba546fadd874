package app_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"maps"
	"slices"
	"testing"
	"time"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/testkit/dice"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/ports"
)

// These tests play purchases, spending, refunds and reversals in random order, against books of their own.

const actionsPerCustomer = 60

// trustingShop vouches for any notice, which it reads from JSON.
type trustingShop struct{}

func (shop trustingShop) Transaction(_ context.Context, signed string) (notice domain.Notice, err error) {
	return notice, json.Unmarshal([]byte(signed), &notice)
}

func (shop trustingShop) Notification(ctx context.Context, signed string) (*domain.Notice, error) {
	notice, err := shop.Transaction(ctx, signed)
	return &notice, err
}

// shopsWord is the test's own record of one transaction.
type shopsWord struct {
	product    string
	quantity   int
	isRefunded bool
	lastAt     time.Time
	// isKnown reports that the server has been told whose it is.
	isKnown bool
	// forgiven is the gems that its refund did not take, and that a reversal does not give back.
	forgiven int64
}

type randomCustomer struct {
	*testing.T
	dice    dice.Dice
	service *app.Service
	store   ports.ChestStore
	userID  int64
	token   string
	now     time.Time
	words   map[string]*shopsWord
	// otherGems is all that came or went outside purchases.
	otherGems int64
	// seen counts what the runs have met, so that they cannot pass by meeting nothing.
	seen map[string]int
}

func playCustomers(t *testing.T, accounts ports.AccountStore, store ports.ChestStore, count uint64) {
	tokens := account.NewStoreTokens("secret")
	start := time.Date(2030, 1, 25, 12, 0, 0, 0, time.UTC)
	clock := func() time.Time { return start }
	service := app.New(app.Options{Store: store, AdminLog: accounts, AppStore: trustingShop{}, StoreTokens: tokens, Clock: clock})
	expect.NoError(t, service.Start(ctx, expect.Must(catalogfile.Load("../examples/catalogs/mobile.yaml")), nil))
	seen := map[string]int{}
	var paid int64
	for seed := range count {
		name := account.Name{Text: fmt.Sprint("customer", seed), Key: fmt.Sprint("customer", seed)}
		user := account.User{Nickname: name, CreatedAt: start}
		expect.NoError(t, accounts.CreateUser(ctx, &user))
		expect.NoError(t, service.Game().Enrol(ctx, user))
		expect.Value(service.StateRegion(ctx, user.ID, domain.Region{Country: "IT", BirthYear: 1990}))(t)
		c := &randomCustomer{
			T: t, dice: dice.New(seed, 1), service: service, store: store, userID: user.ID, token: tokens.Of(user.ID),
			now: start, words: map[string]*shopsWord{}, otherGems: 20, seen: seen,
		}
		paid += c.play(seed)
	}
	expect.Equal(t, expect.Value(service.PaidBalances(ctx, start))(t).Currencies[0].Paid, paid, "the report")
	for _, what := range []string{"IN_DEBT", "debt of gems", "debt of gold", "refund before the charge", "notice too late"} {
		expect.Equal(t, seen[what] > 0, true, "the runs meet:", what)
	}
}

func (c *randomCustomer) play(seed uint64) (paid int64) {
	actions := []func(string) error{c.hear, c.hear, c.hear, c.hear, c.spend, c.spend, c.sellCard, c.earn}
	for turn := range actionsPerCustomer {
		key := fmt.Sprintf("customer %d, turn %d", seed, turn)
		err := dice.OneOf(c.dice, actions...)(key)
		if err != nil {
			code := fault.From(err).Code
			c.seen[code]++
			isOrdinary := slices.Contains([]string{"IN_DEBT", "INSUFFICIENT_FUNDS", "INSUFFICIENT_GOLD", "NOT_ENOUGH_COPIES"}, code)
			expect.Equal(c, isOrdinary, true, key, err)
		}
		c.checkWallet(key)
	}
	// Once the shop has reversed every refund, nothing of them is left.
	for _, id := range slices.Sorted(maps.Keys(c.words)) {
		expect.NoError(c, c.send(id, domain.Reversed, c.now.AddDate(1, 0, 0), true))
	}
	wallet := c.checkWallet("at the end")
	expect.Prints(c, wallet.Debts, "nothing")
	expect.Equal(c, len(expect.Value(c.service.Game().Audit(ctx, ports.UserRange{From: c.userID, To: c.userID}))(c)), 0, "problems in the audit")
	expectBooksToHold(c, c.service, c.userID)
	return wallet.Paid.Get("gems")
}

func (c *randomCustomer) checkWallet(when string) app.Balances {
	wallet := expect.Value(c.service.Balances(ctx, c.userID))(c)
	var bought int64
	for _, word := range c.words {
		if !word.isRefunded {
			word.forgiven = 0
		}
		bought += word.forgiven
		if word.isKnown && !word.isRefunded {
			bought += int64(word.quantity) * map[string]int64{"com.example.game.gems500": 500, "com.example.game.starter": 200}[word.product]
		}
	}
	expect.Equal(c, wallet.Balances.Get("gems")-wallet.Debts.Get("gems"), c.otherGems+bought, when, "gems less their debt")
	for currency, balance := range wallet.Balances.All() {
		paid, debt := wallet.Paid.Get(currency), wallet.Debts.Get(currency)
		expect.Equal(c, 0 <= paid && paid <= balance && debt >= 0 && (debt == 0 || balance == 0), true, when, wallet)
		c.seen["debt of "+currency] += int(min(debt, 1))
	}
	return wallet
}

// hear sends any notice of one of a few transactions, at any time of the shop's.
func (c *randomCustomer) hear(string) error {
	id := fmt.Sprint(c.userID, "-", c.dice.IntN(4))
	kind := dice.OneOf(c.dice, domain.Charged, domain.Charged, domain.Refunded, domain.Refunded, domain.Reversed)
	if c.words[id] == nil {
		c.words[id] = &shopsWord{product: dice.OneOf(c.dice, "com.example.game.gems500", "com.example.game.starter"), quantity: 1 + c.dice.IntN(2)}
		if kind == domain.Refunded {
			c.seen["refund before the charge"]++
		}
	}
	c.now = c.now.Add(time.Hour)
	return c.send(id, kind, c.now.Add(-time.Duration(c.dice.Int64N(int64(5*time.Hour)))).Truncate(time.Millisecond), c.dice.OneIn(2))
}

func (c *randomCustomer) send(id string, kind domain.NoticeKind, at time.Time, isBound bool) error {
	word := c.words[id]
	if kind != domain.Charged && at.After(word.lastAt) {
		word.isRefunded, word.lastAt = kind == domain.Refunded, at
	} else if kind != domain.Charged {
		c.seen["notice too late"]++
	}
	notice := domain.Notice{Kind: kind, At: at, Shop: domain.Apple, TransactionID: id, ProductID: word.product, Quantity: word.quantity}
	if isBound {
		notice.AccountToken = c.token
	}
	isFromPlayer := kind != domain.Reversed && c.dice.OneIn(2)
	word.isKnown = word.isKnown || isBound || isFromPlayer
	signed := string(expect.Must(json.Marshal(notice)))
	if isFromPlayer {
		return expect.ErrorOf(c.service.RedeemApple(ctx, c.userID, signed))
	}
	return c.service.HearApple(ctx, signed)
}

func (c *randomCustomer) spend(key string) error {
	request := app.OrderRequest{UserID: c.userID, ID: "jewel", Count: 1 + c.dice.IntN(6), Expected: new(domain.Amount("gems", 50)), Key: key}
	useCase := c.service.OpenMany
	if c.dice.OneIn(3) {
		request.ID, request.Expected, useCase = "exchange", new(domain.Amount("gems", 20)), c.service.Buy
	}
	_, err := useCase(ctx, request)
	if err == nil {
		c.otherGems -= int64(request.Count) * request.Expected.Get("gems")
	}
	return err
}

// sellCard gets rid of the starter pack's card, and then of all gold, so that a refund finds neither.
func (c *randomCustomer) sellCard(key string) error {
	_, err := c.service.Sell(ctx, app.OrderRequest{UserID: c.userID, ID: "captain", Count: 1, Key: key})
	if err != nil {
		return err
	}
	gold := expect.Value(c.service.Wallet(ctx, c.userID))(c).Balance
	return expect.ErrorOf(c.service.Grant(ctx, app.Grant{UserID: c.userID, Amount: -gold, Key: key}))
}

func (c *randomCustomer) earn(key string) error {
	if c.dice.OneIn(5) {
		return c.forgive()
	}
	income := domain.AmountsOf(map[string]int64{"gems": 1 + c.dice.Int64N(150), domain.Gold: 1 + c.dice.Int64N(30)})
	c.otherGems += income.Get("gems")
	return expect.ErrorOf(c.service.GrantBundle(ctx, app.BundleGrant{UserID: c.userID, Bundle: domain.Bundle{Currencies: income}, Key: key}))
}

func (c *randomCustomer) forgive() error {
	record := expect.Value(c.store.LoadPlayer(ctx, c.userID, catalogfile.Default(), ""))(c)
	for _, refund := range record.Player.Standing.Refunds {
		purchase := expect.Value(c.store.(ports.PurchaseStore).Purchase(ctx, refund.PurchaseID))(c)
		c.words[purchase.TransactionID].forgiven += refund.Owed.Get("gems")
	}
	return expect.ErrorOf(c.service.ForgiveDebts(ctx, c.userID, ""))
}

func TestEveryOrderOfPurchasesAndRefundsAddsUp(t *testing.T) {
	t.Run("memory", func(t *testing.T) {
		db := memory.New()
		playCustomers(t, memory.NewAccounts(db), memory.NewChests(db), 100)
	})
	t.Run("postgres", func(t *testing.T) {
		db := expect.Value(postgres.Open(ctx, postgres.Options{URL: pgtest.URL(t), Logger: slog.New(slog.DiscardHandler)}))(t)
		defer db.Close()
		playCustomers(t, postgres.NewAccounts(db), postgres.NewChests(db), 6)
	})
}

func TestAPlayerChangeCannotDropAPaidPart(t *testing.T) {
	db := memory.New()
	store := memory.NewChests(db)
	playCustomers(t, memory.NewAccounts(db), store, 6)
	record := expect.Value(store.LoadPlayer(ctx, 1, catalogfile.Default(), ""))(t)
	entry := expect.Value(record.Player.Adjust(5))(t)
	change := &ports.PlayerChange{UserID: 1, Version: record.Version, Player: record.Player, Seeds: record.Seeds, Entries: []domain.Entry{entry}}
	expect.Contains(t, fmt.Sprint(store.SavePlayer(ctx, change)), "commit an Operation")
}
