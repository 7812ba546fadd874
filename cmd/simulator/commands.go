package main

import (
	"context"
	"errors"

	"github.com/baule-game/baule/adapters/balancefile"
	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/simulator/chests"
	"github.com/baule-game/baule/internal/simulator/smugglers"
)

type checkCommand struct {
	File    string `arg:"" optional:"" help:"The catalog, in YAML or JSON. Without it, the built-in one."`
	Catalog string `default:"default" hidden:""`
}

func (c *checkCommand) Run(out *output) error {
	if c.File == "" {
		c.File = c.Catalog
	}
	source, catalog, warnings, err := loadCatalog(c.File)
	if err != nil {
		out.warn(warnings)
		broken, listed := errors.AsType[*catalogfile.Error](err)
		if listed && out.JSON {
			return errors.Join(err, out.printJSON(map[string]any{"problems": broken.Problems}))
		}
		return err
	}
	if err := out.checkFiles(c.File); err != nil {
		return err
	}
	summary := chests.Summary(source, catalog, warnings)
	if out.JSON {
		out.warn(summary.Findings) // the JSON is the catalog alone
	}
	return out.write(catalog.Spec(), summary)
}

type oddsCommand struct {
	chestFlags
	budgetFlags
	crowdFlags
}

func (c *oddsCommand) Validate() error {
	return errors.Join(c.budgetFlags.check(), c.crowdFlags.check())
}

func (c *oddsCommand) Run(ctx context.Context, out *output) error {
	subject, err := c.load(out)
	if err != nil {
		return err
	}
	figures, err := chests.Solve(ctx, subject, c.options(out))
	if err != nil {
		return err
	}
	figures.AskBudgets(c.Opens, c.Budget)
	return out.write(figures, figures.Report())
}

type runCommand struct {
	chestFlags
	lifeFlags
	budgetFlags
}

func (c *runCommand) Validate() error { return errors.Join(c.lifeFlags.check(), c.budgetFlags.check()) }

func (c *runCommand) Run(ctx context.Context, out *output) error {
	subject, err := c.load(out)
	if err != nil {
		return err
	}
	figures, stopped := chests.Run(ctx, subject, c.options(out))
	if figures == nil {
		return stopped
	}
	figures.AskBudgets(c.Opens, c.Budget)
	if err := out.write(figures, figures.Report()); err != nil {
		return err
	}
	return stopped
}

type compareCommand struct {
	Before string `arg:"" help:"The catalog as it is. The word default means the built-in one."`
	After  string `arg:"" help:"The catalog as it would be."`
	Chest  string `placeholder:"ID" help:"The chest. Without it, the first of the catalog as it is."`
	wantFlag
	lifeFlags
}

func (c *compareCommand) Validate() error { return c.check() }

func (c *compareCommand) Run(ctx context.Context, out *output) error {
	before, err := chestFlags{c.Before, c.Chest, c.wantFlag}.load(out)
	if err != nil {
		return err
	}
	after, err := chestFlags{c.After, before.Chest.ID(), c.wantFlag}.load(out)
	if err != nil {
		return err
	}
	comparison, err := chests.Compare(ctx, before, after, c.options(out))
	if err != nil {
		return err
	}
	return out.write(comparison, comparison.Report())
}

type tuneCommand struct {
	Target string `arg:"" help:"Such as \"90% finish within 30 days\", \"50% finish within 200 opens\", \"LEGENDARY every 20 opens\" or \"FIVE at 1.6%\"."`
	Weight string `placeholder:"RARITY" help:"Vary the weight of this rarity instead of the cost."`
	chestFlags
	sampleFlags

	// The target is read into one of these two.
	target chests.Target
	rates  []chests.Rate
}

func (c *tuneCommand) Validate() (err error) {
	c.rates, err = chests.ParseRates(c.Target)
	switch {
	case err != nil:
	case len(c.rates) == 0:
		c.target, err = chests.ParseTarget(c.Target)
	case c.Weight != "" || c.Want != "" || c.Owned != 0 || c.Gold != nil:
		err = errors.New("a rate is the same for every player, and names its own rarity: it takes no --weight, --want, --owned or --gold")
	}
	return errors.Join(err, c.check())
}

func (c *tuneCommand) Run(ctx context.Context, out *output) error {
	subject, err := c.load(out)
	if err != nil {
		return err
	}
	if len(c.rates) > 0 {
		tuning, err := chests.TuneRates(ctx, subject, c.rates)
		if err != nil {
			return err
		}
		return orUnmet(out.write(tuning, tuning.Report()), tuning.Met)
	}
	tuning, err := chests.Tune(ctx, subject, c.target, c.Weight, c.options(out))
	if err != nil {
		return err
	}
	return orUnmet(out.write(tuning, tuning.Report()), tuning.Met)
}

func orUnmet(err error, met bool) error {
	if err != nil || met {
		return err
	}
	return errors.New("the target cannot be met")
}

type smugglingCommand struct {
	Balance string `placeholder:"FILE" default:"default" help:"The balance file. Without it, the built-in one."`
	Bots    int    `placeholder:"N" default:"10" help:"Bots of each style (${default})."`
	Days    int    `placeholder:"D" default:"28" help:"Days of game time (${default})."`
	Minutes int    `placeholder:"M" default:"30" help:"Minutes that each bot plays in a day (${default})."`
	Seed    uint64 `placeholder:"S" default:"1" help:"The same seed gives the same output (${default})."`
	Broke   bool   `help:"Start the bots with no money, spread over the cities."`
}

func (c *smugglingCommand) Validate() error {
	return errors.Join(
		inRange("--bots", c.Bots, 1, smugglers.MaxBots),
		inRange("--days", c.Days, 1, smugglers.MaxDays),
		inRange("--minutes", c.Minutes, smugglers.MinMinutes, smugglers.MaxMinutes),
	)
}

func (c *smugglingCommand) load(out *output) (source string, rules *smuggling.Rules, err error) {
	if c.Balance == builtIn {
		return "the built-in balance", balancefile.Default(), nil
	}
	rules, warnings, err := balancefile.LoadWithWarnings(c.Balance)
	out.warn(warnings)
	return c.Balance, rules, err
}

func (c *smugglingCommand) Run(ctx context.Context, out *output) error {
	source, rules, err := c.load(out)
	if err != nil {
		return err
	}
	if err := out.checkFiles(c.Balance); err != nil {
		return err
	}
	result, err := smugglers.Run(ctx, source, rules, smugglers.Options{
		Bots: c.Bots, Days: c.Days, Minutes: c.Minutes, Seed: c.Seed, Broke: c.Broke, Progress: out.progress("days"),
	})
	if err != nil {
		return err
	}
	return out.write(result, result.Report())
}
