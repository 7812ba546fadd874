package baule

import "context"

func (s *Server) wireMisfortune(context.Context) error { return nil }
