// Package balancefile reads the balance file of Contrabbandieri, in YAML or
// JSON. An error lists every problem as "file:line: cause".
package balancefile

import (
	"errors"
	"fmt"

	"github.com/baule-game/baule/content"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/internal/datafile"
)

// Default returns the world that is built in.
func Default() *smuggling.Rules {
	rules, err := Parse("world.yaml", content.World)
	if err != nil {
		panic(err) // The file is fixed at compile time.
	}
	return rules
}

// Load reads the file at path.
func Load(path string) (*smuggling.Rules, error) {
	rules, _, err := LoadWithWarnings(path)
	return rules, err
}

// LoadWithWarnings is [Load], and also says what it had to assume about the file.
func LoadWithWarnings(path string) (rules *smuggling.Rules, warnings []string, err error) {
	data, err := datafile.ReadFile(path)
	if err != nil {
		return nil, nil, fmt.Errorf("read the balance file: %w", err)
	}
	var problems datafile.Problems
	rules, err = read(path, data, &problems)
	return rules, problems.Warnings, err
}

// Parse reads a file's contents. The name is for the messages.
func Parse(name string, data []byte) (*smuggling.Rules, error) {
	return read(name, data, new(datafile.Problems))
}

func read(name string, data []byte, problems *datafile.Problems) (*smuggling.Rules, error) {
	doc := datafile.ParseDocument(name, data, problems)
	if doc == nil {
		return nil, problems.Err()
	}
	var balance smuggling.Balance
	doc.Decode(&balance)
	rules, err := smuggling.NewRules(balance)
	if broken, ok := errors.AsType[*smuggling.BalanceError](err); ok {
		for _, p := range broken.Problems {
			doc.Report(p.Path, p.Message)
		}
	} else if err != nil {
		return nil, err
	}
	if err := problems.Err(); err != nil {
		return nil, err
	}
	return rules, nil
}
