package deckfile

import (
	"bytes"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/baule-game/baule/domain/misfortune"
)

const (
	maxPictureBytes = 1 << 20
	maxAlbumBytes   = 32 << 20
)

// plainPicture stands in for a card that names none.
const plainPicture = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 150" stroke="#2b2540" stroke-width="3" stroke-linejoin="round">
<path d="M0 0h200v150H0z" fill="#eae4fa" stroke="none"/>
<path d="M94 76l-14 32h16l-6 30 32-42h-16l8-20z" fill="#ffd24d"/>
<path d="M58 82a20 20 0 0 1-2-40 28 28 0 0 1 52-12 22 22 0 0 1 34 14 19 19 0 0 1 2 38z" fill="#aab2c0"/>
</svg>`

// album gathers a deck's pictures, each once.
type album struct {
	open     func(image string) ([]byte, error)
	pictures []misfortune.Picture
	// paths has the picture's path for each file name that was read.
	paths map[string]string
	bytes int
}

func (a *album) add(image string) (path string, err error) {
	// Backslashes let a deck written on Windows work elsewhere.
	image = strings.ReplaceAll(strings.TrimSpace(image), `\`, "/")
	if path, ok := a.paths[image]; ok {
		return path, nil
	}
	picture, err := a.read(image)
	if err != nil {
		return "", fmt.Errorf("image %.200q cannot be used: %w", image, err)
	}
	if !slices.ContainsFunc(a.pictures, func(p misfortune.Picture) bool { return p.Path == picture.Path }) {
		a.pictures, a.bytes = append(a.pictures, picture), a.bytes+len(picture.Data)
	}
	a.paths[image] = picture.Path
	return picture.Path, nil
}

func (a *album) read(image string) (none misfortune.Picture, _ error) {
	if image == "" {
		return misfortune.NewPicture([]byte(plainPicture), "svg"), nil
	}
	if strings.Contains(image, "://") {
		return none, errors.New("it is an address: save the picture beside the deck, and give its file name")
	}
	data, err := a.open(image)
	switch {
	case err != nil:
		return none, err
	case len(data) > maxPictureBytes:
		return none, errors.New("it is over the limit of 1 MiB")
	case a.bytes+len(data) > maxAlbumBytes:
		return none, errors.New("with it, the deck's pictures are over the limit of 32 MiB")
	}
	switch kind := strings.TrimPrefix(http.DetectContentType(data), "image/"); kind {
	case "png", "jpeg", "gif", "webp":
		return misfortune.NewPicture(bytes.Clone(data), kind), nil
	}
	if data, err = withoutNotes(data); err != nil {
		return none, err
	}
	return misfortune.NewPicture(data, "svg"), nil
}

var (
	errNoPicture = errors.New("it is not an SVG, PNG, JPEG, GIF or WebP picture")
	// editorNames are where Inkscape writes the file's own name.
	editorNames = regexp.MustCompile(`\s(sodipodi:docname|inkscape:export-filename)="[^"]*"`)
)

// withoutNotes checks an SVG, and cuts what it says but does not draw: editors
// put the file's name there, and a name like 07.svg tells a card's place.
func withoutNotes(svg []byte) ([]byte, error) {
	decoder := xml.NewDecoder(bytes.NewReader(svg))
	decoder.Strict = false // for the entities that Illustrator declares
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	var kept []byte
	for isSVG := false; ; {
		from := decoder.InputOffset()
		token, err := decoder.Token()
		if element, ok := token.(xml.StartElement); ok {
			if !isSVG && element.Name != (xml.Name{Space: "http://www.w3.org/2000/svg", Local: "svg"}) && !strings.HasPrefix(element.Name.Space, "&") {
				return nil, fmt.Errorf(`%w: an SVG starts with <svg xmlns="http://www.w3.org/2000/svg">`, errNoPicture)
			}
			isSVG = true
			if slices.Contains([]string{"title", "desc", "metadata"}, element.Name.Local) {
				if err = decoder.Skip(); err == nil {
					continue
				}
			}
		}
		switch _, isComment := token.(xml.Comment); {
		case err != nil && !isSVG:
			return nil, errNoPicture
		case errors.Is(err, io.EOF):
			return editorNames.ReplaceAll(kept, nil), nil
		case err != nil:
			return nil, err
		case !isComment:
			kept = append(kept, svg[from:decoder.InputOffset()]...)
		}
	}
}
