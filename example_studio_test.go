package baule_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/ports"
)

// Sign players in your own way: check them as you like, and hand them Baule's tokens.
func ExampleServer_Accounts() {
	ctx := context.Background()
	server, err := baule.New(ctx, baule.Config{DemoAccounts: new(false), Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		log.Fatal(err)
	}
	defer server.Close()

	const steamID = "76561190000000001" // from a ticket that your own route has checked
	for range 2 {
		signIn, err := server.Accounts().SignInAs(ctx, "steam", steamID)
		if err != nil {
			log.Fatal(err)
		}
		identity, err := server.Accounts().Authenticate(ctx, signIn.AccessToken)
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println("player", identity.UserID, "is new:", signIn.IsNew)
	}
	// Output:
	// player 1 is new: true
	// player 1 is new: false
}

// Receive the events in your own process. They come again until the receiver returns nil.
func ExampleEventsConfig() {
	ctx := context.Background()
	received := make(chan ports.Event, 100)
	receiver := func(_ context.Context, events []ports.Event) error {
		for _, event := range events {
			received <- event
		}
		return nil
	}
	server, err := baule.New(ctx, baule.Config{
		Events: baule.EventsConfig{Receiver: receiver}, DemoAccounts: new(false), Logger: slog.New(slog.DiscardHandler),
	})
	if err != nil {
		log.Fatal(err)
	}
	defer server.Close()

	signIn, err := server.Accounts().SignInAs(ctx, "steam", "76561190000000001")
	if err != nil {
		log.Fatal(err)
	}
	_, err = server.Chests().Open(ctx, app.OpenRequest{UserID: signIn.User.ID, ChestID: "base", Key: "first"})
	if err != nil {
		log.Fatal(err)
	}
	for range 2 {
		event := <-received
		fmt.Println(event.Type, "for player", event.UserID)
	}
	// Output:
	// account.created for player 1
	// chest.opened for player 1
}
