package app

import (
	"context"
	"errors"
	"iter"
	"slices"

	"github.com/google/uuid"

	"github.com/baule-game/baule/domain"
	"github.com/baule-game/baule/domain/fault"
	"github.com/baule-game/baule/internal/replay"
	"github.com/baule-game/baule/ports"
)

const (
	// maxCheckedRecords bounds the timeline, and the revealed seeds, of a player whose opens can be checked.
	maxCheckedRecords = 200_000
	// maxCheckedCatalogs bounds how often one check changes catalog, which may mean building one.
	maxCheckedCatalogs = 1_000
	// checkPageSize is how many records a check holds at once.
	checkPageSize = 500
	// checksTurn is no player's id. All checks queue under it, so an instance runs one at a time.
	checksTurn = 0
)

var (
	errOpenNotFound = fault.New(fault.NotFound, "OPEN_NOT_FOUND", "the player has no such open")
	errLongHistory  = fault.New(fault.Unprocessable, "HISTORY_TOO_LONG", "the player's history is too long to replay")
	errCannotVerify = fault.New(fault.Unprocessable, "CANNOT_VERIFY", "a later release wrote part of the player's history")
)

// OpenCheck is the server's verdict on one open. It holds no seed, and nothing that a seed gives.
type OpenCheck struct {
	// OK reports that the open, and each one before it, follows from its seed.
	OK bool `json:"ok"`
	// Verified counts the opens that do, from the player's first.
	Verified int `json:"verified"`
	// Moves counts the entries among them that moved cards outside an open. They are taken on trust.
	Moves int `json:"moves"`
	// Difference is the first entry that is wrong, or nil. It may precede the open asked about.
	Difference *OpenDifference `json:"difference"`
}

// OpenDifference is an open that does not follow from its seed, or a move that cannot have happened.
type OpenDifference struct {
	// OpenID is empty for a move, and if the record of an earlier open cannot be read.
	OpenID string `json:"open_id"`
	// Kind is RECORD, ROLL, CHEST, ITEMS, AMOUNTS or MOVE.
	Kind string `json:"kind"`
}

// CheckOpen replays the player's timeline up to this open, from the seed in use and
// the revealed ones. It changes nothing, and the seed in use stays secret.
//
// Its cost grows with the player's history. It refuses with HISTORY_TOO_LONG beyond
// 200,000 entries or revealed seeds, or 1,000 changes of catalog between opens,
// and with CANNOT_VERIFY at an open of rules that this release does not know.
func (s *Service) CheckOpen(ctx context.Context, userID int64, openID string) (check OpenCheck, err error) {
	owner, err := s.openOwner(ctx, openID)
	if err != nil {
		return check, err
	}
	if owner == 0 || owner != userID {
		return check, errOpenNotFound
	}
	err = s.turns.Do(ctx, checksTurn, func() error {
		check, err = s.replayUpTo(ctx, userID, uuid.MustParse(openID).String())
		return err
	})
	return check, err
}

func (s *Service) replayUpTo(ctx context.Context, userID int64, openID string) (OpenCheck, error) {
	player, err := s.load(ctx, userID, "")
	if err != nil {
		return OpenCheck{}, err
	}
	if player.erased {
		return OpenCheck{}, errOpenNotFound.Saying("a deleted account's opens and seeds are erased")
	}
	// The player may open and rotate meanwhile, so both lists end at the version that was loaded.
	end := player.Version + 1
	checker := openChecker{service: s}
	for stored, err := range oldestFirst(ctx, end, s.readSeeds(ctx, userID), seedNumber) {
		if err != nil {
			return OpenCheck{}, err
		}
		checker.seeds = append(checker.seeds, stored.Seed)
	}
	inUse := domain.RevealedSeed{Server: player.Seeds.Server, Client: player.Seeds.Client, Opens: player.Seeds.Nonce}
	checker.seeds = append(checker.seeds, inUse)

	for item, err := range oldestFirst(ctx, end, s.readTimeline(ctx, userID), timelineNumber) {
		if err != nil {
			return OpenCheck{}, err
		}
		checkedID, err := checker.check(ctx, item)
		if err != nil || checkedID == openID {
			return checker.conclude(checkedID, err)
		}
	}
	return checker.conclude(openID, replay.WrongRecord.Because("the store knows the open, but has no answer with its id"))
}

// openChecker takes a player's timeline in order.
type openChecker struct {
	service *Service
	replay  replay.Replay
	verdict OpenCheck
	// seeds are those still to come, oldest first, and nonce is the next of the first one.
	seeds []domain.RevealedSeed
	nonce int64

	catalog      *domain.Catalog
	catalogsUsed int
}

