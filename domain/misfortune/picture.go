package misfortune

import (
	"crypto/sha256"
	"encoding/hex"

	"github.com/baule-game/baule/domain/fault"
)

// ErrPictureNotFound refuses a path that no deck has used.
var ErrPictureNotFound = fault.New(fault.NotFound, "PICTURE_NOT_FOUND", "there is no such picture")

// Picture is a card's illustration.
type Picture struct {
	// Path is made from the content alone. A designer's file names, which often
	// follow the order of the deck, never reach a player.
	Path string
	Data []byte
}

// NewPicture names an image file by its content. The extension has no dot.
func NewPicture(data []byte, extension string) Picture {
	sum := sha256.Sum256(data)
	return Picture{Path: "cards/" + hex.EncodeToString(sum[:16]) + "." + extension, Data: data}
}
