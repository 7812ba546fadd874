package baule

import "context"

func (s *Server) wireSmuggling(context.Context) error { return nil }
