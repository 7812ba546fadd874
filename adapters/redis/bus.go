package redis

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	goredis "github.com/redis/go-redis/v9"

	"github.com/baule-game/baule/internal/livemerge"
	"github.com/baule-game/baule/ports"
)

const (
	maxUnsentEvents = 16384
	maxUnsentMoves  = 50_000
	eventsPerLetter = 500
	// quietPeriod is how long the subscription may be silent before it is pinged.
	quietPeriod = 2 * time.Second
)

// letter is what one instance tells the others. Instances of two releases read
// each other's letters during an upgrade, so its fields can only grow.
type letter struct {
	From   string      `json:"from"`
	Moves  []wireMove  `json:"moves,omitempty"`
	Events []wireEvent `json:"events,omitempty"`
	// Lost says that some journeys were never told.
	Lost bool `json:"lost,omitempty"`
}

type wireMove struct {
	PlayerID int64  `json:"player"`
	CityID   string `json:"city"`
	Version  int64  `json:"version"`
}

type wireEvent struct {
	Name     string          `json:"name"`
	PlayerID int64           `json:"player,omitempty"`
	CityID   string          `json:"city,omitempty"`
	Payload  json.RawMessage `json:"payload"`
	Merge    bool            `json:"merge,omitempty"`
	AsOf     time.Time       `json:"as_of,omitzero"`
}

type bus struct {
	client      *Client
	id, channel string
	local       ports.LivePublisher
	missedMoves func()
	merger      *livemerge.Merger
	wake        chan struct{}

	mu     sync.Mutex
	events []ports.LiveEvent
	moves  map[int64]ports.Whereabouts
	lost   bool
}

// Publisher returns a publisher that reaches local directly, and the local
// publishers of the other instances through Redis. Events sent during an outage
// stay on their instance; journeys are told when it ends. missedMoves is called
// when this instance may have missed one, and must not block.
func (c *Client) Publisher(local ports.LivePublisher, missedMoves func()) ports.LivePublisher {
	b := &bus{
		client: c, id: rand.Text(), local: local, missedMoves: missedMoves,
		channel: c.channel(),
		wake:    make(chan struct{}, 1), moves: map[int64]ports.Whereabouts{},
	}
	b.merger = livemerge.New(b.enqueue)
	c.workers.Go(b.keepSending)
	c.workers.Go(b.keepListening)
	return b
}

// channel has the database's number, since channels are not kept apart by database, as keys are.
func (c *Client) channel() string { return fmt.Sprintf("baule:%d:live", c.redis.Options().DB) }

// probeSending posts a letter with nothing in it.
func (c *Client) probeSending(ctx context.Context) error {
	return c.redis.Publish(ctx, c.channel(), "{}").Err()
}

func (b *bus) Publish(event ports.LiveEvent) {
	b.local.Publish(event)
	b.merger.Publish(event)
}

func (b *bus) Moved(to ports.Whereabouts) {
	b.local.Moved(to)
	b.remember(to)
	signal(b.wake)
}

func (b *bus) enqueue(event ports.LiveEvent) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.client.usable(&b.client.sending) && len(b.events) < maxUnsentEvents {
		b.events = append(b.events, event)
		signal(b.wake)
	}
}

func (b *bus) remember(to ports.Whereabouts) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if len(b.moves) >= maxUnsentMoves {
		clear(b.moves)
		b.lost = true
	}
	if to.Version >= b.moves[to.PlayerID].Version {
		b.moves[to.PlayerID] = to
	}
}

func (b *bus) keepSending() {
	for {
		select {
		case <-b.client.ctx.Done():
			b.send()
			return
		case <-b.wake:
		}
		for !b.send() {
			if !b.client.pause(retryEvery) {
				return
			}
		}
	}
}

