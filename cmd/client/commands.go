package main

import (
	"context"
	"errors"

	"github.com/baule-game/baule/internal/client"
)

var (
	errDiffers      = errors.New("an open differs")
	errCannotVerify = errors.New("the history cannot be verified")
	errCount        = errors.New("--count must be 1 or more")
)

type credentials struct {
	Email    string `required:"" help:"The account's email."`
	Password string `env:"BAULE_PASSWORD" help:"Leave it out to be asked, or to pipe it in: other users can see a command line."`
}

func (c *credentials) askPassword(ctx context.Context, s *session, isNew bool) (err error) {
	if c.Password == "" {
		c.Password, err = client.ReadPassword(ctx, s.stdin, s.print.Err, isNew)
	}
	return err
}

type registerCommand struct {
	credentials
	Nickname string `required:"" help:"The name that other players see."`
}

func (c *registerCommand) Run(ctx context.Context, s *session) error {
	if err := c.askPassword(ctx, s, true); err != nil {
		return err
	}
	return s.print.Result(s.Register(ctx, c.Email, c.Password, c.Nickname))
}

type loginCommand struct{ credentials }

func (c *loginCommand) Run(ctx context.Context, s *session) error {
	if err := c.askPassword(ctx, s, false); err != nil {
		return err
	}
	return s.print.Result(s.Login(ctx, c.Email, c.Password))
}

type logoutCommand struct{}

func (logoutCommand) Run(ctx context.Context, s *session) error {
	return s.print.Result(client.LoggedOut{}, s.Logout(ctx))
}

type chestsCommand struct{}

func (chestsCommand) Run(ctx context.Context, s *session) error { return s.print.Result(s.Chests(ctx)) }

type walletCommand struct{}

func (walletCommand) Run(ctx context.Context, s *session) error { return s.print.Result(s.Wallet(ctx)) }

// listing is the flag of a list that grows.
type listing struct {
	Count int `short:"n" default:"20" help:"How many to list, from the newest."`
}

func (l *listing) Validate() error {
	if l.Count < 1 {
		return errCount
	}
	return nil
}

type timelineCommand struct{ listing }

func (c *timelineCommand) Run(ctx context.Context, s *session) error {
	return s.print.Result(s.Timeline(ctx, c.Count))
}

type ledgerCommand struct {
	Currency string `arg:"" optional:"" default:"all" help:"A currency's id. Default: all."`
	listing
}

func (c *ledgerCommand) Run(ctx context.Context, s *session) error {
	return s.print.Result(s.Ledger(ctx, c.Currency, c.Count))
}

type offersCommand struct{}

func (offersCommand) Run(ctx context.Context, s *session) error { return s.print.Result(s.Offers(ctx)) }

type cardsCommand struct{}

func (cardsCommand) Run(ctx context.Context, s *session) error { return s.print.Result(s.Cards(ctx)) }

type dailyCommand struct{}

func (dailyCommand) Run(ctx context.Context, s *session) error {
	return s.print.Result(s.ClaimDaily(ctx))
}

type collectionCommand struct {
	Nickname string `arg:"" optional:"" help:"Another player."`
}

func (c *collectionCommand) Run(ctx context.Context, s *session) error {
	return s.print.Result(s.Collection(ctx, c.Nickname))
}

type privacyCommand struct {
	Choice *string `arg:"" optional:"" enum:"public,private" help:"public or private."`
}

func (c *privacyCommand) Run(ctx context.Context, s *session) error {
	var change *client.Privacy
	if c.Choice != nil {
		change = &client.Privacy{Public: *c.Choice == "public"}
	}
	return s.print.Result(s.Privacy(ctx, change))
}

type verifyCommand struct {
	NoRotate bool `help:"Keep the seed in use secret, and leave its opens unchecked."`
}

func (c *verifyCommand) Run(ctx context.Context, s *session) error {
	verdict, err := s.Verify(ctx, !c.NoRotate)
	err = s.print.Result(verdict, err)
	switch {
	case err != nil || verdict.OK:
		return err
	case verdict.Difference == nil:
		return errCannotVerify
	default:
		return errDiffers
	}
}

type demoCommand struct{}

func (demoCommand) Run(ctx context.Context, s *session) error {
	return s.print.Result(client.RunDemo(ctx, s.Server))
}
