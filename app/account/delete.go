package account

import (
	"context"
	"errors"
	"time"

	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

// Delete erases the account's personal data in every game and ends its tokens.
// The ledgers keep their entries, under an id that names nobody.
func (s *Service) Delete(ctx context.Context, userID int64, password string) error {
	confirmed, err := s.confirmPassword(ctx, userID, password)
	if errors.Is(err, account.ErrWrongPassword) && !confirmed.HasEmail() {
		return errNoProof
	}
	if err != nil {
		return err
	}
	return s.deleteConfirmed(ctx, confirmed)
}

// DeleteWithProof is [Service.Delete] for any account, also one without a password.
func (s *Service) DeleteWithProof(ctx context.Context, userID int64, proof Proof) error {
	confirmed, err := s.confirm(ctx, userID, proof)
	if err != nil {
		return err
	}
	return s.deleteConfirmed(ctx, confirmed)
}

func (s *Service) deleteConfirmed(ctx context.Context, confirmed account.User) error {
	isStillConfirmed := func(user *account.User) error { return user.Access().Accepts(confirmed.Stamp) }
	return s.store.Do(ctx, func(ctx context.Context) error {
		return s.erase(ctx, confirmed.ID, s.options.Clock.Now(), isStillConfirmed)
	})
}

// Erase is [Service.Delete] for the support desk. Its note is the only one about
// the player that stays.
func (s *Service) Erase(ctx context.Context, userID int64, note string) error {
	change := ports.AdminChange{Action: "DELETE", UserID: userID, Note: note}
	_, err := s.recorded(ctx, change, "", func(ctx context.Context, now time.Time) (bool, error) {
		return true, s.erase(ctx, userID, now, func(*account.User) error { return nil })
	})
	return err
}

func (s *Service) erase(ctx context.Context, userID int64, now time.Time, allowed func(*account.User) error) error {
	// Shutting the player out first has the games finish what is in flight.
	// Erasing the email straight away could deadlock with those writes.
	if _, err := s.update(ctx, userID, func(user *account.User) error {
		defer user.Ban(now, newStamp())
		return allowed(user)
	}); err != nil {
		return err
	}
	if _, err := s.update(ctx, userID, func(user *account.User) error { user.Delete(now, newStamp()); return nil }); err != nil {
		return err
	}
	for _, game := range s.games {
		if game.Erase != nil {
			if err := game.Erase(ctx, userID); err != nil {
				return err
			}
		}
	}
	err := s.deleteLinks(ctx, userID, "")
	if err != nil {
		return err
	}
	err = s.store.EraseNotes(ctx, userID)
	if err != nil {
		return err
	}
	return s.emit(ctx, event.AccountDeleted, userID, nil)
}
