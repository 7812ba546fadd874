package credentials

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"errors"
	"fmt"
	"runtime"
	"strings"
	"time"

	"golang.org/x/crypto/argon2"

	"github.com/baule-game/baule/ports"
)

const (
	saltSize = 16
	keySize  = 32
	// maxWaiting hashes is a few seconds of work; later callers are turned away.
	maxWaiting = 128
	maxWait    = 15 * time.Second
	costFormat = "m=%d,t=%d,p=%d"
)

type cost struct {
	memoryKiB, passes uint32
	lanes             uint8
}

// owaspFloor is the least that OWASP recommends for argon2id.
var owaspFloor = cost{memoryKiB: 19 * 1024, passes: 2, lanes: 1}

// NewPasswords returns a hasher that runs on at most half the cores, and at most
// four, so that a flood of logins leaves time and memory for play.
func NewPasswords() ports.Passwords {
	running := min(max(runtime.GOMAXPROCS(0)/2, 1), 4)
	return &passwords{running: make(chan struct{}, running), admitted: make(chan struct{}, running+maxWaiting)}
}

type passwords struct {
	running, admitted chan struct{}
}

// Hash writes the PHC string format, which carries the cost, so the cost can rise later.
func (p *passwords) Hash(ctx context.Context, password string) (string, error) {
	salt, c := make([]byte, saltSize), owaspFloor
	rand.Read(salt)
	key, err := p.derive(ctx, password, salt, c)
	if err != nil {
		return "", err
	}
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=%d$"+costFormat+"$%s$%s", argon2.Version, c.memoryKiB, c.passes, c.lanes, encode(salt), encode(key)), nil
}

func (p *passwords) Matches(ctx context.Context, hash, password string) (bool, error) {
	if hash == "" {
		_, err := p.derive(ctx, password, make([]byte, saltSize), owaspFloor)
		return false, err
	}
	c, salt, want, err := parseHash(hash)
	if err != nil {
		return false, err
	}
	key, err := p.derive(ctx, password, salt, c)
	return subtle.ConstantTimeCompare(key, want) == 1, err
}

func parseHash(hash string) (c cost, salt, key []byte, _ error) {
	if parts := strings.Split(hash, "$"); len(parts) == 6 && parts[1] == "argon2id" {
		_, costErr := fmt.Sscanf(parts[3], costFormat, &c.memoryKiB, &c.passes, &c.lanes)
		salt, saltErr := base64.RawStdEncoding.DecodeString(parts[4])
		key, keyErr := base64.RawStdEncoding.DecodeString(parts[5])
		if errors.Join(costErr, saltErr, keyErr) == nil && c.passes > 0 && c.lanes > 0 && len(key) == keySize {
			return c, salt, key, nil
		}
	}
	return c, nil, nil, errors.New("the stored password hash is not argon2id")
}

func (p *passwords) derive(ctx context.Context, password string, salt []byte, c cost) ([]byte, error) {
	select {
	case p.admitted <- struct{}{}:
		defer func() { <-p.admitted }()
	default:
		return nil, ports.ErrBusy
	}
	ctx, cancel := context.WithTimeout(ctx, maxWait)
	defer cancel()
	select {
	case p.running <- struct{}{}:
		defer func() { <-p.running }()
	case <-ctx.Done():
		return nil, ports.ErrBusy
	}
	return argon2.IDKey([]byte(password), salt, c.passes, c.memoryKiB, c.lanes, keySize), nil
}
