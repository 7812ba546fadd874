package baule

import (
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path"
	"slices"
	"strings"

	httpapi "github.com/baule-game/baule/adapters/http"
	"github.com/baule-game/baule/adapters/web"
)

var imageExtensions = []string{".avif", ".gif", ".jpeg", ".jpg", ".png", ".svg", ".webp"}

func (s *Server) wirePages(context.Context) error {
	site := web.Handler(web.Options{WithoutSmuggling: s.stores.Smuggling == nil, WithoutMisfortune: s.stores.Misfortune == nil})
	s.apis = append(s.apis, httpapi.Pages(site,
		"/", "/favicon.ico", "/admin", "/assets/", "/play/", "/reset-password/", "/console/", "/contrabbandieri/", "/sfortuna/"))
	if s.config.AssetsDir == "" {
		return nil
	}
	root, err := os.OpenRoot(s.config.AssetsDir)
	if err != nil {
		return fmt.Errorf("ASSETS_DIR cannot be used: %w", err)
	}
	s.onClose(func() { _ = root.Close() })
	s.apis = append(s.apis, httpapi.Pages(images(root.FS()), "/media/"))
	return nil
}

// images serves pictures and nothing else, since the folder may also hold a
// catalog with unreleased chests.
func images(folder fs.FS) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name := strings.TrimPrefix(r.URL.Path, "/media/")
		info, err := fs.Stat(folder, name)
		if err != nil || !info.Mode().IsRegular() || !slices.Contains(imageExtensions, strings.ToLower(path.Ext(name))) {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; sandbox") // an SVG can hold a script
		w.Header().Set("Cache-Control", "max-age=3600")
		http.ServeFileFS(w, r, folder, name)
	}
}
