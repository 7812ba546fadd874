package app

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/ports"
)

// This file has the work that Google Play needs between requests.

const (
	consumePoll    = time.Second
	consumesAtOnce = 20
	shortestRetry  = 2 * time.Second
	longestRetry   = 10 * time.Minute
	voidedEvery    = 15 * time.Minute
	voidedRetry    = time.Minute
	voidedKeptFor  = 29 * 24 * time.Hour
	voidedOverlap  = 24 * time.Hour
)

// realTime spaces the retries, whatever clock the game runs on.
var realTime ports.Clock

// consumePurchases goes on until Google has taken each paid purchase as consumed: it refunds what is not within three days.
func (s *Service) consumePurchases(ctx context.Context, store ports.PurchaseStore) {
	for {
		due, failure := store.PurchasesToConsume(ctx, realTime.Now(), consumesAtOnce)
		s.warn(ctx, "the purchases to consume could not be read", failure)
		for _, purchase := range due {
			failure = s.consume(ctx, store, purchase)
			if !errors.Is(failure, ports.ErrStale) {
				s.warn(ctx, "a purchase could not be consumed, and will be tried again", failure, "purchase_id", purchase.ID)
			}
		}
		hasMore := len(due) == consumesAtOnce && failure == nil
		if !hasMore && !sleep(ctx, consumePoll, s.toConsume) {
			return
		}
	}
}

// consume first stores the time of the next try. That keeps other instances off, and outlives a crash.
func (s *Service) consume(ctx context.Context, store ports.PurchaseStore, purchase ports.StoredPurchase) error {
	if purchase.State() == domain.PurchasePaid {
		waited := s.options.Clock.Now().Sub(purchase.PaidAt)
		purchase.ConsumeAt = realTime.Now().Add(min(max(waited, shortestRetry), longestRetry))
		err := store.SavePurchase(ctx, purchase)
		if err != nil {
			return err
		}
		purchase.Version++
		err = s.options.PlayStore.Consume(ctx, purchase.ProductID, purchase.TransactionID)
		// One that Google has cancelled meanwhile can never be consumed. It comes with the voided ones.
		if err != nil && !errors.Is(err, ports.ErrBadTransaction) {
			return err
		}
	}
	purchase.ConsumeAt = time.Time{}
	return store.SavePurchase(ctx, purchase)
}

// followVoided keeps no place in the store. It reads all that Google remembers at each start, which also
// mends a restore from backup, and a refund that is heard again changes nothing.
func (s *Service) followVoided(ctx context.Context) {
	var lastRead time.Time
	for pause := time.Duration(0); sleep(ctx, pause, nil); {
		now := s.options.Clock.Now()
		back := min(now.Sub(lastRead.Add(-voidedOverlap)), voidedKeptFor)
		err := s.readVoided(ctx, now.Add(-back))
		s.warn(ctx, "Google's voided purchases could not be read, and will be again", err)
		pause = voidedRetry
		if err == nil {
			pause = voidedEvery
			lastRead = now
		}
	}
}

// readVoided goes on past a refund that fails, so that one cannot hold up the others.
func (s *Service) readVoided(ctx context.Context, since time.Time) (failure error) {
	for page := ""; ; {
		notices, next, err := s.options.PlayStore.Voided(ctx, since, page)
		if err != nil {
			return err
		}
		for _, notice := range notices {
			err = s.hear(ctx, notice)
			if errors.Is(err, ports.ErrUnavailable) {
				return err
			}
			failure = cmp.Or(failure, err)
		}
		if next == "" {
			return failure
		}
		page = next
	}
}
