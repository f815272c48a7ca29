package activity

import (
	"strings"

	"dicedollars/app/internal/classroom/codes"
	"dicedollars/engine/race"
)

// KeepOrRoll is a Set of race positions. No die is rolled, so one way of
// playing always earns one score.
type KeepOrRoll struct {
	Name  string
	Items []Dilemma
	// ByQuestion is set by MarkedByQuestion.
	ByQuestion bool
}

// A Dilemma is a choice after one or two rolls, in a race of two.
type Dilemma struct {
	Position race.Position
	Rolls    race.Rolls
	// Keep says that keeping is best.
	Keep bool
}

func (d Dilemma) valid() bool {
	p, isFace := d.Position, func(face int) bool { return face >= 1 && face <= race.Faces }
	onTrack := func(square race.Square) bool { return square >= 1 && square < p.Finish }
	isRaceOfTwo := p.Check() == nil && p.Players == 2
	bothRacing := onTrack(p.Squares[0]) && onTrack(p.Squares[1])
	oneOrTwoRolls := isFace(d.Rolls[0]) && (d.Rolls[1] == 0 || isFace(d.Rolls[1])) && d.Rolls[2] == 0
	return isRaceOfTwo && bothRacing && oneOrTwoRolls
}

// Title is the task's name.
func (k KeepOrRoll) Title() string { return k.Name }

// Renamed is the same task under another name.
func (k KeepOrRoll) Renamed(name string) Task {
	k.Name = name
	return k
}

// Marked is true of every set.
func (KeepOrRoll) Marked() bool { return true }

// Len counts the positions.
func (k KeepOrRoll) Len() int { return len(k.Items) }

// Check refuses a position that has no choice in it.
func (k KeepOrRoll) Check() error { return checkSet(k.Items) }

// Answers lists those given so far: true for Keep.
func (KeepOrRoll) Answers(a Attempt) []bool {
	kept := make([]bool, len(a.Steps))
	for i, step := range []race.Step(a.Steps) {
		kept[i] = step == race.Keep
	}
	return kept
}

// Answered adds the answer to the next position.
func (KeepOrRoll) Answered(a Attempt, keep bool) Attempt {
	if keep {
		return Attempt{Steps: a.Steps + string(race.Keep)}
	}
	return Attempt{Steps: a.Steps + string(race.Roll)}
}

// Results says which answers are the best choice.
func (k KeepOrRoll) Results(a Attempt) []bool {
	results := k.Answers(a)
	for i, kept := range results {
		results[i] = kept == k.Items[i].Keep
	}
	return results
}

// Replays reports whether the attempt holds answers to this set.
func (k KeepOrRoll) Replays(a Attempt) bool {
	return len(a.Steps) <= k.Len() && strings.Trim(a.Steps, string(race.Keep)+string(race.Roll)) == ""
}

// Mark is the share of best choices.
func (k KeepOrRoll) Mark(a Attempt) (Mark, error) {
	if !k.Replays(a) || len(a.Steps) < k.Len() {
		return Mark{}, errUnfinished
	}
	return Mark{Score: shareRight(k, a)}, nil
}

// Pack writes a bit for each answer.
func (k KeepOrRoll) Pack(w *codes.Writer, a Attempt, _ bool) {
	w.Count(len(a.Steps))
	for _, kept := range k.Answers(a) {
		w.Flag(kept)
	}
}

// Unpack reads what Pack wrote.
func (k KeepOrRoll) Unpack(r *codes.Reader, _ bool) (a Attempt) {
	for range r.Count(k.Len()) {
		a = k.Answered(a, r.Flag())
	}
	return a
}

// Room is for every answer.
func (k KeepOrRoll) Room() int { return 7 + k.Len() }

func (k KeepOrRoll) identify(w *codes.Writer, version int) { k.write(w, version) }

func (k KeepOrRoll) write(w *codes.Writer, version int) {
	kind := keepOrRollKind
	if k.ByQuestion {
		kind = keepOrRollByQuestionKind
	}
	writeKind(w, kind, version)
	w.Count(k.Len())
	for _, item := range k.Items {
		writeCourse(w, item.Position.Course)
		w.Field(uint64(item.Position.Seat), 1)
		for i := range 2 {
			w.Field(uint64(item.Position.Squares[i]), 6)
			w.Field(uint64(item.Rolls[i]), 3)
		}
		w.Flag(item.Keep)
	}
}

func readKeepOrRoll(r *codes.Reader) Task {
	items := make([]Dilemma, r.Count(MaxItems))
	for n := range items {
		item := &items[n]
		item.Position = race.Position{Course: readCourse(r), Players: 2, Seat: int(r.Field(1))}
		for i := range 2 {
			item.Position.Squares[i], item.Rolls[i] = race.Square(r.Field(6)), int(r.Field(3))
		}
		item.Keep = r.Flag()
	}
	return KeepOrRoll{Items: items}
}
