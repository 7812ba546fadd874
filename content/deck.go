package content

import "embed"

// Deck holds deck.yaml, the default deck of Gioco della Sfortuna, and its
// pictures. It has every card's index, so it must never be served.
//
//go:embed deck.yaml deck/*.svg
var Deck embed.FS
