package ports

import (
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"strings"

	"github.com/baule-game/baule/domain/fault"
)

const maxKeyLength = 255

// Refusals about idempotency keys.
var (
	ErrBadKey = fault.New(fault.Invalid, "INVALID_IDEMPOTENCY_KEY",
		"Idempotency-Key is required, and must be 1 to 255 printable ASCII characters")
	ErrKeyReused = fault.New(fault.Unprocessable, "IDEMPOTENCY_KEY_REUSED",
		"this Idempotency-Key was used for a different request")
)

// Receipt is the stored answer to a request that had an idempotency key. It is
// committed together with what the request did.
type Receipt struct {
	Key         string
	RequestHash string
	// Body is JSON that must come back byte for byte.
	Body []byte
}

// NewReceipt checks key and starts the receipt of a request. request is whatever
// makes it differ from another: strings, numbers and booleans, not pointers.
func NewReceipt(key string, request ...any) (Receipt, error) {
	if key == "" || len(key) > maxKeyLength || strings.ContainsFunc(key, func(r rune) bool { return r < ' ' || r > '~' }) {
		return Receipt{}, ErrBadKey
	}
	// Stored hashes must match in every later release, so this encoding is fixed.
	encoded := make([]byte, 0, 128)
	for _, part := range request {
		text := fmt.Sprint(part)
		encoded = fmt.Appendf(encoded, "%d:%s", len(text), text)
	}
	sum := sha256.Sum256(encoded)
	return Receipt{Key: key, RequestHash: hex.EncodeToString(sum[:16])}, nil
}

// Answer is the JSON that an idempotent request gets.
type Answer struct {
	Body []byte
	// Replayed reports that an earlier request did the work.
	Replayed bool
}

// Replay answers a request that came with this receipt's key.
func (r *Receipt) Replay(request Receipt) (Answer, error) {
	if r.RequestHash == voidHash {
		return Answer{}, ErrOrderCancelled
	}
	if r.RequestHash != request.RequestHash {
		return Answer{}, ErrKeyReused
	}
	return Answer{Body: r.Body, Replayed: true}, nil
}
