// Command simulator shows what a catalog or a balance file does to players,
// with no server and no database. docs/simulator.md is its manual.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"syscall"

	"github.com/alecthomas/kong"

	"github.com/baule-game/baule/internal/buildinfo"
)

const (
	exitFailure     = 1
	exitUsage       = 2
	exitInterrupted = 130
)

type commandLine struct {
	output
	Version kong.VersionFlag `help:"Print the version."`

	Check     checkCommand     `cmd:"" help:"Check a catalog, and print its summary."`
	Odds      oddsCommand      `cmd:"" help:"Compute what it takes to collect a chest's cards, or to get one."`
	Run       runCommand       `cmd:"" help:"Sample players through the real opening code."`
	Compare   compareCommand   `cmd:"" help:"Show what a change of catalog does to a chest."`
	Tune      tuneCommand      `cmd:"" help:"Find the cost or the weights that meet a target."`
	Smuggling smugglingCommand `cmd:"" help:"Play bots through weeks of Contrabbandieri."`
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) (exitCode int) {
	var line commandLine
	answered := false
	parser := kong.Must(&line,
		kong.Name("simulator"),
		kong.Description("Shows what a catalog or a balance file does to players, with no server and no database."),
		kong.Vars{"version": "simulator " + buildinfo.Version()},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if answered {
		return 0
	} else if err != nil {
		fmt.Fprintf(stderr, "simulator: %v\nSee simulator --help.\n", err)
		return exitUsage
	}
	line.stdout, line.stderr = stdout, stderr
	err = command.Run(&line.output)
	line.clearProgress()
	switch {
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "simulator: interrupted")
		return exitInterrupted
	case err != nil:
		fmt.Fprintln(stderr, err)
		return exitFailure
	}
	return 0
}
