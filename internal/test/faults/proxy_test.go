//go:build unix

package faults

import (
	"bytes"
	"net"
	"sync"
	"sync/atomic"
	"testing"
)

// proxy stands between the instances and PostgreSQL.
type proxy struct {
	address string
	// flowing is held for writing during a stall.
	flowing sync.RWMutex
	armed   atomic.Pointer[cut]
}

// cut ends the next connection that sends marker.
type cut struct {
	marker string
	// after lets the statement commit, and loses only its answer.
	after bool
	done  chan struct{}
}

func newProxy(t *testing.T, target string) *proxy {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	p := &proxy{address: listener.Addr().String()}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go p.serve(client, target)
		}
	}()
	return p
}

func (p *proxy) serve(client net.Conn, target string) {
	defer client.Close()
	server, err := net.Dial("tcp", target)
	if err != nil {
		return
	}
	defer server.Close()
	var doomed atomic.Bool
	go func() {
		defer client.Close()
		defer server.Close()
		p.pipe(client, server, func([]byte) bool { return !doomed.Load() })
	}()
	p.pipe(server, client, func(sent []byte) bool {
		c := p.armed.Load()
		if c == nil || !bytes.Contains(sent, []byte(c.marker)) || !p.armed.CompareAndSwap(c, nil) {
			return true
		}
		doomed.Store(true)
		close(c.done)
		return c.after
	})
}

func (p *proxy) pipe(to, from net.Conn, pass func([]byte) bool) {
	for buffer := make([]byte, 64<<10); ; {
		n, err := from.Read(buffer)
		if err != nil || !pass(buffer[:n]) {
			return
		}
		p.flowing.RLock()
		_, err = to.Write(buffer[:n])
		p.flowing.RUnlock()
		if err != nil {
			return
		}
	}
}
