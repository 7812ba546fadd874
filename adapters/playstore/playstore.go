// Package playstore asks the Google Play Developer API about one-time purchases.
package playstore

import (
	"cmp"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/baule-game/baule/ports"
)

const (
	googleURL = "https://androidpublisher.googleapis.com"
	// callTimeout bounds a method of the store, with all of its requests.
	callTimeout = 8 * time.Second
)

// Options name one app, and the account that may read its orders.
type Options struct {
	PackageName string
	// ServiceAccount is the account's JSON key file.
	ServiceAccount []byte
	// URL replaces https://androidpublisher.googleapis.com, unless it is empty.
	URL   string
	Clock ports.Clock
}

type store struct {
	purchasesURL string
	client       *http.Client
	account      *account
	clock        ports.Clock
	timeout      time.Duration
}

// New checks the options, and makes no request.
func New(options Options) (ports.PlayStore, error) {
	if !isPathPart(options.PackageName) {
		return nil, errors.New("the package name must be such as com.example.game")
	}
	base := cmp.Or(options.URL, googleURL)
	if !isWebURL(base) {
		return nil, errors.New("the API's URL must begin with https:// or http://")
	}
	client := &http.Client{
		// oauth2/jwt sends its request without a context, so only this ends it.
		Timeout:       callTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	account, err := newAccount(options.ServiceAccount, client)
	if err != nil {
		return nil, err
	}
	return &store{
		purchasesURL: strings.TrimSuffix(base, "/") + "/androidpublisher/v3/applications/" + escape(options.PackageName) + "/purchases",
		client:       client,
		account:      account,
		clock:        options.Clock,
		timeout:      callTimeout,
	}, nil
}

func isWebURL(text string) bool {
	parsed, err := url.Parse(text)
	return err == nil && parsed.Host != "" && (parsed.Scheme == "https" || parsed.Scheme == "http")
}
