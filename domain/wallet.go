package domain

import "github.com/baule-game/baule/domain/fault"

// MaxBalance is the largest integer that a JavaScript client reads exactly.
const MaxBalance = 1<<53 - 1

// Refusals of the wallet.
var (
	ErrInsufficientGold = fault.New(fault.Forbidden, "INSUFFICIENT_GOLD", "there is not enough gold")
	ErrBalanceLimit     = fault.New(fault.Conflict, "BALANCE_LIMIT", "the wallet cannot hold that much gold")
)

// Reason says why gold moved. Later releases may add reasons.
type Reason string

// The reasons of ledger entries.
const (
	RegisterBonus    Reason = "REGISTER_BONUS"
	ChestOpen        Reason = "CHEST_OPEN"
	DuplicateConvert Reason = "DUPLICATE_CONVERT"
	DailyReward      Reason = "DAILY_REWARD"
	AdminGrant       Reason = "ADMIN_GRANT"
	AdminTake        Reason = "ADMIN_TAKE"
)

// Entry is one movement of gold. A ledger never has one of 0.
type Entry struct {
	// Amount is positive for a credit and negative for a debit.
	Amount int64
	Reason Reason
}

func appendEntry(entries []Entry, amount int64, reason Reason) []Entry {
	if amount == 0 {
		return entries
	}
	return append(entries, Entry{amount, reason})
}

// Wallet holds from 0 to [MaxBalance] gold. The zero value is empty.
type Wallet struct {
	balance int64
}

// NewWallet returns a wallet with the given balance.
func NewWallet(balance int64) (Wallet, error) { return Wallet{}.Move(balance) }

// Balance is the gold in the wallet.
func (w Wallet) Balance() int64 { return w.balance }

// Move returns the wallet after a credit, or a debit if amount is negative.
func (w Wallet) Move(amount int64) (Wallet, error) {
	if amount < -w.balance {
		return w, ErrInsufficientGold
	}
	if amount > MaxBalance-w.balance {
		return w, ErrBalanceLimit
	}
	return Wallet{w.balance + amount}, nil
}
