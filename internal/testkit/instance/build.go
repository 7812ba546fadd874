package instance

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

const serverPackage = "github.com/baule-game/baule/cmd/api"

// sourcesFormat has go list print the files that a package of this module is built from, one to a line.
const sourcesFormat = `{{if and .Module .Module.Main}}{{println .Module.GoMod}}
	{{- range .GoFiles}}{{printf "%s/%s\n" $.Dir .}}{{end}}
	{{- range .EmbedFiles}}{{printf "%s/%s\n" $.Dir .}}{{end}}
{{- end}}`

// Build compiles cmd/api into dir. It must run inside the module.
func Build(dir string) (binary string, err error) {
	binary = filepath.Join(dir, "api.exe")
	output, err := exec.Command("go", "build", "-o", binary, serverPackage).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("build the server: %w\n%s", err, output)
	}
	return binary, watchSources()
}

// watchSources makes a change to the server outdate a cached pass of the calling test. go test notes
// the files that a test looks at, but not those of its child processes. Importing the server is not
// enough, since the linker drops what the test does not call.
func watchSources() error {
	listing, err := exec.Command("go", "list", "-deps", "-f", sourcesFormat, serverPackage).Output()
	if err != nil {
		return fmt.Errorf("list the server's sources: %w", err)
	}
	for line := range strings.Lines(string(listing)) {
		file := strings.TrimSuffix(line, "\n")
		// A new file shows in its folder.
		for _, name := range []string{file, filepath.Dir(file)} {
			_, err = os.Stat(name)
			if err != nil {
				return err
			}
		}
	}
	return nil
}
