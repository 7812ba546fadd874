package account

import (
	"bytes"
	"crypto/aes"
	"crypto/cipher"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strings"
)

// StoreTokens turns a user id into the UUID that names the player to Apple and Google, and back.
// The UUID is the encrypted id, so it needs no table, and tells the shops nothing. The zero value makes none.
type StoreTokens struct{ block cipher.Block }

// The encrypted block has the user id, then zeros that mark it as ours, and then a count of tries.
const (
	zerosAt = 8
	triesAt = 14
)

// NewStoreTokens needs a secret that never changes, since the shops keep the tokens.
func NewStoreTokens(secret string) StoreTokens {
	block, _ := aes.NewCipher(digest([]byte(secret))) // a digest has a key's length
	return StoreTokens{block}
}

// Of is the user's token.
func (s StoreTokens) Of(userID int64) string {
	if s.block == nil {
		return ""
	}
	var plain, id [aes.BlockSize]byte
	binary.BigEndian.PutUint64(plain[:], uint64(userID))
	// One try in 64 has the bits that mark a random UUID, which some libraries insist on.
	for tries := uint16(0); id[6]>>4 != 4 || id[8]>>6 != 2; tries++ {
		binary.BigEndian.PutUint16(plain[triesAt:], tries)
		s.block.Encrypt(id[:], plain[:])
	}
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:])
}

// UserID is 0 for a token that is not one of this server's.
func (s StoreTokens) UserID(token string) int64 {
	id, err := hex.DecodeString(strings.ReplaceAll(token, "-", ""))
	if err != nil || len(id) != aes.BlockSize || s.block == nil {
		return 0
	}
	var plain [aes.BlockSize]byte
	s.block.Decrypt(plain[:], id)
	if !bytes.Equal(plain[zerosAt:triesAt], make([]byte, triesAt-zerosAt)) {
		return 0
	}
	return int64(binary.BigEndian.Uint64(plain[:]))
}
