package smuggling

import (
	"context"
	"maps"
	"math"
	"time"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain/smuggling"
)

// City is a place on the map.
type City struct {
	CityRef
	Description string `json:"description"`
	RiskLevel   int64  `json:"riskLevel"`
	// PolicePressure includes the current events.
	PolicePressure  float64 `json:"policePressure"`
	EconomyModifier float64 `json:"economyModifier"`
	TravelCost      int64   `json:"travelCost"`
	X               float64 `json:"x"`
	Y               float64 `json:"y"`
	// ItemModifiers tells, by item id, what is cheap or dear here. The market's
	// base prices already include it.
	ItemModifiers map[string]float64 `json:"itemModifiers"`
}

// Event is a world event. Its modifiers multiply, and 1 changes nothing.
type Event struct {
	ID string `json:"id"`
	// Kind is the event's id in the balance.
	Kind        string `json:"kind"`
	Name        string `json:"name"`
	Description string `json:"description"`
	// CityID is nil for a global event.
	CityID   *string   `json:"cityId"`
	StartsAt time.Time `json:"startsAt"`
	EndsAt   time.Time `json:"endsAt"`
	// PriceModifier acts on every item, and ItemModifiers on some, by id, on top.
	PriceModifier  float64            `json:"priceModifier"`
	ItemModifiers  map[string]float64 `json:"itemModifiers"`
	PoliceModifier float64            `json:"policeModifier"`
}

// Cities lists the map, in the balance's order.
func (s *Service) Cities(ctx context.Context, caller Caller) ([]City, error) {
	world, err := s.eventsOnly(ctx)
	if err != nil {
		return nil, err
	}
	now := s.options.Clock.Now()
	return paging.Map(s.rules.Balance().Cities, func(city smuggling.City) City { return s.showCity(world, city, now, caller.Language) }), nil
}

// City returns one city.
func (s *Service) City(ctx context.Context, caller Caller, cityID string) (City, error) {
	city, err := s.rules.City(cityID)
	if err != nil {
		return City{}, err
	}
	world, err := s.eventsOnly(ctx)
	if err != nil {
		return City{}, err
	}
	return s.showCity(world, city, s.options.Clock.Now(), caller.Language), nil
}

// Events lists the current events, oldest first.
func (s *Service) Events(ctx context.Context, caller Caller) ([]Event, error) {
	world, err := s.eventsOnly(ctx)
	if err != nil {
		return nil, err
	}
	current := s.rules.CurrentEvents(world, s.options.Clock.Now())
	return paging.Map(current, func(event smuggling.Event) Event { return showEvent(event, caller.Language) }), nil
}

// eventsOnly loads the part of the world that every rule reads.
func (s *Service) eventsOnly(ctx context.Context) (*smuggling.World, error) {
	events, err := s.store.Events(ctx)
	return &smuggling.World{Events: events}, err
}

func (s *Service) showCity(world *smuggling.World, city smuggling.City, now time.Time, language string) City {
	return City{
		CityRef: CityRef{city.ID, city.Name.In(language)}, Description: city.Description.In(language),
		RiskLevel: city.RiskLevel, PolicePressure: tidy(world.PolicePressure(city, now)),
		EconomyModifier: city.EconomyModifier, TravelCost: s.rules.TravelCost(city), X: city.X, Y: city.Y,
		ItemModifiers: showFactors(city.Prices),
	}
}

func showEvent(e smuggling.Event, language string) Event {
	shown := Event{
		ID: e.ID, Kind: e.RecipeID, Name: e.Name.In(language), Description: e.Description.In(language),
		StartsAt: e.StartsAt, EndsAt: e.EndsAt,
		PriceModifier: e.Effects.AllPrices, ItemModifiers: showFactors(e.Effects.Prices), PoliceModifier: e.Effects.Police,
	}
	if e.CityID != "" {
		shown.CityID = &e.CityID
	}
	return shown
}

// showFactors returns a copy that is never nil.
func showFactors(factors map[string]float64) map[string]float64 {
	shown := make(map[string]float64, len(factors))
	maps.Copy(shown, factors)
	return shown
}

// tidy shows 0.9 as 0.9, and not as 0.8999999999999999.
func tidy(x float64) float64 { return math.Round(x*1e9) / 1e9 }
