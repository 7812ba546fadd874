package rest

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/ports"
)

const maxBodyBytes = 64 << 10

// WholeNumber tells the sender of a bad number what a good one is.
const WholeNumber = "a whole number of at most 18 digits, without a decimal point or quotes"

var (
	// ErrBadJSON refuses a body that is not one JSON object.
	ErrBadJSON      = fault.New(fault.Invalid, "INVALID_JSON", "the body must be one JSON object, in UTF-8")
	errBodyTooLarge = fault.New(fault.TooLarge, "BODY_TOO_LARGE", "")
	errBodyCutShort = fault.New(fault.Invalid, "INCOMPLETE_BODY", "the body did not arrive whole")
)

// ReadBody reads up to limit bytes, for a route that [ReadsOwnBody].
func ReadBody(w http.ResponseWriter, r *http.Request, limit int64) ([]byte, error) {
	if r.Body == nil || r.Body == http.NoBody {
		return nil, nil
	}
	if r.ContentLength <= limit {
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, limit))
		if err == nil {
			return body, nil
		}
		if _, tooLarge := errors.AsType[*http.MaxBytesError](err); !tooLarge {
			return nil, errBodyCutShort
		}
	}
	return nil, errBodyTooLarge.Saying("the body is over the limit of %d bytes", limit)
}

// Decode reads the JSON body into a struct, whatever the content type. No body is an
// empty object, as is the null that generated clients send for none. Unknown fields are ignored.
func Decode(r *http.Request, into any) error { return decode(exchangeOf(r).body, into, false) }

// DecodeStrict also refuses an unknown field. It is for bodies in which a
// misspelt optional field would silently cost money or privacy.
func DecodeStrict(r *http.Request, into any) error { return decode(exchangeOf(r).body, into, true) }

// DecodeGuarding is [Decode], but refuses a field that looks like a slip for
// safeguard, a lower-case optional field that the sender would be relying on.
func DecodeGuarding(r *http.Request, into any, safeguard string) error {
	var fields map[string]json.RawMessage
	if err := Decode(r, &fields); err != nil {
		return err
	}
	for _, field := range slices.Sorted(maps.Keys(fields)) {
		if name := strings.ToLower(field); name != safeguard && resembles(name, safeguard) {
			return fault.InvalidField("the field", "%.80q is unknown: did you mean %q?", field, safeguard)
		}
	}
	return Decode(r, into)
}

func resembles(name, wanted string) bool {
	const slips = 2
	return strings.Contains(name, wanted) || len(name) <= len(wanted)+slips && levenshtein.ComputeDistance(name, wanted) <= slips
}

func decode(body []byte, into any, strict bool) error {
	body = bytes.Trim(body, " \t\r\n")
	if len(body) == 0 || string(body) == "null" {
		return nil
	}
	if body[0] != '{' || !utf8.Valid(body) || !json.Valid(body) {
		return ErrBadJSON
	}
	decoder := json.NewDecoder(bytes.NewReader(body))
	if strict {
		decoder.DisallowUnknownFields()
	}
	err := decoder.Decode(into)
	if err == nil {
		return nil
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return fault.InvalidField(mismatch.Field[strings.LastIndexByte(mismatch.Field, '.')+1:], "must be %s", describeKind(mismatch.Type.Kind()))
	}
	if field, unknown := strings.CutPrefix(err.Error(), "json: unknown field "); unknown {
		return fault.InvalidField("the field", "%.80s is unknown", field)
	}
	return ErrBadJSON
}

func describeKind(kind reflect.Kind) string {
	switch {
	case kind == reflect.String:
		return "text"
	case kind == reflect.Slice:
		return "a list"
	case kind == reflect.Bool:
		return "true or false"
	case kind >= reflect.Int && kind <= reflect.Uint64:
		return WholeNumber
	}
	return "of another type"
}

// Param is a decoded part of the path. It is raw input: it may hold NUL or
// invalid UTF-8, so it must be checked before a store sees it.
func Param(r *http.Request, name string) string {
	value, _ := url.PathUnescape(exchangeOf(r).vars[name])
	return value
}

// IDParam is a positive whole number in the path. Anything else is notFound.
func IDParam(r *http.Request, name string, notFound error) (int64, error) {
	id, ok := positive(Param(r, name))
	if !ok {
		return 0, notFound
	}
	return id, nil
}

func positive(text string) (int64, bool) {
	n, err := strconv.ParseInt(text, 10, 64)
	return n, err == nil && n > 0 && text[0] != '+'
}

// PositiveQuery is an optional positive whole number in the query, or 0.
func PositiveQuery(r *http.Request, name string) (int64, error) {
	text := r.URL.Query().Get(name)
	n, ok := positive(text)
	if text != "" && !ok {
		return 0, fault.InvalidField(name, "must be a whole number from 1 up, of at most 18 digits")
	}
	return n, nil
}

// ParseTime reads a field or a parameter that holds a time. An empty one gives the zero time.
func ParseTime(field, text string) (time.Time, error) {
	parsed, err := time.Parse(time.RFC3339, text)
	if text != "" && (err != nil || parsed.UTC().Year() < 1970 || parsed.UTC().Year() > 9999) {
		return time.Time{}, fault.InvalidField(field, "must be a time from 1970 on with its zone, such as 2031-03-31T15:00:00Z")
	}
	return parsed, nil
}

// IdempotencyKey is the header without its optional quotes, or empty if it was not
// sent. [ports.NewReceipt] checks the rest.
func IdempotencyKey(r *http.Request) (string, error) {
	values := r.Header["Idempotency-Key"]
	if len(values) == 0 {
		return "", nil
	}
	key := values[0]
	if len(key) >= 2 && key[0] == '"' && key[len(key)-1] == '"' {
		key = key[1 : len(key)-1]
	}
	if len(values) > 1 || key == "" {
		return "", ports.ErrBadKey
	}
	return key, nil
}

// PageOf reads ?limit= and ?cursor=.
func PageOf(r *http.Request) (ports.Page, error) {
	limit, err := PositiveQuery(r, "limit")
	if err != nil {
		return ports.Page{}, err
	}
	before, err := PositiveQuery(r, "cursor")
	if err != nil {
		return ports.Page{}, fault.InvalidField("cursor", "must be the next_cursor of an earlier page")
	}
	return ports.Page{Before: before, Limit: int(min(limit, 1<<30))}, nil
}
