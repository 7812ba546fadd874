package domain_test

import (
	"errors"
	"math"
	"testing"
	"time"

	"github.com/baule-game/baule/domain"
)

func TestAWalletStaysInRange(t *testing.T) {
	for _, c := range []struct {
		balance, amount, want int64
		err                   error
	}{
		{5, -5, 0, nil}, {5, -6, 5, domain.ErrInsufficientGold}, {5, math.MinInt64, 5, domain.ErrInsufficientGold},
		{5, domain.MaxBalance - 5, domain.MaxBalance, nil}, {5, domain.MaxBalance - 4, 5, domain.ErrBalanceLimit},
		{5, math.MaxInt64, 5, domain.ErrBalanceLimit},
	} {
		if have, err := wallet(c.balance).Move(c.amount); have.Balance() != c.want || !errors.Is(err, c.err) {
			t.Errorf("%+v: %d, %v", c, have.Balance(), err)
		}
	}
}

func TestDailyGoldComesOnceEachUTCDay(t *testing.T) {
	catalog, _, player := build(t, specWith(1, 1, 1))
	midnight := time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC).In(time.FixedZone("east", 5*60*60))
	for _, c := range []struct {
		at   time.Duration
		want int64
	}{{-1, 1100}, {-1, 1100}, {0, 1200}, {24*time.Hour - 1, 1200}, {-time.Hour, 1200}, {72 * time.Hour, 1300}} {
		before := player.Wallet
		_, err := player.ClaimDaily(catalog, midnight.Add(c.at))
		if player.Wallet.Balance() != c.want || errors.Is(err, domain.ErrDailyClaimed) != (before == player.Wallet) {
			t.Fatalf("at %v: %d, %v", c.at, player.Wallet.Balance(), err)
		}
	}
}
