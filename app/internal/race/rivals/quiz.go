package rivals

import (
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/race"
)

// A Quiz goes through one rival's questions. Its fields are for reading, and
// every answer is saved as it is given.
type Quiz struct {
	Standing
	// Number is the question on show, from 1, or 0 for none.
	Number  int
	answers race.History
	store   *store.Store
}

// OpenQuiz shows the question with this number, if it has been reached.
func OpenQuiz(s *store.Store, r *Rival, number int) *Quiz {
	q := &Quiz{Standing: Standing{Rival: r}, Number: max(0, number), store: s}
	q.Reload()
	return q
}

// Reload takes in what another tab or a backup has brought.
func (q *Quiz) Reload() {
	q.Standing = q.Rival.Standing(q.store)
	q.answers = q.record().Answers
	q.Number = min(q.Number, len(q.answers)+1, len(q.Questions))
}

func (q *Quiz) record() saves.RivalRecord {
	record, _ := saves.RivalRecords.Load(q.store, q.ID)
	return record
}

func (q *Quiz) save(record saves.RivalRecord) {
	saves.RivalRecords.SaveJoined(q.store, q.ID, record)
	q.Reload()
}

// Begin goes on to the first question without an answer. If all have one, it starts a fresh try.
func (q *Quiz) Begin() {
	if record := q.record(); len(record.Answers) >= len(q.Questions) {
		q.save(saves.RivalRecord{Try: record.Try + 1})
	}
	q.Number = len(q.Questions)
	q.Reload()
}

// Answer takes the first answer to a question, and no later one.
func (q *Quiz) Answer(number int, step race.Step) {
	record := q.record()
	if number == q.Number && number == len(record.Answers)+1 {
		record.Answers += race.History(rune(step))
		if number == len(q.Questions) {
			record.Finished = append(record.Finished, record.Answers)
		}
	}
	q.save(record)
}

// Next leaves a question that has been answered, for the next or for none.
func (q *Quiz) Next(number int) {
	if answered, _ := q.Marked(number); answered && number == q.Number {
		q.Number = (number + 1) % (len(q.Questions) + 1)
	}
}

// Marked says whether a question has been answered in this try, and whether rightly.
func (q *Quiz) Marked(number int) (answered, right bool) {
	if number < 1 || number > len(q.answers) {
		return false, false
	}
	return true, race.Step(q.answers[number-1]) == q.Questions[number-1].Best
}

// Score counts the right answers of this try, and says whether it is finished.
func (q *Quiz) Score() (right int, finished bool) {
	return q.right(q.answers), len(q.answers) >= len(q.Questions)
}
