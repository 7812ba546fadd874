// Package domain holds the rules of the chest game: the catalog, the weighted
// roll, the rule that no card comes twice, the wallet and verifiable rolls.
//
// It is pure. It reads no clock, does no I/O and takes its random numbers from
// a [Source], so the server, the simulator and the verifier all run this code.
//
// Build a [Catalog] with [NewCatalog], make a [Player] with
// [Catalog.NewPlayer], decide an open with [Chest.Open] and carry it out with
// [Player.Apply].
package domain
