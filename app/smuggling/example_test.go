package smuggling_test

import (
	"context"
	"fmt"
	"log"

	"github.com/baule-game/baule/adapters/balancefile"
	"github.com/baule-game/baule/adapters/memory"
	"github.com/baule-game/baule/app/smuggling"
	"github.com/baule-game/baule/domain/account"
	rules "github.com/baule-game/baule/domain/smuggling"
)

// A player buys coffee in the built-in world, on the memory store.
func Example() {
	ctx, db := context.Background(), memory.New()
	world := balancefile.Default()
	users := memory.NewAccounts(db)
	game := smuggling.New(smuggling.Options{Rules: world, Store: memory.NewSmuggling(db), Users: users})

	var user account.User
	if err := users.CreateUser(ctx, &user); err != nil {
		log.Fatal(err)
	}
	caller := smuggling.Caller{UserID: user.ID, Language: "it"}
	for range 2 { // the same key buys once
		if _, err := game.Buy(ctx, caller, "first-trade", rules.Order{ItemID: "coffee", Quantity: 3}); err != nil {
			log.Fatal(err)
		}
	}
	cargo, err := game.Inventory(ctx, caller)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(cargo.Items[0].Quantity, cargo.Items[0].Name)
	// Output: 3 Caffè
}
