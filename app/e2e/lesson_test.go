//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/scorm"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/testkit/scormtest"
	"dicedollars/app/internal/testkit/seeded"
)

const resultsField = "Paste your class’s result codes"

func byLink(t *testing.T, a activity.Activity, pupil seeded.Pupil) string {
	t.Helper()
	tracker := progress.Track(a, store.New(store.Config{}), time.Now)
	if err := tracker.Begin(pupil.Name); err != nil {
		t.Fatal(err)
	}
	pupil.Play(tracker, 0, len(a.Tasks))
	return progress.ResultCode(a, tracker.Progress)
}

// throughTheLMS takes each of three launches on a new device, so the code that
// the last one shows holds only what the LMS kept.
func throughTheLMS(t *testing.T, m *scormtest.Moodle, a activity.Activity, pupil seeded.Pupil) string {
	t.Helper()
	var tracker *progress.Tracker
	for _, tasks := range [][2]int{{0, 3}, {3, len(a.Tasks)}, {}} {
		page := m.Launch(scormtest.Visit{Pupil: pupil.Name})
		tracker = progress.Track(a, store.New(store.Config{}), time.Now)
		tracker.Connect(scorm.Connect(page.Call, time.Now), "")
		pupil.Play(tracker, tasks[0], tasks[1])
		page.Hidden, tracker.Hidden = true, true
		tracker.Leave()
	}
	if got := m.Gradebook(pupil.Name).Score; int(got+0.5) != tracker.Progress.Score() {
		t.Errorf("the gradebook gives %s %v, not %d", pupil.Name, got, tracker.Progress.Score())
	}
	return progress.ResultCode(a, tracker.Progress)
}

// namesTheHabits checks each row, and the groups above the table.
func (p *tab) namesTheHabits(class []seeded.Pupil) {
	p.t.Helper()
	p.until(`n => document.querySelectorAll("[data-pupil]").length === n`, len(class))
	for _, pupil := range class {
		found := p.eval(`name => [
			[...document.querySelectorAll("[data-pupil]")].find(row => row.dataset.pupil.endsWith(name)).dataset.habits ?? "",
			[...document.querySelectorAll("[data-habit] bdi")].filter(e => e.textContent.endsWith(name)).map(e => e.closest("[data-habit]").dataset.habit).join(" "),
		]`, pupil.Name)
		for _, habits := range found.Arr() {
			if !slices.Equal(slices.Sorted(strings.FieldsSeq(habits.Str())), slices.Sorted(slices.Values(pupil.Habits))) {
				p.t.Errorf("%+v is named for %q", pupil, habits.Str())
			}
		}
	}
}

// runLesson hands out a lesson's activity, and leaves a class's results on show.
func (p *tab) runLesson(game, id string, class []seeded.Pupil) {
	p.t.Helper()
	p.press("Hand out this")
	link := p.text("dialog textarea")
	a, _ := ready.Find(id)
	if link != p.site+"#/activity?ready="+id {
		p.t.Fatalf("the link is %s", link)
	}
	p.audit("lesson-hand-out-" + game)
	p.press("Close")
	p.follow(link[len(p.site):])
	p.reads("h1", a.Title)
	p.eval(`() => history.back()`)
	p.press("Discuss these results")
	moodle, exported, pasted := scormtest.NewMoodle(p.t), "Timestamp,Paste your RESULT1 code\r\n", ""
	for _, pupil := range class {
		exported += "2026/03/02 9:15:01," + byLink(p.t, a, pupil) + "\r\n"
		pasted += throughTheLMS(p.t, moodle, a, pupil) + "\n"
	}
	p.fill(resultsField, pasted)
	p.see(`[data-pupil="Pupil 1"]`)
	p.press("Hide names")
	p.namesTheHabits(class)
	p.press("Delete these results")
	p.gone("[data-pupil]")
	p.eval(`text => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([text], "responses.csv"));
		document.querySelector("main").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}`, exported)
	p.namesTheHabits(class)
	p.gone(".code-notes")
	p.audit("lesson-results-" + game)
}

func TestADollarLessonNamesTheRightPupils(t *testing.T) {
	p := open(t, "#/teach")
	p.press("Run a lesson")
	p.see(".lesson-steps")
	p.audit("lesson-plan")
	p.runLesson("dollar", "lending", seeded.Class("drops-minus", "stuck", "spare-rounds", "leans-on-hints", "takes-one"))
	p.reads("[data-habits=stuck] .tried", "tried, 40 moves")
	p.reads(".items", "Drops the minus sign")
	p.reads(".ways", "spare round")
	p.click("[data-habit=spare-rounds] button")
	p.until(`() => document.querySelector("dialog [data-spare-rounds]")?.dataset.spareRounds > 0`)
	p.audit("lesson-board-review")
	p.press("Close")
	p.click("[data-habit=drops-minus] button")
	p.see("dialog .given.wrong")
	p.audit("lesson-answers")
	p.press("Close")
	p.press("Hide names")
	p.reload()
	p.see("[data-pupil='Pupil 28']")
	if page := p.text("main"); strings.Contains(page, "Fatima") || strings.Contains(page, "Ada") {
		t.Errorf("a name shows in\n%s", page)
	}

	p.press("Back to the lesson")
	p.click(".lesson-steps li:nth-child(5) .quiet")
	exit, _ := ready.Find("lending-exit")
	pasted := ""
	for _, pupil := range seeded.Class("stuck")[:5] {
		pasted += byLink(t, exit, pupil) + "\n"
	}
	p.fill(resultsField, pasted)
	p.reads(".written", "<b>5</b> =SUM(A1)")
	p.audit("lesson-exit")
}

