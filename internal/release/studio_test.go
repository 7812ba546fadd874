package release

import (
	"testing"

	"github.com/baule-game/baule"
	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/hooktest"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/standin"
	"github.com/baule-game/baule/internal/testkit/studiotest"
)

// dumpedIssuer is the issuer's name in a dump. An identity is stored under its issuer's URL,
// and the stand-in has another port each time.
const dumpedIssuer = "https://issuer.example"

// studio is a server with stand-ins for all that is outside it. Their clock starts at the same
// fixed time for every recording and every restore, so nothing in a dump ever expires.
type studio struct {
	*apitest.Server
	studiotest.Outside
	receiver *hooktest.Receiver
	config   baule.Config
}

// prepareStudio starts only the stand-ins. Google does not consume purchases at first.
func prepareStudio(t *testing.T, databaseURL string) *studio {
	s := &studio{receiver: hooktest.New(t), config: apitest.Memory()}
	s.config.DatabaseURL = databaseURL
	s.config.Events = baule.EventsConfig{URL: s.receiver.URL, Secret: s.receiver.Secret}
	s.Outside = studiotest.Connect(t, &s.config)
	s.Play.SetConsume(standin.Down)
	return s
}

func (s *studio) start(t *testing.T) { s.Server = apitest.Start(t, s.config) }

func (s *studio) renameIssuer(t *testing.T, from, to string) {
	pgtest.Exec(t, s.config.DatabaseURL, "UPDATE identities SET issuer = $2 WHERE issuer = $1", from, to)
}

func (s *studio) eventStatus() app.EventStatus {
	return apitest.As[app.EventStatus](s.Admin.Get("/admin/events"))
}

// clientFor picks who makes an exchange.
func (s *studio) clientFor(e exchange, player *apitest.Client) *apitest.Client {
	if e.Admin {
		return s.Admin
	}
	return player
}
