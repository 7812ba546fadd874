package chests

import "encoding/json"

// Cost is what some [Opens] cost, before refunds.
type Cost struct {
	Currency string  `json:"currency"`
	Mean     float64 `json:"mean"`
	P50      float64 `json:"p50"`
	P90      float64 `json:"p90"`
	P99      float64 `json:"p99"`
}

// MarshalJSON names the figures of a want apart from those of completion, and leaves out what was not found.
func (f *Figures) MarshalJSON() ([]byte, error) {
	type common Figures
	all := struct {
		*common
		OpensToComplete *Opens   `json:"opens_to_complete,omitempty"`
		NetGold         *NetGold `json:"net_gold_to_complete,omitempty"`
		FinishWithin    []Budget `json:"finish_within,omitempty"`
		OpensToGet      *Opens   `json:"opens_to_get,omitempty"`
		CostToGet       *Cost    `json:"cost_to_get,omitempty"`
		GetWithin       []Budget `json:"get_within,omitempty"`
		// Sampled names the fields of mixed figures that are not exact.
		Sampled []string `json:"sampled,omitempty"`
	}{common: (*common)(f)}
	switch {
	case f.distribution == nil:
	case f.Want == nil:
		all.OpensToComplete = &f.Opens
		all.NetGold = &f.NetGold
		all.FinishWithin = f.Curve
		all.Sampled = []string{"opens_to_complete", "net_gold_to_complete", "finish_within", "budgets"}
	default:
		all.OpensToGet = &f.Opens
		all.CostToGet = new(f.subject.costOf(f.Opens))
		all.GetWithin = f.Curve
		all.Sampled = []string{"opens_to_get", "cost_to_get", "get_within", "budgets"}
	}
	if f.Method != "mixed" {
		all.Sampled = nil
	}
	return json.Marshal(all)
}

func (s Subject) costOf(opens Opens) Cost {
	currency, amount := s.price()
	price := float64(amount)
	return Cost{currency, opens.Mean * price, float64(opens.P50) * price, float64(opens.P90) * price, float64(opens.P99) * price}
}
