package smuggling

import (
	"context"
	"time"

	"github.com/baule-game/baule/app/internal/paging"
	"github.com/baule-game/baule/domain/smuggling"
	"github.com/baule-game/baule/ports"
)

// Everything here runs after a commit. A live event is the same for all who
// hear it, so its texts are in English, with the Italian ones beside them.

type payload = map[string]any

func (s *Service) publish(event ports.LiveEvent) {
	if s.options.Live != nil {
		s.options.Live.Publish(event)
	}
}

func (s *Service) announceAction(a *action) {
	before := &a.before.Player
	if s.options.Live != nil && a.Player.CityID != before.CityID {
		s.options.Live.Moved(s.whereabouts(a.after()))
	}
	if settled := a.Settled; settled != nil && settled.Outcome != smuggling.Abandoned {
		s.notify(a.UserID, struct {
			Type  string `json:"type"`
			RunID string `json:"playerMissionId"`
			Result
		}{"missionClaimed", settled.Run.ID, s.showResult(settled, "en")})
	}
	if a.Player.Level > before.Level {
		s.notify(a.UserID, payload{"type": "levelUp", "level": a.Player.Level})
	}
	if a.Player.Money != before.Money || a.Player.Reputation != before.Reputation {
		s.standingChanged(a.UserID)
	}
}

func (s *Service) notify(userID int64, notification any) {
	s.publish(ports.LiveEvent{Name: "player:notification", PlayerID: userID, Payload: notification})
}

func (s *Service) announceLeaderboards() {
	boards := []ports.Board{ports.BoardMoney, ports.BoardReputation}
	s.publish(ports.LiveEvent{Name: "leaderboard:updated", Payload: payload{"boards": boards}, Merge: true})
}

func (s *Service) announceCompleted(stored ports.StoredRun) {
	m := stored.Run.Mission
	s.publish(ports.LiveEvent{Name: "mission:completed", PlayerID: stored.UserID, Payload: payload{
		"playerMissionId": stored.Run.ID, "missionId": m.ID, "title": m.Title.EN,
		"translations": payload{"it": payload{"title": m.Title.In("it")}},
	}})
}

func (s *Service) announceEvent(name string, event smuggling.Event) {
	s.publish(ports.LiveEvent{Name: name, Payload: struct {
		Event
		Translations payload `json:"translations"`
	}{showEvent(event, "en"), payload{"it": payload{"name": event.Name.In("it"), "description": event.Description.In("it")}}}})
}

// announceMarkets sends the prices of one city, or of all for "". It sends them
// whole, so that one read here spares one by each player who is listening.
func (s *Service) announceMarkets(ctx context.Context, events []smuggling.Event, cityID string) {
	if s.options.Live == nil {
		return
	}
	// The others are owed the news, even if the trader has hung up.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
	defer cancel()
	for _, city := range s.rules.Balance().Cities {
		if cityID != "" && cityID != city.ID {
			continue
		}
		// Every trade is followed by a read, so the read that began last has them all.
		asOf := time.Now()
		stocks, err := s.store.Stocks(ctx, city.ID)
		if err != nil {
			s.options.Logger.Warn("prices were not announced", "city", city.ID, "error", err)
			return
		}
		lines := s.rules.Market(&smuggling.World{Stocks: stocks, Events: events}, city, s.options.Clock.Now())
		s.publish(ports.LiveEvent{
			Name: "market:updated", CityID: city.ID, Merge: true, AsOf: asOf,
			Payload: payload{"cityId": city.ID, "items": paging.Map(lines, showPrice)},
		})
	}
}
