package practice

import (
	"cmp"
	"math"
	"slices"
)

// mannWhitneyZ is the statistic of the Mann–Whitney U test, in its normal approximation with the
// corrections for ties and for continuity. It is positive if the second sample tends to be larger.
func mannWhitneyZ(first, second []float64) float64 {
	excess := 0.0 // U minus its expected value
	for _, a := range first {
		for _, b := range second {
			excess += float64(cmp.Compare(b, a)) / 2
		}
	}
	if excess == 0 {
		return 0
	}
	repeats := map[float64]float64{}
	for _, value := range slices.Concat(first, second) {
		repeats[value]++
	}
	ties := 0.0
	for _, t := range repeats {
		ties += t*t*t - t
	}
	n1, n2 := float64(len(first)), float64(len(second))
	n := n1 + n2
	variance := n1 * n2 / 12 * (n + 1 - ties/(n*(n-1)))
	return (excess - math.Copysign(0.5, excess)) / math.Sqrt(variance)
}

// scoreZ is the statistic of a score test that independent observations have a mean of 0. It takes
// their variance from the observations themselves, so they need not share one.
func scoreZ(observations []float64) float64 {
	sum, squares := 0.0, 0.0
	for _, x := range observations {
		sum += x
		squares += x * x
	}
	if squares == 0 {
		return 0
	}
	return sum / math.Sqrt(squares)
}

func roundedMean(values []float64) int {
	sum := 0.0
	for _, x := range values {
		sum += x
	}
	return int(math.Round(sum / float64(len(values))))
}
