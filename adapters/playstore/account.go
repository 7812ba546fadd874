package playstore

import (
	"cmp"
	"context"
	"crypto/rsa"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"

	"golang.org/x/oauth2"
	"golang.org/x/oauth2/jwt"
	"golang.org/x/sync/singleflight"
)

const (
	googleTokenURL = "https://oauth2.googleapis.com/token"
	scope          = "https://www.googleapis.com/auth/androidpublisher"
)

// account keeps a service account's access token. The library's own cache
// ignores a caller's deadline, and cannot drop a token that Google has refused.
type account struct {
	config  jwt.Config
	client  *http.Client
	token   atomic.Pointer[oauth2.Token]
	signIns singleflight.Group
}

func newAccount(keyFile []byte, client *http.Client) (*account, error) {
	var file struct {
		Type         string `json:"type"`
		Email        string `json:"client_email"`
		PrivateKey   string `json:"private_key"`
		PrivateKeyID string `json:"private_key_id"`
		TokenURL     string `json:"token_uri"`
	}
	// The decoder's error is dropped, since it quotes the file.
	err := json.Unmarshal(keyFile, &file)
	tokenURL := cmp.Or(file.TokenURL, googleTokenURL)
	switch {
	case err != nil:
		return nil, errors.New("the service account's key file is not a JSON object with text fields")
	case file.Type != "service_account":
		return nil, errors.New(`the key file's type is not "service_account"`)
	case file.Email == "":
		return nil, errors.New("the service account's key file has no client_email")
	case !isRSAKey(file.PrivateKey):
		return nil, errors.New("the service account's private_key is not an RSA key in PEM")
	case !isWebURL(tokenURL):
		return nil, errors.New("the service account's token_uri must begin with https:// or http://")
	}
	config := jwt.Config{
		Email:        file.Email,
		PrivateKey:   []byte(file.PrivateKey),
		PrivateKeyID: file.PrivateKeyID,
		TokenURL:     tokenURL,
		Scopes:       []string{scope},
	}
	return &account{config: config, client: client}, nil
}

func isRSAKey(text string) bool {
	block, _ := pem.Decode([]byte(text))
	if block == nil {
		return false
	}
	key, err := x509.ParsePKCS8PrivateKey(block.Bytes)
	if err != nil {
		key, err = x509.ParsePKCS1PrivateKey(block.Bytes)
	}
	_, isRSA := key.(*rsa.PrivateKey)
	return err == nil && isRSA
}

// accessToken signs in if it must. Callers share a sign-in, and each waits only as long as its context allows.
func (a *account) accessToken(ctx context.Context) (*oauth2.Token, error) {
	token := a.token.Load()
	if token.Valid() {
		return token, nil
	}
	select {
	case <-ctx.Done():
		return nil, ctx.Err()
	case result := <-a.signIns.DoChan("", func() (any, error) { return a.signIn() }):
		return result.Val.(*oauth2.Token), result.Err
	}
}

func (a *account) signIn() (*oauth2.Token, error) {
	// Another sign-in may have ended since the caller looked.
	token := a.token.Load()
	if token.Valid() {
		return token, nil
	}
	token, err := a.config.TokenSource(context.WithValue(context.Background(), oauth2.HTTPClient, a.client)).Token()
	refusal, refused := errors.AsType[*oauth2.RetrieveError](err)
	if refused {
		// The library quotes the whole answer, which could repeat the signed assertion.
		var body struct {
			Code string `json:"error"`
		}
		_ = json.Unmarshal(refusal.Body, &body)
		return nil, fmt.Errorf("status %d %.40q", refusal.Response.StatusCode, body.Code)
	}
	if err != nil {
		return nil, err
	}
	if token.AccessToken == "" {
		return nil, errors.New("the answer has no access token")
	}
	a.token.Store(token)
	return token, nil
}

// forget drops a token that Google has refused, unless a newer one has taken its place.
func (a *account) forget(token *oauth2.Token) {
	a.token.CompareAndSwap(token, nil)
}
