package socketio

import (
	"errors"
	"sync"
)

var (
	errFull         = errors.New("this instance holds all the sockets it can")
	errTooAnonymous = errors.New("too many sockets are waiting to sign in")
)

// door counts the connections, and limits those that have not signed in.
type door struct {
	limits limits

	mu                 sync.Mutex
	sockets, anonymous int
	byAddress          map[string]int
}

// enter admits an anonymous connection. Call known when it signs in and leave
// when it ends.
func (d *door) enter(address string) (known, leave func(), err error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	switch {
	case d.sockets >= d.limits.sockets:
		return nil, nil, errFull
	case d.anonymous >= d.limits.anonymous, d.byAddress[address] >= d.limits.anonymousPerAddress:
		return nil, nil, errTooAnonymous
	}
	d.sockets++
	d.anonymous++
	d.byAddress[address]++

	known = sync.OnceFunc(func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.anonymous--
		if d.byAddress[address]--; d.byAddress[address] == 0 {
			delete(d.byAddress, address)
		}
	})
	return known, func() {
		known()
		d.mu.Lock()
		defer d.mu.Unlock()
		d.sockets--
	}, nil
}

func (d *door) count() int {
	d.mu.Lock()
	defer d.mu.Unlock()
	return d.sockets
}
