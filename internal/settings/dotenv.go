package settings

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/baule-game/baule/internal/datafile"
)

var (
	assignment = regexp.MustCompile(`^(?:(?:export|set|SET)\s+)?([A-Za-z_][A-Za-z0-9_.]*)[\s\x{a0}]*=(.*)$`)
	comment    = regexp.MustCompile(`\s#`)
	reference  = regexp.MustCompile(`\$\{[A-Za-z_]\w*(:?[-?+][^}]*)?\}`)
)

// Environment is the process's environment, and behind it a .env file.
type Environment struct{ file map[string]string }

// LoadEnvironment reads ./.env if there is one. Its warnings and errors name lines, and never values.
func LoadEnvironment() (environment Environment, warnings []string, err error) {
	data, err := datafile.ReadFile(".env")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return Environment{}, nil, err
	}
	environment.file, warnings, err = parseDotenv(".env", data)
	return environment, warnings, err
}

// Get returns a setting, or "".
func (e Environment) Get(name string) string {
	value, isSet := os.LookupEnv(name)
	if isSet {
		return value
	}
	return e.file[name]
}

// Names lists the settings, in no order.
func (e Environment) Names() []string {
	names := slices.Collect(maps.Keys(e.file))
	for _, setting := range os.Environ() {
		name, _, _ := strings.Cut(setting, "=")
		names = append(names, name)
	}
	return names
}

// parseDotenv returns the settings in a .env file.
//
// Values are literal: a password may hold $, # or a backslash. godotenv is not
// used because it replaces $WORD with nothing, lets a repeated key win in
// silence and prints values in its errors.
func parseDotenv(name string, data []byte) (settings map[string]string, warnings []string, err error) {
	var problems datafile.Problems
	const secret = true
	text := datafile.Text(name, data, secret, &problems)
	settings, lines := map[string]string{}, map[string]int{}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		match := assignment.FindStringSubmatch(line)
		if match == nil {
			problems.Add(name, number, "the line is not NAME=value, nor a # comment")
			continue
		}
		key := match[1]
		value, cause := parseValue(match[2])
		if earlier, repeated := settings[key]; cause != "" {
			problems.Add(name, number, "the value of %.70s %s", key, cause)
		} else if repeated && earlier != value {
			problems.Add(name, number, "%.70s has another value on line %d: remove one of them", key, lines[key])
		} else {
			settings[key], lines[key] = value, number
		}
	}
	if err := problems.Err(); err != nil {
		return nil, problems.Warnings, err
	}
	return settings, problems.Warnings, nil
}

// parseValue reads what follows the =. It refuses what could mean two things.
func parseValue(raw string) (value, cause string) {
	value = strings.TrimSpace(raw)
	switch {
	case strings.HasPrefix(value, "'"):
		return unquote(value)
	case strings.HasPrefix(value, `"`):
		value, cause = unquote(value)
	case strings.HasPrefix(value, "“"), strings.HasPrefix(value, "‘"):
		return "", "is in curly quotes: use straight ones"
	default:
		if at := comment.FindStringIndex(raw); at != nil {
			if after := raw[at[1]:]; after != "" && !strings.ContainsAny(after[:1], " \t#") {
				return "", "may or may not end at its #: put it in single quotes, or a space after the # of a comment"
			}
			value = strings.TrimSpace(raw[:at[0]])
		}
	}
	if cause == "" && reference.MatchString(value) {
		return "", "has a ${…}, which is not expanded: write the value out, or put it in single quotes"
	}
	return value, cause
}

// unquote reads a quoted value. In double quotes, \" \\ and \$ are escapes.
func unquote(text string) (value, cause string) {
	quote := text[0]
	var out strings.Builder
	for i := 1; i < len(text); i++ {
		switch {
		case text[i] == quote:
			if rest := strings.TrimSpace(text[i+1:]); rest != "" && rest[0] != '#' {
				return "", "goes on after its closing quote"
			}
			return out.String(), ""
		case quote == '"' && text[i] == '\\' && i+1 < len(text) && strings.IndexByte(`"\$`, text[i+1]) >= 0:
			i++
		}
		out.WriteByte(text[i])
	}
	return "", "has no closing quote on its line"
}
