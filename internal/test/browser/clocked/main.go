// Command clocked is the server with a clock that a browser test can move, so
// that no test waits for a round. POST /clock?pass=10s moves it on; it never
// moves by itself, so a slow machine misses no round.
package main

import (
	"context"
	"log"
	"net"
	"net/http"
	"os"
	"sync/atomic"
	"time"

	"github.com/baule-game/baule"
)

func main() {
	config, err := baule.ConfigFromEnv(os.Getenv)
	if err != nil {
		log.Fatal(err)
	}
	var passed atomic.Int64
	started := time.Now()
	config.Clock = func() time.Time { return started.Add(time.Duration(passed.Load())) }
	server, err := baule.New(context.Background(), config)
	if err != nil {
		log.Fatal(err)
	}
	http.Handle("/", server)
	http.HandleFunc("POST /clock", func(w http.ResponseWriter, r *http.Request) {
		by, err := time.ParseDuration(r.FormValue("pass"))
		if err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
		}
		passed.Add(int64(by))
	})
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	log.Println("listening on", listener.Addr())
	log.Fatal(http.Serve(listener, nil))
}
