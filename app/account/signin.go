package account

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/baule-game/baule/app/internal/event"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
)

// Credentials are what a person types, and where they are.
type Credentials struct {
	Email    string
	Password string
	// Address is the caller's network address, for the rate limits. Callers who
	// leave it empty share one allowance.
	Address string
}

// SignIn is a signed-in user's pair of tokens. It holds secrets, so never log it.
type SignIn struct {
	User         account.User
	AccessToken  string
	RefreshToken string
	ExpiresIn    time.Duration
	// IsNew reports that this sign-in made the account.
	IsNew bool
	// IDToken is set by [Service.SignInAs]. For some minutes it serves as [Proof.IDToken].
	IDToken string
}

// Register creates the account and its part of every game, all or nothing.
func (s *Service) Register(ctx context.Context, credentials Credentials, nickname string) (signIn SignIn, err error) {
	var user account.User
	if user.Email, err = account.ParseEmail(credentials.Email); err != nil {
		return SignIn{}, err
	}
	password, err := account.ParsePassword("password", credentials.Password)
	if err != nil {
		return SignIn{}, err
	}
	if user.Nickname, err = account.ParseNickname(nickname); err != nil {
		return SignIn{}, err
	}
	if err := s.options.RegisterRate.Spend(ctx, s.options.Limiter, "register:"+credentials.Address); err != nil {
		return SignIn{}, err
	}
	if user.PasswordHash, err = s.options.Passwords.Hash(ctx, password); err != nil {
		return SignIn{}, err
	}
	return s.create(ctx, user, nil)
}

// create stores a new account, with link if it has no email, and its part of every game.
func (s *Service) create(ctx context.Context, user account.User, link *account.Link) (signIn SignIn, err error) {
	user.CreatedAt = s.options.Clock.Now()
	user.CollectionPublic = !s.options.PrivateByDefault
	user.Stamp = newStamp()
	err = s.store.Do(ctx, func(ctx context.Context) error {
		err := s.store.CreateUser(ctx, &user)
		if err != nil {
			return err
		}
		provider := account.EmailProvider
		if link != nil {
			provider = link.Provider
			err = s.addLink(ctx, user.ID, *link)
		}
		if err != nil {
			return err
		}
		err = s.enrol(ctx, user, provider)
		if err != nil {
			return err
		}
		signIn, err = s.startSignIn(ctx, user)
		return err
	})
	if err != nil {
		return SignIn{}, err
	}
	signIn.IsNew = true
	return signIn, nil
}

func (s *Service) enrol(ctx context.Context, user account.User, provider string) error {
	for _, game := range s.games {
		if game.Enrol == nil {
			continue
		}
		err := game.Enrol(ctx, user)
		if err != nil {
			return err
		}
	}
	return s.emit(ctx, event.AccountCreated, user.ID, map[string]string{"provider": provider})
}

// Login trades an email and a password for a pair of tokens.
func (s *Service) Login(ctx context.Context, credentials Credentials) (SignIn, error) {
	user, err := s.checkCredentials(ctx, credentials)
	if err != nil {
		return SignIn{}, err
	}
	return s.startSignIn(ctx, user)
}

// Refresh trades a refresh token for a new pair.
func (s *Service) Refresh(ctx context.Context, refreshToken string) (SignIn, error) {
	token, login, err := s.findLogin(ctx, account.RefreshLogin, refreshToken)
	if err != nil {
		return SignIn{}, err
	}
	user, err := s.userOf(ctx, login.Identity)
	if err != nil {
		return SignIn{}, err
	}
	var successor account.Token
	var refusal error
	err = s.inTurn(ctx, user.ID, func() error {
		return s.store.UpdateLogin(ctx, login.ID, func(login *account.Login) error {
			// A refusal may have ended the family, and that must be stored.
			successor, refusal = login.Refresh(token, random(), s.options.Clock.Now(), s.options.RefreshTTL)
			return nil
		})
	})
	if err != nil {
		return SignIn{}, err
	}
	if refusal != nil {
		return SignIn{}, refusal
	}
	return s.signIn(user, successor)
}

// Logout ends a refresh token's family. An unknown token is no error.
func (s *Service) Logout(ctx context.Context, refreshToken string) error {
	return s.endLogin(ctx, account.RefreshLogin, refreshToken)
}

// Session is a sign-in by cookie.
type Session struct {
	User     account.User
	Cookie   string
	Lifetime time.Duration
}

