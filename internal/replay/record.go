package replay

import (
	"encoding/json"
	"fmt"

	"github.com/baule-game/baule/domain"
)

// newestRules is the highest `roll.rules` that this package can replay.
const newestRules = 2

// Open is what a verifier reads of an open's answer.
type Open struct {
	OpenID        string `json:"open_id"`
	ChestID       string `json:"chest_id"`
	SpentGold     int64  `json:"spent_gold"`
	ConvertedGold int64  `json:"converted_gold"`
	// Spent and Received are nil in an open that the first release answered.
	Spent    *domain.Amounts `json:"spent"`
	Received *domain.Amounts `json:"received"`
	Variant  string          `json:"variant"`
	Items    []Item          `json:"items"`
	Roll     Roll            `json:"roll"`
}

// Item is one slot. A text that is null or absent is empty.
type Item struct {
	OutcomeType   string         `json:"outcome_type"`
	Rarity        string         `json:"rarity"`
	CardID        string         `json:"card_id"`
	Name          string         `json:"name"`
	DrawnCardID   string         `json:"drawn_card_id"`
	ConvertedGold int64          `json:"converted_gold"`
	Converted     domain.Amounts `json:"converted"`
	Featured      bool           `json:"featured"`
}

// Roll says where an open's numbers came from.
type Roll struct {
	Commitment     string `json:"commitment"`
	ClientSeed     string `json:"client_seed"`
	Nonce          int64  `json:"nonce"`
	CatalogVersion string `json:"catalog_version"`
	Rules          int    `json:"rules"`
}

// ReadOpen fails with an [*Unknown] for an open of other rules, whatever its shape, and
// with a [*Mismatch] for one that cannot be read.
func ReadOpen(answer []byte) (Open, error) {
	open := Open{Roll: Roll{Rules: 1}}
	err := json.Unmarshal(answer, &open)
	if err == nil && open.Roll.Rules >= 1 && open.Roll.Rules <= newestRules {
		return open, nil
	}
	// Decoding may have stopped before it came to the rules, or at them.
	var head struct{ Roll struct{ Rules any } }
	_ = json.Unmarshal(answer, &head)
	if !knowsRules(head.Roll.Rules) {
		return open, &Unknown{fmt.Sprintf("roll.rules %.40s", fmt.Sprint(head.Roll.Rules))}
	}
	return open, WrongRecord.Because("it cannot be read: %v", err)
}

// knowsRules takes any JSON value. The first rules are left out of an open.
func knowsRules(rules any) bool {
	number, isNumber := rules.(float64)
	return rules == nil || (isNumber && number >= 1 && number <= newestRules)
}

func itemOf(slot domain.Slot) Item {
	item := Item{OutcomeType: slot.Outcome(), Rarity: slot.Rarity, ConvertedGold: slot.ConvertedGold, Converted: slot.Converted, Featured: slot.Featured}
	if slot.Card != nil {
		item.CardID = slot.Card.ID
		item.Name = slot.Card.Name
	}
	if slot.Drawn != nil {
		item.DrawnCardID = slot.Drawn.ID
	}
	return item
}

func (i Item) String() string {
	text := fmt.Sprintf("%s %q", i.OutcomeType, i.Rarity)
	if i.Featured {
		text += " featured"
	}
	if i.CardID != "" {
		text += fmt.Sprintf(" card %q", i.CardID)
	}
	if i.DrawnCardID != "" {
		text += fmt.Sprintf(" from card %q", i.DrawnCardID)
	}
	paid := i.Converted.Plus(domain.Amount(domain.Gold, i.ConvertedGold))
	if i.CardID == "" || !paid.IsZero() {
		text += " for " + paid.String()
	}
	return text
}
