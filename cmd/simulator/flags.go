package main

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"github.com/baule-game/baule/adapters/catalogfile"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/internal/simulator/chests"
	"github.com/baule-game/baule/internal/simulator/report"
)

// builtIn stands for the embedded file wherever a file is named.
const builtIn = "default"

func loadCatalog(path string) (source string, _ *domain.Catalog, warnings []string, _ error) {
	if path == builtIn {
		return "the built-in catalog", catalogfile.Default(), nil, nil
	}
	catalog, warnings, err := catalogfile.LoadWithWarnings(path)
	return path, catalog, warnings, err
}

type chestFlags struct {
	Catalog string `placeholder:"FILE" default:"default" help:"The catalog, in YAML or JSON. Without it, the built-in one."`
	Chest   string `placeholder:"ID" help:"The chest. Without it, the first."`
	wantFlag
}

type wantFlag struct {
	Want string `placeholder:"CARD[:COPIES]" help:"Count the opens for this card or rarity, and not for every card."`
}

// load reads the chest, and refuses outputs that would overwrite its files.
func (f chestFlags) load(out *output) (chests.Subject, error) {
	source, catalog, warnings, err := loadCatalog(f.Catalog)
	out.warn(warnings)
	if err != nil {
		return chests.Subject{}, err
	}
	if err := out.checkFiles(f.Catalog); err != nil {
		return chests.Subject{}, err
	}
	subject, err := chests.NewSubject(source, catalog, f.Chest)
	if err != nil || f.Want == "" {
		return subject, err
	}
	return subject.Wanting(f.Want)
}

type budgetFlags struct {
	Opens  []int   `placeholder:"N" sep:"none" help:"Give the chance to finish within N opens. May be repeated."`
	Budget []int64 `placeholder:"SUM" sep:"none" help:"Give the chance to finish before paying more than SUM for chests. May be repeated."`
}

func (f budgetFlags) check() (err error) {
	for _, opens := range f.Opens {
		err = errors.Join(err, inRange("--opens", opens, 0, 1_000_000_000))
	}
	for _, gold := range f.Budget {
		err = errors.Join(err, inRange("--budget", gold, 0, domain.MaxBalance))
	}
	return err
}

type crowdFlags struct {
	Players int    `placeholder:"N" default:"10000" help:"How many players to sample (${default})."`
	Seed    uint64 `placeholder:"S" default:"1" help:"The same seed gives the same output (${default})."`
}

func (f crowdFlags) check() error { return inRange("--players", f.Players, 2, chests.MaxPlayers) }

func (f crowdFlags) options(out *output) chests.Options {
	return chests.Options{Players: f.Players, Seed: f.Seed, Progress: out.progress("players")}
}

type sampleFlags struct {
	crowdFlags
	Owned percentage `placeholder:"80%" help:"Start the players as veterans who own that share of the cards."`
	Gold  *int64     `placeholder:"GOLD" help:"Start the first day with GOLD instead of gold_initial."`
}

func (f sampleFlags) check() error {
	err := f.crowdFlags.check()
	if f.Gold != nil {
		err = errors.Join(err, inRange("--gold", *f.Gold, 0, domain.MaxAmount))
	}
	return err
}

func (f sampleFlags) options(out *output) chests.Options {
	options := f.crowdFlags.options(out)
	options.Owned = float64(f.Owned)
	options.Gold = f.Gold
	return options
}

type lifeFlags struct {
	sampleFlags
	Days *int `placeholder:"D" help:"Let the players live for D days on what they start with, the daily gold and the free offers."`
}

func (f lifeFlags) check() error {
	switch {
	case f.Days != nil:
		return errors.Join(f.sampleFlags.check(), inRange("--days", *f.Days, 1, chests.MaxDays))
	case f.Gold != nil:
		return errors.New("--gold needs --days: without it, gold is unlimited")
	}
	return f.sampleFlags.check()
}

func (f lifeFlags) options(out *output) chests.Options {
	options := f.sampleFlags.options(out)
	if f.Days != nil {
		options.Days = *f.Days
	}
	return options
}

// percentage is a share from 0 to 1. A bare number is refused, as 1 could be either end.
type percentage float64

func (p *percentage) UnmarshalText(text []byte) error {
	number, marked := strings.CutSuffix(string(text), "%")
	value, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if valid := marked && err == nil && value >= 0 && value <= 100; !valid {
		return fmt.Errorf("%.40q is not a percentage from 0%% to 100%%, such as 80%%", text)
	}
	*p = percentage(value / 100)
	return nil
}

func inRange[N int | int64](flag string, value, least, most N) error {
	if value < least || value > most {
		return fmt.Errorf("%s is %d: it must be from %s to %s", flag, value, report.Whole(least), report.Whole(most))
	}
	return nil
}
