// Command loadtest measures and breaks a Baule server of its own, on loopback.
// It needs the Go toolchain and PostgreSQL's binaries, and runs from the checkout.
package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/baule-game/baule/internal/buildinfo"
	"github.com/baule-game/baule/internal/test/load"
)

type releasedBuild struct {
	Binary string `arg:"" type:"existingfile" help:"The released build of cmd/api."`
}

func main() {
	var flags struct {
		load.Options
		Version       kong.VersionFlag `help:"Print the version."`
		Speed         struct{}         `cmd:"" help:"Compare Baule with the textbook transaction and with pgbench."`
		Scale         struct{}         `cmd:"" help:"Compare a database with one ten times its size."`
		Pressure      struct{}         `cmd:"" help:"Add a greedy player, a flood of logins and a crowd to a steady load."`
		Limits        struct{}         `cmd:"" help:"Strain a server with stalled readers, large answers, an export and an upload."`
		Events        struct{}         `cmd:"" help:"Compare opens with events on and off."`
		Release       releasedBuild    `cmd:"" help:"Compare plain opens with those of release 1.0.0, with ten at once and with the banner example."`
		Citus         struct{}         `cmd:"" help:"Compare PostgreSQL with a Citus coordinator and two workers. Citus must be installed."`
		Upgrade       releasedBuild    `cmd:"" help:"Upgrade a full database of release 1.0.0 while that release serves from it."`
		Once          struct{}         `cmd:"" help:"Measure Baule alone, as for --profile."`
		ServeTextbook struct{}         `cmd:"" hidden:""`
	}
	parsed := kong.Parse(&flags, kong.Name("loadtest"), kong.Vars{"version": "loadtest " + buildinfo.Version()},
		kong.Description("Measures a Baule server of its own, on a throwaway PostgreSQL."))
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if parsed.Command() == load.TextbookCommand {
		parsed.FatalIfErrorf(load.ServeTextbook(ctx))
		return
	}
	experiments := map[string]func(*load.Lab, context.Context) error{
		"speed": (*load.Lab).Speed, "scale": (*load.Lab).Scale, "pressure": (*load.Lab).Pressure,
		"limits": (*load.Lab).Limits, "once": (*load.Lab).Once, "events": (*load.Lab).Events, "citus": (*load.Lab).Citus,
		"release <binary>": func(lab *load.Lab, ctx context.Context) error { return lab.Release(ctx, flags.Release.Binary) },
		"upgrade <binary>": func(lab *load.Lab, ctx context.Context) error { return lab.Upgrade(ctx, flags.Upgrade.Binary) },
	}
	err := load.Run(ctx, flags.Options, os.Stdout, experiments[parsed.Command()])
	if ctx.Err() != nil {
		parsed.Exit(130) // as shells report Ctrl-C
	}
	parsed.FatalIfErrorf(err)
}
