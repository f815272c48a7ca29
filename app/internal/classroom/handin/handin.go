// Package handin is what comes back from pupils: it finds each hand-in in any
// text or file, and keeps it once, under the activity that its code names.
package handin

import (
	"cmp"
	"slices"
	"strings"

	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/sorting"
)

// A HandIn is one result code, with what stood beside it on its row. Its JSON is permanent.
type HandIn struct {
	// Code is a sound code as the app writes it. With a Fault, it is the text that was given in place of one.
	Code  string      `json:"code"`
	Fault codes.Fault `json:"fault,omitempty"`
	// Name, Address and Time are the row's, where it had them. Times are Unix milliseconds.
	Name    string `json:"name,omitempty"`
	Address string `json:"address,omitempty"`
	Time    int64  `json:"time,omitempty"`
	// Added is when it reached this device. It rises from each row to the next.
	Added int64 `json:"added"`
	// Classes lists the IDs of those that it was dropped on.
	Classes []string `json:"classes,omitempty"`
	// Under is the key of the activity that a faulty one was given to, since it cannot name its own.
	Under string `json:"under,omitempty"`
	// Dismissed hides a faulty one that the teacher has dealt with, even if its sheet is dropped again.
	Dismissed bool `json:"dismissed,omitempty"`
}

// When is the row's time, or else the time it was added.
func (h HandIn) When() int64 { return cmp.Or(h.Time, h.Added) }

// Owner reads the activity's ID, and the pupil's name and number, from a sound code. Any other gives zeros.
func (h HandIn) Owner() (activityID uint32, pupil progress.Progress) {
	if code := codes.ReadResult(h.Code); h.Fault == "" && code.Err == nil {
		return progress.Owner(code)
	}
	return 0, progress.Progress{}
}

// key is the same for two copies of one hand-in. Two pupils may give the same faulty text.
func (h HandIn) key() string {
	if h.Fault == "" {
		return h.Code
	}
	return strings.Join([]string{h.Code, h.Name, h.Address, h.Under}, "\n")
}

// join keeps the row that came first, as anyone who hands in the same code later has copied it.
func (h HandIn) join(other HandIn) HandIn {
	if compareRows(other, h) < 0 {
		h, other = other, h
	}
	h.Added, h.Dismissed = min(h.Added, other.Added), h.Dismissed || other.Dismissed
	if !slices.Equal(h.Classes, other.Classes) {
		h.Classes = slices.Compact(slices.Sorted(slices.Values(slices.Concat(h.Classes, other.Classes))))
	}
	return h
}

func compareRows(a, b HandIn) int {
	return cmp.Or(knownFirst(a.Time, b.Time), knownFirst(a.Address, b.Address), knownFirst(a.Name, b.Name), cmp.Compare(a.Fault, b.Fault))
}

// knownFirst is the usual order, but with the zero value last.
func knownFirst[T cmp.Ordered](a, b T) int {
	var unknown T
	if a == unknown || b == unknown {
		return cmp.Compare(b, a)
	}
	return cmp.Compare(a, b)
}

// Join has each hand-in of two lists once, in the order in which they were added.
func Join(mine, theirs []HandIn) []HandIn {
	joined := make([]HandIn, 0, len(mine)+len(theirs))
	places := make(map[string]int, cap(joined))
	for _, list := range [][]HandIn{mine, theirs} {
		for _, h := range list {
			if place, seen := places[h.key()]; seen {
				joined[place] = joined[place].join(h)
			} else {
				places[h.key()] = len(joined)
				joined = append(joined, h)
			}
		}
	}
	sorting.By(joined, func(a, b HandIn) int {
		if a.Added != b.Added {
			return cmp.Compare(a.Added, b.Added)
		}
		return cmp.Compare(a.key(), b.key())
	})
	return joined
}
