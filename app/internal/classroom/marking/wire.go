package marking

import (
	"encoding/base64"
	"encoding/binary"
	"strings"

	"dicedollars/app/internal/classroom/activity"
)

// A wire carries a value as one line: its numbers, and then its texts with a tab before each.
// On a slow device, JSON with a field for each number takes longer to read than the marking did.
// No line is permanent: each only comes from the worker, or lies in a cache.
type wire struct {
	reading bool
	numbers []byte
	texts   []string
}

func write(carry func(*wire)) ([]byte, error) {
	w := wire{texts: []string{""}}
	carry(&w)
	return append(base64.RawStdEncoding.AppendEncode(nil, w.numbers), strings.Join(w.texts, "\t")...), nil
}

func read(line []byte, carry func(*wire)) error {
	parts := strings.Split(string(line), "\t")
	numbers, err := base64.RawStdEncoding.DecodeString(parts[0])
	carry(&wire{reading: true, numbers: numbers, texts: parts[1:]})
	return err
}

func number[N ~int | ~int64 | ~uint16 | ~uint64](w *wire, n *N) {
	if !w.reading {
		w.numbers = binary.AppendVarint(w.numbers, int64(*n))
		return
	}
	value, used := binary.Varint(w.numbers)
	*n, w.numbers = N(value), w.numbers[max(0, used):]
}

func (w *wire) ints(all ...*int) {
	for _, n := range all {
		number(w, n)
	}
}

func (w *wire) flag(on *bool) {
	n := 0
	if *on {
		n = 1
	}
	number(w, &n)
	*on = n == 1
}

func (w *wire) text(words *string) {
	if !w.reading {
		w.texts = append(w.texts, *words)
	} else if len(w.texts) > 0 {
		*words, w.texts = w.texts[0], w.texts[1:]
	}
}

// sized carries a list's length, and gives the list to carry the items of.
func sized[T any](w *wire, list *[]T) []T {
	length := len(*list)
	number(w, &length)
	if w.reading && length > 0 {
		*list = make([]T, min(length, activity.MaxTasks))
	}
	return *list
}

// MarshalText writes all that a screen shows of the pupil.
func (p Pupil) MarshalText() ([]byte, error) { return write(p.carry) }

// UnmarshalText reads what MarshalText wrote.
func (p *Pupil) UnmarshalText(line []byte) error { return read(line, p.carry) }

func (p *Pupil) carry(w *wire) {
	w.text(&p.Name)
	w.text(&p.Seat)
	w.text(&p.Author)
	number(w, &p.When)
	number(w, &p.Pupil)
	number(w, &p.Seconds)
	for i := range sized(w, &p.Habits) {
		f := &p.Habits[i]
		number(w, &f.Habit)
		w.ints(&f.Seen, &f.Chances, &f.Task)
	}
	for i := range sized(w, &p.Tasks) {
		work := &p.Tasks[i]
		w.ints(&work.Tries, &work.Score)
		number(w, &work.Help)
		number(w, &work.Spent)
		w.flag(&work.Unmarked)
		if work.Done() {
			w.attempt(&work.Best)
		} else {
			w.attempt(&work.Furthest)
		}
	}
}

func (w *wire) attempt(a *activity.Attempt) {
	w.text(&a.Steps)
	number(w, &a.Seed)
	w.flag(&a.Hinted)
	w.flag(&a.Shown)
	w.flag(&a.CalledUnwinnable)
	if number(w, &a.Revision); a.Revision > 0 {
		w.text(&a.Text)
	}
}

// MarshalText writes the whole summary.
func (s Summary) MarshalText() ([]byte, error) { return write(s.carry) }

// UnmarshalText reads what MarshalText wrote.
func (s *Summary) UnmarshalText(line []byte) error { return read(line, s.carry) }

func (s *Summary) carry(w *wire) {
	w.text(&s.Seat)
	w.text(&s.Author)
	number(w, &s.When)
	number(w, &s.Score)
	for i := range sized(w, &s.Tasks) {
		number(w, &s.Tasks[i])
	}
	for i := range sized(w, &s.Written) {
		w.text(&s.Written[i])
	}
	for i := range s.Skills {
		w.ints(&s.Skills[i].Points, &s.Skills[i].OutOf)
	}
	for i := range s.Evidence.counts {
		c := &s.Evidence.counts[i]
		w.ints(&c.seen, &c.chances, &c.plain, &c.task)
	}
	w.flag(&s.Evidence.bogged)
}
