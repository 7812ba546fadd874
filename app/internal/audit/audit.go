// Package audit has the limits of an audit, which all games share.
package audit

const (
	// MaxListed is how many problems of each kind a report lists.
	MaxListed = 100
	// MaxCounted is how many of each kind a game looks for. A kind that reaches it may have more.
	MaxCounted = 10_000
)