// StartSession trades an email and a password for a cookie's value.
func (s *Service) StartSession(ctx context.Context, credentials Credentials) (Session, error) {
	user, err := s.checkCredentials(ctx, credentials)
	if err != nil {
		return Session{}, err
	}
	token, err := s.startLogin(ctx, account.CookieLogin, user)
	if err != nil {
		return Session{}, err
	}
	return Session{user, token.Reveal(), s.options.RefreshTTL}, nil
}

// ResumeSession returns the user whom a cookie belongs to.
func (s *Service) ResumeSession(ctx context.Context, cookie string) (account.User, error) {
	_, login, err := s.findLogin(ctx, account.CookieLogin, cookie)
	if err != nil {
		return account.User{}, err
	}
	return s.userOf(ctx, login.Identity)
}

// EndSession ends a cookie on the server. An unknown cookie is no error.
func (s *Service) EndSession(ctx context.Context, cookie string) error {
	return s.endLogin(ctx, account.CookieLogin, cookie)
}

func (s *Service) checkCredentials(ctx context.Context, credentials Credentials) (account.User, error) {
	if credentials.Email == "" {
		return account.User{}, fault.InvalidField("email", "is required")
	}
	if credentials.Password == "" {
		return account.User{}, fault.InvalidField("password", "is required")
	}
	if err := s.options.LoginAddressRate.Spend(ctx, s.options.Limiter, "login-address:"+credentials.Address); err != nil {
		return account.User{}, err
	}
	email, err := account.ParseEmail(credentials.Email)
	if err != nil {
		return account.User{}, account.ErrBadCredentials
	}
	user, err := s.store.UserByEmail(ctx, email.Key)
	if err != nil && !errors.Is(err, account.ErrUserNotFound) {
		return account.User{}, err
	}
	if err := s.options.LoginRate.Spend(ctx, s.options.Limiter, s.loginAllowance(email, user, credentials.Address)); err != nil {
		return account.User{}, err
	}
	if err := s.matchPassword(ctx, user, credentials.Password, account.ErrBadCredentials); err != nil {
		return account.User{}, err
	}
	return user, user.Access().Accepts(user.Stamp)
}

// loginAllowance names the count that an attempt is charged to. A new password has
// a new stamp, and so starts a new count. The address that reset it has one of its
// own, or a guesser who goes on would lock the owner out again within seconds.
func (s *Service) loginAllowance(email account.Name, user account.User, address string) string {
	isOwner := user.WasResetFrom(address, s.options.Clock.Now())
	return fmt.Sprintf("login:%d:%t:%s", user.Stamp, isOwner, email.Key)
}

func (s *Service) matchPassword(ctx context.Context, user account.User, typed string, mismatch error) error {
	password, err := account.ParsePassword("password", typed)
	if err != nil {
		return mismatch
	}
	matches, err := s.options.Passwords.Matches(ctx, user.PasswordHash, password)
	if err == nil && !matches {
		return mismatch
	}
	return err
}

func (s *Service) startLogin(ctx context.Context, kind account.LoginKind, user account.User) (account.Token, error) {
	login, token := account.NewLogin(kind, user.Identity(), random(), s.options.Clock.Now(), s.options.RefreshTTL)
	return token, s.store.CreateLogin(ctx, login)
}

func (s *Service) startSignIn(ctx context.Context, user account.User) (SignIn, error) {
	token, err := s.startLogin(ctx, account.RefreshLogin, user)
	if err != nil {
		return SignIn{}, err
	}
	return s.signIn(user, token)
}

func (s *Service) signIn(user account.User, refresh account.Token) (SignIn, error) {
	now := s.options.Clock.Now()
	access, err := s.options.Tokens.Issue(user.Identity(), now, now.Add(s.options.AccessTTL))
	return SignIn{User: user, AccessToken: access, RefreshToken: refresh.Reveal(), ExpiresIn: s.options.AccessTTL}, err
}

func (s *Service) findLogin(ctx context.Context, kind account.LoginKind, text string) (account.Token, account.Login, error) {
	token, err := account.ParseToken(text)
	if err != nil {
		return token, account.Login{}, err
	}
	login, err := s.store.Login(ctx, token.LoginID())
	if err == nil && !login.Issued(kind, token, s.options.Clock.Now()) {
		err = account.ErrBadToken
	}
	return token, login, err
}

func (s *Service) endLogin(ctx context.Context, kind account.LoginKind, text string) error {
	_, login, err := s.findLogin(ctx, kind, text)
	if errors.Is(err, account.ErrBadToken) {
		return nil
	} else if err != nil {
		return err
	}
	return s.store.DeleteLogin(ctx, login.ID)
}
