//go:build unix

package api

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/baule-game/baule/app"
	"github.com/baule-game/baule/internal/testkit/apitest"
	"github.com/baule-game/baule/internal/testkit/expect"
	"github.com/baule-game/baule/internal/testkit/pgtest"
	"github.com/baule-game/baule/internal/testkit/proctest"
)

func TestKillInMidLoad(t *testing.T) {
	settings := []string{"DATABASE_URL=" + pgtest.URL(t), "CATALOG=" + catalogFile(t, strings.Replace(smallCatalog(0), "1000", "1000000", 1))}
	server := proctest.Start(t, settings...)
	client := apitest.NewClient(t, server.URL)
	players := []*apitest.Player{client.Register(""), client.Register(""), client.Register(""), client.Register("")}

	// Each worker opens until one call goes unanswered.
	var total atomic.Int64
	answered := expect.AtOnce(16, func(worker int) (bodies [][]byte) {
		for {
			answer, err := players[worker%4].WithKey(fmt.Sprint(worker, "-", len(bodies))).Try(http.MethodPost, "/chests/base/open", nil)
			if err != nil {
				return bodies
			}
			if bodies = append(bodies, answer.Want(http.StatusOK).Body); total.Add(1) == 200 {
				server.Kill()
			}
		}
	})

	server = proctest.Start(t, settings...)
	opens := make([]int, len(players))
	for worker, bodies := range answered {
		p := players[worker%4].At(server.URL)
		for i, body := range bodies {
			if again := openWith(p, fmt.Sprint(worker, "-", i)); !bytes.Equal(again.Body, body) {
				t.Fatalf("an answered open was lost:\n%s\n%s", body, again.Body)
			}
		}
		for range 2 {
			openWith(p, fmt.Sprint(worker, "-", len(bodies))).Want(http.StatusOK)
		}
		opens[worker%4] += len(bodies) + 1
	}
	for i, p := range players {
		if balance := balanceOf(p.At(server.URL)); balance != 1_000_000-100*int64(opens[i]) {
			t.Errorf("%d opens left %d gold", opens[i], balance)
		}
	}
	client.At(server.URL).WithToken(proctest.AdminToken).WantCleanAudit()
}

func TestLogsMetricsAndAGracefulStop(t *testing.T) {
	server := proctest.Start(t, "METRICS_ADDR=127.0.0.1:0")
	client := apitest.NewClient(t, server.URL)
	p := client.Register("private")
	open := apitest.As[app.Open](openWith(p.Client, "k"))
	openWith(p.Client, "k")
	p.Get("/users/private")
	seed := apitest.As[app.Fairness](p.Post("/me/fairness/rotate", nil)).Revealed.ServerSeed

	private := client.At("http://" + server.Logged("serving metrics", "address"))
	private.Get("/debug/pprof/").Want(http.StatusNotFound)
	metrics := string(private.Get("/metrics").Body)
	for _, line := range []string{
		`baule_opens_total{chest="base"} 1`, `baule_gold_total{reason="CHEST_OPEN",type="DEBIT"} 100`,
		`baule_http_requests_total{route="POST /chests/{chestId}/open",status="200"} 2`,
	} {
		if !strings.Contains(metrics, line) {
			t.Errorf("the metrics lack %s", line)
		}
	}

	// A request that is half sent when the signal comes is still served.
	conn, err := net.Dial("tcp", strings.TrimPrefix(server.URL, "http://"))
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	_, _ = fmt.Fprintf(conn, "POST /me/daily HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer %s\r\nExpect: 100-continue\r\nContent-Length: 2\r\n\r\n", p.AccessToken)
	reader := bufio.NewReader(conn)
	if _, err := http.ReadResponse(reader, nil); err != nil {
		t.Fatal(err)
	}
	stopped := make(chan error)
	go func() { stopped <- server.Stop() }()
	expect.Eventually(t, "the stop begins", func() bool { return server.Logged("stopping", "msg") != "" })
	_, _ = fmt.Fprint(conn, "{}")
	if answer, err := http.ReadResponse(reader, nil); err != nil || answer.StatusCode != http.StatusOK {
		t.Fatal(answer, err)
	}
	if err := <-stopped; err != nil {
		t.Fatal(err)
	}

	output, openLines := server.Output(), 0
	for line := range strings.Lines(output) {
		var fields object
		if json.Unmarshal([]byte(line), &fields) == nil && fields["open_id"] == open.OpenID && fields["user_id"] == float64(p.UserID) && fields["request_id"] != nil {
			openLines++
		}
	}
	if openLines != 1 || !strings.Contains(output, "nothing is kept") {
		t.Errorf("%d lines for the open in:\n%s", openLines, output)
	}
	for _, secret := range []string{apitest.Password, p.AccessToken, p.RefreshToken, proctest.AdminToken, seed, "private"} {
		if strings.Contains(output, secret) {
			t.Errorf("the log has %q", secret)
		}
	}
}

func TestABadSettingStopsTheStart(t *testing.T) {
	for _, setting := range []string{"PORT=http", "CATALOG=nowhere.yaml", "PPROF=on"} {
		name, _, _ := strings.Cut(setting, "=")
		if err := proctest.Launch(t, setting).Await(); !strings.Contains(fmt.Sprint(err), "exit status 1: api: "+name) {
			t.Errorf("%s: %v", setting, err)
		}
	}
}

func TestProfilesAreServedOnRequestAndInPrivate(t *testing.T) {
	server := proctest.Start(t, "METRICS_ADDR=127.0.0.1:0", "PPROF=on")
	client := apitest.NewClient(t, server.URL)
	client.Get("/debug/pprof/heap").Want(http.StatusNotFound)
	client.At("http://" + server.Logged("serving metrics", "address")).Get("/debug/pprof/heap").Want(http.StatusOK)
}
