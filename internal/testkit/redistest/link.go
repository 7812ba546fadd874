package redistest

import (
	"context"
	"io"
	"net"
	"net/url"
	"strconv"
	"sync"
	"sync/atomic"
)

// Link is a way to the server that can fail while the others work.
type Link struct {
	// URL leads to the server through this link.
	URL     string
	stalled atomic.Bool
}

// Link returns a new link.
func (s *Server) Link() *Link {
	s.t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		s.t.Fatal(err)
	}
	options := s.Admin.Options()
	address := url.URL{Scheme: "redis", Host: listener.Addr().String(), Path: strconv.Itoa(options.DB)}
	if options.Password != "" {
		address.User = url.UserPassword(options.Username, options.Password)
	}
	link := &Link{URL: address.String()}

	ctx, cancel := context.WithCancel(context.Background())
	var relays sync.WaitGroup
	s.t.Cleanup(func() {
		cancel()
		_ = listener.Close()
		relays.Wait()
	})
	relays.Go(func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			server, err := options.Dialer(ctx, options.Network, options.Addr)
			if err != nil {
				_ = client.Close()
				continue
			}
			context.AfterFunc(ctx, func() { _ = client.Close() })
			relays.Go(func() { link.relay(client, server) })
			relays.Go(func() { link.relay(server, client) })
		}
	})
	return link
}

// Stall makes the link swallow what it is sent, and close nothing. A connection
// that has lost bytes stays silent for good.
func (l *Link) Stall() { l.stalled.Store(true) }

// Mend ends a stall.
func (l *Link) Mend() { l.stalled.Store(false) }

func (l *Link) relay(to, from net.Conn) {
	defer func() { _ = to.Close() }()
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		if l.stalled.Load() {
			_, _ = io.Copy(io.Discard, from)
			return
		}
		if _, err := to.Write(buffer[:n]); err != nil {
			return
		}
	}
}
