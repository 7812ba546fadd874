package domain

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash"
	"strconv"
	"strings"

	"github.com/baule-game/baule/domain/fault"
)

const maxClientSeedLength = 64

// ServerSeed is the secret half of a player's rolls.
type ServerSeed [32]byte

// Commitment is the hex SHA-256 of the seed. Publishing it binds the server to
// the seed without giving it away.
func (s ServerSeed) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

// Seeds is the state behind one player's verifiable rolls.
type Seeds struct {
	Server ServerSeed
	// Next is committed to before the player picks the client seed to go with it.
	Next   ServerSeed
	Client string
	// Nonce counts the opens made under Server.
	Nonce int64
}

// RevealedSeed is a seed that will never roll again.
type RevealedSeed struct {
	Server ServerSeed
	Client string
	// Opens counts the opens made under it.
	Opens int64
}

// Draw returns the source of the next open, and moves past its nonce.
func (s *Seeds) Draw() Source {
	s.Nonce++
	return NewFairSource(s.Server, s.Client, s.Nonce-1)
}

// Rotate reveals the current seed, makes the next one current, and puts fresh,
// which must be random, behind it.
func (s *Seeds) Rotate(clientSeed string, fresh ServerSeed) (RevealedSeed, error) {
	if clientSeed == "" || len(clientSeed) > maxClientSeedLength ||
		strings.ContainsFunc(clientSeed, func(r rune) bool { return r < ' ' || r > '~' }) {
		return RevealedSeed{}, fault.InvalidField("client_seed", "must be 1 to %d printable ASCII characters", maxClientSeedLength)
	}
	return s.Replace(Seeds{Server: s.Next, Next: fresh, Client: clientSeed}), nil
}

// Replace reveals the current seed and drops the next one, for when both may
// have become known.
func (s *Seeds) Replace(fresh Seeds) RevealedSeed {
	revealed := RevealedSeed{s.Server, s.Client, s.Nonce}
	*s = fresh
	return revealed
}

// NewFairSource returns the numbers of one open, as docs/fairness.md defines them.
func NewFairSource(server ServerSeed, clientSeed string, nonce int64) Source {
	prefix := append(make([]byte, 0, len(clientSeed)+32), clientSeed...)
	prefix = append(strconv.AppendInt(append(prefix, ':'), nonce, 10), ':')
	return &fairSource{mac: hmac.New(sha256.New, server[:]), prefix: prefix}
}

type fairSource struct {
	mac    hash.Hash
	prefix []byte
	blocks int64
	block  [sha256.Size]byte
	unread []byte
}

func (s *fairSource) word() uint64 {
	if len(s.unread) == 0 {
		if s.blocks > 0 {
			s.mac.Reset()
		}
		s.mac.Write(strconv.AppendInt(s.prefix, s.blocks, 10))
		s.unread = s.mac.Sum(s.block[:0])
		s.blocks++
	}
	word := binary.BigEndian.Uint64(s.unread)
	s.unread = s.unread[8:]
	return word
}

func (s *fairSource) Uint64N(n uint64) uint64 {
	// The top 2^64 mod n words would favour the low results.
	highest := ^(-n % n)
	for {
		if word := s.word(); word <= highest {
			return word % n
		}
	}
}
