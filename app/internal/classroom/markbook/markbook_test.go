package markbook

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/document"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/library"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/roster"
	"dicedollars/app/internal/classroom/scorm"
	"dicedollars/app/internal/sheet"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/classroomtest"
	"dicedollars/app/internal/testkit/scormtest"
	"dicedollars/app/internal/testkit/seeded"
)

var (
	lists     = [][]seeded.Member{seeded.List(1), seeded.List(2)}
	formSheet = sync.OnceValue(func() [][]string { return seeded.Sheet(seeded.Term(), slices.Concat(lists...)) })
)

// A teacher has a device, and counts the columns that it has had to mark.
type teacher struct {
	*testing.T
	device *store.Store
	marked int
}

func newTeacher(t *testing.T) *teacher { return &teacher{T: t, device: store.New(store.Config{})} }

func (t *teacher) open(id string) *Controller {
	return Open(t.device, id, func(work Work, done func([]Column)) func() {
		t.marked += len(work.Columns)
		done(work.Mark())
		return func() {}
	})
}

func (t *teacher) newClass(id, list string) *Controller {
	if err := (roster.Classes{Store: t.device}).Save(id, id, list); err != nil {
		t.Fatal(err)
	}
	return t.open(id)
}

func (t *teacher) results(entry library.Entry, class string) *Results {
	return OpenResults(t.device, entry, class, "", func(pile Pile, done func(Marked)) func() {
		done(pile.Mark())
		return func() {}
	})
}

func inWorkbook(rows [][]string) []handin.HandIn {
	return handin.FromFiles(document.File{Data: classroomtest.Workbook(rows)}).HandIns
}

// matchMisspelt checks that only misspelt names are listed, and matches them as their teacher would.
func (t *teacher) matchMisspelt(c *Controller, members []seeded.Member) (matched int) {
	for _, stranger := range c.Book.Strangers {
		i := slices.IndexFunc(members, func(m seeded.Member) bool { return m.Misspelt && strings.Contains(stranger.Name, m.Typed) })
		if i >= 0 {
			c.Match(stranger.Sender, c.Book.Class.Pupils[i].ID)
			matched++
		}
	}
	if len(c.Book.Strangers) > 0 {
		t.Errorf("%+v are left", c.Book.Strangers)
	}
	return matched
}

func (t *teacher) saysWhatWasPlanted(book *Book, members []seeded.Member) {
	t.Helper()
	var titles, want []string
	for place, a := range seeded.Term() {
		titles, want = append(titles, book.Columns[place].Title), append(want, a.Title)
	}
	if !slices.Equal(titles, want) || len(book.Notes)+len(book.Strangers) > 0 {
		t.Fatalf("the columns are %q, with %v and %v", titles, book.Notes, book.Strangers)
	}
	skillOf := map[string]marking.Skill{"drops-minus": marking.Amounts, "takes-one": marking.Amounts,
		"spare-rounds": marking.Boards, "keeps-low": marking.Choices, "rolls-high": marking.Choices}
	for i, m := range members {
		row := &book.Rows[i]
		if row.Name != m.Name || slices.Index(row.Cells, nil) != m.Absent || row.Missing != min(1, m.Absent+1) {
			t.Errorf("%+v misses %d", m, row.Missing)
		}
		var habits []string
		for _, trend := range row.Trends {
			if habits = append(habits, trend.Habit.Words().ID); trend.Gone != m.Improves {
				t.Errorf("%+v has %+v", m, trend)
			}
		}
		if !slices.Equal(habits, m.Habits) {
			t.Errorf("%+v has %+v", m, row.Trends)
		}
		for skill := range marking.Skills {
			weak := m.Habits != nil && skillOf[m.Habits[0]] == skill
			if score, tried := row.Skills[skill].Score(); !tried || (score < 100) != weak {
				t.Errorf("%+v scores %d in %s", m, score, skill.Words().ID)
			}
		}
	}
}

