// Package dburl reads the address of a PostgreSQL database. Its errors name the
// cause in words of their own, since the parser's can quote the password.
package dburl

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

var errMalformed = errors.New("is not valid: write postgres://user:password@host:5432/name, with the password percent-encoded")

// causes turns a phrase of pgx's message into ours. The first that fits counts.
var causes = []struct{ phrase, cause string }{
	{"failed to parse as", errMalformed.Error()},
	{"unable to read CA file", "names a CA file (sslrootcert) that cannot be read"},
	{"unable to add CA", "names a CA file (sslrootcert) that holds no PEM certificate"},
	{"system certificate pool", "asks for the system's CA files, which cannot be read"},
	{`both "sslcert" and "sslkey"`, "needs both sslcert and sslkey, or neither"},
	{"unable to read sslkey", "names a key file (sslkey) that cannot be read"},
	{"failed to decode sslkey", "names a key file (sslkey) that holds no PEM key"},
	{"unable to find sslpassword", "names an encrypted key file (sslkey), and no sslpassword"},
	{"unable to decrypt key", "has an sslpassword that does not open the key file (sslkey)"},
	{"unable to read cert", "names a certificate file (sslcert) that cannot be read"},
	{"unable to load cert", "names a certificate (sslcert) and a key (sslkey) that are not a pair"},
	{"sslmode is invalid", "has an unknown sslmode: write disable, allow, prefer, require, verify-ca or verify-full"},
	{"invalid port", "has a port that is not a number from 1 to 65535, or a password that is not percent-encoded"},
	{"port numbers", "must have one port, or one for each host"},
	{"failed to read service", "names a service that is not in the service file, or a service file that cannot be read"},
}

// options are those whose bad value pgx reports by their name.
var options = []string{
	"connect_timeout", "target_session_attrs", "channel_binding", "require_auth", "sslcertmode",
	"min_protocol_version", "max_protocol_version", "statement_cache_capacity", "description_cache_capacity",
	"default_query_exec_mode", "pool_max_conns", "pool_min_conns", "pool_min_idle_conns", "pool_max_conn_lifetime_jitter",
	"pool_max_conn_lifetime", "pool_max_conn_idle_time", "pool_health_check_period", "pool_ping_timeout",
}

// Parse reads anything that libpq accepts, and the files that it names. An error
// is the rest of a sentence that starts with the setting's name.
func Parse(address string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(address)
	if err != nil {
		return nil, explain(err)
	}
	// These two parse, but with the password in a place that a failure to connect would quote.
	host := config.ConnConfig.Host
	if strings.Contains(host, "@") && !strings.HasPrefix(host, "/") {
		return nil, errors.New("has an @ in its user or password: write it as %40")
	}
	for name := range config.ConnConfig.RuntimeParams {
		if strings.ContainsAny(name, "@/") {
			return nil, errMalformed
		}
	}
	return config, nil
}

func explain(err error) error {
	parsing, ok := errors.AsType[*pgconn.ParseConfigError](err)
	if !ok {
		return errMalformed
	}
	withoutAddress := *parsing
	withoutAddress.ConnString = ""
	message := withoutAddress.Error()
	for _, known := range causes {
		if strings.Contains(message, known.phrase) {
			return errors.New(known.cause + fileTrouble(err, message))
		}
	}
	for _, option := range options {
		if strings.Contains(message, option) {
			return fmt.Errorf("has a bad value for %s", option)
		}
	}
	return errMalformed
}

// fileTrouble is what the system said of a file, if that was the cause.
func fileTrouble(err error, message string) string {
	file, ok := errors.AsType[*fs.PathError](err)
	if !ok {
		return ""
	}
	// The path may be a secret: a key pasted in its place, or the option after an empty one.
	if strings.Contains(message, "sslkey") || strings.ContainsAny(file.Path, "=\n") {
		return fmt.Sprintf(": %v", file.Err)
	}
	return fmt.Sprintf(": %q: %v", file.Path, file.Err)
}
