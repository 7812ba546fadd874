package fault

import "strings"

// Problem is one thing wrong with a designer's data, such as a catalog.
type Problem struct {
	// Path leads to the value, by JSON key and list index:
	// {"chests", "0", "weights", "RARE"}.
	Path    []string
	Message string
}

// Problems is all that is wrong at once.
type Problems []Problem

// String gives a line for each problem.
func (p Problems) String() string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = strings.Join(problem.Path, ".") + ": " + problem.Message
	}
	return strings.Join(lines, "\n")
}
