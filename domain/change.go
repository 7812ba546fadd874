package domain

// Reason says why a currency or a card moved. A studio gives its grants reasons
// of its own, and later releases may add more.
type Reason string

// The reasons that Baule gives.
const (
	RegisterBonus    Reason = "REGISTER_BONUS"
	ChestOpen        Reason = "CHEST_OPEN"
	ChestBonus       Reason = "CHEST_BONUS"
	DuplicateConvert Reason = "DUPLICATE_CONVERT"
	DailyReward      Reason = "DAILY_REWARD"
	CardCraft        Reason = "CARD_CRAFT"
	CardSale         Reason = "CARD_SALE"
	OfferBuy         Reason = "OFFER_BUY"
	AdminGrant       Reason = "ADMIN_GRANT"
	AdminTake        Reason = "ADMIN_TAKE"
	MailClaim        Reason = "MAIL_CLAIM"
	StorePurchase    Reason = "STORE_PURCHASE"
	StoreRefund      Reason = "STORE_REFUND"
	RefundReversal   Reason = "REFUND_REVERSAL"
	DebtRepayment    Reason = "DEBT_REPAYMENT"
)

// OfPlay reports whether the reason is one that the game's own rules give, and no grant.
func (r Reason) OfPlay() bool {
	switch r {
	case RegisterBonus, ChestOpen, ChestBonus, DuplicateConvert, DailyReward, CardCraft, CardSale, OfferBuy,
		MailClaim, StorePurchase, StoreRefund, RefundReversal, DebtRepayment:
		return true
	default:
		return false
	}
}

// Posting is one movement of one currency. A ledger never has one of 0.
type Posting struct {
	Currency string
	// Amount is positive for a credit and negative for a debit.
	Amount int64
	Reason Reason
	// Balance is what the posting leaves of a currency other than gold. It is 0 for
	// gold, whose ledger began without that figure.
	Balance int64
}

// Entry is a [Posting] of gold.
type Entry struct {
	// Amount is positive for a credit and negative for a debit.
	Amount int64
	Reason Reason
}

// CardMove is copies of one card that came, or went if Delta is negative.
type CardMove struct {
	CardID string `json:"card_id"`
	Delta  int    `json:"delta"`
}

// Change is what one action did to a player's balances and cards. The action
// alters the [Player] by exactly these postings and moves, and by nothing else.
type Change struct {
	Postings []Posting
	Moves    []CardMove
	// Reason is that of the moves.
	Reason Reason
	// Dropped is the income that passed a currency's cap, and was not paid.
	Dropped Amounts
	// Repaid is the income that paid off debts. It was credited, and then debited as [DebtRepayment].
	Repaid Amounts
	// Paid and Debts are how far the paid part of each balance, and each debt, rose or fell.
	Paid, Debts Amounts
}

// ChangeOf returns the change that moves only gold, by these entries.
func ChangeOf(entries ...Entry) Change {
	var change Change
	for _, entry := range entries {
		change.Postings = append(change.Postings, Posting{Currency: Gold, Amount: entry.Amount, Reason: entry.Reason})
	}
	return change
}

// Entries lists the postings of gold.
func (c Change) Entries() (entries []Entry) {
	for _, posting := range c.Postings {
		if posting.Currency == Gold {
			entries = append(entries, Entry{posting.Amount, posting.Reason})
		}
	}
	return entries
}

// Spent adds up the debits other than repayments, as positive numbers.
func (c Change) Spent() (spent Amounts) {
	for _, posting := range c.Postings {
		if posting.Amount < 0 && posting.Reason != DebtRepayment {
			spent = spent.plus(posting.Currency, -posting.Amount)
		}
	}
	return spent
}

// PaidSpent is how far the paid parts fell, as positive numbers.
func (c Change) PaidSpent() (spent Amounts) {
	for currency, change := range c.Paid.All() {
		spent = spent.with(currency, max(0, -change))
	}
	return spent
}

// Credited adds up the credits.
func (c Change) Credited() (credited Amounts) {
	for _, posting := range c.Postings {
		if posting.Amount > 0 {
			credited = credited.plus(posting.Currency, posting.Amount)
		}
	}
	return credited
}

// Received is the income before any cap.
func (c Change) Received() Amounts { return c.Credited().Plus(c.Dropped) }
