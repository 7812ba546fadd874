package baule_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"log/slog"
	"net/http"
	"net/http/httptest"

	"github.com/baule-game/baule"
)

// Mount the whole server in a program of your own, beside your own routes.
func Example() {
	server, err := baule.New(context.Background(), baule.Config{Logger: slog.New(slog.DiscardHandler)})
	if err != nil {
		log.Fatal(err)
	}
	defer server.Close()

	routes := http.NewServeMux()
	routes.Handle("/", server)
	routes.HandleFunc("GET /news", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "Season two is here") })

	studio := httptest.NewServer(routes) // or http.ListenAndServe(":8000", routes)
	defer studio.Close()
	for _, path := range []string{"/news", "/db-check"} {
		answer, err := http.Get(studio.URL + path)
		if err != nil {
			log.Fatal(err)
		}
		body, _ := io.ReadAll(answer.Body)
		answer.Body.Close()
		fmt.Println(string(body))
	}
	// Output:
	// Season two is here
	// {"db":"memory"}
}
