package account

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// proofLifetime is how old an ID token may be, to prove who is asking.
const proofLifetime = 10 * time.Minute

// Proof shows that a request comes from the account's owner, and not from a stolen access token. One field is enough.
type Proof struct {
	Password     string
	DeviceSecret string
	// IDToken was issued in the last ten minutes, by a linked provider or by [Service.SignInAs].
	IDToken string
}

var errNoProof = fault.New(fault.Forbidden, "WRONG_PROOF",
	"this takes a proof of the account: current_password, current_device_secret or current_id_token")

// confirm returns the user as they were when the proof held. Each field that is set must hold.
func (s *Service) confirm(ctx context.Context, userID int64, proof Proof) (account.User, error) {
	if proof == (Proof{}) {
		return account.User{}, errNoProof
	}
	user, err := s.beginConfirming(ctx, userID)
	if err != nil {
		return user, err
	}
	links, err := s.linksOf(ctx, userID)
	if err == nil && proof.DeviceSecret != "" {
		err = confirmDevice(links, proof.DeviceSecret)
	}
	if err == nil && proof.IDToken != "" {
		err = s.confirmIDToken(ctx, user, links, proof.IDToken)
	}
	if err == nil && proof.Password != "" {
		err = s.matchPassword(ctx, user, proof.Password, account.ErrWrongPassword)
	}
	return user, err
}

func confirmDevice(links []account.Link, secret string) error {
	device, err := account.DeviceLink("current_device_secret", secret)
	if err != nil || !slices.ContainsFunc(links, device.Is) {
		return account.ErrWrongProof
	}
	return nil
}

// beginConfirming has its own allowance, so that strangers guessing at the login cannot block it.
func (s *Service) beginConfirming(ctx context.Context, userID int64) (account.User, error) {
	user, err := s.store.User(ctx, userID)
	if err != nil {
		return user, err
	}
	return user, s.options.LoginRate.Spend(ctx, s.options.Limiter, fmt.Sprintf("confirm:%d:%d", userID, user.Stamp))
}

func (s *Service) confirmIDToken(ctx context.Context, user account.User, links []account.Link, token string) error {
	now := s.options.Clock.Now()
	own, err := s.options.Tokens.Read(token, now)
	if err == nil && slices.ContainsFunc(links, func(link account.Link) bool { return own == asProof(user, link) }) {
		return nil
	}
	var refusal error = account.ErrWrongProof
	for _, provider := range providersOf(links) {
		issuer := s.options.Issuers[provider]
		if issuer == nil {
			continue
		}
		checked, err := issuer.Verify(ctx, token)
		isLinked := slices.ContainsFunc(links, account.Link{Issuer: checked.Issuer, Subject: checked.Subject}.Is)
		switch {
		case errors.Is(err, ports.ErrBadIDToken):
		case err != nil:
			refusal = err
		case isLinked && now.Sub(checked.IssuedAt) > proofLifetime:
			return account.ErrWrongProof.Saying("the ID token is over ten minutes old: sign in with its provider again")
		case isLinked:
			return nil
		}
	}
	return refusal
}

func providersOf(links []account.Link) (providers []string) {
	for _, link := range links {
		providers = append(providers, link.Provider)
	}
	slices.Sort(providers)
	return slices.Compact(providers)
}

// asProof turns the stamp negative, so that a proof is no access token and an access token
// no proof. It mixes the link in, so that the proof ends when the link is removed.
func asProof(user account.User, link account.Link) account.Identity {
	return account.Identity{UserID: user.ID, Stamp: ^(user.Stamp ^ numberOf(link))}
}

func numberOf(link account.Link) int64 {
	sum := sha256.Sum256([]byte(link.Issuer + " " + link.Subject))
	return int64(binary.BigEndian.Uint64(sum[:]) >> 1)
}
