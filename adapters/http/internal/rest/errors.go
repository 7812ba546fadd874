package rest

import (
	"errors"
	"log/slog"
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/baule-game/baule/domain/fault"
)

// ErrorStyle gives the JSON body of an error.
type ErrorStyle func(code, message string) any

var statuses = map[fault.Kind]int{
	fault.Invalid:         http.StatusBadRequest,
	fault.Unauthenticated: http.StatusUnauthorized,
	fault.Forbidden:       http.StatusForbidden,
	fault.NotFound:        http.StatusNotFound,
	fault.Conflict:        http.StatusConflict,
	fault.TooLarge:        http.StatusRequestEntityTooLarge,
	fault.Unprocessable:   http.StatusUnprocessableEntity,
	fault.RateLimited:     http.StatusTooManyRequests,
	fault.Unavailable:     http.StatusServiceUnavailable,
}

var errInternal = fault.New(0, "INTERNAL", "the server failed; its log has the cause under this answer's X-Request-Id")

// StyleErrors shapes every error under a path such as "/api/v1/", also for an
// unknown route. The longest prefix wins; the default is {"code","message"}.
func (rt *Router) StyleErrors(prefix string, style ErrorStyle) { rt.styles[prefix] = style }

func plainError(code, message string) any {
	return map[string]string{"code": code, "message": message}
}

func (rt *Router) writeError(w http.ResponseWriter, r *http.Request, err error) {
	refusal, status := errInternal, http.StatusInternalServerError
	if known := fault.From(err); known != nil && statuses[known.Kind] != 0 {
		refusal, status = known, statuses[known.Kind]
	}
	switch {
	case errors.Is(refusal, errWrongMethod):
		status = http.StatusMethodNotAllowed
	case refusal.Kind == fault.Unauthenticated:
		w.Header().Set("WWW-Authenticate", "Bearer")
	case refusal.Kind == fault.RateLimited, refusal.Kind == fault.Unavailable:
		w.Header().Set("Retry-After", strconv.Itoa(max(1, int(math.Ceil(refusal.RetryAfter.Seconds())))))
	}
	style, longest := plainError, 0
	for prefix, candidate := range rt.styles {
		if len(prefix) > longest && strings.HasPrefix(r.URL.Path+"/", prefix) {
			style, longest = candidate, len(prefix)
		}
	}
	Annotate(r, slog.String("code", refusal.Code))
	_ = Write(w, status, style(refusal.Code, refusal.Message))
}
