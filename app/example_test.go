package app_test

import (
	"context"
	"encoding/json"
	"fmt"
	"log"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/adapters/credentials"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/app/account"
)

// Register a player and open a chest on the memory store, with no HTTP.
func Example() {
	ctx, db := context.Background(), memory.New()
	accountStore := memory.NewAccounts(db)

	chests := app.New(app.Options{Store: memory.NewChests(db), AdminLog: accountStore})
	if err := chests.Start(ctx, nil, catalogfile.Default()); err != nil {
		log.Fatal(err)
	}
	accounts := account.New(account.Options{
		Store: accountStore, Tokens: credentials.NewTokens("a long random secret of your own"), Passwords: credentials.NewPasswords(),
	})
	accounts.Join(chests.Game())

	signIn, err := accounts.Register(ctx, account.Credentials{Email: "player@example.com", Password: "correct horse"}, "player")
	if err != nil {
		log.Fatal(err)
	}
	for range 2 { // the same key twice, as after a lost answer
		result, err := chests.Open(ctx, app.OpenRequest{UserID: signIn.User.ID, ChestID: "base", Key: "first"})
		if err != nil {
			log.Fatal(err)
		}
		var open app.Open
		if err := json.Unmarshal(result.Body, &open); err != nil {
			log.Fatal(err)
		}
		fmt.Println(len(open.Items), "cards, balance", open.Balance, "replayed", result.Replayed)
	}
	// Output:
	// 3 cards, balance 900 replayed false
	// 3 cards, balance 900 replayed true
}
