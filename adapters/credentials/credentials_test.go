package credentials

import (
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

func TestTokens(t *testing.T) {
	now, tokens, identity := time.Unix(2e9, 0), NewTokens("secret"), account.Identity{UserID: 7, Stamp: 1<<63 - 1}
	token, _ := tokens.Issue(identity, now, now.Add(time.Minute))
	if read, err := tokens.Read(token, now.Add(59*time.Second)); err != nil || read != identity {
		t.Fatal(read, err)
	}
	foreign, _ := NewTokens("other").Issue(identity, now, now.Add(time.Hour))
	claims := jwt.MapClaims{"iss": issuer, "sub": "7", "exp": 3e9}
	unsigned, _ := jwt.NewWithClaims(jwt.SigningMethodNone, claims).SignedString(jwt.UnsafeAllowNoneSignatureType)
	delete(claims, "exp")
	endless, _ := jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString([]byte("secret"))
	for name, bad := range map[string]string{"expired": token, "foreign": foreign, "unsigned": unsigned, "endless": endless, "empty": ""} {
		if _, err := tokens.Read(bad, now.Add(time.Minute)); !errors.Is(err, account.ErrBadToken) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestEveryCharacterOfAPasswordCounts(t *testing.T) {
	passwords, long := NewPasswords(), strings.Repeat("x", 255)
	hash, err := passwords.Hash(t.Context(), long+"a")
	if err != nil || !strings.HasPrefix(hash, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Fatal(hash, err)
	}
	for _, c := range []struct {
		hash, password string
		want           bool
	}{{hash, long + "a", true}, {hash, long + "b", false}, {"", "", false}} {
		if have, err := passwords.Matches(t.Context(), c.hash, c.password); err != nil || have != c.want {
			t.Errorf("%+v: %v, %v", c, have, err)
		}
	}
}

func TestAFullQueueOfHashesIsShed(t *testing.T) {
	p := NewPasswords().(*passwords)
	for range cap(p.admitted) {
		p.admitted <- struct{}{}
	}
	if _, err := p.Hash(t.Context(), "password"); !errors.Is(err, ports.ErrBusy) {
		t.Fatal(err)
	}
}
