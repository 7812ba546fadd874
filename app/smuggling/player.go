package smuggling

import (
	"context"

	"github.com/baule-game/baule/ports"
)

// Player is a player as they see themselves.
type Player struct {
	// ID is the account's.
	ID    int64  `json:"id"`
	Name  string `json:"name"`
	Money int64  `json:"money"`
	Level int64  `json:"level"`
	// XP counts from 0 in each level, and the next level comes at XPToNextLevel.
	XP                int64   `json:"xp"`
	XPToNextLevel     int64   `json:"xpToNextLevel"`
	Reputation        int64   `json:"reputation"`
	CurrentCity       CityRef `json:"currentCity"`
	MaxActiveMissions int     `json:"maxActiveMissions"`
}

// CityRef names a city.
type CityRef struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Inventory is a player's cargo, in the order of the market.
type Inventory struct {
	Items       []Holding `json:"items"`
	TotalWeight int64     `json:"totalWeight"`
	Capacity    int64     `json:"capacity"`
}

// Holding is one line of an [Inventory].
type Holding struct {
	Lot
	// Weight is that of one unit.
	Weight int64 `json:"weight"`
}

// Journey is the answer of [Service.Travel].
type Journey struct {
	Cost   int64  `json:"cost"`
	Player Player `json:"player"`
}

// Player returns the caller's player.
func (s *Service) Player(ctx context.Context, caller Caller) (Player, error) {
	smuggler, err := s.smuggler(ctx, caller.UserID)
	if err != nil {
		return Player{}, err
	}
	return s.showPlayer(smuggler, caller.Language), nil
}

func (s *Service) showPlayer(smuggler *ports.Smuggler, language string) Player {
	p := &smuggler.Player
	city := s.rules.CityOf(p)
	return Player{
		ID: smuggler.UserID, Name: smuggler.Name, Money: p.Money, Level: p.Level, XP: p.XP,
		XPToNextLevel: s.rules.XPToLeave(p.Level), Reputation: p.Reputation,
		CurrentCity: CityRef{city.ID, city.Name.In(language)}, MaxActiveMissions: s.rules.Balance().Board.MaxActive,
	}
}

// Whereabouts says whose market news the user's sockets should hear.
func (s *Service) Whereabouts(ctx context.Context, userID int64) (ports.Whereabouts, error) {
	smuggler, err := s.smuggler(ctx, userID)
	if err != nil {
		return ports.Whereabouts{}, err
	}
	return s.whereabouts(smuggler), nil
}

func (s *Service) whereabouts(smuggler *ports.Smuggler) ports.Whereabouts {
	return ports.Whereabouts{PlayerID: smuggler.UserID, CityID: s.rules.CityOf(&smuggler.Player).ID, Version: smuggler.Version}
}

// Inventory returns the caller's cargo.
func (s *Service) Inventory(ctx context.Context, caller Caller) (Inventory, error) {
	smuggler, err := s.smuggler(ctx, caller.UserID)
	if err != nil {
		return Inventory{}, err
	}
	p := &smuggler.Player
	inventory := Inventory{Items: []Holding{}, TotalWeight: s.rules.Weight(p.Cargo), Capacity: s.rules.Capacity(p)}
	for _, item := range s.rules.Balance().Items {
		if quantity := p.Cargo[item.ID]; quantity > 0 {
			inventory.Items = append(inventory.Items, Holding{Lot{item.ID, item.Name.In(caller.Language), quantity}, item.Weight})
		}
	}
	return inventory, nil
}

// Travel takes the caller to a city, and answers a [Journey]. Here and in every
// other action, key is an idempotency key or empty.
func (s *Service) Travel(ctx context.Context, caller Caller, key, cityID string) (ports.Answer, error) {
	return s.act(ctx, caller.UserID, key, []any{"travel", cityID}, func(_ context.Context, a *action) (_ any, err error) {
		a.Entry, err = s.rules.Travel(&a.Player, cityID)
		return Journey{-a.Entry.Amount, s.showPlayer(a.after(), caller.Language)}, err
	})
}
