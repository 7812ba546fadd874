package datafile

import (
	"encoding"
	"fmt"
	"math/big"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"
)

var (
	numberPattern = regexp.MustCompile(`^[-+]?(\d[\d_]{0,40}\.?\d{0,40}|\.\d{1,40})([eE][-+]?\d{1,2})?$`)
	// groupedPattern is a thousand in half of the world, and one in the other half.
	groupedPattern = regexp.MustCompile(`^[-+]?[1-9]\d{0,2}[.,]\d{3}$`)
)

var bools = map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}

func setScalar(target reflect.Value, text string) (err error) {
	switch typed := target.Addr().Interface().(type) {
	case *time.Time:
		*typed, err = parseTime(text)
	case encoding.TextUnmarshaler:
		err = typed.UnmarshalText([]byte(text))
	case *bool:
		var known bool
		*typed, known = bools[strings.ToLower(text)]
		if !known {
			err = fmt.Errorf("%.40q is neither true nor false", text)
		}
	case *float64, *int, *int64:
		err = setNumber(target, strings.TrimSpace(text))
	default:
		target.SetString(text)
	}
	return err
}

// setNumber reads decimals only, so 010 is ten.
func setNumber(target reflect.Value, text string) error {
	var number *big.Rat
	if numberPattern.MatchString(text) {
		number, _ = new(big.Rat).SetString(strings.ReplaceAll(text, "_", ""))
	}
	switch {
	case target.CanFloat() && number == nil:
		return fmt.Errorf("%.40q is not a number: write plain digits, such as 1500 or 0.5", text)
	case target.CanFloat():
		value, _ := number.Float64()
		target.SetFloat(value)
	case groupedPattern.MatchString(text):
		return fmt.Errorf("%q is ambiguous: write a whole number without separators", text)
	case number == nil || !number.IsInt():
		return fmt.Errorf("%.40q is not a whole number", text)
	case !number.Num().IsInt64() || target.OverflowInt(number.Num().Int64()):
		return fmt.Errorf("%.40s is out of range", text)
	default:
		target.SetInt(number.Num().Int64())
	}
	return nil
}

// parseTime reads ISO 8601. As in YAML, a time without a zone is UTC.
func parseTime(text string) (time.Time, error) {
	compact := strings.ToUpper(strings.TrimSpace(text))
	if !strings.Contains(strings.TrimSuffix(compact, "UTC"), "T") {
		compact = strings.Replace(compact, " ", "T", 1)
	}
	compact = strings.TrimSuffix(strings.ReplaceAll(compact, " ", ""), "UTC")
	for _, clock := range []string{"T15:04:05", "T15:04", ""} {
		for _, zone := range []string{"Z07:00", "Z0700", "Z07", ""} {
			if t, err := time.Parse("2006-1-2"+clock+zone, compact); err == nil {
				return t.UTC(), nil
			}
		}
	}
	return time.Time{}, fmt.Errorf("%.40q is not a time such as 2027-01-31 or 2027-01-31T18:00:00Z", text)
}

// ParseDecimal reads a table's cell as a number, with a decimal point or comma.
func ParseDecimal(text string) (float64, error) {
	if groupedPattern.MatchString(text) && strings.Contains(text, ",") {
		return 0, fmt.Errorf("%q is ambiguous: write it with a decimal point, or without a separator", text)
	}
	plain := strings.Replace(text, ",", ".", 1)
	if !numberPattern.MatchString(plain) || strings.Contains(plain, "_") {
		return 0, fmt.Errorf("%.40q is not a number", text)
	}
	return strconv.ParseFloat(plain, 64)
}