func TestARaceLessonNamesTheRightPupils(t *testing.T) {
	p := open(t, "#/teach/notes?game=race")
	p.runLesson("race", "keep", seeded.Class("keeps-low", "rolls-high"))
	p.see(".keeps .chart")
	p.click(".unlucky button")
	p.reads("dialog", "Luck")
	p.until(`() => document.querySelector("dialog h2").textContent.startsWith(document.querySelector("dialog [aria-pressed=true] bdi").textContent)`)
	p.audit("lesson-race-review")
}

func TestEveryLessonShowsWhatItSays(t *testing.T) {
	p := open(t, "#/")
	for _, query := range []string{"dollar", "dollar&lesson=2", "race", "race&lesson=2"} {
		p.follow("#/teach/notes?game=" + query)
		for _, link := range p.eval(`() => [...document.querySelectorAll(".lesson-steps a")].map(a => a.hash)`).Arr() {
			p.follow(link.Str())
			p.see("[data-game], .lab")
			p.gone(".banner.failure")
		}
	}
}

func TestALargeClassCanBeSearched(t *testing.T) {
	a, pasted := homework(), ""
	for i := range 90 {
		pasted += byLink(t, a, seeded.Pupil{Name: fmt.Sprint("Ada ", i+1), Leaves: 2}) + "\n"
	}
	p := open(t, "#/")
	p.adopt(a)
	p.press("Results")
	p.fill(resultsField, pasted)
	p.press("Show more")
	p.reads("main", "first 80 of 90")
	p.fill("Find a pupil", "ADA 89")
	p.reads(".class-table tr[data-pupil]:only-child", "tried, 1 move")
}

func TestAPasteNeverLandsInsideAnotherCode(t *testing.T) {
	a := homework()
	p := open(t, "#/")
	p.adopt(a)
	p.press("Results")
	p.fill(resultsField, byLink(t, a, seeded.Pupil{Name: "Ada"}))
	p.see("[data-pupil=Ada]")
	p.eval(`text => {
		const field = document.querySelector("textarea"), clipboardData = new DataTransfer();
		field.setSelectionRange(20, 20);
		clipboardData.setData("text", text);
		field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
	}`, byLink(t, a, seeded.Pupil{Name: "Ben"})+"\n\n"+byLink(t, a, seeded.Pupil{Name: "Cy"})[:40])
	p.see("[data-pupil=Ben]")
	p.see("[data-pupil=Ada]")
	p.press("1 code to look at")
	p.see(".code-notes:focus")
}

func TestATeachersCameraReadsAPupilsPhone(t *testing.T) {
	made, _ := ready.Find("par")
	pupil := open(t, "#/activity?ready=par")
	pupil.resize(360, 640)
	pupil.startAs("Ada")
	pupil.click("[data-task='2']")
	pupil.winTask(made.Tasks[1])
	pupil.press("All tasks")
	pupil.press("Hand in")
	pupil.see(".result-qr .qr")
	teacher := newTab(t)
	teacher.visit(pupil.scan())
	teacher.press("See the results")
	teacher.reads("[data-pupil=Ada]", "100")
}

func TestScannedResultsAreFiledOrKept(t *testing.T) {
	made, _ := ready.Find("par")
	scan := func(a activity.Activity, name string) string {
		return "#/teach/scan?result=" + byLink(t, a, seeded.Pupil{Name: name, Leaves: 1})
	}
	p := open(t, scan(made, "Ada"))
	p.reads(".scanned", "filed under “Can you make par?”")
	p.audit("teach-scan")
	p.press("See the results")
	p.see("[data-pupil=Ada]")
	camera := p.sibling()
	camera.load(scan(made, "Ben"))
	p.see("[data-pupil=Ben]")

	camera.load(scan(homework(), "Cy"))
	camera.reads(".scanned", "kept on this device")
	camera.load(scan(homework(), "Di")[:40])
	camera.reads("[role=alert]", "stops early")
	camera.press("All activities")
	camera.reads(".notice", "1 scanned result is waiting")
	camera.fill("Activity link", homework().Link())
	camera.press("Open")
	camera.press("Results")
	camera.see("[data-pupil=Cy]")

	p.check(camera.page.Close())

	const firstEdition = 3162724128
	earlier, _, _ := ready.Marking(firstEdition)
	p.fill(resultsField, byLink(t, earlier, seeded.Pupil{Name: "Ed"}))
	p.reads(".code-notes", fmt.Sprintf("earlier edition of “%s”", earlier.Title))
	p.press("Mark it there")
	p.see("[data-pupil=Ed]")
}
