package release

import (
	"net/http"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/appletest"
	"github.com/baule-game/baule/internal/testkit/issuertest"
	"github.com/baule-game/baule/internal/testkit/playtest"
	"github.com/baule-game/baule/internal/testkit/studiotest"
)

type object = map[string]any

// witness is what a server said before its database was dumped. Every release's file must
// still read, so a field is never renamed, and a new one may be empty.
type witness struct {
	// The secrets are those of throwaway players in a throwaway database.
	Email, RefreshToken, Cookie string
	// Replays must come back byte for byte; Reads may have gained fields.
	Replays, Reads []exchange
	// LeakedSeed was in use at the dump, and was revealed afterwards.
	LeakedSeed string

	// Voided are orders whose keys were cancelled.
	Voided []exchange
	// Claims of mail are replays that need no key.
	Claims  []exchange
	SignIns []signIn
	// AdminKey works, and EndedAdminKey does not.
	AdminKey, EndedAdminKey string
	Sales                   []sale
	// WaitingEvents had not been delivered, and DroppedEvents never will be.
	WaitingEvents []object
	DroppedEvents int64
}

type exchange struct {
	Admin     bool
	Path, Key string
	Request   object
	Answer    string
}

// signIn is a way into an account other than its email.
type signIn struct {
	// Provider is "device", "acme" for the issuer's stand-in, or "steam" for the studio's own server.
	Provider, Subject string
	UserID            int64
}

func (i signIn) send(s *studio) *apitest.Answer {
	switch i.Provider {
	case "device":
		return s.Post("/auth/guest", object{"device_secret": i.Subject})
	case "acme":
		return s.Post("/auth/external", object{"provider": i.Provider, "id_token": s.Issuer.Token(issuertest.Claims{"sub": i.Subject})})
	default:
		return s.Admin.Post("/admin/sessions", object{"provider": i.Provider, "subject": i.Subject})
	}
}

// sale is a transaction of a shop, and what became of it. Those of Apple and Google are the first player's.
type sale struct {
	Shop                                   domain.Shop
	TransactionID, ProductID, AccountToken string
	UserID                                 int64
	PurchaseID                             string
	State                                  domain.PurchaseState
}

// tellGoogle has the stand-in know the sale.
func (s sale) tellGoogle(outside studiotest.Outside) {
	outside.Play.Buy(playtest.Purchase{Token: s.TransactionID, ProductID: s.ProductID, AccountToken: s.AccountToken})
}

// report tells the server of the sale, as the game or the shop would.
func (s sale) report(to *studio, player *apitest.Client) (purchase app.PurchaseAnswer) {
	var answer *apitest.Answer
	switch s.Shop {
	case "apple":
		signed := to.Apple.Transaction(appletest.Transaction{ID: s.TransactionID, ProductID: s.ProductID, AccountToken: s.AccountToken})
		answer = player.Post("/me/purchases/apple", object{"signed_transaction": signed})
	case "google":
		answer = player.Post("/me/purchases/google", object{"product_id": s.ProductID, "purchase_token": s.TransactionID})
	default:
		answer = to.Admin.Post("/admin/purchases", object{"user_id": s.UserID, "product_id": s.ProductID, "transaction_id": s.TransactionID})
	}
	if answer.Status != http.StatusAccepted {
		answer.Want(http.StatusOK)
	}
	answer.Into(&purchase)
	return purchase
}
