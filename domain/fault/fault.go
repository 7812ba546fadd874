// Package fault is the error type that every game's rules and use cases share.
//
// A refusal carries a [Kind], which transports map to a status, and a stable
// code, which programs match on. Any other error is a bug or an outage.
package fault

import (
	"errors"
	"fmt"
	"time"
)

// Kind is the class of a refusal.
type Kind uint8

// The kinds, with the HTTP status that each one gets.
const (
	Invalid         Kind = iota + 1 // 400
	Unauthenticated                 // 401
	Forbidden                       // 403
	NotFound                        // 404
	Conflict                        // 409
	TooLarge                        // 413
	Unprocessable                   // 422
	RateLimited                     // 429
	Unavailable                     // 503
)

// Error is a refusal whose message is safe to show to the caller.
type Error struct {
	Kind Kind
	// Code is a stable UPPER_SNAKE word.
	Code    string
	Message string
	// RetryAfter is how long to wait, for RateLimited and Unavailable.
	RetryAfter time.Duration

	cause error
}

// New returns a refusal.
func New(kind Kind, code, message string) *Error {
	return &Error{Kind: kind, Code: code, Message: message}
}

// InvalidField refuses the named input. Its code is INVALID_FIELD.
func InvalidField(field, format string, args ...any) *Error {
	return New(Invalid, "INVALID_FIELD", field+" "+fmt.Sprintf(format, args...))
}

// From returns the refusal in err's chain, or nil.
func From(err error) *Error {
	refusal, _ := errors.AsType[*Error](err)
	return refusal
}

func (e *Error) Error() string {
	if e.cause != nil {
		return e.Message + ": " + e.cause.Error()
	}
	return e.Message
}

// Is matches by code, so that a reworded copy still equals its original.
func (e *Error) Is(target error) bool {
	other, ok := target.(*Error)
	return ok && other.Code == e.Code
}

// Unwrap returns the cause given to [Error.Because].
func (e *Error) Unwrap() error { return e.cause }

// Saying returns a copy with a more specific message.
func (e *Error) Saying(format string, args ...any) *Error {
	c := *e
	c.Message = fmt.Sprintf(format, args...)
	return &c
}

// Because returns a copy with a cause, which is for logs and never for callers.
func (e *Error) Because(cause error) *Error {
	c := *e
	c.cause = cause
	return &c
}

// After returns a copy that asks the caller to wait.
func (e *Error) After(wait time.Duration) *Error {
	c := *e
	c.RetryAfter = wait
	return &c
}
