// Package vector has the arithmetic on lists of chances that the drop tables and the odds share.
package vector

// AddScaled adds factor times terms to totals, as far as both reach.
func AddScaled(totals []float64, factor float64, terms []float64) {
	totals = totals[:min(len(totals), len(terms))]
	for i, term := range terms[:len(totals)] {
		totals[i] += factor * term
	}
}

// Sum adds up the values.
func Sum(values []float64) (total float64) {
	for _, value := range values {
		total += value
	}
	return total
}

// Dot adds up the products of a and b, which must be at least as long as a.
func Dot(a, b []float64) (total float64) {
	for i := range a {
		total += a[i] * b[i]
	}
	return total
}
