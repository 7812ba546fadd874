package app

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/baule-game/baule/ports"
)

const (
	eventsAtOnce = 500
	// eventPoll is the longest that an event waits for an idle reader.
	eventPoll = 250 * time.Millisecond
	// claimMargin is how much longer than a delivery its claim lasts.
	claimMargin    = 2 * time.Second
	longestBackOff = 30 * time.Second
)

// EventOptions says where the events go.
type EventOptions struct {
	Receiver ports.EventReceiver
	// Timeout bounds one call of Receiver. It is 10 seconds if zero.
	Timeout time.Duration
	// MaxBacklog is the most events that wait; past it, the oldest are dropped. It is 1,000,000 if zero.
	MaxBacklog int64
	// Observe, if set, is told every few seconds how the delivery stands.
	Observe func(EventStatus)
}

// EventStatus is how the delivery of events stands.
type EventStatus struct {
	Enabled bool `json:"enabled"`
	ports.Backlog
	MaxBacklog int64 `json:"max_backlog"`
	// The rest is this instance's own, since it started. LastError is empty once a delivery has worked again.
	Delivered int64  `json:"delivered"`
	Failures  int64  `json:"failures"`
	LastError string `json:"last_error,omitempty"`
}

// deliveryState has this instance's part of the [EventStatus].
type deliveryState struct {
	mu     sync.Mutex
	status EventStatus
}

func (d *deliveryState) note(events int, failure error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if failure != nil {
		d.status.Failures++
		d.status.LastError = failure.Error()
		return
	}
	d.status.Delivered += int64(events)
	d.status.LastError = ""
}

func (s *Service) wantsEvents() bool { return s.options.Events.Receiver != nil }

// EventStatus counts the backlog.
func (s *Service) EventStatus(ctx context.Context) (status EventStatus, err error) {
	s.delivery.mu.Lock()
	status = s.delivery.status
	s.delivery.mu.Unlock()
	status.Enabled = s.wantsEvents()
	status.MaxBacklog = cmp.Or(s.options.Events.MaxBacklog, 1_000_000)
	store, keepsEvents := s.store.(ports.EventStore)
	if keepsEvents {
		status.Backlog, err = store.EventBacklog(ctx)
	}
	return status, err
}

// deliverEvents has one delivery on its way at a time. It holds no lock and no connection meanwhile.
func (s *Service) deliverEvents(ctx context.Context, store ports.EventStore) {
	backOff := eventPoll
	for pause := time.Duration(0); sleep(ctx, pause, nil); {
		delivered, failure := s.deliverSome(ctx, store)
		s.warn(ctx, "events could not be delivered, and will be tried again", failure)
		switch {
		case failure != nil:
			// The jitter keeps the instances from all trying at once.
			pause = backOff/2 + rand.N(backOff/2)
			backOff = min(2*backOff, longestBackOff)
		case delivered < eventsAtOnce:
			pause, backOff = eventPoll, eventPoll
		default:
			pause, backOff = 0, eventPoll
		}
	}
}

func (s *Service) deliverSome(ctx context.Context, store ports.EventStore) (delivered int, _ error) {
	timeout := cmp.Or(s.options.Events.Timeout, 10*time.Second)
	now := realTime.Now()
	claim, err := store.ClaimEvents(ctx, eventsAtOnce, now, now.Add(timeout+claimMargin))
	if err != nil || len(claim.Events) == 0 {
		return 0, err
	}
	failure := s.receive(ctx, timeout, claim.Events)
	s.delivery.note(len(claim.Events), failure)
	// A stop must not leave the claim to run out, or deliver these events again.
	ctx = context.WithoutCancel(ctx)
	if failure != nil {
		return 0, cmp.Or(failure, store.ReleaseEvents(ctx, claim))
	}
	return len(claim.Events), store.DeleteEvents(ctx, claim)
}

// receive keeps a panic in an embedder's receiver from ending the server.
func (s *Service) receive(ctx context.Context, timeout time.Duration, events []ports.Event) (err error) {
	defer func() {
		cause := recover()
		if cause != nil {
			err = fmt.Errorf("the receiver panicked: %v", cause)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	return s.options.Events.Receiver(ctx, events)
}

// boundBacklog takes longer pauses as counting takes longer, so that a large backlog leaves the database to the players.
func (s *Service) boundBacklog(ctx context.Context, store ports.EventStore) {
	const pausePerCount = 100
	for pause := time.Duration(0); sleep(ctx, pause, nil); {
		began := time.Now()
		s.warn(ctx, "the backlog of events could not be bounded", s.dropExcess(ctx, store))
		pause = min(max(time.Second, pausePerCount*time.Since(began)), time.Minute)
	}
}

func (s *Service) dropExcess(ctx context.Context, store ports.EventStore) error {
	status, err := s.EventStatus(ctx)
	if err == nil && status.Events > status.MaxBacklog {
		s.warn(ctx, "the oldest events are dropped", fmt.Errorf("%d wait, over the limit of %d", status.Events, status.MaxBacklog))
		err = store.DropEvents(ctx, status.MaxBacklog)
		if err == nil {
			status, err = s.EventStatus(ctx)
		}
	}
	if err == nil && s.options.Events.Observe != nil {
		s.options.Events.Observe(status)
	}
	return err
}
