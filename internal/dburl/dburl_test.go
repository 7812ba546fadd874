package dburl_test

import (
	"encoding/pem"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/dburl"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func TestEachCauseIsNamedAndNoSecretIsQuoted(t *testing.T) {
	t.Chdir(t.TempDir())
	expect.NoError(t, os.WriteFile("notes.txt", []byte("hunter2"), 0o600))
	expect.NoError(t, os.WriteFile("key.pem", pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: []byte("hunter2")}), 0o600))

	const good = "postgres://u:hunter2@db/x?sslmode=verify-full&"
	for name, c := range map[string]struct{ address, want string }{
		"a missing CA file":        {good + "sslrootcert=ca.pem", `CA file (sslrootcert) that cannot be read: "ca.pem": no such file`},
		"a folder as the CA file":  {good + "sslrootcert=.", "is a directory"},
		"a CA file of other text":  {good + "sslrootcert=notes.txt", "holds no PEM certificate"},
		"an empty CA option":       {"host=db sslmode=verify-full sslrootcert= password=hunter2", "CA file"},
		"a certificate alone":      {good + "sslcert=cert.pem", "both sslcert and sslkey"},
		"a key in place of a file": {good + "sslcert=cert.pem&sslkey=hunter2", "(sslkey) that cannot be read: no such file"},
		"a key of other text":      {good + "sslcert=cert.pem&sslkey=notes.txt", "holds no PEM key"},
		"a missing certificate":    {good + "sslcert=cert.pem&sslkey=key.pem", "(sslcert) that cannot be read"},
		"no pair":                  {good + "sslcert=notes.txt&sslkey=key.pem", "not a pair"},
		"an unknown sslmode":       {"postgres://u:hunter2@db/x?sslmode=true", "unknown sslmode"},
		"a bad port":               {"postgres://u:hunter2@db:99999/x", "port that is not a number"},
		"too many ports":           {"host=a,b port=1,2,3 password=hunter2", "one for each host"},
		"a missing service file":   {"service=game servicefile=none password=hunter2", "service file"},
		"a bad timeout":            {good + "connect_timeout=hunter2", "bad value for connect_timeout"},
		"a bad pool size":          {good + "pool_max_conns=hunter2", "bad value for pool_max_conns"},
		"a bad target":             {good + "target_session_attrs=hunter2", "bad value for target_session_attrs"},
		"a / in the password":      {"postgres://u:hunter2/a@db/x", "percent-encoded"},
		"a % in the password":      {"postgres://u:hunter2%@db/x", "percent-encoded"},
		"an @ in the password":     {"postgres://u:a@hunter2@db/x", "%40"},
		"no scheme":                {"u:hunter2@db/x", "write postgres://"},
		"another tool's scheme":    {"postgresql+psycopg://u:hunter2@db/x?sslmode=require", "write postgres://"},
	} {
		t.Run(name, func(t *testing.T) {
			message := fmt.Sprint(expect.ErrorOf(dburl.Parse(c.address)))
			expect.Contains(t, message, c.want)
			expect.Equal(t, strings.Contains(message, "hunter2"), false, message)
		})
	}
}

func TestOrdinaryAddressesAreRead(t *testing.T) {
	for _, address := range []string{
		"postgres://u%40studio:p%40ss@db/x?options=-c%20search_path%3Dgame",
		"postgresql://u:p%40ss@a:5432,b:5433/x?target_session_attrs=read-write",
		"host=/run/a@b user=u password=p@ss dbname=x",
	} {
		expect.Equal(t, expect.Value(dburl.Parse(address))(t).ConnConfig.Password, "p@ss", address)
	}
}