func TestTwoClassesGoThroughATermByOneFormsSheet(test *testing.T) {
	t, rows := newTeacher(test), formSheet()
	a, b := t.newClass("A", seeded.Names(lists[0], true)), t.newClass("B", seeded.Names(lists[1], false))
	first, second := a.Add(inWorkbook(rows[:100])), a.Add(handin.FromText(string(classroomtest.CSV(rows, ','))))
	if first.New != 99 || second.Known != 99 || second.New != len(rows)-100 {
		t.Errorf("the drops give %+v and %+v", first, second)
	}
	if b.Refresh(); t.matchMisspelt(b, lists[1]) != 3 {
		t.Error("not every misspelt name was listed once")
	}
	for i, id := range []string{"A", "B"} {
		t.saysWhatWasPlanted(t.open(id).Book, lists[i])
	}

	entry, _ := library.Library{Store: t.device}.MarkingOrReady(seeded.Term()[1].ID())
	for class, want := range map[string]string{"": "B 30 30", "A": "A 30 30", Everyone: "all 60 0"} {
		if m := t.results(entry, class).Marked; fmt.Sprint(m.Shown, " ", len(m.Class.Pupils), m.Others) != want {
			t.Errorf("%q shows %d pupils of %q", class, len(m.Class.Pupils), m.Shown)
		}
	}
	binned := t.results(entry, "A").Delete()
	if len(t.open("A").Book.Columns) != 7 || len(t.open("B").Book.Columns) != 8 {
		t.Error("one class's results were not deleted alone")
	}
	t.device.Recover(binned)
	binned = Delete(t.device, "A")
	if !t.open("A").Gone || len(t.results(entry, Everyone).Marked.Class.Pupils) != 30 {
		t.Error("the class did not take its work along")
	}
	t.device.Recover(binned)
	laptop := newTeacher(test)
	classroomtest.Must(laptop.device.Restore(t.device.Backup()))
	for i, id := range []string{"A", "B"} {
		laptop.saysWhatWasPlanted(laptop.open(id).Book, lists[i])
	}
}

func TestTwoClassesGoThroughATermByTheLMSsReports(test *testing.T) {
	t := newTeacher(test)
	for number, members := range lists {
		// The stand-in gives each pupil a family name and an address of its own.
		members = slices.Clone(members)
		for i := range members {
			members[i].Name += " Pupil"
		}
		c := t.newClass(fmt.Sprint(number), seeded.Names(members, false))
		for place, a := range seeded.Term() {
			moodle := scormtest.NewMoodle(test)
			for _, m := range members {
				if m.Absent != place {
					tracker := progress.Track(a, store.New(store.Config{}), time.Now)
					tracker.Connect(scorm.Connect(moodle.Launch(scormtest.Visit{Pupil: m.Typed}).Call, time.Now), "")
					m.At(place).Play(tracker, 0, len(a.Tasks))
					tracker.Leave()
				}
			}
			report := moodle.Report()
			for _, row := range report[1:] {
				row[4] = fmt.Sprintf("%d January 2027, 9:15 AM", 6+place)
			}
			if c.Add(inWorkbook(report)); t.matchMisspelt(c, members) != 3 && place == 0 {
				t.Error("not every misspelt name was listed")
			}
		}
		t.saysWhatWasPlanted(c.Book, members)
		if len(c.Faulty()) > 0 || len(c.Book.Class.Matches) != 3 {
			t.Errorf("faulty: %v; matched by hand: %v", c.Faulty(), c.Book.Class.Matches)
		}
	}
}

func TestOnlyWhatHasChangedIsMarkedAgain(test *testing.T) {
	t, own := newTeacher(test), classroomtest.EveryKind()
	own.Tasks = own.Tasks[4:]
	c := t.newClass("A", seeded.Names(lists[0], true))
	c.Add(inWorkbook(seeded.Sheet(seeded.Term()[:2], slices.Concat(lists...))))
	t.marked = 0
	if book := t.open("A").Book; t.marked != 0 || len(book.Columns) != 2 {
		t.Errorf("opening again marked %d columns", t.marked)
	}
	c.Add(handin.FromText(lists[0][0].Code(own)))
	if book := c.Book; t.marked != 1 || book.Waiting != 1 || book.Rows[0].Cells[2].Score != marking.Unscored || book.Rows[1].Missing != 1 {
		t.Errorf("a code of an unknown activity marked %d columns, and gives %+v", t.marked, book.Rows[:2])
	}
	library.Library{Store: t.device}.Adopt(own)
	if c.Refresh(); t.marked != 2 || c.Book.Waiting != 0 || c.Book.Rows[0].Cells[2].Score <= 0 {
		t.Errorf("its activity marked %d columns, and gives %+v", t.marked, c.Book.Rows[0].Cells[2])
	}
}

func TestAClassIsMadeFromTheNamesThatCameIn(test *testing.T) {
	t := newTeacher(test)
	t.newClass("A", seeded.Names(lists[0], true)).Add(inWorkbook(formSheet()))
	list, added := WithUnlisted(t.device, lists[1][0].Name)
	if again, more := WithUnlisted(t.device, list); added != 29 || more != 0 || again != list {
		t.Errorf("%d and then %d names were added to\n%s", added, more, list)
	}
	if book := t.newClass("B", list).Book; len(book.Rows) != 30 || len(book.Columns) != 8 || len(book.Strangers) != 0 {
		t.Errorf("the class has %d columns, and %v", len(book.Columns), book.Strangers)
	}
}

