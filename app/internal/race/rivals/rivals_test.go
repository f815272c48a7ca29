package rivals

import (
	"testing"

	"dicedollars/app/internal/store"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// No answer may be a close call, and neither button may earn more than one star by itself.
func TestEveryQuestionHasAClearAnswer(t *testing.T) {
	for _, r := range Ladder {
		keeps := 0
		for i, q := range r.Questions {
			p := r.Position(q)
			advice := odds.For(p.Course).Outlook(p).Advise(q.Rolls)
			if p.Over() || advice.Cost(q.Best == race.Keep) > 0 || advice.Stake() < 0.05 {
				t.Errorf("%s, question %d: the answer is %c, with %+v", r.ID, i+1, q.Best, advice)
			}
			if q.Best == race.Keep {
				keeps++
			}
		}
		if 2*keeps != len(r.Questions) {
			t.Errorf("%s: %d answers are Keep", r.ID, keeps)
		}
	}
}

func TestOnlyTheLastRivalsHabitAnswersItsOwnQuestions(t *testing.T) {
	for i, r := range Ladder {
		var answers race.History
		for _, q := range r.Questions {
			answers += race.History(rune(r.Strategy.Plan(r.Position(q)).Step(q.Rolls)))
		}
		if perfect := r.right(answers) == len(r.Questions); perfect != (i == len(Ladder)-1) {
			t.Errorf("%s answers %q", r.ID, answers)
		}
	}
}

func TestARaceMustBeTheRivalsOwn(t *testing.T) {
	for _, r := range Ladder {
		own, short, typed := r.Race(1), r.Race(1), r.Race(1)
		short.Settings.Finish = 6
		typed.Settings.Table = true
		if own.Check() != nil || Of(own) != r || Of(own.Again(2)) != r || Of(short) != nil || Of(typed) != nil {
			t.Errorf("%s is mistaken about its races", r.ID)
		}
	}
}

func TestAQuizTakesFirstAnswersAndKeepsItsBestTry(t *testing.T) {
	device := store.Memory{}
	open := func(number int) *Quiz { return OpenQuiz(store.New(store.Config{Device: device}), Ladder[0], number) }
	q := open(3)
	if q.Number != 1 {
		t.Fatalf("a link skips to question %d", q.Number)
	}
	otherTab := open(1)
	q.Next(1)
	q.Answer(1, race.Roll)
	q.Answer(1, race.Keep)
	otherTab.Answer(1, race.Keep)
	if _, right := otherTab.Marked(1); !right || q.Number != 1 {
		t.Fatal("a second answer replaces the first")
	}
	q = open(0)
	q.Begin()
	for number, step := range []race.Step{race.Keep, race.Keep, race.Roll} {
		q.Answer(number+2, step)
		q.Next(number + 2)
		q.Next(number + 2)
	}
	if right, finished := q.Score(); q.Number != 0 || right != 4 || !finished || q.Stars() != 2 || q.Stage() != Racing {
		t.Fatalf("after four right answers: %+v", q)
	}
	q.Begin()
	for number := 1; number <= 4; number++ {
		q.Answer(number, race.Keep)
		q.Next(number)
	}
	if right, _ := open(0).Score(); right != 2 || open(0).Stars() != 2 {
		t.Errorf("a worse try has %d right, and leaves %d stars", right, open(0).Stars())
	}
}
