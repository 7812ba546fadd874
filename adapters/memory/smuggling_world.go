package memory

import (
	"context"
	"maps"
	"slices"

	"github.com/baule-game/baule/domain/smuggling"
)

// Stocks implements [ports.SmugglingWorldStore].
func (s *smugglingStore) Stocks(ctx context.Context, cityID string) (map[smuggling.Stall]smuggling.Stock, error) {
	defer s.read(ctx)()
	return maps.Clone(s.stocks[cityID]), nil
}

// LockStock implements [ports.SmugglingWorldStore]. A unit already holds everything.
func (s *smugglingStore) LockStock(ctx context.Context, stall smuggling.Stall) (smuggling.Stock, error) {
	defer s.read(ctx)()
	return s.stocks[stall.CityID][stall], nil
}

// SaveStock implements [ports.SmugglingWorldStore].
func (s *smugglingStore) SaveStock(ctx context.Context, stall smuggling.Stall, stock smuggling.Stock) error {
	return s.write(ctx, func(u *unit) error {
		if s.stocks[stall.CityID] == nil {
			put(u, s.stocks, stall.CityID, map[smuggling.Stall]smuggling.Stock{})
		}
		put(u, s.stocks[stall.CityID], stall, stock)
		return nil
	})
}

// Missions implements [ports.SmugglingWorldStore].
func (s *smugglingStore) Missions(ctx context.Context, cityID string) ([]smuggling.Mission, error) {
	defer s.read(ctx)()
	return slices.DeleteFunc(slices.Clone(s.missions), func(m smuggling.Mission) bool { return cityID != "" && m.CityID != cityID }), nil
}

// Mission implements [ports.SmugglingWorldStore].
func (s *smugglingStore) Mission(ctx context.Context, id string) (smuggling.Mission, error) {
	defer s.read(ctx)()
	if i := slices.IndexFunc(s.missions, func(m smuggling.Mission) bool { return m.ID == id }); i >= 0 {
		return s.missions[i], nil
	}
	return smuggling.Mission{}, smuggling.ErrMissionNotFound
}

// ChangeMissions implements [ports.SmugglingWorldStore].
func (s *smugglingStore) ChangeMissions(ctx context.Context, posted, removed []smuggling.Mission) error {
	return s.write(ctx, func(u *unit) error {
		exchange(u, &s.missions, posted, removed, func(m smuggling.Mission) string { return m.ID })
		return nil
	})
}

// Events implements [ports.SmugglingWorldStore].
func (s *smugglingStore) Events(ctx context.Context) ([]smuggling.Event, error) {
	defer s.read(ctx)()
	return slices.Clone(s.events), nil
}

// ChangeEvents implements [ports.SmugglingWorldStore].
func (s *smugglingStore) ChangeEvents(ctx context.Context, started, ended []smuggling.Event) error {
	return s.write(ctx, func(u *unit) error {
		exchange(u, &s.events, started, ended, func(e smuggling.Event) string { return e.ID })
		return nil
	})
}

func exchange[T any](u *unit, list *[]T, added, removed []T, id func(T) string) {
	kept := slices.DeleteFunc(slices.Clone(*list), func(item T) bool {
		return slices.ContainsFunc(removed, func(gone T) bool { return id(gone) == id(item) })
	})
	set(u, list, append(kept, added...))
}
