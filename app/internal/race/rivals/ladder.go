// Package rivals is the race's ladder, without a browser: who the rivals are,
// the questions that each asks, and the stars and prizes that have been earned.
package rivals

import (
	"slices"

	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// A Rival is a computer with a habit, and one idea that beats the habit.
type Rival struct {
	// ID is permanent, and so are the questions, since records hold answers by their order.
	ID string
	// Piece gives the rival its colour and its name.
	Piece int
	// Idea is a heading, and Lesson the idea in a sentence or two.
	Idea, Habit, Lesson, Prize text.Message
	Strategy                   odds.Strategy
	Questions                  []Question
	// level is the ordinary computer that plays most like it.
	level  race.Kind
	ending race.Ending
}

// A Question is a "Keep or roll?" position. Its answer is stored so that counting
// stars needs no solver, and a test holds it to best play.
type Question struct {
	Mine, Theirs race.Square
	Rolls        race.Rolls
	Best         race.Step
}

// Ladder lists the rivals in the order that they are met.
var Ladder = []*Rival{
	{
		ID: "chip", Piece: 1, Strategy: odds.Rule{First: 1, Second: 1}, level: race.Careless,
		Idea:   "Low first rolls",
		Habit:  "Keeps every first roll, even a 1.",
		Lesson: "Far from the finish, keep a first roll of 4, 5 or 6. On a 1, 2 or 3, roll again.",
		Prize:  "a jam doughnut",
		Questions: []Question{
			{1, 4, race.Rolls{1}, race.Roll},
			{5, 7, race.Rolls{5}, race.Keep},
			{7, 8, race.Rolls{6}, race.Keep},
			{6, 9, race.Rolls{2}, race.Roll},
		},
	},
	{
		ID: "zip", Piece: 7, Strategy: odds.Rule{First: 5, Second: 5}, level: race.Careless,
		Idea:   "What a third roll costs",
		Habit:  "Keeps only a 5 or a 6, so often needs a third roll.",
		Lesson: "A third roll loses your lower die. That is cheap after a 1, and costly after high dice.",
		Prize:  "a kite",
		Questions: []Question{
			{4, 7, race.Rolls{3, 4}, race.Keep},
			{7, 9, race.Rolls{1, 1}, race.Roll},
			{8, 10, race.Rolls{3, 3}, race.Keep},
			{9, 11, race.Rolls{3, 1}, race.Roll},
		},
	},
	{
		ID: "dot", Piece: 2, Strategy: odds.Rule{First: 4, Second: 1}, level: race.RuleOfThumb,
		Idea:   "Being behind",
		Habit:  "Never risks a third roll, even when losing.",
		Lesson: "Ahead, play safe. Behind, take a risk: a small chance is better than none.",
		Prize:  "a teddy bear",
		Questions: []Question{
			{13, 18, race.Rolls{4}, race.Roll},
			{10, 9, race.Rolls{2, 3}, race.Keep},
			{14, 18, race.Rolls{1, 3}, race.Roll},
			{9, 10, race.Rolls{2, 4}, race.Keep},
		},
	},
	{
		ID: "gizmo", Piece: 3, Strategy: odds.Computer(race.RuleOfThumb), level: race.RuleOfThumb,
		Idea:   "The last squares",
		Habit:  "Is happy just to reach the finish.",
		Lesson: "Near the finish, count what you need to get past your rival. Keep that, and nothing less.",
		Prize:  "a toy rocket",
		Questions: []Question{
			{16, 18, race.Rolls{3}, race.Keep},
			{16, 21, race.Rolls{4}, race.Roll},
			{15, 19, race.Rolls{1, 3}, race.Roll},
			{17, 18, race.Rolls{1, 2}, race.Keep},
		},
	},
	{
		ID: "pixel", Piece: 4, Strategy: odds.Rule{First: 4, Second: 3}, level: race.RuleOfThumb, ending: race.First,
		Idea:   "The other ending",
		Habit:  "Rolls again on a low roll, even one that would win.",
		Lesson: "When the first to finish wins, any roll that gets there is enough. One square short may be too late.",
		Prize:  "a crown",
		Questions: []Question{
			{15, 16, race.Rolls{3}, race.Keep},
			{13, 16, race.Rolls{4}, race.Roll},
			{16, 17, race.Rolls{1, 2}, race.Keep},
			{14, 17, race.Rolls{2, 3}, race.Roll},
		},
	},
	{
		ID: "wiz", Piece: 6, Strategy: odds.Best{}, level: race.Expert,
		Idea:   "Best play",
		Habit:  "Looks at both pieces before every choice.",
		Lesson: "No one rule is always best. Look at your square, your rival’s, and both dice.",
		Prize:  "the gold cup",
		Questions: []Question{
			{12, 18, race.Rolls{5}, race.Roll},
			{15, 17, race.Rolls{3}, race.Keep},
			{10, 16, race.Rolls{1, 2}, race.Roll},
			{12, 12, race.Rolls{2, 2}, race.Keep},
		},
	},
}

// Find gives the rival with this ID, or nil.
func Find(id string) *Rival {
	if i := slices.IndexFunc(Ladder, func(r *Rival) bool { return r.ID == id }); i >= 0 {
		return Ladder[i]
	}
	return nil
}

// Of gives the rival that a race is against, or nil. A link can carry any race,
// so one that names a rival must have that rival's board and seats too.
func Of(saved saves.Race) *Rival {
	r := Find(saved.Rival)
	if r == nil || saved.Settings.Table {
		return nil
	}
	if saved.Settings.Course != r.Course() || !slices.Equal(saved.Settings.Players, r.Race(0).Settings.Players) {
		return nil
	}
	return r
}

// Above is the next rival up the ladder, or nil at the top.
func (r *Rival) Above() *Rival {
	if next := slices.Index(Ladder, r) + 1; next < len(Ladder) {
		return Ladder[next]
	}
	return nil
}

// Name is what the rival is called.
func (r *Rival) Name() string { return saves.ComputerName(r.Piece) }

// Course is the board and ending of the rival's questions and race.
func (r *Rival) Course() race.Course {
	return race.Course{Finish: race.DefaultFinish, Ending: r.ending}
}

// Seat is the person's. They go last as usual, except where that would make the prize a long shot.
func (r *Rival) Seat() int {
	if r.ending == race.First {
		return 0
	}
	return 1
}

// Race is a new race against the rival.
func (r *Rival) Race(seed uint64) saves.Race {
	players, pieces := make([]race.Player, 2), make([]int, 2)
	players[1-r.Seat()].Kind = r.level
	pieces[1-r.Seat()] = r.Piece
	return saves.Race{Settings: race.Settings{Course: r.Course(), Players: players, Seed: seed}, Pieces: pieces, Rival: r.ID}
}

// Position is where a question is asked.
func (r *Rival) Position(q Question) race.Position {
	p := r.Course().Start(2)
	p.Seat = r.Seat()
	p.Squares[p.Seat] = q.Mine
	p.Squares[1-p.Seat] = q.Theirs
	return p
}

// right counts the best answers among these.
func (r *Rival) right(answers race.History) (right int) {
	for i, q := range r.Questions {
		if i < len(answers) && race.Step(answers[i]) == q.Best {
			right++
		}
	}
	return right
}
