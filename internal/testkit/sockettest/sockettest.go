// Package sockettest lets Go tests drive socket.io-client from npm, and the
// pages' own client, in Node.
package sockettest

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/baule-game/baule/internal/testkit/pgtest"
)

const patience = 30 * time.Second

// Kind is a way to connect.
type Kind string

// The kinds: socket.io-client with its choices of transport, and live.js.
const (
	Default   Kind = "default"
	WebSocket Kind = "websocket"
	Polling   Kind = "polling"
	Page      Kind = "page"
)

// Node is a process that holds clients until its test ends.
type Node struct {
	t        testing.TB
	commands *json.Encoder

	mu    sync.Mutex
	heard map[int][]event
	count int
}

type event struct {
	Client  int
	Name    string
	Payload json.RawMessage
}

// Start runs Node. Without it or the npm packages the test is skipped, or fails
// under CI.
func Start(t testing.TB) *Node {
	t.Helper()
	_, here, _, _ := runtime.Caller(0)
	dir := filepath.Dir(here)
	_, noNode := exec.LookPath("node")
	if _, err := os.Stat(filepath.Join(dir, "../../../node_modules/socket.io-client")); err != nil || noNode != nil {
		pgtest.Missing(t, "needs node and `npm ci`")
	}

	process := exec.Command("node", "--experimental-websocket", "--no-warnings", filepath.Join(dir, "clients.js"))
	process.Stderr = os.Stderr
	stdin, _ := process.StdinPipe()
	stdout, _ := process.StdoutPipe()
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = stdin.Close()
		_ = process.Wait()
	})

	node := &Node{t: t, commands: json.NewEncoder(stdin), heard: map[int][]event{}}
	go func() {
		for lines := json.NewDecoder(stdout); ; {
			var e event
			if lines.Decode(&e) != nil {
				return
			}
			node.mu.Lock()
			node.heard[e.Client] = append(node.heard[e.Client], e)
			node.mu.Unlock()
		}
	}()
	return node
}

// Client is one socket. Besides the server's events it hears "connect",
// "connect_error", "disconnect" and "upgrade"; a [Page] hears its statuses.
type Client struct {
	node *Node
	id   int
}

// Dial starts to connect. A [Page] offers the next token when one is refused.
func (n *Node) Dial(kind Kind, url string, tokens ...string) *Client {
	n.count++
	n.send(map[string]any{"client": n.count, "kind": kind, "url": url, "tokens": tokens})
	return &Client{n, n.count}
}

// Connect returns a client that has signed in.
func (n *Node) Connect(kind Kind, url, token string) *Client {
	n.t.Helper()
	client := n.Dial(kind, url, token)
	client.Next("connect")
	return client
}

func (n *Node) send(command map[string]any) {
	if err := n.commands.Encode(command); err != nil {
		n.t.Fatalf("node has ended: %v", err)
	}
}

// Next waits for an event of that name, takes it, and returns its JSON payload.
func (c *Client) Next(name string) string {
	c.node.t.Helper()
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		if taken := c.take(name, 1); len(taken) > 0 {
			return taken[0]
		}
	}
	c.node.mu.Lock()
	defer c.node.mu.Unlock()
	var names []string
	for _, e := range c.node.heard[c.id] {
		names = append(names, e.Name)
	}
	c.node.t.Fatalf("client %d heard no %q, only %q", c.id, name, slices.Compact(names))
	return ""
}

// NextWith is [Client.Next], but passes over events until one has this part.
func (c *Client) NextWith(name, part string) string {
	c.node.t.Helper()
	for {
		if payload := c.Next(name); strings.Contains(payload, part) {
			return payload
		}
	}
}

// Drain takes the payloads of the events of that name that have come so far.
func (c *Client) Drain(name string) []string { return c.take(name, -1) }

func (c *Client) take(name string, most int) (payloads []string) {
	c.node.mu.Lock()
	defer c.node.mu.Unlock()
	c.node.heard[c.id] = slices.DeleteFunc(c.node.heard[c.id], func(e event) bool {
		wanted := e.Name == name && len(payloads) != most
		if wanted {
			payloads = append(payloads, string(e.Payload))
		}
		return wanted
	})
	return payloads
}

// Ping sends client:ping and returns the time in its acknowledgement.
func (c *Client) Ping() time.Time {
	c.node.t.Helper()
	c.node.send(map[string]any{"client": c.id})
	var answer struct{ ServerTime time.Time }
	if err := json.Unmarshal([]byte(c.Next("pong")), &answer); err != nil {
		c.node.t.Fatal(err)
	}
	return answer.ServerTime
}
