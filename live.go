package baule

import "context"

// liveParts is what Redis and the sockets add to the server.
type liveParts struct{}

func (s *Server) openRedis(context.Context) error { return nil }
