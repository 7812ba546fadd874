package app_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

const shopCatalog = `
gold_initial: 1000
currencies:
  - {id: gems, name: Gems, initial: 300}
  - {id: dust, name: Dust, initial: 100, cap: 500}
rarities:
  - {id: COMMON, max_copies: 3, conversion: {dust: 5}, craft_cost: {dust: 40}, sell_for: {dust: 10}}
cards:
  - {id: fox, name: Fox, rarity: COMMON}
chests:
  - {id: booster, name: Booster, cost: {gems: 20}, cards_per_open: 1, weights: {COMMON: 1}}
offers:
  - id: starter
    name: Starter bundle
    cost: {gold: 500}
    gives: {currencies: {gems: 160}, cards: {fox: 1}}
    limit: {count: 1, per: ever}
`

// openShop serves shopCatalog to one player. The package's example shows how a real one registers.
func openShop(ctx context.Context) (chests *app.Service, userID int64) {
	catalog, err := catalogfile.Parse("shop.yaml", []byte(shopCatalog))
	if err != nil {
		log.Fatal(err)
	}
	db := memory.New()
	chests = app.New(app.Options{Store: memory.NewChests(db), AdminLog: memory.NewAccounts(db)})
	err = chests.Start(ctx, nil, catalog)
	if err != nil {
		log.Fatal(err)
	}
	err = chests.Game().Enrol(ctx, account.User{ID: 1})
	if err != nil {
		log.Fatal(err)
	}
	return chests, 1
}

// answerAs decodes the answer of a use case that must succeed.
func answerAs[T any](answer ports.Answer, err error) (value T) {
	if err != nil {
		log.Fatal(err)
	}
	err = json.Unmarshal(answer.Body, &value)
	if err != nil {
		log.Fatal(err)
	}
	return value
}

// Open several chests under one key. A chest that is not priced in gold needs Expected.
func ExampleService_OpenMany() {
	ctx := context.Background()
	chests, userID := openShop(ctx)

	price := domain.Amount("gems", 20)
	order := app.OrderRequest{UserID: userID, ID: "booster", Count: 4, Expected: &price, Key: "four boosters"}
	answer := answerAs[app.OpensAnswer](chests.OpenMany(ctx, order))
	for _, body := range answer.Opens {
		var open app.Open
		err := json.Unmarshal(body, &open)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(open.Roll.Nonce, open.Items[0].OutcomeType, "and", open.Received)
	}
	fmt.Println(answer.Balances)
	// Output:
	// 0 NEW and nothing
	// 1 COPY and nothing
	// 2 COPY and nothing
	// 3 CONVERTED and 5 dust
	// 105 dust and 220 gems and 1000 gold
}

// Craft copies of a card, for as long as the player can pay.
func ExampleService_Craft() {
	ctx := context.Background()
	chests, userID := openShop(ctx)

	crafted := answerAs[app.CardAnswer](chests.Craft(ctx, app.OrderRequest{UserID: userID, ID: "fox", Count: 2, Key: "two foxes"}))
	fmt.Println(crafted.Copies, "copies for", crafted.Spent)

	_, err := chests.Craft(ctx, app.OrderRequest{UserID: userID, ID: "fox", Count: 1, Key: "a third fox"})
	fmt.Println("too little dust:", errors.Is(err, domain.ErrInsufficientFunds))
	// Output:
	// 2 copies for 80 dust
	// too little dust: true
}

// Sell a copy, on condition that it brings what the player was shown.
func ExampleService_Sell() {
	ctx := context.Background()
	chests, userID := openShop(ctx)
	answerAs[app.CardAnswer](chests.Craft(ctx, app.OrderRequest{UserID: userID, ID: "fox", Count: 2, Key: "two foxes"}))

	shown := domain.Amount("dust", 10)
	sold := answerAs[app.CardAnswer](chests.Sell(ctx, app.OrderRequest{UserID: userID, ID: "fox", Count: 1, Expected: &shown, Key: "sale"}))
	fmt.Println("received", sold.Received, "and kept", sold.Copies)
	// Output:
	// received 10 dust and kept 1
}

// Buy an offer that each player can have once.
func ExampleService_Buy() {
	ctx := context.Background()
	chests, userID := openShop(ctx)

	bought := answerAs[app.BundleAnswer](chests.Buy(ctx, app.OrderRequest{UserID: userID, ID: "starter", Count: 1, Key: "first"}))
	fmt.Println(bought.Spent, "bought", bought.Received, "and", bought.Cards)

	_, err := chests.Buy(ctx, app.OrderRequest{UserID: userID, ID: "starter", Count: 1, Key: "second"})
	fmt.Println("limit reached:", errors.Is(err, domain.ErrLimitReached))
	// Output:
	// 500 gold bought 160 gems and 1 fox
	// limit reached: true
}

// Pay a quest's reward. The key names the player, since the keys of grants are shared by all.
func ExampleService_GrantBundle() {
	ctx := context.Background()
	chests, userID := openShop(ctx)

	reward := app.BundleGrant{
		UserID: userID,
		Bundle: domain.Bundle{Currencies: domain.Amount("dust", 450), Cards: domain.Amount("fox", 1)},
		Reason: "QUEST",
		Key:    fmt.Sprintf("quest 7 of player %d", userID),
	}
	granted := answerAs[app.BundleAnswer](chests.GrantBundle(ctx, reward))
	fmt.Println("holds", granted.Cards, "and", granted.Balances.Get("dust"), "dust; past the cap:", granted.Dropped)

	again, err := chests.GrantBundle(ctx, reward)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("replayed:", again.Replayed)
	// Output:
	// holds 1 fox and 500 dust; past the cap: 50 dust
	// replayed: true
}
