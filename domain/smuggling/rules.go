package smuggling

import (
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/baule-game/baule/domain/fault"
)

// Refusals of ids that the balance does not have.
var (
	ErrCityNotFound = fault.New(fault.NotFound, "CITY_NOT_FOUND", "there is no such city")
	ErrItemNotFound = fault.New(fault.NotFound, "ITEM_NOT_FOUND", "there is no such item")
)

// Rules is a checked [Balance]. It never changes, and is safe for concurrent
// use. The maps and slices that its methods return are for reading only.
type Rules struct {
	balance Balance
	cities  map[string]*City
	items   map[string]*Item
	// postings holds, by city id, what the city's board can offer.
	postings map[string][]posting
}

// NewRules checks a balance. Its error is a [*BalanceError].
func NewRules(balance Balance) (*Rules, error) {
	if err := check(balance); err != nil {
		return nil, err
	}
	r := &Rules{cities: map[string]*City{}, items: map[string]*Item{}, postings: map[string][]posting{}}
	// A round trip through JSON is a deep copy that no new field can escape.
	encoded, err := json.Marshal(balance)
	if err == nil {
		err = json.Unmarshal(encoded, &r.balance)
	}
	if err != nil {
		return nil, fmt.Errorf("copy the balance: %w", err)
	}
	for i, item := range r.balance.Items {
		r.items[item.ID] = &r.balance.Items[i]
	}
	for i, city := range r.balance.Cities {
		r.cities[city.ID] = &r.balance.Cities[i]
		r.postings[city.ID] = postingsOf(&r.balance, city.ID)
	}
	return r, nil
}

// Balance returns what the rules were made from.
func (r *Rules) Balance() Balance { return r.balance }

// City finds a city by id.
func (r *Rules) City(id string) (City, error) {
	if city := r.cities[id]; city != nil {
		return *city, nil
	}
	return City{}, ErrCityNotFound
}

// Item finds an item by id.
func (r *Rules) Item(id string) (Item, error) {
	if item := r.items[id]; item != nil {
		return *item, nil
	}
	return Item{}, ErrItemNotFound
}

// snap removes the error of binary fractions from a result that is whole on
// paper: 100 × 1.12 must round up to 112, not to 113.
func snap(x float64) float64 {
	if whole := math.Round(x); math.Abs(x-whole) <= 1e-13*math.Abs(x) {
		return whole
	}
	return x
}

func roundUp(x float64) int64   { return int64(math.Ceil(snap(x))) }
func roundDown(x float64) int64 { return int64(math.Floor(snap(x))) }
func round(x float64) int64     { return roundDown(x + 0.5) }

func clamp(x, least, most float64) float64 { return min(max(x, least), most) }

func newID(random *rand.Rand) string { return fmt.Sprintf("%016x", random.Uint64()) }

// allows reports whether a recipe's list of cities, where none means all, has
// the city.
func allows(cities []string, cityID string) bool {
	return len(cities) == 0 || slices.Contains(cities, cityID)
}
