// Package buildinfo tells which build a command is.
package buildinfo

import "runtime/debug"

// version is set by the release script, with the linker's -X.
var version string

// Version is the release's name, else the module version that `go install`
// recorded, else "dev".
func Version() string {
	if version != "" {
		return version
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "dev"
}
