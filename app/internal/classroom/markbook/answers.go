package markbook

import (
	"cmp"
	"maps"
	"strconv"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/store"
)

// MaxComment limits a comment, in characters.
const MaxComment = 300

// An Answer is what a pupil wrote for a question.
type Answer struct {
	Question activity.Question
	Text     string
	// tasks names the activity whatever its title, and key the pupil and the task.
	tasks, key string
}

// Key tells the answer from all others.
func (a Answer) Key() string { return a.tasks + "/" + a.key }

// Questions finds the answers to an activity's questions.
type Questions struct {
	// Tasks lists their places among the activity's.
	Tasks []int
	all   []activity.Task
	id    string
}

// QuestionsOf finds an activity's.
func QuestionsOf(a activity.Activity) Questions {
	q := Questions{all: a.Tasks}
	for i, task := range a.Tasks {
		if _, asked := task.(activity.Question); asked {
			q.Tasks = append(q.Tasks, i)
		}
	}
	if q.Tasks != nil {
		a.Title = ""
		q.id = handin.Hex(a.ID())
	}
	return q
}

// Answer is an author's words for one of the Tasks.
func (q Questions) Answer(task int, author, words string) Answer {
	return Answer{q.all[task].(activity.Question), words, q.id, author + "-" + strconv.Itoa(task)}
}

// In has an answer for each question, which is empty if the summary has none.
func (q Questions) In(s *marking.Summary) []Answer {
	answers := make([]Answer, len(q.Tasks))
	for i, task := range q.Tasks {
		if s != nil && i < len(s.Written) {
			answers[i] = q.Answer(task, s.Author, s.Written[i])
		}
	}
	return answers
}

// A remark is what the teacher made of an answer. Its JSON is permanent.
type remark struct {
	// Ticked holds the words that were ticked, so that an answer which is changed afterwards loses its tick.
	Ticked  string `json:"ticked,omitempty"`
	Comment string `json:"comment,omitempty"`
	Changed int64  `json:"changed"`
}

var remarks = store.Define(store.Kind[map[string]remark]{Name: "answer-remarks", Join: joinRemarks})

func joinRemarks(mine, theirs map[string]remark) map[string]remark {
	joined := map[string]remark{}
	maps.Copy(joined, mine)
	for key, other := range theirs {
		own := joined[key]
		if cmp.Or(cmp.Compare(other.Changed, own.Changed), cmp.Compare(other.Comment, own.Comment), cmp.Compare(other.Ticked, own.Ticked)) > 0 {
			joined[key] = other
		}
	}
	return joined
}

// Remarks are the teacher's ticks and comments, as one screen has read them.
type Remarks struct {
	store *store.Store
	read  map[string]map[string]remark
}

// NewRemarks reads each activity's when they are first wanted.
func NewRemarks(device *store.Store) Remarks { return Remarks{device, map[string]map[string]remark{}} }

// On gives an answer's tick and comment.
func (r Remarks) On(a Answer) (ticked bool, comment string) {
	if _, read := r.read[a.tasks]; !read {
		r.read[a.tasks], _ = remarks.Load(r.store, a.tasks)
	}
	found := r.read[a.tasks][a.key]
	return a.Text != "" && found.Ticked == a.Text, found.Comment
}

// Tick gives an answer its tick, or takes it away.
func (r Remarks) Tick(a Answer, on bool) {
	r.change(a, func(mark *remark) {
		mark.Ticked = ""
		if on {
			mark.Ticked = a.Text
		}
	})
}

// Comment replaces an answer's comment.
func (r Remarks) Comment(a Answer, comment string) {
	r.change(a, func(mark *remark) { mark.Comment = comment })
}

func (r Remarks) change(a Answer, edit func(*remark)) {
	stored, _ := remarks.Load(r.store, a.tasks)
	mark := stored[a.key]
	edit(&mark)
	mark.Changed = max(mark.Changed+1, time.Now().UnixMilli())
	r.read[a.tasks] = joinRemarks(stored, map[string]remark{a.key: mark})
	remarks.Save(r.store, a.tasks, r.read[a.tasks])
}
