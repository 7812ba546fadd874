package smuggling

import (
	"context"
	"errors"
	"maps"
	"regexp"
	"slices"
	"time"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

// storable keeps from the store the text that cannot be an id of a mission or a run.
var storable = regexp.MustCompile(`^[0-9a-z]{1,64}$`)

// Mission is a mission on the terms that one player gets.
type Mission struct {
	ID            string  `json:"id"`
	CityID        string  `json:"cityId"`
	Type          string  `json:"type"`
	Title         string  `json:"title"`
	Risk          float64 `json:"risk"`
	SuccessChance float64 `json:"successChance"`
	MinLevel      int64   `json:"minLevel"`

	DurationSeconds  int64 `json:"durationSeconds"`
	RewardMoney      int64 `json:"rewardMoney"`
	RewardXP         int64 `json:"rewardXp"`
	RewardReputation int64 `json:"rewardReputation"`
	// Fine is what a failure costs a player who has that much.
	Fine          int64     `json:"fine"`
	RequiredItems []Lot     `json:"requiredItems"`
	Loot          []Lot     `json:"loot"`
	ExpiresAt     time.Time `json:"expiresAt"`

	// FailureReputation and AbandonReputation are how much reputation those ends take away.
	FailureReputation int64 `json:"failureReputation"`
	AbandonReputation int64 `json:"abandonReputation"`
}

// Lot is a quantity of one item.
type Lot struct {
	ItemID   string `json:"itemId"`
	Name     string `json:"name"`
	Quantity int64  `json:"quantity"`
}

// ActiveMission is a mission that a player has started. It never shows its luck.
type ActiveMission struct {
	ID          string    `json:"id"`
	Mission     Mission   `json:"mission"`
	StartedAt   time.Time `json:"startedAt"`
	CompletesAt time.Time `json:"completesAt"`
	Claimable   bool      `json:"claimable"`
}

// Result is what a claim gave or cost.
type Result struct {
	Success bool  `json:"success"`
	Money   int64 `json:"money"`
	XP      int64 `json:"xp"`
	// Reputation is negative after a failure.
	Reputation int64 `json:"reputation"`
	Loot       []Lot `json:"loot"`
	Fine       int64 `json:"fine"`
}

// Claim is the answer of [Service.Claim].
type Claim struct {
	Result
	Player Player `json:"player"`
}

// Abandonment is the answer of [Service.Abandon].
type Abandonment struct {
	Player Player `json:"player"`
}

// AvailableMissions lists the board of the caller's city, less what they have taken.
func (s *Service) AvailableMissions(ctx context.Context, caller Caller) ([]Mission, error) {
	smuggler, err := s.smuggler(ctx, caller.UserID)
	if err != nil {
		return nil, err
	}
	world, err := s.eventsOnly(ctx)
	if err != nil {
		return nil, err
	}
	if world.Missions, err = s.store.Missions(ctx, s.rules.CityOf(&smuggler.Player).ID); err != nil {
		return nil, err
	}
	offers := s.rules.Offers(&smuggler.Player, world, s.options.Clock.Now())
	return paging.Map(offers, func(offer smuggling.Offer) Mission { return s.showOffer(offer, caller.Language) }), nil
}

// ActiveMissions lists the caller's unsettled missions, oldest first.
func (s *Service) ActiveMissions(ctx context.Context, caller Caller) ([]ActiveMission, error) {
	smuggler, err := s.smuggler(ctx, caller.UserID)
	if err != nil {
		return nil, err
	}
	now := s.options.Clock.Now()
	return paging.Map(smuggler.Player.Runs, func(run smuggling.Run) ActiveMission { return s.showRun(run, now, caller.Language) }), nil
}

// StartMission takes a mission from the board, and answers an [ActiveMission].
func (s *Service) StartMission(ctx context.Context, caller Caller, key, missionID string) (ports.Answer, error) {
	return s.act(ctx, caller.UserID, key, []any{"start", missionID}, func(ctx context.Context, a *action) (any, error) {
		if !storable.MatchString(missionID) {
			return nil, smuggling.ErrMissionNotFound
		}
		mission, err := s.store.Mission(ctx, missionID)
		if err != nil {
			return nil, err
		}
		world, err := s.eventsOnly(ctx)
		if err != nil {
			return nil, err
		}
		world.Missions = []smuggling.Mission{mission}
		run, err := s.rules.StartMission(&a.Player, world, missionID, a.At, s.random)
		a.Started = &run
		return s.showRun(run, a.At, caller.Language), err
	})
}

// Claim settles an active mission whose time is up, and answers a [Claim].
func (s *Service) Claim(ctx context.Context, caller Caller, key, runID string) (ports.Answer, error) {
	return s.act(ctx, caller.UserID, key, []any{"claim", runID}, func(ctx context.Context, a *action) (any, error) {
		settled, err := s.rules.Claim(&a.Player, runID, a.At)
		if err != nil {
			return nil, s.explain(ctx, err, caller.UserID, runID)
		}
		a.Settled, a.Entry = &settled, settled.Entry
		return Claim{s.showResult(&settled, caller.Language), s.showPlayer(a.after(), caller.Language)}, nil
	})
}

// Abandon gives up an active mission, and answers an [Abandonment].
func (s *Service) Abandon(ctx context.Context, caller Caller, key, runID string) (ports.Answer, error) {
	return s.act(ctx, caller.UserID, key, []any{"abandon", runID}, func(ctx context.Context, a *action) (any, error) {
		settled, err := s.rules.Abandon(&a.Player, runID)
		if err != nil {
			return nil, s.explain(ctx, err, caller.UserID, runID)
		}
		a.Settled = &settled
		return Abandonment{s.showPlayer(a.after(), caller.Language)}, nil
	})
}

// explain tells a run that the player has settled from one that was never
// theirs. The rules cannot, since they see only active runs.
func (s *Service) explain(ctx context.Context, refusal error, userID int64, runID string) error {
	if !errors.Is(refusal, smuggling.ErrMissionNotFound) {
		return refusal
	}
	owner, err := s.runOwner(ctx, runID)
	if err != nil {
		return err
	}
	if owner == userID {
		return smuggling.ErrAlreadySettled
	}
	return refusal
}

func (s *Service) runOwner(ctx context.Context, runID string) (int64, error) {
	if !storable.MatchString(runID) {
		return 0, nil
	}
	return s.store.RunOwner(ctx, runID)
}

func (s *Service) showOffer(offer smuggling.Offer, language string) Mission {
	m := offer.Mission
	penalties := s.rules.Balance().Penalties
	return Mission{
		ID: m.ID, CityID: m.CityID, Type: m.Type, Title: m.Title.In(language), Risk: m.Risk,
		SuccessChance: tidy(offer.Chance), MinLevel: m.MinLevel, DurationSeconds: m.DurationSeconds,
		RewardMoney: m.RewardMoney, RewardXP: m.RewardXP, RewardReputation: m.RewardReputation, Fine: offer.Fine,
		RequiredItems: s.showGoods(m.Requires, language), Loot: s.showGoods(m.Loot, language), ExpiresAt: m.ExpiresAt,
		FailureReputation: penalties.FailureReputation, AbandonReputation: penalties.AbandonReputation,
	}
}

func (s *Service) showRun(run smuggling.Run, now time.Time, language string) ActiveMission {
	return ActiveMission{run.ID, s.showOffer(run.Offer, language), run.StartedAt, run.CompletesAt, run.Claimable(now)}
}

func (s *Service) showResult(settled *smuggling.Settlement, language string) Result {
	return Result{
		Success: settled.Outcome == smuggling.Succeeded, Money: max(settled.Entry.Amount, 0), Fine: max(-settled.Entry.Amount, 0),
		XP: settled.XP, Reputation: settled.Reputation, Loot: s.showGoods(settled.Loot, language),
	}
}

// showGoods calls an item that has left the balance by its id.
func (s *Service) showGoods(goods smuggling.Goods, language string) []Lot {
	return paging.Map(slices.Sorted(maps.Keys(goods)), func(id string) Lot {
		lot := Lot{id, id, goods[id]}
		if item, err := s.rules.Item(id); err == nil {
			lot.Name = item.Name.In(language)
		}
		return lot
	})
}
