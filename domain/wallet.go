package domain

import "github.com/baule-game/baule/domain/fault"

// MaxBalance is the largest integer that a JavaScript client reads exactly.
const MaxBalance = 1<<53 - 1

// Refusals of the wallet.
var (
	ErrInsufficientGold  = fault.New(fault.Forbidden, "INSUFFICIENT_GOLD", "there is not enough gold")
	ErrInsufficientFunds = fault.New(fault.Forbidden, "INSUFFICIENT_FUNDS", "there is not enough of a currency")
	ErrBalanceLimit      = fault.New(fault.Conflict, "BALANCE_LIMIT", "the wallet cannot hold that much gold")
)

// Wallet holds from 0 to [MaxBalance] of each currency. The zero value is empty.
type Wallet struct {
	balance int64
	// others has the currencies beside gold whose balance is above 0.
	others Amounts
}

// NewWallet returns a wallet with the given balance of gold.
func NewWallet(balance int64) (Wallet, error) { return Wallet{}.Move(balance) }

// WalletOf returns a wallet with the given balances, by currency.
func WalletOf(balances Amounts) (wallet Wallet, err error) {
	for currency, balance := range balances.All() {
		wallet, err = wallet.move(currency, balance)
		if err != nil {
			return Wallet{}, err
		}
	}
	return wallet, nil
}

// Balance is the gold in the wallet.
func (w Wallet) Balance() int64 { return w.balance }

// Of is the balance of one currency.
func (w Wallet) Of(currency string) int64 {
	if currency == Gold {
		return w.balance
	}
	return w.others.Get(currency)
}

// Balances has each currency whose balance is above 0.
func (w Wallet) Balances() Amounts { return w.others.with(Gold, w.balance) }

// Move returns the wallet after a credit of gold, or a debit if amount is negative.
func (w Wallet) Move(amount int64) (Wallet, error) { return w.move(Gold, amount) }

func (w Wallet) move(currency string, amount int64) (Wallet, error) {
	balance := w.Of(currency)
	switch {
	case amount < -balance && currency == Gold:
		return w, ErrInsufficientGold
	case amount < -balance:
		return w, ErrInsufficientFunds.Saying("this takes %d %s, and there are %d", -amount, currency, balance)
	case amount > MaxBalance-balance:
		return w, ErrBalanceLimit.Saying("the wallet cannot hold that much %s", currency)
	case currency == Gold:
		w.balance += amount
	default:
		w.others = w.others.with(currency, balance+amount)
	}
	return w, nil
}
