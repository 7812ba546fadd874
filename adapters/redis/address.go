package redis

import (
	"errors"
	"net/url"
	"strings"

	goredis "github.com/redis/go-redis/v9"
)

var errMalformedURL = errors.New("must be a URL like redis://user:password@host:6379/0, with the password percent-encoded")

// urlCauses turns the start of go-redis's message, which can quote the password, into ours.
var urlCauses = []struct{ start, cause string }{
	{"redis: invalid URL scheme", "must start with redis://, rediss:// or unix://"},
	{"redis: invalid database number", "has a database that is not a number"},
	{"redis: invalid URL path", "has more than a database number after its host"},
	{"redis: empty unix socket path", "has no path to the socket"},
	{"redis: unexpected option", "has an unknown option after its ? (a CA file goes in SSL_CERT_FILE)"},
	{"redis: invalid", "has an option with a bad value after its ?"},
}

// parseURL's error is the rest of a sentence that starts with the setting's name.
func parseURL(rawURL string) (*goredis.Options, error) {
	parsed, err := url.Parse(rawURL)
	if err != nil {
		return nil, errMalformedURL
	}
	// A / or # in a password ends the host early, and leaves the @ behind it.
	if parsed.Host != "" && strings.Contains(parsed.Path+parsed.Fragment, "@") {
		return nil, errMalformedURL
	}
	options, err := goredis.ParseURL(rawURL)
	if err == nil {
		return options, nil
	}
	for _, known := range urlCauses {
		if strings.HasPrefix(err.Error(), known.start) {
			return nil, errors.New(known.cause)
		}
	}
	return nil, errMalformedURL
}
