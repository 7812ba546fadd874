package smuggling

import (
	"context"
	"errors"
	"time"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain/account"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

// The records are for the support desk and for exports. Like the rest of those,
// they are in snake_case and in English.

// Record is the stored state of a player.
type Record struct {
	Money         int64  `json:"money"`
	Level         int64  `json:"level"`
	XP            int64  `json:"xp"`
	XPToNextLevel int64  `json:"xp_to_next_level"`
	Reputation    int64  `json:"reputation"`
	CityID        string `json:"city_id"`
	CityName      string `json:"city_name"`
	// Cargo includes items that have left the balance.
	Cargo          []CargoRecord   `json:"cargo"`
	CargoWeight    int64           `json:"cargo_weight"`
	Capacity       int64           `json:"capacity"`
	ActiveMissions []MissionRecord `json:"active_missions"`
}

// CargoRecord is a [Lot] in a [Record].
type CargoRecord struct {
	ItemID   string `json:"item_id"`
	Name     string `json:"name"`
	Quantity int64  `json:"quantity"`
}

// MissionRecord is a started mission. It never shows the luck of an active one.
type MissionRecord struct {
	ID            string  `json:"id"`
	MissionID     string  `json:"mission_id"`
	CityID        string  `json:"city_id"`
	Type          string  `json:"type"`
	Title         string  `json:"title"`
	SuccessChance float64 `json:"success_chance"`
	RewardMoney   int64   `json:"reward_money"`
	// Status is ACTIVE, or a [smuggling.Outcome].
	Status string `json:"status"`
	// Money is the reward paid, or minus the fine paid.
	Money       int64      `json:"money"`
	StartedAt   time.Time  `json:"started_at"`
	CompletesAt time.Time  `json:"completes_at"`
	SettledAt   *time.Time `json:"settled_at"`
}

// Transaction is a ledger entry.
type Transaction struct {
	ID int64 `json:"id"`
	// Type is CREDIT or DEBIT, and Amount is positive.
	Type   string           `json:"type"`
	Amount int64            `json:"amount"`
	Reason smuggling.Reason `json:"reason"`
	// ReferenceID is the item, the destination or the started mission.
	ReferenceID *string `json:"reference_id"`
	// Quantity is the units traded, or 0.
	Quantity int64 `json:"quantity"`
	// Balance and CityID are the player's, afterwards.
	Balance   int64     `json:"balance"`
	CityID    string    `json:"city_id"`
	CreatedAt time.Time `json:"created_at"`
}

// Record returns nil for an account that has never played, and creates no player.
func (s *Service) Record(ctx context.Context, userID int64) (*Record, error) {
	smuggler, err := s.store.Smuggler(ctx, userID)
	if errors.Is(err, account.ErrUserNotFound) {
		_, err = s.options.Users.User(ctx, userID)
		return nil, err
	} else if err != nil {
		return nil, err
	}
	p := &smuggler.Player
	city := s.rules.CityOf(p)
	return &Record{
		Money: p.Money, Level: p.Level, XP: p.XP, XPToNextLevel: s.rules.XPToLeave(p.Level), Reputation: p.Reputation,
		CityID: city.ID, CityName: city.Name.EN, CargoWeight: s.rules.Weight(p.Cargo), Capacity: s.rules.Capacity(p),
		Cargo:          paging.Map(s.showGoods(p.Cargo, "en"), func(lot Lot) CargoRecord { return CargoRecord(lot) }),
		ActiveMissions: paging.Map(p.Runs, func(run smuggling.Run) MissionRecord { return recordRun(ports.StoredRun{Run: run}) }),
	}, nil
}

// Transactions pages through a player's ledger, newest first.
func (s *Service) Transactions(ctx context.Context, userID int64, page ports.Page) (ports.Paged[Transaction], error) {
	if _, err := s.options.Users.User(ctx, userID); err != nil {
		return ports.Paged[Transaction]{}, err
	}
	entries, err := paging.List(page, s.readLedger(ctx, userID), entryID)
	return ports.Paged[Transaction]{Items: paging.Map(entries.Items, recordEntry), Next: entries.Next}, err
}

// MissionHistory pages through the missions that a player started, newest first.
func (s *Service) MissionHistory(ctx context.Context, userID int64, page ports.Page) (ports.Paged[MissionRecord], error) {
	if _, err := s.options.Users.User(ctx, userID); err != nil {
		return ports.Paged[MissionRecord]{}, err
	}
	runs, err := paging.List(page, s.readRuns(ctx, userID), runNumber)
	return ports.Paged[MissionRecord]{Items: paging.Map(runs.Items, recordRun), Next: runs.Next}, err
}

func (s *Service) readLedger(ctx context.Context, userID int64) func(ports.Page) ([]ports.SmugglerEntry, error) {
	return func(page ports.Page) ([]ports.SmugglerEntry, error) { return s.store.SmugglerLedger(ctx, userID, page) }
}

func (s *Service) readRuns(ctx context.Context, userID int64) func(ports.Page) ([]ports.StoredRun, error) {
	return func(page ports.Page) ([]ports.StoredRun, error) { return s.store.SmugglerRuns(ctx, userID, page) }
}

func entryID(entry ports.SmugglerEntry) int64 { return entry.ID }
func runNumber(run ports.StoredRun) int64     { return run.Number }

func recordEntry(stored ports.SmugglerEntry) Transaction {
	entry := stored.Entry
	record := Transaction{
		ID: stored.ID, Type: "CREDIT", Amount: entry.Amount, Reason: entry.Reason, Quantity: entry.Quantity,
		Balance: stored.Balance, CityID: stored.CityID, CreatedAt: stored.CreatedAt,
	}
	if entry.Amount < 0 {
		record.Type, record.Amount = "DEBIT", -entry.Amount
	}
	if entry.Reference != "" {
		record.ReferenceID = &entry.Reference
	}
	return record
}

func recordRun(stored ports.StoredRun) MissionRecord {
	run, m := stored.Run, stored.Run.Mission
	record := MissionRecord{
		ID: run.ID, MissionID: m.ID, CityID: m.CityID, Type: m.Type, Title: m.Title.EN, SuccessChance: tidy(run.Chance),
		RewardMoney: m.RewardMoney, Status: "ACTIVE", Money: stored.Money, StartedAt: run.StartedAt, CompletesAt: run.CompletesAt,
	}
	if stored.Outcome != "" {
		record.Status, record.SettledAt = string(stored.Outcome), &stored.SettledAt
	}
	return record
}
