// Package webhook posts events to a URL, signed as Standard Webhooks specifies.
package webhook

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/baule-game/baule/ports"
)

const (
	defaultTimeout     = 10 * time.Second
	minSecretBytes     = 24
	maxAnswerBytes     = 64 << 10
	maxIdleConnections = 16
)

// Options name the receiver.
type Options struct {
	// URL may hold a user and a password, which are sent as basic authentication.
	URL string
	// Secret is at least 24 bytes in base64, with or without "whsec_" before them.
	Secret string
	// Timeout bounds one call with all of its posts. It is 10 seconds if not set.
	Timeout time.Duration
}

type sender struct {
	url     string
	signer  *standardwebhooks.Webhook
	timeout time.Duration
	// transport is used without an [http.Client], which would follow redirects and quote the URL in its errors.
	transport *http.Transport
}

// New checks the options, and makes no request. No error, here or later, quotes more of the URL than its host.
func New(options Options) (ports.EventReceiver, error) {
	parsed, err := url.Parse(options.URL)
	if err != nil || parsed.Hostname() == "" || (parsed.Scheme != "https" && parsed.Scheme != "http") {
		return nil, errors.New("the URL must be such as https://example.com/events")
	}
	key, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(options.Secret, "whsec_"))
	if err != nil || len(key) < minSecretBytes {
		return nil, fmt.Errorf("the secret must be at least %d bytes in base64; make one with: openssl rand -base64 32", minSecretBytes)
	}
	signer, err := standardwebhooks.NewWebhookRaw(key)
	if err != nil {
		return nil, err
	}
	if options.Timeout <= 0 {
		options.Timeout = defaultTimeout
	}
	transport := &http.Transport{
		Proxy:                  http.ProxyFromEnvironment,
		DialContext:            (&net.Dialer{Timeout: options.Timeout}).DialContext,
		TLSHandshakeTimeout:    options.Timeout,
		MaxIdleConnsPerHost:    maxIdleConnections,
		IdleConnTimeout:        time.Minute,
		MaxResponseHeaderBytes: maxAnswerBytes,
		DisableCompression:     true,
	}
	return (&sender{url: options.URL, signer: signer, timeout: options.Timeout, transport: transport}).deliver, nil
}

func (s *sender) deliver(ctx context.Context, events []ports.Event) error {
	ctx, cancel := context.WithTimeout(ctx, s.timeout)
	defer cancel()
	for len(events) > 0 {
		body, count, err := encodePost(events)
		if err != nil {
			return err
		}
		err = s.post(ctx, postID(events[:count]), body)
		if err != nil {
			return err
		}
		events = events[count:]
	}
	return nil
}

func (s *sender) post(ctx context.Context, id string, body []byte) error {
	request, err := s.signedRequest(ctx, id, body)
	if err != nil {
		return err
	}
	response, err := s.transport.RoundTrip(request)
	if err != nil {
		return safeToShow(ctx, err)
	}
	defer response.Body.Close()
	// A connection is used again only if its answer was read to the end.
	_, _ = io.CopyN(io.Discard, response.Body, maxAnswerBytes)
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("the receiver answered with status %d", response.StatusCode)
	}
	return nil
}

func (s *sender) signedRequest(ctx context.Context, id string, body []byte) (*http.Request, error) {
	// Receivers compare the timestamp with their own clock, so it is the real time.
	now := time.Now()
	signature, err := s.signer.Sign(id, now, body)
	if err != nil {
		return nil, fmt.Errorf("signing events: %w", err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.url, bytes.NewReader(body))
	if err != nil {
		return nil, errors.New("the receiver's URL is not valid")
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("User-Agent", "Baule")
	request.Header.Set(standardwebhooks.HeaderWebhookID, id)
	request.Header.Set(standardwebhooks.HeaderWebhookTimestamp, strconv.FormatInt(now.Unix(), 10))
	request.Header.Set(standardwebhooks.HeaderWebhookSignature, signature)
	// This sends no header. It lets net/http post again if the receiver has just closed an idle connection.
	request.Header["Idempotency-Key"] = nil
	if request.URL.User != nil {
		password, _ := request.URL.User.Password()
		request.SetBasicAuth(request.URL.User.Username(), password)
	}
	return request, nil
}

// safeToShow keeps only errors that name no more than the host. Others may quote an answer that repeats the request.
func safeToShow(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return fmt.Errorf("the receiver did not answer in time: %w", ctx.Err())
	}
	network, isNetwork := errors.AsType[*net.OpError](err)
	if isNetwork {
		return fmt.Errorf("the receiver cannot be reached: %w", network)
	}
	certificate, isCertificate := errors.AsType[*tls.CertificateVerificationError](err)
	if isCertificate {
		return fmt.Errorf("the receiver is not trusted: %w", certificate)
	}
	return errors.New("the receiver closed the connection, or did not answer in the URL's protocol")
}
