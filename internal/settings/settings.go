// Package settings reads typed values from the environment and a .env file, and
// collects what is wrong with them.
package settings

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
)

// Reader reads settings. An empty value counts as not set.
type Reader struct {
	get      func(name string) string
	problems []error
}

// NewReader reads through get.
func NewReader(get func(name string) string) *Reader { return &Reader{get: get} }

// Err lists every problem found so far.
func (r *Reader) Err() error { return errors.Join(r.problems...) }

// Refuse records a problem with the named setting. Never quote a secret in it.
func (r *Reader) Refuse(name, format string, args ...any) {
	r.problems = append(r.problems, fmt.Errorf("%s %s", name, fmt.Sprintf(format, args...)))
}

// Secret is the value exactly as given.
func (r *Reader) Secret(name string) string { return r.get(name) }

// Text is the value without surrounding spaces.
func (r *Reader) Text(name string) string { return strings.TrimSpace(r.get(name)) }

// Int is a whole number within a range, or fallback.
func (r *Reader) Int(name string, fallback, least, most int) int {
	text := r.Text(name)
	if text == "" {
		return fallback
	}
	n, err := strconv.Atoi(text)
	if err != nil || n < least || n > most {
		r.Refuse(name, "is %q: write a whole number from %d to %d", text, least, most)
		return fallback
	}
	return n
}

// Switch is on or off, or nil.
func (r *Reader) Switch(name string) *bool {
	switch text := r.Text(name); strings.ToLower(text) {
	case "":
	case "on", "true", "yes", "1":
		return new(true)
	case "off", "false", "no", "0":
		return new(false)
	default:
		r.Refuse(name, "is %q: write on or off", text)
	}
	return nil
}

// Bool is a switch with a fallback.
func (r *Reader) Bool(name string, fallback bool) bool {
	if on := r.Switch(name); on != nil {
		return *on
	}
	return fallback
}

// List splits the value at commas and spaces. It is nil if the setting is not
// set, and empty for "none".
func (r *Reader) List(name string) []string {
	switch text := r.Text(name); text {
	case "":
		return nil
	case "none":
		return []string{}
	default:
		return strings.Fields(strings.ReplaceAll(text, ",", " "))
	}
}
