package smuggling

import (
	"math/rand/v2"
	"slices"
	"time"
)

// maxStacked keeps the product of any number of events finite.
const maxStacked = maxFactor * maxFactor

// Event changes prices and police pressure until EndsAt. It is a full copy of
// its recipe, so a new balance leaves it as it was announced.
type Event struct {
	ID          string `json:"id"`
	RecipeID    string `json:"recipe_id"`
	Name        Text   `json:"name"`
	Description Text   `json:"description"`
	// CityID is empty for a global event.
	CityID   string    `json:"city_id"`
	Effects  Effects   `json:"effects"`
	StartsAt time.Time `json:"starts_at"`
	EndsAt   time.Time `json:"ends_at"`
}

// FeltIn reports whether the event acts on the city at that time.
func (e *Event) FeltIn(cityID string, now time.Time) bool {
	return (e.CityID == "" || e.CityID == cityID) && now.Before(e.EndsAt)
}

// CurrentEvents are those that act on any city.
func (r *Rules) CurrentEvents(w *World, now time.Time) []Event {
	current, _ := split(w.Events, func(e *Event) bool {
		return now.Before(e.EndsAt) && (e.CityID == "" || r.cities[e.CityID] != nil)
	})
	return current
}

// PolicePressure is the city's own, times that of the events felt there.
func (w *World) PolicePressure(city City, now time.Time) float64 {
	pressure := city.PolicePressure
	for i := range w.Events {
		if e := &w.Events[i]; e.FeltIn(city.ID, now) {
			pressure *= e.Effects.Police
		}
	}
	return min(pressure, maxStacked)
}

func (w *World) eventModifier(at Stall, now time.Time) float64 {
	modifier := 1.0
	for i := range w.Events {
		if e := &w.Events[i]; e.FeltIn(at.CityID, now) {
			modifier *= e.Effects.AllPrices
			if factor, ok := e.Effects.Prices[at.ItemID]; ok {
				modifier *= factor
			}
		}
	}
	return min(modifier, maxStacked)
}

// RollEvent starts an event of the scope, with the schedule's chance. An event
// never starts where it is already running.
func (r *Rules) RollEvent(w *World, scope Scope, now time.Time, random *rand.Rand) (Event, bool) {
	chance := r.balance.Schedule.LocalEventChance
	if scope == Global {
		chance = r.balance.Schedule.GlobalEventChance
	}
	if random.Float64() >= chance {
		return Event{}, false
	}
	for _, i := range random.Perm(len(r.balance.Events)) {
		recipe := &r.balance.Events[i]
		if recipe.Scope != scope {
			continue
		}
		if places := r.freePlaces(w, recipe, now); len(places) > 0 {
			event := Event{
				ID: newID(random), RecipeID: recipe.ID, Name: recipe.Name, Description: recipe.Description,
				CityID: places[random.IntN(len(places))], Effects: recipe.Effects,
				StartsAt: now, EndsAt: now.Add(seconds(recipe.DurationSeconds)),
			}
			w.Events = append(slices.Clip(w.Events), event)
			return event, true
		}
	}
	return Event{}, false
}

// freePlaces lists the values of [Event.CityID] that the recipe can start with.
func (r *Rules) freePlaces(w *World, recipe *EventRecipe, now time.Time) []string {
	var places []string
	if recipe.Scope == Global {
		places = []string{""}
	}
	for _, city := range r.balance.Cities {
		if recipe.Scope == Local && allows(recipe.Cities, city.ID) {
			places = append(places, city.ID)
		}
	}
	return slices.DeleteFunc(places, func(place string) bool {
		return slices.ContainsFunc(w.Events, func(e Event) bool { return e.RecipeID == recipe.ID && e.FeltIn(place, now) })
	})
}
