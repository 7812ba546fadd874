// Command client plays the chest game from a terminal, and verifies its rolls.
// docs/client.md is its manual.
package main

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/baule-game/baule/internal/buildinfo"
	"github.com/baule-game/baule/internal/client"
)

const (
	defaultServer = "http://127.0.0.1:8000"

	exitFailure      = 1
	exitUsage        = 2
	exitDiffers      = 3
	exitCannotVerify = 4
	exitInterrupted  = 130
)

type commandLine struct {
	Server    string           `env:"BAULE_SERVER" placeholder:"URL" help:"The server. Default: that of the last login, else ${server}."`
	LoginFile string           `env:"BAULE_LOGIN_FILE" placeholder:"FILE" help:"Where the login is kept. Default: baule/login.json in your configuration folder."`
	RetryFor  time.Duration    `default:"20s" help:"How long to repeat a request that gets no answer, a 5xx or a 429."`
	JSON      bool             `name:"json" help:"Print JSON, one line for each result."`
	Version   kong.VersionFlag `help:"Print the version."`

	Register   registerCommand   `cmd:"" help:"Create an account, and log in."`
	Login      loginCommand      `cmd:"" help:"Log in."`
	Logout     logoutCommand     `cmd:"" help:"End the login."`
	Chests     chestsCommand     `cmd:"" help:"List the chests on sale."`
	Open       openCommand       `cmd:"" help:"Open a chest."`
	Offers     offersCommand     `cmd:"" help:"List the offers on sale."`
	Buy        buyCommand        `cmd:"" help:"Buy an offer."`
	Cards      cardsCommand      `cmd:"" help:"List the catalog's cards, with your copies and their prices."`
	Craft      craftCommand      `cmd:"" help:"Craft a card."`
	Sell       sellCommand       `cmd:"" help:"Sell a card."`
	Wallet     walletCommand     `cmd:"" help:"Show your gold and other currencies."`
	Ledger     ledgerCommand     `cmd:"" help:"List what you earned and spent."`
	Timeline   timelineCommand   `cmd:"" help:"List your opens, and the cards that came or went between them."`
	Daily      dailyCommand      `cmd:"" help:"Claim today's gold."`
	Collection collectionCommand `cmd:"" help:"List your cards, or another player's."`
	Privacy    privacyCommand    `cmd:"" help:"Show or set who can see your collection."`
	Verify     verifyCommand     `cmd:"" help:"Recompute your opens from the revealed seeds."`
	Demo       demoCommand       `cmd:"" help:"Play a whole scenario with two new players."`
}

// session is what a command runs with.
type session struct {
	client.Client
	print client.Printer
	stdin io.Reader
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second Ctrl-C kills at once
	os.Exit(run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) (exitCode int) {
	var line commandLine
	answered := false
	parser := kong.Must(&line,
		kong.Name("client"),
		kong.Description("Plays Baule's chest game from a terminal, and verifies its rolls."),
		kong.Vars{"version": "client " + buildinfo.Version(), "server": defaultServer},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
		kong.Writers(stdout, stderr),
		kong.Exit(func(int) { answered = true }),
		kong.BindTo(ctx, (*context.Context)(nil)),
	)
	if len(args) == 0 {
		args = []string{"--help"}
	}
	command, err := parser.Parse(args)
	if err == nil && line.Server != "" {
		line.Server, err = client.ParseServerURL(line.Server)
	}
	s := &session{print: client.Printer{Out: stdout, Err: stderr, JSON: line.JSON}, stdin: stdin}
	if answered {
		return 0
	} else if err != nil {
		s.print.Notice(err.Error() + "; see client --help")
		return exitUsage
	}
	switch err := line.execute(ctx, command, s); {
	case err == nil:
		return 0
	case errors.Is(err, errDiffers):
		return exitDiffers
	case errors.Is(err, errCannotVerify):
		return exitCannotVerify
	case errors.Is(err, context.Canceled):
		s.print.Notice("interrupted")
		return exitInterrupted
	default:
		s.print.Failure(err)
		return exitFailure
	}
}

func (line *commandLine) execute(ctx context.Context, command *kong.Context, s *session) (err error) {
	s.Server = client.Server{URL: cmp.Or(line.Server, defaultServer), Patience: line.RetryFor, Notify: s.print.Notice}
	if line.JSON {
		s.Server.Notify = func(string) {}
	}
	if command.Command() == "demo" {
		return command.Run(s)
	}
	if line.LoginFile == "" {
		if line.LoginFile, err = client.DefaultLoginFile(); err != nil {
			return err
		}
	}
	s.Memory, err = client.OpenMemory(ctx, line.LoginFile, func() { s.Server.Notify("waiting for another client that uses " + line.LoginFile) })
	if err != nil {
		return err
	}
	defer s.Memory.Close()
	if line.Server == "" && s.Memory.Login != nil {
		s.Server.URL = s.Memory.Login.Server
	}
	return command.Run(s)
}
