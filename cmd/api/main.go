// Command api is the Baule server.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/baule-game/baule/internal/buildinfo"
	"github.com/baule-game/baule/internal/citus"
	"github.com/baule-game/baule/internal/daemon"
)

const description = `The Baule server. With no settings it serves http://127.0.0.1:8000 from memory.

Settings come from the environment, or from a .env file in the working folder. The main ones are HOST, PORT, DATABASE_URL, APP_ENV, JWT_SECRET, ADMIN_TOKEN and CATALOG; docs/settings.md lists them all.`

func main() {
	var flags struct {
		Version     kong.VersionFlag `help:"Print the version."`
		Serve       struct{}         `cmd:"" default:"1" help:"Serve until interrupted (the default)."`
		Healthcheck struct{}         `cmd:"" help:"Exit with 0 if the server on HOST and PORT answers."`
		Distribute  citus.Options    `cmd:"" help:"Spread the database over the workers of a Citus cluster: see docs/citus.md."`
	}
	parsed := kong.Parse(&flags, kong.Name("api"), kong.Description(description), kong.Vars{"version": "api " + buildinfo.Version()})
	if err := run(parsed.Command(), flags.Distribute); err != nil {
		fmt.Fprintln(os.Stderr, "api:", err)
		os.Exit(1)
	}
}

func run(command string, cluster citus.Options) error {
	settings, err := daemon.ReadSettings()
	if err != nil {
		return err
	}
	if command == "healthcheck" {
		return daemon.CheckHealth(settings)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal ends the process at once
	if command == "distribute" {
		return daemon.Distribute(ctx, settings, cluster, os.Stderr)
	}
	return daemon.Run(ctx, settings, os.Stdout, os.Stderr)
}
