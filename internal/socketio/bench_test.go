package socketio

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"
)

const crowdSize = 5000

// BenchmarkBroadcast times one event until the last of 5,000 WebSockets has read
// it. The baseline writes as many bytes to as many bare TCP connections. The
// readers are in another process, so the memory is the server's alone.
func BenchmarkBroadcast(b *testing.B) {
	r := newRig(b, func(l *limits) { *l = defaultLimits })
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		b.Fatal(err)
	}
	defer listener.Close()

	before := memoryInUse()
	crowd := exec.Command(os.Args[0], "-test.run=^TestCrowd$")
	crowd.Env = append(os.Environ(), "CROWD="+r.url+" "+listener.Addr().String())
	stdin, _ := crowd.StdinPipe()
	stdout, _ := crowd.StdoutPipe()
	if err := crowd.Start(); err != nil {
		b.Fatal(err)
	}
	defer func() { _, _ = stdin.Close(), crowd.Wait() }()
	lines := bufio.NewScanner(stdout)
	allDone := func() {
		if !lines.Scan() || lines.Text() != "all" {
			b.Fatalf("the crowd said %q", lines.Text())
		}
	}
	payload := strings.Repeat("x", 200)
	allDone()
	r.news(0, "", payload)
	allDone()
	perSocket := float64(memoryInUse()-before) / crowdSize

	fmt.Fprintln(stdin)
	bare := make([]net.Conn, crowdSize)
	for i := range bare {
		if bare[i], err = listener.Accept(); err != nil {
			b.Fatal(err)
		}
		defer bare[i].Close()
	}
	line := []byte(`....42["news","` + payload + "\"\n")

	var ours, baseline time.Duration
	for b.Loop() {
		start := time.Now()
		r.news(0, "", payload)
		allDone()
		ours += time.Since(start)

		start = time.Now()
		for _, conn := range bare {
			_, _ = conn.Write(line)
		}
		allDone()
		baseline += time.Since(start)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(perSocket/1024, "KiB/socket")
	b.ReportMetric(ours.Seconds()*1000/float64(b.N), "ms/broadcast")
	b.ReportMetric(float64(ours)/float64(baseline), "x-bare-TCP")
}

func memoryInUse() uint64 {
	runtime.GC()
	runtime.GC()
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return stats.HeapInuse + stats.StackInuse
}

// TestCrowd is the benchmark's other process. It prints a line each time that all
// its sockets have read something.
func TestCrowd(t *testing.T) {
	url, bare, ok := strings.Cut(os.Getenv("CROWD"), " ")
	if !ok {
		t.Skip("only BenchmarkBroadcast runs this")
	}
	var count atomic.Int64
	heard := func() {
		if count.Add(1)%crowdSize == 0 {
			fmt.Println("all")
		}
	}
	var readers sync.WaitGroup
	t.Cleanup(readers.Wait)
	r := &rig{TB: t, url: url}
	for id := range crowdSize {
		w := r.signIn(fmt.Sprint(id + 1))
		heard()
		readers.Go(func() {
			for {
				_, text, err := w.conn.Read(t.Context())
				if err != nil {
					return
				} else if string(text) == "2" {
					w.say("3")
				} else {
					heard()
				}
			}
		})
	}
	stdin := bufio.NewReader(os.Stdin)
	_, _ = stdin.ReadString('\n')
	for range crowdSize {
		conn, err := net.Dial("tcp", bare)
		if err != nil {
			t.Fatal(err)
		}
		go func() {
			for lines := bufio.NewScanner(conn); lines.Scan(); {
				heard()
			}
		}()
	}
	_, _ = io.Copy(io.Discard, stdin)
}
