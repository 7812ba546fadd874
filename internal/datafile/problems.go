// Package datafile reads the files that designers edit: YAML and JSON documents,
// and tables saved as CSV, TSV or xlsx.
//
// Readers do not stop at the first mistake. They add to one [Problems] list, to
// which the caller adds what its own rules find, and the list becomes the error.
package datafile

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// MaxProblems is how many problems an [Error] lists. One more line says if there are others.
const MaxProblems = 100

// Problem is one mistake in a file. Line counts from 1, and is 0 for the whole file.
type Problem struct {
	File    string
	Line    int
	Message string
}

func (p Problem) String() string {
	if p.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

// Error lists problems by file and line.
type Error struct {
	Problems []Problem
}

func (e *Error) Error() string {
	lines := make([]string, len(e.Problems))
	for i, p := range e.Problems {
		lines[i] = p.String()
	}
	return strings.Join(lines, "\n")
}

// Problems collects what is wrong with one or more files. The zero value is empty.
type Problems struct {
	listed   []Problem
	dropped  int
	warnings []warning
}

// warning is the first of the warnings that share a file and a format.
type warning struct {
	Problem
	format string
	more   int
}

// Add records a problem. Quote the user's text with %q, and bound it: %.70q.
func (p *Problems) Add(file string, line int, format string, args ...any) {
	if len(p.listed) == MaxProblems {
		p.dropped++
		return
	}
	// An alias shows the same mistake once for each use.
	if problem := (Problem{file, line, fmt.Sprintf(format, args...)}); !slices.Contains(p.listed, problem) {
		p.listed = append(p.listed, problem)
	}
}

// Warn records what was assumed or left out. Of several alike, it keeps the first and counts the rest.
// It names the file without its folder, so that an upload gives the same words.
func (p *Problems) Warn(file string, line int, format string, args ...any) {
	file = filepath.Base(file)
	i := slices.IndexFunc(p.warnings, func(w warning) bool { return w.File == file && w.format == format })
	if i >= 0 {
		p.warnings[i].more++
		return
	}
	p.warnings = append(p.warnings, warning{Problem: Problem{file, line, fmt.Sprintf(format, args...)}, format: format})
}

// Warnings returns a line for each kind of warning.
func (p *Problems) Warnings() (lines []string) {
	for _, w := range p.warnings {
		if w.more > 0 {
			w.Message += fmt.Sprintf(" (and %d more like it)", w.more)
		}
		lines = append(lines, w.String())
	}
	return lines
}

// Len counts the problems so far.
func (p *Problems) Len() int { return len(p.listed) + p.dropped }

// List returns the problems by file and line.
func (p *Problems) List() []Problem {
	list := slices.Clone(p.listed)
	slices.SortStableFunc(list, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	if p.dropped > 0 {
		list = append(list, Problem{File: list[len(list)-1].File, Message: fmt.Sprintf("there are more problems than these %d", MaxProblems)})
	}
	return list
}

// Err returns an [*Error], or nil if there is no problem.
func (p *Problems) Err() error {
	if p.Len() == 0 {
		return nil
	}
	return &Error{Problems: p.List()}
}
