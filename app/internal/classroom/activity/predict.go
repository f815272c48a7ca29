package activity

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dicedollars/app/internal/classroom/codes"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// MaxAmount bounds a typed amount, either side of zero.
const MaxAmount = 999

// Predict is the Set "What will it have?": a spot is about to lend, and the
// pupil says what it and a neighbour will hold.
type Predict struct {
	Name  string
	Items []Lending
	// ByQuestion is set by MarkedByQuestion.
	ByQuestion bool
}

// A Lending is a small board on which Spot is about to lend.
type Lending struct {
	// Shape picks the board's lines from a permanent table.
	Shape           int
	Dollars         []int64
	Spot, Neighbour graph.Spot
}

// Amounts are what the two spots of a Lending hold.
type Amounts struct{ Lender, Neighbour int64 }

// Valid reports whether a code has room for the amounts.
func (a Amounts) Valid() bool {
	return max(a.Lender, -a.Lender, a.Neighbour, -a.Neighbour) <= MaxAmount && min(a.Lender, a.Neighbour) >= -MaxAmount
}

// Board is the board before the spot lends.
func (l Lending) Board() dollar.Board {
	board := shapes[l.Shape]
	board.Dollars = l.Dollars
	return board
}

// Lines counts those of the spot that lends.
func (l Lending) Lines() int { return len(l.Board().Graph.Neighbours(l.Spot)) }

// Before is what the two spots hold now.
func (l Lending) Before() Amounts { return Amounts{l.Dollars[l.Spot], l.Dollars[l.Neighbour]} }

// Right is what they will hold.
func (l Lending) Right() Amounts {
	return Amounts{l.Dollars[l.Spot] - int64(l.Lines()), l.Dollars[l.Neighbour] + 1}
}

func (l Lending) valid() bool {
	board := l.Board()
	if board.Check() != nil || int(l.Spot) >= len(l.Dollars) {
		return false
	}
	return slices.Contains(board.Graph.Neighbours(l.Spot), l.Neighbour) && l.Right().Valid()
}

// Title is the task's name.
func (p Predict) Title() string { return p.Name }

// Renamed is the same task under another name.
func (p Predict) Renamed(name string) Task {
	p.Name = name
	return p
}

// Marked is true of every set.
func (Predict) Marked() bool { return true }

// Len counts the boards.
func (p Predict) Len() int { return len(p.Items) }

// Check refuses a board whose two spots are not neighbours.
func (p Predict) Check() error { return checkSet(p.Items) }

// Answers lists those given so far.
func (Predict) Answers(a Attempt) []Amounts {
	var answers []Amounts
	for pair := range strings.FieldsSeq(a.Steps) {
		first, second, _ := strings.Cut(pair, ",")
		// Replays refuses what does not read.
		lender, _ := strconv.ParseInt(first, 10, 64)
		neighbour, _ := strconv.ParseInt(second, 10, 64)
		answers = append(answers, Amounts{lender, neighbour})
	}
	return answers
}

// Answered adds the answer for the next board.
func (Predict) Answered(a Attempt, answer Amounts) Attempt {
	return Attempt{Steps: strings.TrimSpace(fmt.Sprintf("%s %d,%d", a.Steps, answer.Lender, answer.Neighbour))}
}

// Results says which answers have both amounts right.
func (p Predict) Results(a Attempt) (results []bool) {
	for i, answer := range p.Answers(a) {
		results = append(results, answer == p.Items[i].Right())
	}
	return results
}

// Replays reports whether the attempt holds answers to this set.
func (p Predict) Replays(a Attempt) bool {
	var again Attempt
	for i, answer := range p.Answers(a) {
		if i == p.Len() || !answer.Valid() {
			return false
		}
		again = p.Answered(again, answer)
	}
	return again == a
}

// Mark is the share of right amounts, of which each board has two, unless the
// set is marked by question.
func (p Predict) Mark(a Attempt) (Mark, error) {
	answers := p.Answers(a)
	if !p.Replays(a) || len(answers) < p.Len() {
		return Mark{}, errUnfinished
	}
	if p.ByQuestion {
		return Mark{Score: shareRight(p, a)}, nil
	}
	right := 0
	for i, answer := range answers {
		if answer.Lender == p.Items[i].Right().Lender {
			right++
		}
		if answer.Neighbour == p.Items[i].Right().Neighbour {
			right++
		}
	}
	return Mark{Score: Percent(right, 2*p.Len())}, nil
}

const amountBits = 11

// Pack writes one bit for a right amount, and a wrong one in full.
func (p Predict) Pack(w *codes.Writer, a Attempt, _ bool) {
	pack := func(typed, right int64) {
		w.Flag(typed == right)
		if typed != right {
			w.Field(uint64(typed+MaxAmount), amountBits)
		}
	}
	answers := p.Answers(a)
	w.Count(len(answers))
	for i, answer := range answers {
		pack(answer.Lender, p.Items[i].Right().Lender)
		pack(answer.Neighbour, p.Items[i].Right().Neighbour)
	}
}

// Unpack reads what Pack wrote.
func (p Predict) Unpack(r *codes.Reader, _ bool) (a Attempt) {
	unpack := func(right int64) int64 {
		if r.Flag() {
			return right
		}
		return int64(r.Field(amountBits)) - MaxAmount
	}
	for _, item := range p.Items[:r.Count(p.Len())] {
		a = p.Answered(a, Amounts{unpack(item.Right().Lender), unpack(item.Right().Neighbour)})
	}
	return a
}

// Room is for every amount being wrong.
func (p Predict) Room() int { return 7 + 2*p.Len()*(1+amountBits) }

func (p Predict) identify(w *codes.Writer, version int) { p.write(w, version) }

func (p Predict) write(w *codes.Writer, version int) {
	kind := predictKind
	if p.ByQuestion {
		kind = predictByQuestionKind
	}
	writeKind(w, kind, version)
	w.Count(p.Len())
	for _, item := range p.Items {
		w.Count(item.Shape)
		w.Count(int(item.Spot))
		w.Count(int(item.Neighbour))
		for _, dollars := range item.Dollars {
			w.Signed(dollars)
		}
	}
}

func readPredict(r *codes.Reader) Task {
	items := make([]Lending, r.Count(MaxItems))
	for i := range items {
		item := Lending{Shape: r.Count(len(shapes) - 1)}
		item.Spot = graph.Spot(r.Count(graph.MaxSpots))
		item.Neighbour = graph.Spot(r.Count(graph.MaxSpots))
		for range shapes[item.Shape].Points {
			item.Dollars = append(item.Dollars, r.Signed())
		}
		items[i] = item
	}
	return Predict{Items: items}
}