// check replays the next entry, and returns its id if it is an open.
func (c *openChecker) check(ctx context.Context, item TimelineItem) (string, error) {
	if item.Kind == TimelineCards {
		err := c.replay.Move(item.Moves)
		if err == nil {
			c.verdict.Moves++
		}
		return "", err
	}
	open, err := replay.ReadOpen(item.Open)
	if err == nil {
		err = c.checkOpen(ctx, open)
	}
	if err == nil {
		c.verdict.Verified++
	}
	return open.OpenID, err
}

func (c *openChecker) checkOpen(ctx context.Context, open replay.Open) error {
	source, err := c.nextSource(open.Roll)
	if err != nil {
		return err
	}
	err = c.useCatalog(ctx, open.Roll.CatalogVersion)
	if err != nil {
		return err
	}
	return c.replay.Check(open, c.catalog, source)
}

// conclude gives the verdict of a check that ended at openID, with err.
func (c *openChecker) conclude(openID string, err error) (OpenCheck, error) {
	wrong, differs := errors.AsType[*replay.Mismatch](err)
	unknown, isUnknown := errors.AsType[*replay.Unknown](err)
	switch {
	case differs:
		c.verdict.Difference = &OpenDifference{openID, string(wrong.Kind)}
	case isUnknown:
		return OpenCheck{}, errCannotVerify.Saying("%s: %v", errCannotVerify.Message, unknown)
	case err != nil:
		return OpenCheck{}, err
	default:
		c.verdict.OK = true
	}
	return c.verdict, nil
}

// nextSource follows the seeds' own counts, and only compares the roll that the
// open claims. So no record, however altered, makes it roll a nonce that is still to come.
func (c *openChecker) nextSource(claimed replay.Roll) (domain.Source, error) {
	for len(c.seeds) > 0 && c.nonce >= c.seeds[0].Opens {
		c.seeds = c.seeds[1:]
		c.nonce = 0
	}
	if len(c.seeds) == 0 {
		return nil, replay.WrongRoll.Because("there are more opens than the seeds have rolled")
	}
	seed := c.seeds[0]
	commitment := seed.Server.Commitment()
	if claimed.Commitment != commitment || claimed.ClientSeed != seed.Client || claimed.Nonce != c.nonce {
		return nil, replay.WrongRoll.Because("nonce %d under commitment %s is due", c.nonce, commitment)
	}
	source := domain.NewFairSource(seed.Server, seed.Client, c.nonce)
	c.nonce++
	return source, nil
}

func (c *openChecker) useCatalog(ctx context.Context, version string) error {
	if c.catalog != nil && c.catalog.Version() == version {
		return nil
	}
	c.catalogsUsed++
	changes := c.catalogsUsed - 1
	if changes > maxCheckedCatalogs {
		return errLongHistory.Saying("the catalog changed more than %d times between the player's opens", maxCheckedCatalogs)
	}
	catalog, err := c.service.CatalogAt(ctx, version)
	if errors.Is(err, ports.ErrCatalogNotFound) {
		return replay.WrongChest.Because("its catalog %q was never published", version)
	}
	c.catalog = catalog
	return err
}

// oldestFirst yields the items numbered below end. A store pages from the newest
// only, so it goes down once to learn where the pages start, and then back up.
func oldestFirst[T any](ctx context.Context, end int64, read func(ports.Page) ([]T, error), number func(T) int64) iter.Seq2[T, error] {
	readPage := func(before int64) ([]T, error) {
		err := ctx.Err()
		if err != nil {
			return nil, ports.ErrBusy.Because(err)
		}
		return read(ports.Page{Before: before, Limit: checkPageSize})
	}
	return func(yield func(T, error) bool) {
		var none T
		starts, err := pageStarts(end, readPage, number)
		if err != nil {
			yield(none, err)
			return
		}
		for _, before := range slices.Backward(starts) {
			items, err := readPage(before)
			if err != nil {
				yield(none, err)
				return
			}
			for _, item := range slices.Backward(items) {
				if !yield(item, nil) {
					return
				}
			}
		}
	}
}

func pageStarts[T any](end int64, readPage func(before int64) ([]T, error), number func(T) int64) ([]int64, error) {
	var starts []int64
	for before, count := end, 0; ; {
		items, err := readPage(before)
		if err != nil || len(items) == 0 {
			return starts, err
		}
		count += len(items)
		if count > maxCheckedRecords {
			return nil, errLongHistory.Saying("the player has more than %d opens and card moves, or revealed seeds", maxCheckedRecords)
		}
		starts = append(starts, before)
		before = number(items[len(items)-1])
	}
}
