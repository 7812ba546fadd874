//go:build unix

package faults

import (
	"fmt"
	"net"
	"regexp"
	"sync"
	"sync/atomic"
	"testing"
)

// proxy stands between the instances and PostgreSQL.
type proxy struct {
	address string
	port    int
	// flowing is held for writing during a stall.
	flowing sync.RWMutex
	armed   atomic.Pointer[cut]

	mu     sync.Mutex
	target int // the port that new connections go to
	links  map[*link]bool
}

// link is one connection through the proxy.
type link struct {
	client net.Conn
	silent atomic.Bool
}

// cut ends the next connection that sends marker.
type cut struct {
	marker *regexp.Regexp
	// after lets the statement commit, and loses only its answer.
	after bool
	done  chan struct{}
}

func newProxy(t *testing.T, target int) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	p := &proxy{address: listener.Addr().String(), port: listener.Addr().(*net.TCPAddr).Port, target: target, links: map[*link]bool{}}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.serve(client)
		}
	}()
	return p
}

// pointAt moves the address, as a DNS record moves: open connections stay where they are.
func (p *proxy) pointAt(port int) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.target = port
}

// eachLink visits the connections that are open.
func (p *proxy) eachLink(visit func(*link)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for l := range p.links {
		visit(l)
	}
}

func (l *link) hangUp() { l.client.Close() }

// silence swallows all that is sent, as a host without power does.
func (l *link) silence() { l.silent.Store(true) }

func (p *proxy) serve(client net.Conn) {
	defer client.Close()
	l := &link{client: client}
	p.mu.Lock()
	target := p.target
	p.links[l] = true
	p.mu.Unlock()
	defer func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(p.links, l)
	}()
	server, err := net.Dial("tcp", fmt.Sprint("127.0.0.1:", target))
	if err != nil {
		return
	}
	defer server.Close()
	var doomed atomic.Bool
	go func() {
		defer client.Close()
		defer server.Close()
		p.pipe(l, client, server, func([]byte) bool { return !doomed.Load() })
	}()
	p.pipe(l, server, client, func(sent []byte) bool {
		c := p.armed.Load()
		if c == nil || !c.marker.Match(sent) || !p.armed.CompareAndSwap(c, nil) {
			return true
		}
		doomed.Store(true)
		close(c.done)
		return c.after
	})
}

func (p *proxy) pipe(l *link, to, from net.Conn, pass func([]byte) bool) {
	for buffer := make([]byte, 64<<10); ; {
		n, err := from.Read(buffer)
		if err != nil || !pass(buffer[:n]) {
			return
		}
		if l.silent.Load() {
			continue
		}
		p.flowing.RLock()
		_, err = to.Write(buffer[:n])
		p.flowing.RUnlock()
		if err != nil {
			return
		}
	}
}
