package socketio

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"time"

	"github.com/baule-game/baule/ports"
)

func TestAudiences(t *testing.T) {
	t.Parallel()
	r := newRig(t, nil)
	r.cities.Store(3, "bari")
	anna, annasPhone, bruno, carla, stranger := r.signIn("1"), r.signIn("1"), r.signIn("2"), r.signIn("3"), r.dial()
	r.news(1, "", "anna")
	r.news(0, "rome", "rome")
	r.news(0, "", strings.Repeat("x", maxEventBytes))
	r.news(0, "", func() {})
	r.news(0, "", "all")

	anna.hear(`42["news","anna"]`).hear(`42["news","rome"]`).hear(`42["news","all"]`)
	annasPhone.hear(`42["news","anna"]`)
	bruno.hear(`42["news","rome"]`).hear(`42["news","all"]`)
	carla.hear(`42["news","all"]`)
	stranger.say(`40{"token":"4"}`).hear(`40{`)
}

func TestSocketsFollowTheNewestJourney(t *testing.T) {
	t.Parallel()
	r := newRig(t, nil)
	move := func(city string, version int64) {
		r.server.Load().Moved(ports.Whereabouts{PlayerID: 1, CityID: city, Version: version})
	}
	r.whileLocating.Store(new(func() { move("bari", 2) }))
	anna := r.signIn("1")
	hearsOnly := func(want string) {
		t.Helper()
		for _, city := range []string{"rome", "bari", "pisa", ""} {
			r.news(0, city, city)
		}
		anna.hear(`42["news","` + want).hear(`42["news",""]`)
	}
	hearsOnly("bari")
	move("pisa", 4)
	move("rome", 3)
	hearsOnly("pisa")
}

func TestRelocateOutlastsAnOutage(t *testing.T) {
	t.Parallel()
	r := newRig(t, nil)
	r.signIn("1")
	r.cities.Store(1, errOutage)
	r.whileLocating.Store(new(func() { r.cities.Store(1, "bari") }))
	r.server.Load().Relocate()
	r.eventually("the move", func() bool { return len(r.server.Load().rooms.audience(0, "bari")) == 1 })
}

func TestOnlyARefusalEndsASocket(t *testing.T) {
	t.Parallel()
	r := newRig(t, nil)
	anna := r.signIn("1")
	for _, outage := range []error{errOutage, errors.New("connection reset")} {
		r.troubles.Store(1, outage)
		before := r.checks.Load()
		r.eventually("three checks", func() bool { return r.checks.Load() > before+3 })
		anna.say(`427["client:ping"]`).hear(`437[{"serverTime":"`)
		r.dial().say(`40{"token":"1"}`).hear("1")
	}
	r.troubles.Store(1, errBanned)
	anna.hear("41")
	r.news(1, "", "secret")
	anna.say(`40{"token":"2"}`).hear("1")

	server := r.server.Load()
	r.eventually("all sockets closed", func() bool { return server.Sockets() == 0 })
	if len(server.rooms.players)+len(server.rooms.cities["rome"])+len(server.door.byAddress)+server.door.anonymous != 0 {
		t.Error("something is left of the sockets")
	}
}

func TestMisbehaviour(t *testing.T) {
	t.Parallel()
	r := newRig(t, nil)
	for _, connect := range []string{`40`, `40{}`, `40{"token":7}`, `40{"token":null}`, `40{"token":"\u0000"}`} {
		r.dial().say(connect).hear(`44{"data":{"code":"INVALID_TOKEN"},"message":"the token is not valid"}`)
	}
	r.dial().say(`40/admin,{"token":"1"}`).hear(`44/admin,{`)
	r.dial().say(`421["client:ping"]`).hear("1")
	for _, bad := range []string{`4`, `40{"token":"2"}`, `42{}`, `42["a"`, `451-["a"]`, `44{}`, "40/a\x1eb,", `429999999999999999["a"]`} {
		r.signIn("1").say(bad).hear("1")
	}
	// A client cannot speak for the server, and unknown events are no offence.
	r.signIn("1").say(`421["news","fake"]`).say(`42[7]`).say(`42["client:ping"]`).say(`422["client:ping",{}]`).hear(`432[`)
}

func TestConnectionLimits(t *testing.T) {
	t.Parallel()
	for name, tweak := range map[string]func(*limits){
		"sockets":     func(l *limits) { l.sockets = 3 },
		"anonymous":   func(l *limits) { l.anonymous = 2 },
		"per address": func(l *limits) { l.anonymousPerAddress = 2 },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, tweak)
			r.signIn("1")
			r.dial()
			last := r.dial()
			if _, err := r.tryDial(); err == nil || !strings.Contains(err.Error(), "503") {
				t.Fatalf("one too many: %v", err)
			}
			last.say("1")
			r.eventually("a free place", func() bool { return r.server.Load().Sockets() == 2 })
			r.signIn("2")
		})
	}
}

func TestANewSocketReplacesThePlayersOldest(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(l *limits) { l.perPlayer = 2 })
	first, second, third := r.signIn("1"), r.signIn("1"), r.signIn("1")
	r.news(1, "", 1)
	first.hear("41").hear("1")
	second.hear("42")
	third.hear("42")
}

func TestOnlyAnonymousSocketsTimeOut(t *testing.T) {
	t.Parallel()
	r := newRig(t, func(l *limits) { l.signInTimeout = 2 * time.Second })
	anna := r.signIn("1")
	r.dial().hear("1")
	anna.say(`421["client:ping"]`).hear("431")
}

func FuzzParsePacket(f *testing.F) {
	for _, seed := range []string{`0`, `0{"token":"a"}`, `0/admin,{}`, `1`, `212["client:ping",1]`, `31[]`, `51-["a"]`, `2/,[[]]`, `0/a`} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		p, err := parsePacket(text)
		if err != nil {
			return
		}
		_, _ = p.token(), p.eventName()
		again, err := parsePacket(p.encode()[1:])
		if err != nil || again.kind != p.kind || again.namespace != p.namespace || again.ackID != p.ackID || !bytes.Equal(again.data, p.data) {
			t.Fatalf("%q is %+v, and then %+v, %v", text, p, again, err)
		}
		if bytes.Contains(encodeRefusal(p.namespace, "", ""), []byte("\x1e")) {
			t.Fatalf("the refusal of %q is two packets", text)
		}
	})
}
