//go:build !js

package main

import (
	"fmt"
	"math"
	"slices"
)

// quantile is the value that this share of the samples do not exceed.
func quantile(samples []float64, share float64) float64 {
	return slices.Sorted(slices.Values(samples))[int(share*float64(len(samples)-1)+0.5)]
}

func median(samples []float64) float64 { return quantile(samples, 0.5) }

// A ratio compares two things that were timed in turn. Its true median lies
// between low and high 19 times in 20, which shows whether the runs settle it.
type ratio struct{ median, low, high float64 }

// compare divides each time by its neighbour's, so that a slow spell of the machine cancels.
func compare(ours, theirs []float64) ratio {
	ratios := make([]float64, len(ours))
	for i := range ratios {
		ratios[i] = ours[i] / theirs[i]
	}
	// The share of samples below the true median has a standard deviation of 1/(2√n).
	reach := min(0.5, 0.98/math.Sqrt(float64(len(ratios))))
	return ratio{median: median(ratios), low: quantile(ratios, 0.5-reach), high: quantile(ratios, 0.5+reach)}
}

func (r ratio) String() string { return fmt.Sprintf("%.2f× (%.2f to %.2f)", r.median, r.low, r.high) }
