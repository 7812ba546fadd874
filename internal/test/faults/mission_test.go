//go:build unix

package faults

import (
	"crypto/rand"
	"fmt"
	"maps"
	"net/http"
	"time"

	"github.com/baule-game/baule/app/smuggling"
)

// runMissions abandons one mission of Contrabbandieri, and sees another through.
func (p *player) runMissions() {
	run, started := p.startMission()
	if started {
		p.must("POST /api/v1/missions/"+run.ID+"/abandon", rand.Text(), nil)
		p.book("abandoned mission", func() { p.missions[run.ID] = "ABANDONED" })
	}
	run, started = p.startMission()
	if started {
		time.Sleep(time.Until(run.CompletesAt))
		p.claimMission(run.ID)
	}
}

func (p *player) startMission() (run smuggling.ActiveMission, started bool) {
	for _, mission := range decode[[]smuggling.Mission](p.must("GET /api/v1/missions/available", "", nil)) {
		r := p.call("POST /api/v1/missions/"+mission.ID+"/start", rand.Text(), nil)
		if r.status == http.StatusCreated {
			p.note("mission")
			return decode[smuggling.ActiveMission](r), true
		}
		if time.Now().Before(mission.ExpiresAt) {
			p.found("a mission that is on the board got %d %s", r.status, r.body)
		}
	}
	return run, false
}

func (p *player) claimMission(runID string) {
	result := decode[smuggling.Result](p.must("POST /api/v1/missions/"+runID+"/claim", rand.Text(), nil))
	p.book("mission claim", func() {
		p.missions[runID] = "FAILED"
		if result.Success {
			p.missions[runID] = "SUCCEEDED"
		}
		p.money += result.Money - result.Fine
		// The books count all cargo as salt.
		for _, lot := range result.Loot {
			p.salt += lot.Quantity
		}
	})
}

func (p *player) checkMissions() {
	stored := map[string]string{}
	for _, run := range readAll[smuggling.MissionRecord](p.admin(), fmt.Sprintf("/admin/players/%d/smuggling/missions?", p.id)) {
		stored[run.ID] = run.Status
	}
	if !maps.Equal(stored, p.missions) {
		p.found("smuggler %d has the missions %v stored, and %v answered", p.id, stored, p.missions)
	}
}
