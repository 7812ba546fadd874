package oidc

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"

	gooidc "github.com/coreos/go-oidc/v3/oidc"
	"github.com/go-jose/go-jose/v4"
)

const maxAnswerBytes = 512 << 10

// keySource reads an issuer's public keys.
type keySource struct {
	issuer string
	client *http.Client
}

func newKeySource(issuer string) keySource {
	transport := guardedTransport{next: http.DefaultTransport, httpsOnly: strings.HasPrefix(issuer, "https:")}
	return keySource{issuer: issuer, client: &http.Client{Transport: transport}}
}

// fetch begins with discovery each time, since the keys may move.
func (s keySource) fetch(ctx context.Context) ([]jose.JSONWebKey, error) {
	provider, err := gooidc.NewProvider(gooidc.ClientContext(ctx, s.client), s.issuer)
	if err != nil {
		// The library quotes the whole answer.
		return nil, fmt.Errorf("discovering %s: %.300s", s.issuer, err.Error())
	}
	var discovered gooidc.ProviderConfig
	err = provider.Claims(&discovered)
	if err != nil {
		return nil, fmt.Errorf("discovering %s: %w", s.issuer, err)
	}
	keys, err := s.download(ctx, discovered.JWKSURL)
	if err != nil {
		return nil, fmt.Errorf("reading the keys of %s: %w", s.issuer, err)
	}
	return keys, nil
}

func (s keySource) download(ctx context.Context, url string) ([]jose.JSONWebKey, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	request.Header.Set("Cache-Control", "no-cache")
	response, err := s.client.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("status %d", response.StatusCode)
	}
	var set struct {
		Keys []json.RawMessage `json:"keys"`
	}
	err = json.NewDecoder(response.Body).Decode(&set)
	if err != nil {
		return nil, err
	}
	if set.Keys == nil {
		return nil, errors.New("the answer is not a set of keys")
	}
	return signingKeys(set.Keys), nil
}

// signingKeys skips what it cannot use, so that one key of a new kind does not spoil the others.
func signingKeys(published []json.RawMessage) []jose.JSONWebKey {
	var keys []jose.JSONWebKey
	for _, raw := range published {
		var key jose.JSONWebKey
		err := json.Unmarshal(raw, &key)
		if err == nil && key.IsPublic() && key.Use != "enc" {
			keys = append(keys, key)
		}
	}
	return keys
}

// guardedTransport bounds answers, and lets neither discovery nor a redirect lead from HTTPS to HTTP.
type guardedTransport struct {
	next      http.RoundTripper
	httpsOnly bool
}

func (t guardedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if t.httpsOnly && request.URL.Scheme != "https" {
		return nil, errors.New("an https issuer must serve its keys over https")
	}
	response, err := t.next.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	response.Body = http.MaxBytesReader(nil, response.Body, maxAnswerBytes)
	return response, nil
}
