package domain

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Amounts is a map that cannot change, from the ids of currencies or of cards to
// whole numbers. The zero value is empty.
type Amounts struct{ packed string }

// Amount returns the amounts of one id.
func Amount(id string, amount int64) Amounts { return Amounts{}.with(id, amount) }

// AmountsOf returns a copy of amounts.
func AmountsOf(amounts map[string]int64) Amounts {
	var packed []byte
	for _, id := range slices.Sorted(maps.Keys(amounts)) {
		packed = appendAmount(packed, id, amounts[id])
	}
	return Amounts{string(packed)}
}

func appendAmount(packed []byte, id string, amount int64) []byte {
	packed = appendPart(packed, id)
	return binary.BigEndian.AppendUint64(packed, uint64(amount))
}

// All yields each id and its amount, by the bytes of the ids.
func (a Amounts) All() iter.Seq2[string, int64] {
	const amountBytes = 8
	return func(yield func(string, int64) bool) {
		for rest := a.packed; rest != ""; rest = rest[amountBytes:] {
			var id string
			id, rest = cutPart(rest)
			amount := int64(binary.BigEndian.Uint64([]byte(rest[:amountBytes])))
			if !yield(id, amount) {
				return
			}
		}
	}
}

// Get returns the amount of id, or 0.
func (a Amounts) Get(id string) int64 {
	for candidate, amount := range a.All() {
		if candidate == id {
			return amount
		}
	}
	return 0
}

// Len counts the ids.
func (a Amounts) Len() (count int) {
	for range a.All() {
		count++
	}
	return count
}

// IsZero reports whether there is no id.
func (a Amounts) IsZero() bool { return a.packed == "" }

// with sets one amount. An amount of 0 removes the id.
func (a Amounts) with(id string, amount int64) Amounts {
	packed := make([]byte, 0, 128)
	pending := amount != 0
	for other, otherAmount := range a.All() {
		if pending && id < other {
			packed = appendAmount(packed, id, amount)
			pending = false
		}
		if other != id {
			packed = appendAmount(packed, other, otherAmount)
		}
	}
	if pending {
		packed = appendAmount(packed, id, amount)
	}
	return Amounts{string(packed)}
}

func (a Amounts) plus(id string, amount int64) Amounts { return a.with(id, a.Get(id)+amount) }

// Plus adds other, and leaves out every id whose sum is 0.
func (a Amounts) Plus(other Amounts) Amounts {
	var sum Amounts
	for _, terms := range []Amounts{a, other} {
		for id, amount := range terms.All() {
			sum = sum.plus(id, amount)
		}
	}
	return sum
}

func (a Amounts) minus(other Amounts) Amounts {
	for id, amount := range other.All() {
		a = a.plus(id, -amount)
	}
	return a
}

func (a Amounts) times(factor int) (product Amounts) {
	for id, amount := range a.All() {
		product = product.with(id, amount*int64(factor))
	}
	return product
}

// same is == but for amounts of 0.
func (a Amounts) same(other Amounts) bool {
	return a.agreesWith(other) && other.agreesWith(a)
}

func (a Amounts) agreesWith(other Amounts) bool {
	for id, amount := range a.All() {
		if other.Get(id) != amount {
			return false
		}
	}
	return true
}

// String gives "160 gems and 5 points", or "nothing".
func (a Amounts) String() string {
	var parts []string
	for id, amount := range a.All() {
		parts = append(parts, fmt.Sprintf("%d %.70s", amount, id))
	}
	if len(parts) == 0 {
		return "nothing"
	}
	return strings.Join(parts, " and ")
}

// MarshalJSON writes an object, as encoding/json writes a map. Every open has three, so it builds none.
func (a Amounts) MarshalJSON() ([]byte, error) {
	text := append(make([]byte, 0, 2*len(a.packed)+2), '{')
	for id, amount := range a.All() {
		if len(text) > 1 {
			text = append(text, ',')
		}
		text = append(appendJSONString(text, id), ':')
		text = strconv.AppendInt(text, amount, 10)
	}
	return append(text, '}'), nil
}

func appendJSONString(text []byte, id string) []byte {
	isPlain := func(r rune) bool { return r == '_' || r == '-' || '0' <= r && r <= '9' || 'a' <= r && r <= 'z' }
	if strings.TrimLeftFunc(id, isPlain) == "" {
		return append(append(append(text, '"'), id...), '"')
	}
	escaped, _ := json.Marshal(id) // a string cannot fail
	return append(text, escaped...)
}

// UnmarshalJSON reads an object.
func (a *Amounts) UnmarshalJSON(data []byte) error {
	var amounts map[string]int64
	err := json.Unmarshal(data, &amounts)
	*a = AmountsOf(amounts)
	return err
}
