// Package datafile reads the files that designers edit: YAML and JSON documents,
// and tables saved as CSV, TSV or xlsx.
//
// Readers do not stop at the first mistake. They add to one [Problems] list, to
// which the caller adds what its own rules find, and the list becomes the error.
package datafile

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

// MaxProblems is how many problems are listed. One more line says if there are others.
const MaxProblems = 100

// Problem is one mistake in a file. Line counts from 1, and is 0 for the whole file.
type Problem struct {
	File    string
	Line    int
	Message string
}

func (p Problem) Error() string {
	if p.Line == 0 {
		return p.File + ": " + p.Message
	}
	return fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message)
}

// Problems collects what is wrong with one or more files. The zero value is empty.
type Problems struct {
	listed []Problem
	count  int
	// Warnings has a line for each kind of thing that was assumed or left out, and kinds their files and formats.
	Warnings, kinds []string
}

// Add records a problem. Quote the user's text with %q, and bound it: %.70q.
func (p *Problems) Add(file string, line int, format string, args ...any) {
	p.count++
	if len(p.listed) > MaxProblems {
		return
	}
	problem := Problem{file, line, fmt.Sprintf(format, args...)}
	if !slices.Contains(p.listed, problem) { // an alias shows the same mistake once for each use
		p.listed = append(p.listed, problem)
	}
}

// Warn records the first warning of its kind, and says if there are more.
// It names the file without its folder, so that an upload gives the same words.
func (p *Problems) Warn(file string, line int, format string, args ...any) {
	const more = " (and more like it below)"
	switch i := slices.Index(p.kinds, file+format); {
	case i < 0:
		p.kinds = append(p.kinds, file+format)
		p.Warnings = append(p.Warnings, Problem{filepath.Base(file), line, fmt.Sprintf(format, args...)}.Error())
	case !strings.HasSuffix(p.Warnings[i], more):
		p.Warnings[i] += more
	}
}

// Len counts the problems so far, listed or not.
func (p *Problems) Len() int { return p.count }

// List returns the problems by file and line.
func (p *Problems) List() []Problem {
	list := slices.Clone(p.listed)
	slices.SortStableFunc(list, func(a, b Problem) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	if len(list) > MaxProblems {
		list[MaxProblems] = Problem{File: list[MaxProblems].File, Message: fmt.Sprintf("there are more problems than these %d", MaxProblems)}
	}
	return list
}

// Err lists the problems, one on a line. It is nil if there is none.
func (p *Problems) Err() (err error) {
	for _, problem := range p.List() {
		err = errors.Join(err, problem)
	}
	return err
}

// source is a file that is being read.
type source struct {
	name     string
	problems *Problems
}

func (s source) report(line int, format string, args ...any) {
	s.problems.Add(s.name, line, format, args...)
}

func (s source) warn(line int, format string, args ...any) {
	s.problems.Warn(s.name, line, format, args...)
}
