package postgres

import (
	"encoding/json"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// Each of these is the composite type of the same name in the migrations, field for field.
type (
	walletRow struct {
		UserID, Version, VersionAfter, Balance, Nonce int64
		NextDailyAt                                   time.Time
		GuaranteeCounters, LimitUses, Standing        string
		OwnedLayout                                   string
		Owned, ExtraCopies                            []byte
		MovedCards, HasNewState                       bool
		RecalledStoredBy                              xid
		RecalledEra, RecalledKey                      string
	}
	postingRow struct {
		UserID, PlayerVersion, Amount, BalanceAfter int64
		CreatedAt                                   time.Time
		ReferenceID                                 uuid.UUID
		Currency, Reason                            string
	}
	receiptRow struct {
		UserID                         int64
		CreatedAt                      time.Time
		Key, RequestHash, ResponseBody string
		IsOpen                         bool
	}
	openRow struct {
		ID                                      uuid.UUID
		UserID, PlayerVersion, SpentGold        int64
		CreatedAt                               time.Time
		ChestID, CatalogVersion, IdempotencyKey string
		OtherSpent, OtherCredited               string
	}
	itemRow struct {
		ChestOpenID                                              uuid.UUID
		UserID                                                   int64
		CreatedAt                                                time.Time
		ConvertedGold                                            int64
		OutcomeType, Rarity, CardID, DrawnCardID, OtherConverted string
	}
	moveRow struct {
		UserID, PlayerVersion int64
		CreatedAt             time.Time
		Delta                 int64
		CardID, Reason        string
		InOpen                bool
	}
	paidRow struct {
		UserID, PlayerVersion, Paid, Debt int64
		CreatedAt                         time.Time
		Currency                          string
	}
	eventRow struct {
		ID        uuid.UUID
		UserID    int64
		CreatedAt time.Time
		Count     int64
		Events    string
	}
	totalRow struct {
		Day                                           date
		Kind, CatalogVersion, ChestID, Name, Currency string
		Amount                                        int64
	}
)

// commitRows are the arguments of commit_operations: the rows of many operations, by table.
type commitRows struct {
	wallets  rowArray[walletRow]
	postings rowArray[postingRow]
	receipts rowArray[receiptRow]
	opens    rowArray[openRow]
	items    rowArray[itemRow]
	moves    rowArray[moveRow]
	paid     rowArray[paidRow]
	events   []ports.Event
	tallies  ports.Tallies

	hasOtherCurrencies bool
}

// stepPlace is what all the rows of one step have in common.
type stepPlace struct {
	userID, version int64
	at              time.Time
	// openID is zero unless the step is an open.
	openID uuid.UUID
}

// spareRows keeps the buffers, which would otherwise grow anew for each statement.
var spareRows = sync.Pool{New: func() any { return &commitRows{tallies: ports.Tallies{}} }}

func newCommitRows() *commitRows { return spareRows.Get().(*commitRows) }

// release ends the use of the rows and of their arguments.
func (r *commitRows) release() {
	clear(r.tallies)
	*r = commitRows{
		wallets: r.wallets.emptied(), postings: r.postings.emptied(), receipts: r.receipts.emptied(), opens: r.opens.emptied(),
		items: r.items.emptied(), moves: r.moves.emptied(), paid: r.paid.emptied(), tallies: r.tallies,
	}
	spareRows.Put(r)
}

func (r *commitRows) add(operation *commit) error {
	wallet, err := walletRowOf(operation.Operation)
	if err != nil {
		return err
	}
	place := stepPlace{userID: operation.UserID, version: operation.Version, at: operation.At}
	for _, step := range operation.Steps {
		place.version++
		err = r.addStep(place, step)
		if err != nil {
			return err
		}
		// A load finds other balances only behind this flag, so it follows the rows as well as the player.
		wallet.HasNewState = wallet.HasNewState || postsOtherCurrency(step)
	}
	if operation.Receipt != nil {
		r.addReceipt(place, *operation.Receipt, false)
	}
	if operation.recalled != (recalledState{}) {
		wallet.RecalledStoredBy = operation.recalled.storedBy
		wallet.RecalledEra = operation.recalled.era
		wallet.RecalledKey = operation.requestKey()
	}
	operation.packed = packedCollection{wallet.Owned, wallet.ExtraCopies}
	r.wallets.add(wallet)
	r.events = append(r.events, operation.Events...)
	operation.Tally(r.tallies)
	return nil
}

func walletRowOf(operation *ports.Operation) (row walletRow, err error) {
	player := &operation.Player
	row = walletRow{
		UserID: operation.UserID, Version: operation.Version, VersionAfter: operation.VersionAfter(),
		Balance: player.Wallet.Balance(), Nonce: operation.Seeds.Nonce, NextDailyAt: player.NextDaily,
		ExtraCopies: player.Collection.PackCopies(), MovedCards: player.MovedCards, HasNewState: !player.IsPlain(),
	}
	row.OwnedLayout, row.Owned = player.Collection.Pack()
	row.GuaranteeCounters, err = encodeUnlessEmpty(player.Counters)
	if err != nil {
		return row, err
	}
	row.LimitUses, err = encodeUnlessEmpty(player.Limits)
	if err != nil || player.Standing.IsZero() {
		return row, err
	}
	standing, err := json.Marshal(player.Standing)
	row.Standing = string(standing)
	return row, err
}

func (r *commitRows) addStep(place stepPlace, step ports.Step) (err error) {
	if step.Open == nil {
		for _, move := range step.Moves {
			r.addMove(place, move, step.Reason)
		}
	} else {
		place.openID, err = uuid.Parse(step.Open.ID)
		if err != nil {
			return err
		}
		r.addOpen(place, step)
	}
	for _, posting := range step.Postings {
		r.postings.add(postingRow{
			UserID: place.userID, PlayerVersion: place.version, CreatedAt: place.at, ReferenceID: place.openID,
			Currency: posting.Currency, Amount: posting.Amount, BalanceAfter: posting.Balance, Reason: string(posting.Reason),
		})
	}
	r.addPaid(place, step)
	r.hasOtherCurrencies = r.hasOtherCurrencies || postsOtherCurrency(step)
	return nil
}

func (r *commitRows) addPaid(place stepPlace, step ports.Step) {
	add := func(currency string) {
		r.paid.add(paidRow{place.userID, place.version, step.Paid.Get(currency), step.Debts.Get(currency), place.at, currency})
	}
	for currency := range step.Paid.All() {
		add(currency)
	}
	for currency := range step.Debts.All() {
		if step.Paid.Get(currency) == 0 {
			add(currency)
		}
	}
}

func (r *commitRows) addOpen(place stepPlace, step ports.Step) {
	open := step.Open
	row := openRow{
		ID: place.openID, UserID: place.userID, PlayerVersion: place.version, CreatedAt: place.at,
		ChestID: open.ChestID, CatalogVersion: open.CatalogVersion, SpentGold: open.SpentGold, IdempotencyKey: open.Receipt.Key,
	}
	if postsOtherCurrency(step) {
		row.OtherSpent = otherThanGold(step.Spent())
		row.OtherCredited = otherThanGold(step.Credited())
	}
	r.opens.add(row)
	r.addReceipt(place, open.Receipt, true)
	for _, slot := range open.Slots {
		r.items.add(itemRow{
			ChestOpenID: place.openID, UserID: place.userID, CreatedAt: place.at,
			OutcomeType: slot.Outcome(), Rarity: slot.Rarity, CardID: idOf(slot.Card), DrawnCardID: idOf(slot.Drawn),
			ConvertedGold: slot.ConvertedGold, OtherConverted: otherThanGold(slot.Converted),
		})
		if slot.Copy {
			r.addMove(place, domain.CardMove{CardID: idOf(slot.Card), Delta: 1}, step.Reason)
		}
	}
}

func (r *commitRows) addMove(place stepPlace, move domain.CardMove, reason domain.Reason) {
	r.moves.add(moveRow{
		UserID: place.userID, PlayerVersion: place.version, CreatedAt: place.at,
		CardID: move.CardID, Delta: int64(move.Delta), Reason: string(reason), InOpen: place.openID != uuid.Nil,
	})
}

func (r *commitRows) addReceipt(place stepPlace, receipt ports.Receipt, isOpen bool) {
	r.receipts.add(receiptRow{
		UserID: place.userID, CreatedAt: place.at,
		Key: receipt.Key, RequestHash: receipt.RequestHash, ResponseBody: string(receipt.Body), IsOpen: isOpen,
	})
}

// arguments are in the order of commit_operations.
func (r *commitRows) arguments() ([][]byte, error) {
	var events rowArray[eventRow]
	if len(r.events) > 0 {
		row, err := eventRowOf(r.events)
		if err != nil {
			return nil, err
		}
		events.add(row)
	}
	var totals rowArray[totalRow]
	for key, amount := range r.tallies {
		totals.add(totalRow{
			Day: date(key.Day), Kind: string(key.Kind), CatalogVersion: key.CatalogVersion, ChestID: key.ChestID,
			Name: key.Name, Currency: key.Currency, Amount: amount,
		})
	}
	return [][]byte{
		r.wallets.bytes(), r.postings.bytes(), r.receipts.bytes(), r.opens.bytes(),
		r.items.bytes(), r.moves.bytes(), r.paid.bytes(), events.bytes(), totals.bytes(), {boolByte(r.hasOtherCurrencies)},
	}, nil
}

func postsOtherCurrency(step ports.Step) bool {
	return slices.ContainsFunc(step.Postings, func(posting domain.Posting) bool { return posting.Currency != domain.Gold })
}

func idOf(card *domain.Card) string {
	if card == nil {
		return ""
	}
	return card.ID
}

// otherThanGold is the amounts without gold as a JSON object, or empty if that leaves none.
func otherThanGold(amounts domain.Amounts) string {
	if amounts.IsZero() {
		return ""
	}
	others := amounts.Plus(domain.Amount(domain.Gold, -amounts.Get(domain.Gold)))
	if others.IsZero() {
		return ""
	}
	text, _ := others.MarshalJSON() // A map of numbers cannot fail.
	return string(text)
}

func encodeUnlessEmpty[T any](list []T) (string, error) {
	if len(list) == 0 {
		return "", nil
	}
	text, err := json.Marshal(list)
	return string(text), err
}
