// Package domain holds the rules of the chest game: the catalog, the weighted
// roll, copies, currencies, crafting, offers and verifiable rolls.
//
// It is pure. It reads no clock, does no I/O and takes its random numbers from
// a [Source], so the server, the simulator and the verifier all run this code.
//
// Build a [Catalog] with [NewCatalog], and make a [Player] with [Catalog.Enrol].
// Each action, such as [Player.OpenChests] or [Player.Craft], alters the player
// and returns the [Change] for the ledger.
package domain
