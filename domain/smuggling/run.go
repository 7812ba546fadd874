package smuggling

import (
	"maps"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/baule-game/baule/domain/fault"
)

// takenGrace keeps a mission in [Player.Taken] past its expiry, for the sake of
// an instance whose clock is behind.
const takenGrace = 5 * time.Minute

// Refusals of missions.
var (
	ErrMissionNotFound = fault.New(fault.NotFound, "MISSION_NOT_FOUND", "there is no such mission")
	ErrMissionExpired  = fault.New(fault.Conflict, "MISSION_EXPIRED", "the mission has left the board")
	ErrWrongCity       = fault.New(fault.Conflict, "WRONG_CITY", "the mission belongs to another city")
	ErrAlreadyTaken    = fault.New(fault.Conflict, "MISSION_ALREADY_TAKEN", "the player has already taken this mission")
	ErrLevelTooLow     = fault.New(fault.Conflict, "LEVEL_TOO_LOW", "the mission needs a higher level")
	ErrTooManyMissions = fault.New(fault.Conflict, "TOO_MANY_MISSIONS", "the player has too many active missions")
	ErrNotFinished     = fault.New(fault.Conflict, "MISSION_NOT_FINISHED", "the mission's time is not up yet")
	ErrAlreadySettled  = fault.New(fault.Conflict, "MISSION_ALREADY_SETTLED", "the mission has been claimed or abandoned")
)

// Offer is a mission on the terms that one player gets at one time.
type Offer struct {
	Mission Mission
	Chance  float64
	// Fine is what a failure costs a player who has that much.
	Fine int64
}

// Run is a mission that a player has started, on the terms shown then.
type Run struct {
	ID string
	Offer
	StartedAt, CompletesAt time.Time
	// Succeeds is the luck drawn at the start. It is secret until the claim.
	Succeeds bool
}

// Claimable reports whether the run's time is up.
func (run *Run) Claimable(now time.Time) bool { return !now.Before(run.CompletesAt) }

// Outcome is how a run ended.
type Outcome string

// The outcomes.
const (
	Succeeded Outcome = "SUCCEEDED"
	Failed    Outcome = "FAILED"
	Abandoned Outcome = "ABANDONED"
)

// Settlement is what the end of a run did to the player.
type Settlement struct {
	Run     Run
	Outcome Outcome
	// Entry is the reward or the fine.
	Entry Entry
	XP    int64
	// Reputation is negative for a loss.
	Reputation int64
	Loot       Goods
}

// Offers lists the board of the player's city, less what they have taken.
func (r *Rules) Offers(p *Player, w *World, now time.Time) []Offer {
	city := r.CityOf(p)
	police := w.PolicePressure(city, now)
	var offers []Offer
	for i := range w.Missions {
		if m := &w.Missions[i]; m.CityID == city.ID && r.onBoard(m, now) && !p.took(m.ID) {
			offers = append(offers, r.offer(p, m, police))
		}
	}
	return offers
}

func (p *Player) took(missionID string) bool {
	_, took := p.Taken[missionID]
	return took
}

func (r *Rules) offer(p *Player, m *Mission, police float64) Offer {
	s := r.balance.Success
	chance := s.Base - s.PerRisk*m.Risk + s.PerLevel*float64(p.Level) +
		s.PerReputation*float64(p.Reputation) - s.PerPolice*(police-1)
	return Offer{
		Mission: *m, Chance: clamp(chance, s.Min, s.Max),
		Fine: round(min(r.balance.Penalties.FineRate*float64(m.RewardMoney)*police, MaxMoney)),
	}
}

// StartMission takes the required goods and draws the luck. The run's id comes
// from the same source, which in a server must be unpredictable.
func (r *Rules) StartMission(p *Player, w *World, missionID string, now time.Time, random *rand.Rand) (Run, error) {
	i := slices.IndexFunc(w.Missions, func(m Mission) bool { return m.ID == missionID })
	if i < 0 {
		return Run{}, ErrMissionNotFound
	}
	m := &w.Missions[i]
	if err := r.mayStart(p, m, now); err != nil {
		return Run{}, err
	}
	run := Run{
		ID: newID(random), Offer: r.offer(p, m, w.PolicePressure(r.CityOf(p), now)),
		StartedAt: now, CompletesAt: now.Add(seconds(m.DurationSeconds)),
	}
	run.Succeeds = random.Float64() < run.Chance
	for id, quantity := range m.Requires {
		p.load(id, -quantity)
	}
	if p.Taken == nil {
		p.Taken = map[string]time.Time{}
	}
	maps.DeleteFunc(p.Taken, func(_ string, expiry time.Time) bool { return now.Sub(expiry) > takenGrace })
	p.Taken[m.ID] = m.ExpiresAt
	p.Runs = append(p.Runs, run)
	return run, nil
}

func (r *Rules) mayStart(p *Player, m *Mission, now time.Time) error {
	switch {
	case !r.onBoard(m, now):
		return ErrMissionExpired
	case p.took(m.ID):
		return ErrAlreadyTaken
	case m.CityID != r.CityOf(p).ID:
		return ErrWrongCity
	case p.Level < m.MinLevel:
		return ErrLevelTooLow.Saying("the mission needs level %d, and the player has level %d", m.MinLevel, p.Level)
	case len(p.Runs) >= r.balance.Board.MaxActive:
		return ErrTooManyMissions.Saying("a player can have at most %d active missions", r.balance.Board.MaxActive)
	}
	for _, id := range slices.Sorted(maps.Keys(m.Requires)) {
		if err := p.holds(id, m.Requires[id]); err != nil {
			return err
		}
	}
	return nil
}

// Claim settles a run whose time is up, wherever the player is.
func (r *Rules) Claim(p *Player, runID string, now time.Time) (Settlement, error) {
	run, found := p.run(runID)
	if !found {
		return Settlement{}, ErrMissionNotFound
	}
	if !run.Claimable(now) {
		return Settlement{}, ErrNotFinished
	}
	if m := run.Mission; run.Succeeds {
		return r.settle(p, Settlement{
			Run: run, Outcome: Succeeded, Entry: Entry{Amount: m.RewardMoney, Reason: MissionReward, Reference: run.ID},
			XP: m.RewardXP, Reputation: m.RewardReputation, Loot: m.Loot,
		})
	}
	return r.settle(p, Settlement{
		Run: run, Outcome: Failed, Entry: Entry{Amount: -min(run.Fine, p.Money), Reason: MissionFine, Reference: run.ID},
		Reputation: -r.balance.Penalties.FailureReputation,
	})
}

// Abandon gives up a run. Its goods are not returned.
func (r *Rules) Abandon(p *Player, runID string) (Settlement, error) {
	run, found := p.run(runID)
	if !found {
		return Settlement{}, ErrMissionNotFound
	}
	return r.settle(p, Settlement{Run: run, Outcome: Abandoned, Reputation: -r.balance.Penalties.AbandonReputation})
}

func (p *Player) run(id string) (Run, bool) {
	if i := slices.IndexFunc(p.Runs, func(run Run) bool { return run.ID == id }); i >= 0 {
		return p.Runs[i], true
	}
	return Run{}, false
}

func (r *Rules) settle(p *Player, s Settlement) (Settlement, error) {
	if err := p.post(s.Entry); err != nil {
		return Settlement{}, err
	}
	p.Runs = slices.DeleteFunc(p.Runs, func(run Run) bool { return run.ID == s.Run.ID })
	p.Reputation += s.Reputation
	for id, quantity := range s.Loot {
		p.load(id, quantity)
	}
	r.gainXP(p, s.XP)
	return s, nil
}
