package httpapi

import (
	_ "embed"
	"encoding/json"
	"fmt"
	"net/http"
	"reflect"
	"sync"

	"go.yaml.in/yaml/v4"

	"github.com/baule-game/baule/adapters/http/internal/rest"
)

//go:embed openapi.yaml
var systemDescription []byte

func mountSystem(router *rest.Router) {
	// Assembled on first use, which keeps it out of the start.
	document := sync.OnceValues(func() (map[string]any, error) {
		return mergeDescriptions(append([][]byte{systemDescription}, router.Descriptions()...))
	})
	for format, encode := range map[string]func(any) ([]byte, error){"json": json.Marshal, "yaml": yaml.Marshal} {
		encoded := sync.OnceValues(func() ([]byte, error) {
			merged, err := document()
			if err != nil {
				return nil, fmt.Errorf("assemble the OpenAPI file: %w", err)
			}
			return encode(merged)
		})
		router.Public("GET /openapi."+format, func(w http.ResponseWriter, _ *http.Request) error {
			body, err := encoded()
			if err == nil {
				w.Header().Set("Content-Type", "application/"+format)
				w.Write(body)
			}
			return err
		}, rest.NeverShed) // or those who wait for the first assembly could take every slot
	}
	for _, route := range []string{"GET /health", "GET /healthz"} {
		router.Public(route, func(w http.ResponseWriter, _ *http.Request) error {
			return rest.Write(w, http.StatusOK, map[string]string{"status": "ok"})
		}, rest.NeverShed)
	}
	router.Public("GET /db-check", func(w http.ResponseWriter, r *http.Request) error {
		ping := router.Options().PingDatabase
		if ping == nil {
			return rest.Write(w, http.StatusOK, map[string]string{"db": "memory"})
		}
		return rest.Reply(w, map[string]string{"db": "ok"}, ping(r.Context()))
	})
}

// mergeDescriptions joins the parts that each API keeps beside its routes.
func mergeDescriptions(parts [][]byte) (map[string]any, error) {
	document := map[string]any{}
	for _, text := range parts {
		var part map[string]any
		if err := yaml.Unmarshal(text, &part); err != nil {
			return nil, err
		}
		if err := merge(document, part, 2); err != nil {
			return nil, err
		}
	}
	return document, nil
}

// merge descends depth levels, which reaches a path's method and a named component.
func merge(into, from map[string]any, depth int) error {
	for key, value := range from {
		old, taken := into[key]
		oldMap, wasMap := old.(map[string]any)
		newMap, isMap := value.(map[string]any)
		switch {
		case !taken:
			into[key] = value
		case wasMap && isMap && depth > 0:
			if err := merge(oldMap, newMap, depth-1); err != nil {
				return fmt.Errorf("%s: %w", key, err)
			}
		case !reflect.DeepEqual(old, value):
			return fmt.Errorf("%s is described twice", key)
		}
	}
	return nil
}
