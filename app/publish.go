package app

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	"github.com/baule-game/baule/app/internal/once"
	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/ports"
)

const publishAction = "PUBLISH_CATALOG"

// Start readies the catalog. It publishes file, which may be nil, if that differs
// from the file of the last start, and fallback only into an empty store. So a
// restart undoes no publication, and an upgrade replaces no live catalog.
func (s *Service) Start(ctx context.Context, file, fallback *domain.Catalog) error {
	err := s.requirePorts()
	if err != nil {
		return err
	}
	err = s.store.Do(ctx, func(ctx context.Context) error {
		state, err := s.store.LockCatalogs(ctx)
		switch {
		case err != nil:
			return err
		case file != nil && file.Version() != state.File:
			if err := s.store.SetCatalogFile(ctx, file.Version()); err != nil {
				return err
			}
			return s.publish(ctx, state, file, "the catalog file, at start", nil)
		case state.Current == "" && fallback == nil:
			return errors.New("the store has no catalog, and none was given")
		case state.Current == "":
			return s.publish(ctx, state, fallback, "the default catalog, at first start", nil)
		}
		return nil
	})
	if err != nil {
		return err
	}
	// An unreadable catalog does not stop the start, or nobody could publish another.
	_, err = s.catalogOrStandIn(ctx)
	return err
}

// Publish makes catalog the current one, and records that with note.
func (s *Service) Publish(ctx context.Context, catalog *domain.Catalog, note string) error {
	note, err := account.ParseNote("note", note)
	if err != nil {
		return err
	}
	return s.lockAndPublish(ctx, catalog, note, nil)
}

// Submission is a catalog that a designer has sent.
type Submission struct {
	Catalog *domain.Catalog
	// Warnings are those of reading its files. The preview lists them first.
	Warnings []string
	Note     string
	// DryRun only previews, and ignores Key.
	DryRun bool
	// Key is an idempotency key, or empty. All of the admin's keys are one namespace.
	Key string
}

// Submit is [Service.Preview] and then [Service.Publish], at most once for a key.
// The answer is the preview as JSON, with the field "published".
func (s *Service) Submit(ctx context.Context, submission Submission) (ports.Answer, error) {
	if submission.DryRun {
		body, err := s.publication(ctx, submission)
		return ports.Answer{Body: body}, err
	}
	note, err := account.ParseNote("note", submission.Note)
	if err != nil {
		return ports.Answer{}, err
	}
	receipt, err := once.Receipt(submission.Key, publishAction, submission.Catalog.Version(), note)
	if err != nil {
		return ports.Answer{}, err
	}
	return once.Do(ctx, s.options.AdminLog.AdminReceipt, receipt, func() ([]byte, error) {
		body, err := s.publication(ctx, submission)
		if err != nil {
			return nil, err
		}
		if receipt != nil {
			receipt.Body = body
		}
		return body, s.lockAndPublish(ctx, submission.Catalog, note, receipt)
	})
}

func (s *Service) publication(ctx context.Context, submission Submission) ([]byte, error) {
	err := s.requireServable(submission.Catalog)
	if err != nil {
		return nil, err
	}
	preview, err := s.Preview(ctx, submission.Catalog)
	if err != nil {
		return nil, err
	}
	preview.Warnings = slices.Insert(preview.Warnings, 0, submission.Warnings...)
	return json.Marshal(struct {
		Preview
		Published bool `json:"published"`
	}{preview, !submission.DryRun})
}

func (s *Service) lockAndPublish(ctx context.Context, catalog *domain.Catalog, note string, receipt *ports.Receipt) error {
	return s.store.Do(ctx, func(ctx context.Context) error {
		state, err := s.store.LockCatalogs(ctx)
		if err != nil {
			return err
		}
		return s.publish(ctx, state, catalog, note, receipt)
	})
}

func (s *Service) publish(ctx context.Context, state ports.CatalogState, catalog *domain.Catalog, note string, receipt *ports.Receipt) error {
	err := s.requireServable(catalog)
	if err != nil {
		return err
	}
	s.store.AfterCommit(ctx, func(context.Context) { s.catalogs.current.Store(catalog) })
	change := ports.AdminChange{Action: publishAction, Detail: catalog.Version(), Note: note, CreatedAt: s.options.Clock.Now()}
	isNew := state.Current != catalog.Version()
	// Storing the current version again mends a copy that has been damaged.
	if isNew || s.catalogs.current.Load() == standIn() {
		if err := s.store.PublishCatalog(ctx, catalog, change.CreatedAt); err != nil {
			return err
		}
	}
	return once.Record(ctx, s.options.AdminLog, change, isNew, receipt)
}

func (s *Service) record(ctx context.Context, action, detail, note string) error {
	change := ports.AdminChange{Action: action, Detail: detail, Note: note, CreatedAt: s.options.Clock.Now()}
	return once.Record(ctx, s.options.AdminLog, change, true, nil)
}
