// Package entropy draws numbers that players cannot predict from those they see.
package entropy

import (
	"crypto/rand"
	"encoding/binary"
)

// Source is crypto/rand as a source of math/rand/v2. It has no state, so it and
// a Rand made from it are safe for concurrent use.
type Source struct{}

// Uint64 returns 64 random bits.
func (Source) Uint64() uint64 {
	var bytes [8]byte
	rand.Read(bytes[:])
	return binary.LittleEndian.Uint64(bytes[:])
}
