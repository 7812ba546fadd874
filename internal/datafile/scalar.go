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

func setScalar(target reflect.Value, text string) (err error) {
	switch typed := target.Addr().Interface().(type) {
	case *time.Time:
		*typed, err = parseTime(text)
		return err
	case *time.Duration:
		if *typed, err = time.ParseDuration(text); err != nil {
			return fmt.Errorf("%.40q is not a duration such as 90s, 15m or 2h", text)
		}
		return nil
	case encoding.TextUnmarshaler:
		return typed.UnmarshalText([]byte(text))
	}
	switch {
	case target.Kind() == reflect.String:
		target.SetString(strings.Clone(text)) // a slice would keep the whole file in memory
	case target.Kind() == reflect.Bool:
		return setBool(target, text)
	case target.CanInt(), target.CanUint():
		return setInteger(target, strings.TrimSpace(text))
	case target.CanFloat():
		number, err := parseNumber(strings.TrimSpace(text))
		if err != nil {
			return err
		}
		value, _ := number.Float64()
		target.SetFloat(value)
	default:
		panic("datafile: cannot decode into " + target.Type().String())
	}
	return nil
}

func setBool(target reflect.Value, text string) error {
	switch strings.ToLower(text) {
	case "true", "yes", "on":
		target.SetBool(true)
	case "false", "no", "off":
		target.SetBool(false)
	default:
		return fmt.Errorf("%.40q is neither true nor false", text)
	}
	return nil
}

// parseNumber reads decimals only, so 010 is ten.
func parseNumber(text string) (*big.Rat, error) {
	if numberPattern.MatchString(text) {
		if number, ok := new(big.Rat).SetString(strings.ReplaceAll(text, "_", "")); ok {
			return number, nil
		}
	}
	return nil, fmt.Errorf("%.40q is not a number: write plain digits, such as 1500 or 0.5", text)
}

func setInteger(target reflect.Value, text string) error {
	if groupedPattern.MatchString(text) {
		return fmt.Errorf("%q is ambiguous: write a whole number without separators", text)
	}
	number, err := parseNumber(text)
	switch {
	case err != nil || !number.IsInt():
		return fmt.Errorf("%.40q is not a whole number", text)
	case target.CanInt() && number.Num().IsInt64() && !target.OverflowInt(number.Num().Int64()):
		target.SetInt(number.Num().Int64())
	case target.CanUint() && number.Num().IsUint64() && !target.OverflowUint(number.Num().Uint64()):
		target.SetUint(number.Num().Uint64())
	default:
		return fmt.Errorf("%.40s is out of range", text)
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
