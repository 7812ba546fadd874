package standin

import (
	"crypto/rand"
	"crypto/rsa"
	"sync"

	"github.com/baule-game/baule/internal/testkit/expect"
)

var (
	keysMu sync.Mutex
	keys   = map[int]*rsa.PrivateKey{}
)

// RSAKey returns the key of that number. Keys are slow to make, so all tests of a process share them.
func RSAKey(number int) *rsa.PrivateKey {
	keysMu.Lock()
	defer keysMu.Unlock()
	if keys[number] == nil {
		keys[number] = expect.Must(rsa.GenerateKey(rand.Reader, 2048))
	}
	return keys[number]
}
