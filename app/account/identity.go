package account

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

var errUnlinkable = fault.New(fault.Invalid, "INVALID_ID_TOKEN", "")

// LinkedIdentity is one way into an account: its email, or an [account.Link].
type LinkedIdentity struct {
	// Provider is email, device, an OpenID Connect provider's name, or "studio:" and the studio's own word.
	Provider string `json:"provider"`
	// Subject is the email, or the provider's id for the player. A device has none.
	Subject string `json:"subject,omitempty"`
	// CreatedAt is zero for the email.
	CreatedAt time.Time `json:"created_at,omitzero"`
}

// Identities lists the email, and then the other ways into the account, oldest first.
func (s *Service) Identities(ctx context.Context, userID int64) ([]LinkedIdentity, error) {
	user, err := s.store.User(ctx, userID)
	if err != nil {
		return nil, err
	}
	identities := []LinkedIdentity{}
	if user.HasEmail() {
		identities = append(identities, LinkedIdentity{Provider: account.EmailProvider, Subject: user.Email.Text})
	}
	links, err := s.linksOf(ctx, userID)
	for _, link := range links {
		identity := LinkedIdentity{link.Provider, link.Subject, link.CreatedAt}
		if link.Provider == account.DeviceProvider {
			identity.Subject = ""
		}
		identities = append(identities, identity)
	}
	return identities, err
}

// LinkRequest is an identity to link: an email and a password, a device's secret, or an outside token.
type LinkRequest struct {
	ExternalToken
	Email        string `json:"email"`
	Password     string `json:"password"`
	DeviceSecret string `json:"device_secret"`
}

// Link adds a way into the account, or changes its email. It merges nothing, and linking
// what the account has already changes nothing.
func (s *Service) Link(ctx context.Context, userID int64, identity LinkRequest, proof Proof) error {
	if identity.Provider == account.EmailProvider {
		return s.linkEmail(ctx, userID, identity, proof)
	}
	confirmed, err := s.confirm(ctx, userID, proof)
	if err != nil {
		return err
	}
	var link account.Link
	if identity.Provider == account.DeviceProvider {
		link, err = s.deviceLink(identity.DeviceSecret)
	} else {
		link, err = s.externalLink(ctx, identity.ExternalToken)
	}
	if errors.Is(err, ports.ErrBadIDToken) {
		// A 401 would tell the client that its access token has ended.
		return errUnlinkable.Saying("%s", err)
	}
	if err != nil {
		return err
	}
	return s.changeIdentities(ctx, confirmed, func(ctx context.Context, links []account.Link) error {
		switch {
		case slices.ContainsFunc(links, link.Is):
			return nil
		case len(links) >= account.MaxLinks:
			return account.ErrTooManyIdentities
		}
		return s.addLink(ctx, userID, link)
	})
}

func (s *Service) linkEmail(ctx context.Context, userID int64, identity LinkRequest, proof Proof) error {
	email, err := account.ParseEmail(identity.Email)
	if err != nil {
		return err
	}
	password, err := account.ParsePassword("password", identity.Password)
	if err != nil {
		return err
	}
	confirmed, err := s.confirm(ctx, userID, proof)
	if err != nil {
		return err
	}
	hash, err := s.hashUnlessSame(ctx, confirmed, password)
	if err != nil {
		return err
	}
	err = s.changeIdentities(ctx, confirmed, func(ctx context.Context, _ []account.Link) error {
		_, err := s.update(ctx, userID, func(user *account.User) error {
			user.SetEmail(email, hash, newStamp())
			return nil
		})
		return err
	})
	if errors.Is(err, account.ErrEmailTaken) {
		return account.ErrIdentityTaken
	}
	return err
}

func (s *Service) hashUnlessSame(ctx context.Context, user account.User, password string) (string, error) {
	if user.HasEmail() {
		isSame, err := s.options.Passwords.Matches(ctx, user.PasswordHash, password)
		if err != nil || isSame {
			return user.PasswordHash, err
		}
	}
	return s.options.Passwords.Hash(ctx, password)
}

// Unlink removes every identity of a provider, unless the account would have none left. It ends
// all refresh tokens and cookies, since whoever came in that way must not stay in.
func (s *Service) Unlink(ctx context.Context, userID int64, provider string, proof Proof) error {
	confirmed, err := s.confirm(ctx, userID, proof)
	if err != nil {
		return err
	}
	return s.changeIdentities(ctx, confirmed, func(ctx context.Context, links []account.Link) error {
		_, err := s.update(ctx, userID, func(user *account.User) error { return user.Unlink(provider, links, s.works) })
		if err != nil {
			return err
		}
		err = s.deleteLinks(ctx, userID, provider)
		if err != nil {
			return err
		}
		return s.store.DeleteLogins(ctx, userID)
	})
}

// changeIdentities runs change with the account locked, so that two removals cannot each leave the other's identity.
func (s *Service) changeIdentities(ctx context.Context, confirmed account.User, change func(context.Context, []account.Link) error) error {
	locked := func(ctx context.Context) error {
		user, err := s.store.LockUser(ctx, confirmed.ID)
		if err != nil {
			return err
		}
		err = user.Access().Accepts(confirmed.Stamp)
		if err != nil {
			return err
		}
		links, err := s.linksOf(ctx, user.ID)
		if err != nil {
			return err
		}
		return change(ctx, links)
	}
	return s.inTurn(ctx, confirmed.ID, func() error { return s.store.Do(ctx, locked) })
}

func (s *Service) links() (ports.LinkStore, error) {
	links, hasLinks := s.store.(ports.LinkStore)
	if !hasLinks {
		return nil, errNoLinks
	}
	return links, nil
}

func (s *Service) addLink(ctx context.Context, userID int64, link account.Link) error {
	links, err := s.links()
	if err != nil {
		return err
	}
	link.UserID = userID
	link.CreatedAt = s.options.Clock.Now()
	return links.AddLink(ctx, link)
}

func (s *Service) linksOf(ctx context.Context, userID int64) ([]account.Link, error) {
	links, hasLinks := s.store.(ports.LinkStore)
	if !hasLinks {
		return nil, nil
	}
	return links.Links(ctx, userID)
}

func (s *Service) deleteLinks(ctx context.Context, userID int64, provider string) error {
	links, hasLinks := s.store.(ports.LinkStore)
	if !hasLinks {
		return nil
	}
	return links.DeleteLinks(ctx, userID, provider)
}

// deleteOwnLinks removes the links that a player can make, and keeps the studio's.
func (s *Service) deleteOwnLinks(ctx context.Context, userID int64) error {
	links, err := s.linksOf(ctx, userID)
	if err != nil {
		return err
	}
	for _, provider := range providersOf(slices.DeleteFunc(links, account.Link.IsFromStudio)) {
		err = s.deleteLinks(ctx, userID, provider)
		if err != nil {
			return err
		}
	}
	return nil
}

// works reports whether anyone can still sign in by the link.
func (s *Service) works(link account.Link) bool {
	return link.IsFromStudio() || s.options.Issuers[link.Provider] != nil || link.Provider == account.DeviceProvider && !s.options.GuestsOff
}
