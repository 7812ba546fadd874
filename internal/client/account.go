package client

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
)

// ErrLoggedOut is the error of a command that needs a login and has none.
var ErrLoggedOut = errors.New("run client login, or client register")

// Client is one player at one server.
type Client struct {
	Server Server
	Memory *Memory
}

// Player is who a login belongs to.
type Player struct {
	UserID   int64  `json:"user_id"`
	Nickname string `json:"nickname"`
}

type grant struct {
	Player
	AccessToken  string `json:"access_token"`
	RefreshToken string `json:"refresh_token"`
}

// Register creates an account and logs in to it.
func (c *Client) Register(ctx context.Context, email, password, nickname string) (Player, error) {
	player, err := c.signIn(ctx, "/auth/register", email, map[string]string{"email": email, "password": password, "nickname": nickname})
	if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.repeated && refusal.Status == http.StatusConflict {
		// The attempt whose answer was lost may have made the account.
		if player, err := c.Login(ctx, email, password); err == nil {
			return player, nil
		}
	}
	return player, err
}

// Login logs in, in place of the remembered player.
func (c *Client) Login(ctx context.Context, email, password string) (Player, error) {
	return c.signIn(ctx, "/auth/login", email, map[string]string{"email": email, "password": password})
}

func (c *Client) signIn(ctx context.Context, path, email string, body map[string]string) (Player, error) {
	var g grant
	if err := c.Server.send(ctx, request{method: http.MethodPost, path: path, body: body}, &g); err != nil {
		return Player{}, err
	}
	if g.AccessToken == "" || g.RefreshToken == "" {
		return Player{}, c.Server.notBaule("it gave no tokens")
	}
	c.Memory.Login = &Login{c.Server.URL, g.UserID, strings.ToLower(strings.TrimSpace(email)), g.Nickname, g.AccessToken, g.RefreshToken}
	return g.Player, c.Memory.save()
}

// Logout forgets the login, and ends it on the server.
func (c *Client) Logout(ctx context.Context) error {
	login, err := c.login()
	if err != nil {
		return err
	}
	c.Memory.Login = nil
	if err := c.Memory.save(); err != nil {
		return err
	}
	if err := c.Server.send(ctx, refreshRequest("/auth/logout", login), nil); err != nil {
		return fmt.Errorf("logged out here, but not on the server: %w", err)
	}
	return nil
}

// login never gives one server's tokens to another.
func (c *Client) login() (*Login, error) {
	if login := c.Memory.Login; login != nil && login.Server == c.Server.URL {
		return login, nil
	}
	return nil, fmt.Errorf("not logged in to %s: %w", c.Server.URL, ErrLoggedOut)
}

func refreshRequest(path string, login *Login) request {
	return request{method: http.MethodPost, path: path, body: map[string]string{"refresh_token": login.RefreshToken}}
}

// call sends a request as the player, and renews an access token that is refused.
func (c *Client) call(ctx context.Context, r request, out any) error {
	login, err := c.login()
	if err != nil {
		return err
	}
	r.token = login.AccessToken
	if err := c.Server.send(ctx, r, out); !refusedWith(err, http.StatusUnauthorized) {
		return err
	}
	var g grant
	if err := c.Server.send(ctx, refreshRequest("/auth/refresh", login), &g); refusedWith(err, http.StatusUnauthorized) {
		return fmt.Errorf("the login has ended: %w", ErrLoggedOut)
	} else if err != nil {
		return err
	}
	login.AccessToken, login.RefreshToken, r.token = g.AccessToken, g.RefreshToken, g.AccessToken
	if err := c.Memory.save(); err != nil {
		return err
	}
	return c.Server.send(ctx, r, out)
}

func fetch[T any](ctx context.Context, c *Client, method, path string, body any) (answer T, err error) {
	err = c.call(ctx, request{method: method, path: path, body: body}, &answer)
	return answer, err
}

// Privacy says who may see a player's collection.
type Privacy struct {
	Public bool `json:"is_collection_public"`
}

// Privacy returns the player's choice, after changing it to change if that is not nil.
func (c *Client) Privacy(ctx context.Context, change *Privacy) (Privacy, error) {
	if change == nil {
		return fetch[Privacy](ctx, c, http.MethodGet, "/me/profile", nil)
	}
	return fetch[Privacy](ctx, c, http.MethodPatch, "/me/profile", change)
}