func TestTheSpreadsheetHasSkillsMissingWorkAndRemarks(test *testing.T) {
	t, term := newTeacher(test), seeded.Term()
	c := t.newClass("A", "=Ada\nBen")
	ada := seeded.Pupil{Name: "=Ada", Habits: []string{"drops-minus"}, Seed: 2}
	c.Add(handin.FromText(ada.Code(term[0]) + "\n" + seeded.Pupil{Name: "Ben", Leaves: 2}.Code(term[1])))
	answer := QuestionsOf(term[0]).In(c.Book.Rows[0].Cells[0])[0]
	NewRemarks(t.device).Tick(answer, true)
	NewRemarks(t.device).Comment(answer, "-5, well done")
	file := bytes.TrimPrefix(sheet.CSV(c.Book.Spreadsheet(NewRemarks(t.device))), []byte("\ufeff"))
	rows := classroomtest.Must(csv.NewReader(bytes.NewReader(file)).ReadAll())
	for heading, want := range map[string][2]string{
		"Pupil": {"'=Ada", "Ben"}, "Missing": {"1", "1"}, "Race choices": {"", ""}, "Boards": {"100", "67"}, "Homework: debts": {"Missing", "60"},
		"Out of debt · 9 · Answer": {"<b>5</b> =SUM(A1)", ""}, "Out of debt · 9 · Tick": {"✓", ""}, "Out of debt · 9 · Comment": {"'-5, well done", ""},
	} {
		if column := slices.Index(rows[0], heading); column < 0 || [2]string{rows[1][column], rows[2][column]} != want {
			t.Errorf("%s is not %q in %q", heading, want, rows)
		}
	}
	answer.Text = "Another answer"
	if ticked, comment := NewRemarks(t.device).On(answer); ticked || comment == "" {
		t.Errorf("a changed answer has the tick %v and the comment %q", ticked, comment)
	}
}

func TestAnUnfinishedSetEarnsItsRightAnswersAcrossHandIns(test *testing.T) {
	t := newTeacher(test)
	set := activity.MarkedByQuestion(activity.DealPredict("Sums", 4, activity.Easy, 1)).(activity.Predict)
	a := activity.Activity{Tasks: []activity.Task{set}}
	library.Library{Store: t.device}.Adopt(a)
	c, p := t.newClass("A", "Ada"), progress.Progress{Name: "Ada", Tasks: make([]progress.Work, 1)}
	for i, want := range []int{25, 50} {
		p.Tasks[0].Furthest = set.Answered(p.Tasks[0].Furthest, set.Items[i].Right())
		if c.Add(handin.FromText(progress.ResultCode(a, p))); c.Book.Rows[0].Cells[0].Score != want {
			t.Errorf("%d right answers earn %+v", i+1, c.Book.Rows[0].Cells[0])
		}
	}
}

// The second release wrote the backup, with pasted sheets, emails and codes, and gave them these marks.
func TestTheSecondReleasesResultsOpenWithTheirMarks(test *testing.T) {
	t, got := newTeacher(test), ""
	backup := classroomtest.Must(os.ReadFile("testdata/second-release.json"))
	for range 2 {
		classroomtest.Must(t.device.Restore(backup))
	}
	l, files := library.Library{Store: t.device}, handin.Files{Store: t.device}
	for _, entry := range slices.Backward(l.List()) {
		for _, p := range t.results(entry, "").Marked.Class.Pupils {
			var marks []string
			for _, work := range p.Tasks {
				marks = append(marks, fmt.Sprint(work.Score))
			}
			for _, f := range p.Habits {
				marks = append(marks, fmt.Sprintf("%s:%d/%d", f.Habit.Words().ID, f.Seen, f.Chances))
			}
			got += fmt.Sprintf("%s\t%s\t%d\t%s\n", entry.Title, p.Name, p.Score(), strings.Join(marks, " "))
		}
	}
	if want := string(classroomtest.Must(os.ReadFile("testdata/second-release-marks.txt"))); got != want {
		t.Errorf("the marks are\n%s", got)
	}
	if first := files.Of(l.List()[5].ID())[0]; first.Address != "pupil0@school.example" || first.Time == 0 {
		t.Errorf("the sheet's first row is %+v", first)
	}
	if faulty := t.results(l.List()[4], "").Faulty; len(faulty) != 1 || !strings.HasPrefix(faulty[0].Code, "Ben") || len(l.Unfiled()) != 1 {
		t.Errorf("faulty: %v; waiting: %v", faulty, l.Unfiled())
	}
}
