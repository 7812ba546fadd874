package smugglers

// Result is what became of the bots. Its JSON form is the command's output.
type Result struct {
	Options
	// StartingMoney is the balance's, also when the bots start broke.
	StartingMoney int64         `json:"starting_money"`
	Styles        []StyleResult `json:"styles"`
	Prices        []PriceRange  `json:"prices_by_day"`
	Goods         []Good        `json:"goods"`
	Checks        []Check       `json:"checks"`

	source string
	// lastDay follows the most traded good where it is most bought and most sold.
	lastDay struct {
		good         Good
		bought, sold []float64
	}
}

// StyleResult describes the bots of one style.
type StyleResult struct {
	Style Style `json:"style"`
	// ByMinute covers the first minutes of play, and ByDay the end of each day.
	// Both start at 0, before the first action.
	ByMinute []Standing `json:"by_minute"`
	ByDay    []Standing `json:"by_day"`
	// AheadAtTenMinutes is the share of bots who by then have more than at the start.
	AheadAtTenMinutes float64 `json:"ahead_at_ten_minutes"`
	// LongestPoorMinutes is the longest that any bot played while too poor to trade.
	LongestPoorMinutes float64 `json:"longest_poor_minutes"`
	// The rest are means for one bot. Market is net of all goods bought, those
	// for missions too, and MissionMoney is net of fines.
	Actions      float64 `json:"actions"`
	Missions     float64 `json:"missions"`
	Failures     float64 `json:"failures"`
	Market       float64 `json:"market"`
	MissionMoney float64 `json:"mission_money"`
	Fares        float64 `json:"fares"`
}

// Standing has the medians of a style at one time, and the spread of its wealth.
type Standing struct {
	Wealth     float64 `json:"wealth"`
	Poorest    float64 `json:"poorest"`
	Richest    float64 `json:"richest"`
	Level      float64 `json:"level"`
	Reputation float64 `json:"reputation"`
}

// PriceRange covers every market over one day, as shares of the usual price.
type PriceRange struct {
	Day  int     `json:"day"`
	Low  float64 `json:"low"`
	Mean float64 `json:"mean"`
	High float64 `json:"high"`
}

// Good is the trade in one item over the whole run.
type Good struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	// Bought and Sold count units. Those for missions are bought, and loot is sold.
	Bought     int64  `json:"bought"`
	Sold       int64  `json:"sold"`
	MostBought string `json:"most_bought_in"`
	MostSold   string `json:"most_sold_in"`
	// Low and High are the extremes of its price, as shares of the usual one.
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// Check is one aim of a good balance.
type Check struct {
	Aim    string `json:"aim"`
	Passed bool   `json:"passed"`
	Detail string `json:"detail"`
}
