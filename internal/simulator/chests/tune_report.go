package chests

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"sort"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/simulator/report"
)

// Report lays the search out for people.
func (t *Tuning) Report() *report.Report {
	method := "Each value is solved exactly."
	if t.sampled {
		method = fmt.Sprintf("Each value is sampled on the same %s, with seed %d.", report.Count(t.options.Players, "player"), t.options.Seed)
	}
	found := "Found"
	if !t.Met {
		found = "Nearest"
	}
	r := &report.Report{
		Title:  fmt.Sprintf("%s: the %s at which %s", t.subject.Chest.Spec().Name, t.knob(), t.Target),
		Method: fmt.Sprintf("Chest %q of %s (version %s). %s", t.Chest, t.subject.Source, t.subject.Catalog.Version(), method),
		Headlines: []report.Headline{
			{Label: "Now", Value: t.text(t.Current), Remark: report.Percent(t.Current.Finished) + " finish"},
			{Label: found, Value: t.text(t.Found), Remark: report.Percent(t.Found.Finished) + " finish"},
		},
		Findings: t.findings(),
		Charts:   t.charts(),
		Columns:  []string{t.Vary, "finished", "prints_money"},
	}
	table := report.Table{Title: "Values tried", Header: []string{"Value", "Finish within " + t.Target.span(), "Target"}, Long: len(t.Trials) > 25}
	for _, trial := range t.Trials {
		r.Rows = append(r.Rows, []any{trial.Value, trial.Finished, trial.PrintsMoney})
		switch {
		case trial.PrintsMoney:
			table.Add(t.text(trial), "-", "prints money")
		case t.meets(trial):
			table.Add(t.text(trial), report.Percent(trial.Finished), "met")
		default:
			table.Add(t.text(trial), report.Percent(trial.Finished), "missed")
		}
	}
	r.Tables = []report.Table{table}
	return r
}

func (t *Tuning) knob() string {
	if t.Rarity == "" {
		return "cost"
	}
	return t.Rarity + " weight"
}

func (t *Tuning) text(trial Trial) string {
	if t.Rarity == "" {
		return report.Whole(trial.raw) + " " + cmp.Or(t.Currency, domain.Gold)
	}
	return domain.Weight(trial.raw).String()
}

func (t *Tuning) findings() []string {
	switch {
	case !t.Met && slices.ContainsFunc(t.Trials, func(trial Trial) bool { return trial.PrintsMoney }):
		return []string{fmt.Sprintf("No %s meets the target before the chest starts to print money. Lower the refunds, or change something else.", t.knob())}
	case !t.Met:
		return []string{fmt.Sprintf("No %s that was tried meets the target. Change something else: the cards, the guarantees or the gold.", t.knob())}
	case t.Unbounded:
		return []string{fmt.Sprintf("The target is met all the way to %s, so the %s does not decide it.", t.text(t.Found), t.knob())}
	}
	s, _ := t.with(t.Found.raw)
	findings := []string{fmt.Sprintf("Write cost_gold: %d%s. It is the highest cost that meets the target.", t.Found.raw, s.inWholeGroup())}
	switch {
	case t.Currency != "":
		findings[0] = fmt.Sprintf("Write cost: {%s: %d}%s. It is the highest cost that meets the target.", t.Currency, t.Found.raw, s.inWholeGroup())
	case t.Rarity != "" && (s.hasRamp() || len(s.Chest.Spec().Slots) > 0):
		findings[0] = s.weightsAdvice()
	case t.Rarity != "":
		drops := s.Chest.Drops()
		drop := drops[slices.IndexFunc(drops, func(d domain.Drop) bool { return d.Rarity.ID == t.Rarity })]
		findings[0] = fmt.Sprintf("Write %s: %s%s, and keep the other weights, without %% signs. A slot is then %s in %s of the rolls.",
			t.Rarity, t.text(t.Found), s.inWholeGroup(), t.Rarity, report.Percent(drop.Base))
	}
	if t.Found.CI95 != nil {
		findings = append(findings, "With 95% confidence, "+t.Found.CI95.text(report.Percent)+" of the players then finish in time.")
	}
	return findings
}

// charts joins the trials near the answer with straight lines.
func (t *Tuning) charts() []report.Chart {
	near := slices.DeleteFunc(slices.Clone(t.Trials), func(trial Trial) bool {
		return trial.PrintsMoney || trial.Value > 3*max(t.Found.Value, t.Current.Value)
	})
	if len(near) < 2 || t.Unbounded {
		return nil
	}
	low, high := near[0].Value, near[len(near)-1].Value
	step := report.Step(high-low, 100)
	var x []float64
	for i := math.Ceil(low / step); i*step <= high; i++ {
		x = append(x, i*step)
	}
	finished := report.Collect("Finish in time", x, func(value float64) float64 {
		i := 1 + sort.Search(len(near)-2, func(i int) bool { return near[i+1].Value >= value })
		a, b := near[i-1], near[i]
		return a.Finished + (b.Finished-a.Finished)*(value-a.Value)/(b.Value-a.Value)
	})
	return []report.Chart{{
		Title: "Players who finish within " + t.Target.span(), Note: "Straight lines join the values tried.",
		XTitle: t.knob(), X: x, Share: true,
		Series: []report.Series{finished, report.Collect("Target", x, func(float64) float64 { return t.Target.Share })},
	}}
}
