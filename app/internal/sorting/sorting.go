// Package sorting sorts with one copy of the algorithm. The compiler writes
// slices.SortFunc out anew for each type of item, which adds to every download.
package sorting

import "sort"

// By sorts a list in place, and keeps equal items in their order.
func By[T any](list []T, compare func(a, b T) int) {
	sort.SliceStable(list, func(i, j int) bool { return compare(list[i], list[j]) < 0 })
}
