package release

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/daemon"
	"github.com/baule-game/baule/internal/testkit/expect"
)

func settingNames(*testing.T) (names []string) {
	_, _ = daemon.SettingsFrom(func(name string) string { names = append(names, name); return "" })
	return names
}

var (
	commandInHelp = regexp.MustCompile(`(?m)^  ([a-z][a-z-]*) `)
	flagInHelp    = regexp.MustCompile(`(?m)^  (-\w, |    )(--[a-z-]+)`)
)

// commandLines lists each program's commands and their flags, as --help shows them.
func commandLines(t *testing.T) (lines []string) {
	dir := t.TempDir()
	expect.Value(exec.Command("go", "build", "-o", dir, module+"/cmd/...").Output())(t)
	for _, program := range expect.Value(os.ReadDir(dir))(t) {
		help := func(args ...string) string {
			return string(expect.Value(exec.Command(filepath.Join(dir, program.Name()), append(args, "--help")...).Output())(t))
		}
		_, commands, _ := strings.Cut(help(), "Commands:")
		for _, command := range commandInHelp.FindAllStringSubmatch(commands, -1) {
			for _, flag := range flagInHelp.FindAllStringSubmatch(help(command[1]), -1) {
				words := []string{strings.TrimSuffix(program.Name(), ".exe"), command[1], flag[1], flag[2]}
				lines = append(lines, strings.Join(strings.Fields(strings.Join(words, " ")), " "))
			}
		}
	}
	return lines
}

// inSource lists the groups of each match in the product's Go files.
func inSource(pattern string) func(*testing.T) []string {
	return func(t *testing.T) (lines []string) {
		wanted, tree := regexp.MustCompile(pattern), os.DirFS("../..")
		err := fs.WalkDir(tree, ".", func(path string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil:
				return err
			case entry.IsDir() && (path == "data" || path == "node_modules" || path == ".git" || entry.Name() == "porttest"):
				return fs.SkipDir
			case strings.HasSuffix(path, ".go") && !strings.HasSuffix(path, "_test.go"):
				for _, match := range wanted.FindAllStringSubmatch(string(expect.Value(fs.ReadFile(tree, path))(t)), -1) {
					lines = append(lines, strings.Join(match[1:], " "))
				}
			}
			return nil
		})
		return expect.Value(lines, err)(t)
	}
}