// send reports false if Redis failed, and keeps the journeys for the next try.
func (b *bus) send() bool {
	if !b.client.usable(&b.client.sending) {
		return false
	}
	b.mu.Lock()
	events, moves, lost := b.events, b.moves, b.lost
	b.events, b.moves, b.lost = nil, map[int64]ports.Whereabouts{}, false
	b.mu.Unlock()

	next := letter{From: b.id, Lost: lost}
	for _, move := range moves {
		next.Moves = append(next.Moves, wireMove(move))
	}
	for len(events) > 0 || len(next.Moves) > 0 || next.Lost {
		n := min(len(events), eventsPerLetter)
		next.Events, events = toWire(events[:n]), events[n:]
		if b.post(next) != nil {
			for _, move := range next.Moves {
				b.remember(ports.Whereabouts(move))
			}
			b.mu.Lock()
			b.lost, b.events = b.lost || next.Lost, nil
			b.mu.Unlock()
			return false
		}
		next = letter{From: b.id}
	}
	return true
}

func toWire(events []ports.LiveEvent) []wireEvent {
	wire := make([]wireEvent, 0, len(events))
	for _, e := range events {
		if payload, err := json.Marshal(e.Payload); err == nil {
			wire = append(wire, wireEvent{e.Name, e.PlayerID, e.CityID, payload, e.Merge, e.AsOf})
		}
	}
	return wire
}

func (b *bus) post(l letter) error {
	text, err := json.Marshal(l)
	if err != nil {
		return err
	}
	return b.client.call(&b.client.sending, backgroundTimeout, func(ctx context.Context) error {
		return b.client.redis.Publish(ctx, b.channel, text).Err()
	})
}

func (b *bus) keepListening() {
	for {
		err := b.listen()
		if b.client.ctx.Err() != nil {
			return
		}
		b.client.turnOff(&b.client.receiving, err)
		if !b.client.pause(retryEvery) {
			return
		}
	}
}

// listen returns when the subscription fails or stops answering.
func (b *bus) listen() error {
	c := b.client
	subscription := c.redis.Subscribe(c.ctx)
	hangUp := func() { _ = subscription.Close() }
	defer hangUp()
	defer context.AfterFunc(c.ctx, hangUp)()
	if err := b.subscribe(subscription); err != nil {
		return err
	}
	c.turnOn(&c.receiving)
	b.missedMoves()

	for pinged := false; ; {
		received, err := subscription.ReceiveTimeout(c.ctx, quietPeriod)
		switch {
		case err == nil, pinged && isRefusal(err): // a refused PING is an answer too
			pinged = false
		case pinged || !errors.Is(err, os.ErrDeadlineExceeded):
			return err
		default:
			pinged = true
			if err := c.within(backgroundTimeout, func(ctx context.Context) error { return subscription.Ping(ctx) }); err != nil {
				return err
			}
		}
		if message, ok := received.(*goredis.Message); ok {
			b.read(message.Payload)
		}
	}
}

// subscribe asks until the server agrees. It keeps to one connection, since each new
// one makes the leaderboards doubt Redis until their next audit.
func (b *bus) subscribe(subscription *goredis.PubSub) error {
	c := b.client
	for {
		err := c.within(backgroundTimeout, func(ctx context.Context) error { return subscription.Subscribe(ctx, b.channel) })
		if err != nil {
			return err
		}
		// go-redis only sends the command. The answer comes as the first message.
		_, err = subscription.ReceiveTimeout(c.ctx, backgroundTimeout)
		if !isRefusal(err) {
			return err
		}
		c.turnOff(&c.receiving, err)
		if !c.pause(retryEvery) {
			return err
		}
	}
}

func (b *bus) read(text string) {
	var l letter
	if json.Unmarshal([]byte(text), &l) != nil || l.From == b.id {
		return
	}
	if l.Lost {
		b.missedMoves()
	}
	for _, move := range l.Moves {
		b.local.Moved(ports.Whereabouts(move))
	}
	for _, e := range l.Events {
		b.local.Publish(ports.LiveEvent{Name: e.Name, PlayerID: e.PlayerID, CityID: e.CityID, Payload: e.Payload, Merge: e.Merge, AsOf: e.AsOf})
	}
}
