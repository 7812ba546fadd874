package domain

import (
	"fmt"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

// Weight is a relative chance, held exactly in millionths: 70 is 70*WeightUnit.
type Weight int64

const (
	// WeightUnit is a weight of 1.
	WeightUnit Weight = 1_000_000
	// MaxWeight keeps a chest's total exact in a JavaScript number.
	MaxWeight = 100_000_000 * WeightUnit
)

var decimal = regexp.MustCompile(`^\+?(\d{1,30}\.?\d{0,30}|\.\d{1,30})([eE][-+]?\d{1,2})?$`)

// ParseWeight reads a decimal number with up to six decimals, such as "0.6".
func ParseWeight(text string) (Weight, error) {
	if !decimal.MatchString(text) {
		return 0, fmt.Errorf("%.40q is not a weight: write a number from 0 up, such as 70 or 0.6", text)
	}
	value, _ := new(big.Rat).SetString(text)
	value.Mul(value, big.NewRat(int64(WeightUnit), 1))
	if !value.IsInt() {
		return 0, fmt.Errorf("the weight %s has more than six decimals", text)
	}
	if value.Num().Cmp(big.NewInt(int64(MaxWeight))) > 0 {
		return 0, fmt.Errorf("the weight %s is over the limit of %s", text, MaxWeight)
	}
	return Weight(value.Num().Int64()), nil
}

// String returns the shortest decimal that [ParseWeight] reads back.
func (w Weight) String() string {
	if w%WeightUnit == 0 {
		return strconv.FormatInt(int64(w/WeightUnit), 10)
	}
	return strings.TrimRight(big.NewRat(int64(w), int64(WeightUnit)).FloatString(6), "0")
}

// MarshalJSON writes the weight as an exact JSON number.
func (w Weight) MarshalJSON() ([]byte, error) { return []byte(w.String()), nil }

// UnmarshalJSON reads a JSON number without passing through a float.
func (w *Weight) UnmarshalJSON(data []byte) (err error) {
	*w, err = ParseWeight(string(data))
	return err
}
