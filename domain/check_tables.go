package domain

import (
	"encoding/json"
	"reflect"

	"github.com/baule-game/baule/domain/internal/drop"
)

// tableCheck makes the drop tables of the chests that are sound.
type tableCheck struct {
	byChest map[string]*drop.Table
	// byRules lets equal tables be one, and solved once. One that is too large is nil.
	byRules map[string]*drop.Table
	// firstOfGroup has the first chest of each counter group.
	firstOfGroup map[string]ChestSpec
	budget       *drop.Budget
	// afterRefusal bounds the search for more problems, and never decides whether a catalog is valid.
	afterRefusal *drop.Budget
}

func newTableCheck() tableCheck {
	return tableCheck{map[string]*drop.Table{}, map[string]*drop.Table{}, map[string]ChestSpec{}, drop.NewBudget(), drop.NewBudget()}
}

// checkTable reports whether the chest's odds can be solved, which they must be to be published.
func (c *checker) checkTable(at path, chest ChestSpec) bool {
	table := newDropTable(chest, c.spec.Rarities)
	rules, _ := json.Marshal(table)
	equal, known := c.tables.byRules[string(rules)]
	if known {
		table = equal
	} else if !table.IsSimple() && table.Solve(c.tables.budget) != nil {
		table = nil
	}
	c.tables.byRules[string(rules)] = table
	if table == nil {
		c.report(at.to("guarantees"), "the guarantees of chest %.70q are too large to solve exactly, with those of the chests before it: "+
			"use fewer or shorter ones, or give more chests the same", chest.ID)
		return false
	}
	c.tables.byChest[chest.ID] = table
	for i, featured := range chest.Featured {
		if !table.CanDrop(c.rarities[featured.Rarity]) {
			c.report(at.to("featured", i), "rarity %q is featured, but has no weight in chest %.70q", featured.Rarity, chest.ID)
		}
	}
	c.checkGroup(at, chest)
	return true
}

// checkGroup keeps players from building a counter on a cheap chest, to spend it on a dear one.
func (c *checker) checkGroup(at path, chest ChestSpec) {
	first, known := c.tables.firstOfGroup[chest.group()]
	if !known {
		c.tables.firstOfGroup[chest.group()] = chest
		return
	}
	mine, theirs := c.tables.byChest[chest.ID], c.tables.byChest[first.ID]
	var differs string
	switch {
	case chest.price() != first.price():
		differs = "cost"
	case mine == theirs:
		return
	case !reflect.DeepEqual(mine.Guarantees, theirs.Guarantees):
		differs = "guarantees"
	case !reflect.DeepEqual(mine.Layouts[len(chest.Variants)].Runs, theirs.Layouts[len(theirs.Layouts)-1].Runs):
		differs = "slots"
	default:
		differs = "variants"
	}
	c.report(at.to("counter_group"), "chests %.70q and %.70q share the counters of group %.70q, so they must have the same %s",
		first.ID, chest.ID, chest.group(), differs)
}
