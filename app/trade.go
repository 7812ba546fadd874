package app

import (
	"context"
	"encoding/json"

	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// tradeKind is the allowance that a player's crafts, sales and offers share.
const tradeKind = "trade"

// OrderRequest asks for several of one thing: opens of a chest, copies of a card to craft or sell, or an offer.
type OrderRequest struct {
	UserID int64
	// ID is that of the chest, the card or the offer.
	ID    string
	Count int
	// Expected, if set, is the cost of one that the player was shown. For a sale it is the gain.
	Expected *domain.Amounts
	// Key makes a retry safe. A player's keys are one namespace over all their orders.
	Key string
}

// receipt has four parts, which no single open's has.
func (r OrderRequest) receipt(action string) (ports.Receipt, error) {
	return ports.NewReceipt(r.Key, action, r.ID, r.Count, expectedText(r.Expected))
}

func expectedText(expected *domain.Amounts) string {
	text, _ := json.Marshal(expected) // whole numbers always encode
	return string(text)
}

func (r OrderRequest) order(try *attempt) domain.Order {
	return domain.Order{Count: r.Count, Expected: r.Expected, At: try.At}
}

// Money is what an action did to a player's balances.
type Money struct {
	Spent domain.Amounts `json:"spent"`
	// Received is the income before any cap, and Dropped the part of it that passed one.
	Received domain.Amounts `json:"received"`
	Dropped  domain.Amounts `json:"dropped,omitzero"`
	// Repaid is the part of the income that paid off debts, and PaidSpent the part of Spent that was paid currency.
	Repaid    domain.Amounts `json:"repaid,omitzero"`
	PaidSpent domain.Amounts `json:"paid_spent,omitzero"`
	// Balances has every currency afterwards.
	Balances domain.Amounts `json:"balances"`
}

func moneyOf(change domain.Change, balances domain.Amounts) Money {
	return Money{
		Spent: change.Spent(), Received: change.Received(), Dropped: change.Dropped,
		Repaid: change.Repaid, PaidSpent: change.PaidSpent(), Balances: balances,
	}
}

// CardAnswer is the answer to a craft or a sale.
type CardAnswer struct {
	CardID string `json:"card_id"`
	// Copies is how many the player holds afterwards.
	Copies int `json:"copies"`
	Money
}

// BundleAnswer is the answer to an offer or a grant.
type BundleAnswer struct {
	Money
	// Cards has the copies held afterwards of each card in the bundle.
	Cards domain.Amounts `json:"cards"`
	// Moves are the copies that came or went. A granted copy that converted is not among them.
	Moves []domain.CardMove `json:"moves"`
}

func bundleAnswer(player *domain.Player, bundle domain.Bundle, change domain.Change) BundleAnswer {
	copies := map[string]int64{}
	for cardID := range bundle.Cards.All() {
		copies[cardID] = int64(player.Collection.Copies(cardID))
	}
	moves := append([]domain.CardMove{}, change.Moves...)
	return BundleAnswer{Money: moneyOf(change, player.Balances()), Cards: domain.AmountsOf(copies), Moves: moves}
}

// Craft buys copies of a card. The answer is a [CardAnswer] as JSON.
func (s *Service) Craft(ctx context.Context, request OrderRequest) (ports.Answer, error) {
	return s.tradeCard(ctx, request, "craft", event.CardCrafted, (*domain.Player).Craft)
}

// Sell gives up copies of a card. The answer is a [CardAnswer] as JSON.
func (s *Service) Sell(ctx context.Context, request OrderRequest) (ports.Answer, error) {
	return s.tradeCard(ctx, request, "sell", event.CardSold, (*domain.Player).Sell)
}

func (s *Service) tradeCard(
	ctx context.Context, request OrderRequest, action, eventType string,
	trade func(*domain.Player, string, domain.Order) (domain.Change, error),
) (ports.Answer, error) {
	receipt, err := request.receipt(action)
	if err != nil {
		return ports.Answer{}, err
	}
	return s.carryOut(ctx, request.UserID, receipt, tradeKind, func(try *attempt) ([]byte, error) {
		change, err := trade(&try.Player, request.ID, request.order(try))
		if err != nil {
			return nil, err
		}
		try.record(change)
		answer := CardAnswer{request.ID, try.Player.Collection.Copies(request.ID), moneyOf(change, try.Player.Balances())}
		try.emitChange(eventType, change, facts{"card_id": request.ID, "count": request.Count})
		return try.answer(receipt, answer)
	})
}

// Buy pays for an offer and hands over what it gives. The answer is a [BundleAnswer] as JSON.
func (s *Service) Buy(ctx context.Context, request OrderRequest) (ports.Answer, error) {
	receipt, err := request.receipt("buy")
	if err != nil {
		return ports.Answer{}, err
	}
	return s.carryOut(ctx, request.UserID, receipt, tradeKind, func(try *attempt) ([]byte, error) {
		offer, err := try.catalog.OfferOnSale(request.ID, try.At)
		if err != nil {
			return nil, err
		}
		change, err := try.Player.Buy(offer.ID, request.order(try))
		if err != nil {
			return nil, err
		}
		try.record(change)
		try.emitChange(event.OfferBought, change, facts{"offer_id": offer.ID, "count": request.Count})
		return try.answer(receipt, bundleAnswer(&try.Player, offer.Gives, change))
	})
}

// PlayerOffer is an offer on sale, as one player sees it.
type PlayerOffer struct {
	domain.Offer
	// Limit is nil if the offer has none.
	Limit *domain.LimitStatus `json:"limit,omitempty"`
}

// Offers lists what is on sale, in the designer's order. language is a tag among
// the catalog's [domain.Catalog.Languages], or empty, here and in every listing.
func (s *Service) Offers(ctx context.Context, userID int64, language string) ([]PlayerOffer, error) {
	loaded, err := s.loadReadable(ctx, userID)
	if err != nil {
		return nil, err
	}
	offers := []PlayerOffer{}
	for _, offer := range loaded.Player.OffersFor(loaded.At) {
		offer.Name = offer.Names.In(language, offer.Name)
		offers = append(offers, PlayerOffer{offer, offer.LimitFor(&loaded.Player, loaded.At)})
	}
	return offers, nil
}
