package app

import (
	"time"

	"github.com/baule-game/baule/domain"
)

// Open is what one open gave.
type Open struct {
	OpenID  string `json:"open_id"`
	ChestID string `json:"chest_id"`
	// These three count gold only, and ConvertedGold no bonus.
	SpentGold     int64      `json:"spent_gold"`
	ConvertedGold int64      `json:"converted_gold"`
	Balance       int64      `json:"balance"`
	CreatedAt     time.Time  `json:"created_at"`
	Items         []OpenItem `json:"items"`
	Roll          Roll       `json:"roll"`
	// Money is empty in an open that the first release answered.
	Money
	// Variant is the id of the rare pack that the open was, if any.
	Variant string `json:"variant,omitempty"`
}

// OpenItem is one slot: a card if OutcomeType is NEW, a further copy of one if it is
// COPY, and the rarity's conversion if it is CONVERTED.
type OpenItem struct {
	OutcomeType   string  `json:"outcome_type"`
	Rarity        string  `json:"rarity"`
	CardID        *string `json:"card_id"`
	Name          *string `json:"name"`
	ConvertedGold *int64  `json:"converted_gold"`
	// DrawnCardID is the card that converted, in a chest that allows duplicates.
	DrawnCardID string `json:"drawn_card_id,omitempty"`
	// Converted is what a conversion pays beside gold, before any cap.
	Converted domain.Amounts `json:"converted,omitzero"`
	// Featured reports that the slot won, and drew among its rarity's featured cards.
	Featured bool `json:"featured,omitzero"`
}

// Roll is what a verifier needs besides the revealed seed.
type Roll struct {
	Commitment     string `json:"commitment"`
	ClientSeed     string `json:"client_seed"`
	Nonce          int64  `json:"nonce"`
	CatalogVersion string `json:"catalog_version"`
	// Rules is [domain.Player.Rules], and is left out for the first.
	Rules int `json:"rules,omitempty"`
}

func itemsOf(slots []domain.Slot) []OpenItem {
	items := make([]OpenItem, len(slots))
	for i := range slots {
		slot := &slots[i]
		item := OpenItem{OutcomeType: slot.Outcome(), Rarity: slot.Rarity, Converted: slot.Converted, Featured: slot.Featured}
		if slot.Card != nil {
			item.CardID = &slot.Card.ID
			item.Name = &slot.Card.Name
		} else {
			item.ConvertedGold = &slot.ConvertedGold
		}
		if slot.Drawn != nil {
			item.DrawnCardID = slot.Drawn.ID
		}
		items[i] = item
	}
	return items
}

// openEvent is an open without its roll, which has the client's seed, and without what the catalog tells.
type openEvent struct {
	OpenID         string          `json:"open_id"`
	ChestID        string          `json:"chest_id"`
	CatalogVersion string          `json:"catalog_version"`
	Variant        string          `json:"variant,omitempty"`
	Items          []openEventItem `json:"items"`
	Money
}

type openEventItem struct {
	OutcomeType string  `json:"outcome_type"`
	Rarity      string  `json:"rarity"`
	CardID      *string `json:"card_id,omitempty"`
	DrawnCardID string  `json:"drawn_card_id,omitempty"`
	Featured    bool    `json:"featured,omitzero"`
}

func openEventOf(open Open) openEvent {
	items := make([]openEventItem, len(open.Items))
	for i, item := range open.Items {
		items[i] = openEventItem{item.OutcomeType, item.Rarity, item.CardID, item.DrawnCardID, item.Featured}
	}
	return openEvent{open.OpenID, open.ChestID, open.Roll.CatalogVersion, open.Variant, items, open.Money}
}
