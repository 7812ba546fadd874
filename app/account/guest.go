package account

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

// This file has the sign-ins that need no email. Each makes the account the first time.

var (
	errGuestsOff = fault.New(fault.NotFound, "GUESTS_OFF", "this server has no guests")
	errNoLinks   = fault.New(fault.Conflict, "STORE_UNSUPPORTED",
		"this server's store keeps only accounts with an email: for more, it must implement ports.LinkStore")
)

// Providers is the ways to sign in, beside an email.
type Providers struct {
	Guests bool `json:"guests"`
	// External names the OpenID Connect providers.
	External []string `json:"external"`
}

// Providers lists what is set up.
func (s *Service) Providers() Providers {
	_, hasLinks := s.store.(ports.LinkStore)
	external := slices.AppendSeq([]string{}, maps.Keys(s.options.Issuers))
	slices.Sort(external)
	return Providers{Guests: hasLinks && !s.options.GuestsOff, External: external}
}

// SignInGuest signs in with a secret that the device has drawn. address is as in [Credentials].
func (s *Service) SignInGuest(ctx context.Context, deviceSecret, address string) (SignIn, error) {
	link, err := s.deviceLink(deviceSecret)
	if err != nil {
		return SignIn{}, err
	}
	err = s.options.LoginAddressRate.Spend(ctx, s.options.Limiter, "login-address:"+address)
	if err != nil {
		return SignIn{}, err
	}
	return s.signInByLink(ctx, link, s.options.RegisterRate, address)
}

func (s *Service) deviceLink(secret string) (account.Link, error) {
	if !s.Providers().Guests {
		return account.Link{}, errGuestsOff
	}
	return account.DeviceLink("device_secret", secret)
}

// ExternalToken is an ID token of an OpenID Connect provider.
type ExternalToken struct {
	Provider string `json:"provider"`
	IDToken  string `json:"id_token"`
	// Nonce, if set, must be the token's, or have the token's as its SHA-256 in hex.
	Nonce string `json:"nonce"`
}

// SignInExternal finds the account by the token's issuer and subject, and never by an email in it.
func (s *Service) SignInExternal(ctx context.Context, token ExternalToken, address string) (SignIn, error) {
	err := s.options.LoginAddressRate.Spend(ctx, s.options.Limiter, "login-address:"+address)
	if err != nil {
		return SignIn{}, err
	}
	link, err := s.externalLink(ctx, token)
	if err != nil {
		return SignIn{}, err
	}
	return s.signInByLink(ctx, link, s.options.RegisterRate, address)
}

func (s *Service) externalLink(ctx context.Context, token ExternalToken) (account.Link, error) {
	issuer := s.options.Issuers[token.Provider]
	if issuer == nil {
		return account.Link{}, fault.InvalidField("provider", "is %.40q, and this server has set up %q", token.Provider, s.Providers().External)
	}
	if token.IDToken == "" {
		return account.Link{}, fault.InvalidField("id_token", "is required")
	}
	checked, err := issuer.Verify(ctx, token.IDToken)
	if err != nil {
		return account.Link{}, err
	}
	if !nonceMatches(checked.Nonce, token.Nonce) {
		return account.Link{}, ports.ErrBadIDToken.Saying("the ID token has another nonce")
	}
	return account.Link{Issuer: checked.Issuer, Subject: checked.Subject, Provider: token.Provider}, nil
}

// nonceMatches holds a token's nonce to the one that the client drew. Apps usually give the issuer its SHA-256.
func nonceMatches(inToken, drawn string) bool {
	isSame := subtle.ConstantTimeCompare([]byte(inToken), []byte(drawn)) == 1
	digest := sha256.Sum256([]byte(drawn))
	return drawn == "" || isSame || inToken == hex.EncodeToString(digest[:])
}

// SignInAs signs in a player whom the caller has identified in its own way. It checks nothing and has
// no rate limit. provider is a word such as "steam", in a namespace apart from the other sign-ins.
func (s *Service) SignInAs(ctx context.Context, provider, subject string) (SignIn, error) {
	link, err := account.StudioLink(provider, subject)
	if err != nil {
		return SignIn{}, err
	}
	signIn, err := s.signInByLink(ctx, link, ports.Rate{}, "")
	if err != nil {
		return SignIn{}, err
	}
	now := s.options.Clock.Now()
	signIn.IDToken, err = s.options.Tokens.Issue(asProof(signIn.User, link), now, now.Add(proofLifetime))
	return signIn, err
}

func (s *Service) signInByLink(ctx context.Context, link account.Link, signUps ports.Rate, address string) (signIn SignIn, err error) {
	links, err := s.links()
	if err != nil {
		return SignIn{}, err
	}
	findOrCreate := func() error {
		userID, err := links.LinkOwner(ctx, link.Issuer, link.Subject)
		if err != nil {
			return err
		}
		if userID != 0 {
			signIn, err = s.signInUser(ctx, userID)
			return err
		}
		err = signUps.Spend(ctx, s.options.Limiter, "register:"+address)
		if err != nil {
			return err
		}
		signIn, err = s.create(ctx, account.User{Nickname: newNickname()}, &link)
		return err
	}
	// In the queue, launches at once count as one sign-up. Another instance can still be first.
	err = s.arrivals.Do(ctx, numberOf(link), func() error {
		err := findOrCreate()
		if errors.Is(err, account.ErrIdentityTaken) || errors.Is(err, account.ErrNicknameTaken) {
			return findOrCreate()
		}
		return err
	})
	return signIn, err
}

func (s *Service) signInUser(ctx context.Context, userID int64) (SignIn, error) {
	user, err := s.store.User(ctx, userID)
	if err != nil {
		return SignIn{}, err
	}
	err = user.Access().Accepts(user.Stamp)
	if err != nil {
		return SignIn{}, err
	}
	return s.startSignIn(ctx, user)
}

// newNickname has 40 random bits, so a second try is rare, and a third never needed.
func newNickname() account.Name {
	text := "player-" + strings.ToLower(rand.Text()[:8])
	return account.Name{Text: text, Key: text}
}
