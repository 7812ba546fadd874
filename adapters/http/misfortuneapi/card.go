package misfortuneapi

import (
	"bytes"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/baule-game/baule/adapters/http/internal/rest"
	"github.com/baule-game/baule/domain/misfortune"
)

type face struct {
	ID    int64  `json:"id"`
	Name  string `json:"name"`
	Image string `json:"image"`
}

type card struct {
	face
	Badluck float64 `json:"badluck"`
}

// languages is a caller's language codes, the preferred one first.
type languages []string

func languagesOf(r *http.Request) languages { return rest.Languages(r) }

func (l languages) face(f misfortune.Face) face { return face{f.ID, f.Name(l...), f.Image} }

func (l languages) card(c misfortune.Card) card { return card{l.face(c.Face), c.Badluck} }

func (l languages) hand(held []misfortune.Card) []card {
	cards := make([]card, len(held))
	for i, c := range held {
		cards[i] = l.card(c)
	}
	return cards
}

var pictureFile = regexp.MustCompile(`^([0-9a-f]{32})\.(svg|png|jpeg|gif|webp)$`)

func (a api) picture(w http.ResponseWriter, r *http.Request) error {
	file := pictureFile.FindStringSubmatch(rest.Param(r, "file"))
	if file == nil {
		return misfortune.ErrPictureNotFound
	}
	path := "cards/" + file[0]
	picture, err := a.Games.Picture(r.Context(), path)
	if err != nil {
		return err
	}
	header := w.Header()
	header.Set("Content-Type", "image/"+strings.Replace(file[2], "svg", "svg+xml", 1))
	// An SVG can hold a script.
	header.Set("Content-Security-Policy", "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox")
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	header.Set("ETag", `"`+file[1]+`"`)
	if !a.Games.InDeck(path) {
		rest.Holding(r, len(picture.Data))
	}
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(picture.Data))
	return nil
}
