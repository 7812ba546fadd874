package report

import (
	"math"
	"strconv"
	"strings"
)

// Whole writes an integer with commas between the thousands.
func Whole[N int | int64](n N) string { return group(strconv.FormatInt(int64(n), 10)) }

// Number rounds to about four digits, but never within the whole part.
func Number(x float64) string {
	decimals := 2
	switch size := math.Abs(x); {
	case size >= 1000:
		decimals = 0
	case size >= 100:
		decimals = 1
	case size < 0.005:
		return "0"
	}
	return group(trimZeros(strconv.FormatFloat(x, 'f', decimals, 64)))
}

// Percent writes a share. It never rounds a rare event to 0% or a likely one to 100%.
func Percent(share float64) string {
	percent := 100 * share
	switch {
	case share > 0.9999 && share < 1:
		return ">99.99%"
	case share > 0 && share < 1e-8:
		return "<0.000001%"
	case percent > 0 && percent < 1:
		return trimZeros(strconv.FormatFloat(percent, 'f', 2-int(math.Floor(math.Log10(percent))), 64)) + "%"
	}
	return Number(percent) + "%"
}

// Count writes a number with its noun, which takes an s unless the number is 1.
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return Whole(n) + " " + noun
}

// Step is the least of 1, 2, 5, 10, 20, 50… that covers span in that many steps.
func Step(span float64, steps int) float64 {
	if span <= 0 {
		return 1
	}
	power := math.Pow(10, math.Floor(math.Log10(span/float64(steps))))
	for _, factor := range []float64{1, 2, 5} {
		if factor*power*float64(steps) >= span {
			return factor * power
		}
	}
	return 10 * power
}

func trimZeros(number string) string {
	if !strings.Contains(number, ".") {
		return number
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
}

func group(number string) string {
	end := strings.IndexByte(number+".", '.')
	for at := end - 3; at > 0 && number[at-1] != '-'; at -= 3 {
		number = number[:at] + "," + number[at:]
	}
	return number
}
