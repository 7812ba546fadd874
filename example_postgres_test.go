package baule_test

import (
	"context"
	"fmt"
	"log"
	"log/slog"
	"os"

	"github.com/jackc/pgx/v5"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/adapters/postgres"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
)

// Write your own tables in the same transaction as a grant: both happen, or neither.
func ExampleServer_Chests() {
	ctx := context.Background()
	databaseURL := os.Getenv("EXAMPLE_DATABASE_URL")
	server, err := baule.New(ctx, baule.Config{DatabaseURL: databaseURL, Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		log.Fatal(err)
	}
	defer server.Close()
	own, err := pgx.Connect(ctx, databaseURL)
	if err != nil {
		log.Fatal(err)
	}
	defer own.Close(ctx)
	_, err = own.Exec(ctx, "CREATE TABLE quests (user_id bigint, level integer CHECK (level <= 50))")
	if err != nil {
		log.Fatal(err)
	}
	signIn, err := server.Accounts().SignInAs(ctx, "steam", "76561190000000001")
	if err != nil {
		log.Fatal(err)
	}
	userID := signIn.User.ID

	for _, level := range []int{7, 7, 99} { // a quest, its retry, and one that your table refuses
		reward := app.BundleGrant{
			UserID: userID, Bundle: domain.Bundle{Currencies: domain.Amount(domain.Gold, 50)},
			Reason: "QUEST", Key: fmt.Sprintf("quest-%d-%d", userID, level),
		}
		_, err = server.Chests().GrantBundleWith(ctx, reward, func(ctx context.Context) error {
			return postgres.InUnit(ctx, func(ctx context.Context, conn *pgx.Conn) error {
				_, err := conn.Exec(ctx, "INSERT INTO quests VALUES ($1, $2)", userID, level)
				return err
			})
		})
		wallet, _ := server.Chests().Wallet(ctx, userID)
		var quests int
		_ = own.QueryRow(ctx, "SELECT count(*) FROM quests").Scan(&quests)
		fmt.Println("refused:", err != nil, "gold:", wallet.Balance, "quests:", quests)
	}
	// Output:
	// refused: false gold: 1050 quests: 1
	// refused: false gold: 1050 quests: 1
	// refused: true gold: 1050 quests: 1
}
