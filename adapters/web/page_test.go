package web

import (
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/baule-game/baule/internal/testkit/expect"
)

var (
	// An import in a comment, which only names a type, does not start its line.
	staticImport = regexp.MustCompile(`(?m)^(?:import|(?:import|export)\b[^;'=]*\bfrom) '([^']+)';`)
	preloadLink  = regexp.MustCompile(`<link rel="modulepreload" href="([^"]+)">`)
)

func TestAPagePreloadsTheSDKModulesThatTheShellImports(t *testing.T) {
	site := Handler(Options{})
	var preloaded []string
	imported := map[string]bool{}
	var follow func(module string)
	follow = func(module string) {
		for _, match := range staticImport.FindAllStringSubmatch(get(site, "GET", module).Body.String(), -1) {
			next := path.Join(path.Dir(module), match[1])
			if strings.HasPrefix(next, sdkPath) && !imported[next] {
				imported[next] = true
				follow(next)
			}
		}
	}
	for _, link := range preloadLink.FindAllStringSubmatch(get(site, "GET", "/play").Body.String(), -1) {
		switch module := link[1]; {
		case strings.HasPrefix(module, sdkPath):
			preloaded = append(preloaded, module)
		case strings.HasPrefix(module, "/assets/shell/"):
			follow(module)
		}
	}
	slices.Sort(preloaded)
	expect.Equal(t, len(imported) > 0, true, "the shell imports the SDK")
	expect.Equal(t, preloaded, slices.Sorted(maps.Keys(imported)), "shellsSDKModules")
}
