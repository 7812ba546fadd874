package replay

import "fmt"

// Kind says which part of a timeline does not follow from its seeds.
type Kind string

// The kinds of [Mismatch].
const (
	// The open is gone, or is not an open.
	WrongRecord Kind = "RECORD"
	// Its commitment, client seed, nonce or rules are not the ones that were due.
	WrongRoll Kind = "ROLL"
	// Its catalog was never published, or lacks its chest.
	WrongChest Kind = "CHEST"
	// It gave other cards or conversions.
	WrongItems Kind = "ITEMS"
	// It took or paid another amount.
	WrongAmounts Kind = "AMOUNTS"
	// A move outside an open takes copies that the player did not hold.
	WrongMove Kind = "MOVE"
)

// Because returns a [*Mismatch] of this kind.
func (k Kind) Because(format string, args ...any) error {
	return &Mismatch{k, fmt.Sprintf(format, args...)}
}

// Mismatch is an error that proves a timeline wrong, unlike a failure to read it.
type Mismatch struct {
	Kind Kind
	// Reason tells what the seed gives, so it is for those who know the seed.
	Reason string
}

func (m *Mismatch) Error() string { return m.Reason }

// Unknown is an error for what a later release wrote. It proves nothing either way, and
// nothing after it can be replayed.
type Unknown struct {
	// What completes "this verifier does not know".
	What string
}

func (u *Unknown) Error() string { return "this verifier does not know " + u.What }
