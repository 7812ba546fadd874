package daemon

import (
	"context"
	"errors"
	"io"
	"log/slog"

	"github.com/baule-game/baule/internal/citus"
)

// Distribute spreads the database of these settings over Citus' workers, and tells console of each step.
func Distribute(ctx context.Context, s Settings, options citus.Options, console io.Writer) error {
	if s.Config.DatabaseURL == "" {
		return errors.New("no database is set: point DATABASE_URL at the coordinator")
	}
	logger := slog.New(slog.NewTextHandler(console, nil))
	for _, warning := range s.Warnings {
		logger.Warn(warning)
	}
	err := citus.Distribute(ctx, s.Config.DatabaseURL, options, logger)
	if err == nil {
		logger.Info("the database is distributed")
	}
	return err
}
