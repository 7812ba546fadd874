package smuggling

import (
	"math/rand/v2"
	"slices"
	"time"
)

// Mission is an offer on a city's board. It is a full copy of its recipe, so a
// new balance leaves it as it was posted.
type Mission struct {
	ID               string    `json:"id"`
	RecipeID         string    `json:"recipe_id"`
	CityID           string    `json:"city_id"`
	Type             string    `json:"type"`
	Title            Text      `json:"title"`
	Risk             float64   `json:"risk"`
	MinLevel         int64     `json:"min_level"`
	DurationSeconds  int64     `json:"duration_seconds"`
	RewardMoney      int64     `json:"reward_money"`
	RewardXP         int64     `json:"reward_xp"`
	RewardReputation int64     `json:"reward_reputation"`
	Requires         Goods     `json:"requires,omitempty"`
	Loot             Goods     `json:"loot,omitempty"`
	ExpiresAt        time.Time `json:"expires_at"`
}

// lifeline reports whether a player with nothing can earn from the mission.
// Every board keeps one, so that nobody is stuck for good.
func (m *Mission) lifeline() bool {
	return m.MinLevel <= 1 && len(m.Requires) == 0 && m.RewardMoney > 0
}

// onBoard reports whether the mission has neither expired nor lost its city or
// one of its items to a new balance.
func (r *Rules) onBoard(m *Mission, now time.Time) bool {
	return now.Before(m.ExpiresAt) && r.cities[m.CityID] != nil && r.known(m.Requires) && r.known(m.Loot)
}

func (r *Rules) known(goods Goods) bool {
	for id := range goods {
		if r.items[id] == nil {
			return false
		}
	}
	return true
}

// posting is a recipe worked out for one city, short of what chance decides.
type posting struct {
	// mission has the least money that it can be posted with.
	mission      Mission
	fee, payback float64
	weight       float64
}

func postingsOf(b *Balance, cityID string) []posting {
	var postings []posting
	for _, recipe := range b.Missions {
		if !allows(recipe.Cities, cityID) {
			continue
		}
		kind := b.MissionTypes[slices.IndexFunc(b.MissionTypes, func(t MissionType) bool { return t.ID == recipe.Type })]
		tier := b.Difficulties[slices.IndexFunc(b.Difficulties, func(d Difficulty) bool { return d.ID == recipe.Difficulty })]
		p := posting{weight: tier.Weight, fee: float64(tier.Money) * kind.MoneyFactor, mission: Mission{
			RecipeID: recipe.ID, CityID: cityID, Type: kind.ID, Title: recipe.Title,
			Risk:     float64(round(min(1, tier.Risk+kind.ExtraRisk)*1e6)) / 1e6,
			MinLevel: tier.MinLevel, DurationSeconds: tier.DurationSeconds,
			RewardXP:         round(float64(tier.XP) * kind.XPFactor),
			RewardReputation: round(float64(tier.Reputation) * kind.ReputationFactor),
			Requires:         recipe.Requires, Loot: recipe.Loot,
		}}
		for _, item := range b.Items {
			p.payback += float64(recipe.Requires[item.ID]*item.BasePrice) * b.Board.GoodsPayback
		}
		p.mission.RewardMoney = p.money(-b.Board.RewardSpread)
		postings = append(postings, p)
	}
	return postings
}

func (p *posting) money(stray float64) int64 { return round(p.fee*(1+stray) + p.payback) }

// topUp returns the missions that the city's board lacks.
func (r *Rules) topUp(w *World, cityID string, now time.Time, random *rand.Rand) []Mission {
	var recipes []string
	hasLifeline := false
	for i := range w.Missions {
		if m := &w.Missions[i]; m.CityID == cityID {
			recipes = append(recipes, m.RecipeID)
			hasLifeline = hasLifeline || m.lifeline()
		}
	}
	var posted []Mission
	for board := r.balance.Board; len(recipes) < board.Size; hasLifeline = true {
		suits := func(m *Mission) bool { return hasLifeline || m.lifeline() }
		p := pick(r.postings[cityID], random, func(m *Mission) bool { return suits(m) && !slices.Contains(recipes, m.RecipeID) })
		if p == nil { // fewer recipes than places on the board
			p = pick(r.postings[cityID], random, suits)
		}
		m := p.mission
		m.ID = newID(random)
		m.RewardMoney = p.money(board.RewardSpread * (2*random.Float64() - 1))
		m.ExpiresAt = now.Add(seconds(board.MinLifetimeSeconds + random.Int64N(board.MaxLifetimeSeconds-board.MinLifetimeSeconds+1)))
		posted, recipes = append(posted, m), append(recipes, m.RecipeID)
	}
	return posted
}

// pick draws by weight among the postings that suit, and is nil if none does.
func pick(postings []posting, random *rand.Rand, suits func(*Mission) bool) (picked *posting) {
	total := 0.0
	for i := range postings {
		if p := &postings[i]; suits(&p.mission) {
			if total += p.weight; random.Float64()*total < p.weight {
				picked = p
			}
		}
	}
	return picked
}
