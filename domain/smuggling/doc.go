// Package smuggling holds the rules of Contrabbandieri: markets, travel,
// missions, levels and world events.
//
// It is pure. The time and the random numbers are arguments, so the server and
// the simulator's bots play the same game.
//
// Check a [Balance] with [NewRules]. The methods of [Rules] then read and change
// a [Player] and the shared [World]; one that returns an error has changed
// nothing. [Rules.Tick] and [Rules.RollEvent] move the world along.
package smuggling
