package baule

import (
	"context"
	"fmt"

	httpapi "github.com/baule-game/baule/adapters/http"
	"github.com/baule-game/baule/adapters/redis"
	"github.com/baule-game/baule/internal/socketio"
	"github.com/baule-game/baule/ports"
)

func (s *Server) openRedis(context.Context) error {
	if s.config.RedisURL == "" {
		return nil
	}
	client, err := redis.Open(s.config.RedisURL, s.logger)
	if err != nil {
		return fmt.Errorf("REDIS_URL %w", err)
	}
	s.onClose(func() { _ = client.Close() })
	s.redis, s.limiter = client, client.Limiter(s.limiter)
	s.metrics.Gauge("baule_redis_up", "1 while Redis is in use, and 0 while the fallbacks are.", func() float64 {
		if client.Up() {
			return 1
		}
		return 0
	})
	return nil
}

// serveSockets mounts /ws, and returns the way to the sockets of every instance.
// locate is first called when a player connects.
func (s *Server) serveSockets(locate func(context.Context, int64) (ports.Whereabouts, error)) ports.LivePublisher {
	sockets := socketio.New(socketio.Options{
		Authenticate: s.authenticateSocket, Locate: locate,
		Address: httpapi.ClientAddress, Origins: s.config.corsOrigins(), Logger: s.logger,
	})
	s.onDrain(sockets.Close)
	s.metrics.Gauge("baule_sockets", "Socket.IO connections that are open.", func() float64 { return float64(sockets.Sockets()) })
	s.apis = append(s.apis, httpapi.Stream("/ws", sockets))
	if s.redis == nil {
		return sockets
	}
	return s.redis.Publisher(sockets, sockets.Relocate)
}

func (s *Server) authenticateSocket(ctx context.Context, token string) (socketio.Identity, error) {
	identity, err := s.accounts.Authenticate(ctx, token)
	verify := func(ctx context.Context) error { return s.accounts.Verify(ctx, identity) }
	return socketio.Identity{PlayerID: identity.UserID, Verify: verify}, err
}

// leaderboards returns nil without Redis.
func (s *Server) leaderboards(source ports.StandingSource) ports.LeaderboardCache {
	if s.redis == nil {
		return nil
	}
	return s.redis.Leaderboards(source)
}
