//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/handin"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/testkit/seeded"
)

const resultsField = "Paste your class’s result codes"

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

// dropResults opens the results of a ready-made activity, and drops a class's exported sheet on them.
func (p *tab) dropResults(id string, class []seeded.Pupil) {
	p.t.Helper()
	a, _ := ready.Find(id)
	p.follow("#/teach/results?activity=" + handin.Hex(a.ID()))
	exported := "Timestamp,Paste your RESULT1 code\r\n"
	for _, pupil := range class {
		exported += "2026/03/02 9:15:01," + pupil.Code(a) + "\r\n"
	}
	p.eval(`text => {
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([text], "responses.csv"));
		document.querySelector("main").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
	}`, exported)
	p.namesTheHabits(class)
	p.gone(".code-notes")
}

func TestADollarLessonNamesTheRightPupils(t *testing.T) {
	p := open(t, "#/")
	p.dropResults("lending", seeded.Class("drops-minus", "stuck", "spare-rounds", "leans-on-hints", "takes-one"))
	p.audit("results")
	p.reads("[data-habits=stuck] .tried", "tried, 40 moves")
	p.click("[data-habit=spare-rounds] button")
	p.until(`() => document.querySelector("dialog [data-spare-rounds]")?.dataset.spareRounds > 0`)
	p.audit("results-board-review")
	p.press("Close")
	p.click("[data-habit=drops-minus] button")
	p.see("dialog .given.wrong")
	p.audit("results-answers")
	p.press("Close")
	p.press("Hide names")
	p.reload()
	p.see("[data-pupil='Pupil 28']")
	p.showsNoName()
	p.press("Delete these results")
	p.gone("[data-pupil]")
	p.press("Bring back")
	p.see("[data-pupil='Pupil 28']")
}

func TestARaceLessonNamesTheRightPupils(t *testing.T) {
	p := open(t, "#/")
	p.dropResults("keep-2", seeded.Class("keeps-low", "rolls-high"))
	p.reads(".written", "<b>5</b> =SUM(A1)")
	p.clickAt(p.centre(p.control("practice", ".class-table button")))
	p.reads("dialog", "Luck")
	p.audit("results-race-review")
}

func TestALargeClassCanBeSearched(t *testing.T) {
	a, pasted := homework(), ""
	for i := range 90 {
		pasted += seeded.Pupil{Name: fmt.Sprint("Ada ", i+1), Leaves: 2}.Code(a) + "\n"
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
	p.fill(resultsField, seeded.Pupil{Name: "Ada"}.Code(a))
	p.see("[data-pupil=Ada]")
	p.eval(`text => {
		const field = document.querySelector("textarea"), clipboardData = new DataTransfer();
		field.setSelectionRange(20, 20);
		clipboardData.setData("text", text);
		field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
	}`, seeded.Pupil{Name: "Ben"}.Code(a)+"\n\n"+seeded.Pupil{Name: "Cy"}.Code(a)[:40])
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
		return "#/teach/scan?result=" + seeded.Pupil{Name: name, Leaves: 1}.Code(a)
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
	p.fill(resultsField, seeded.Pupil{Name: "Ed"}.Code(earlier))
	p.reads(".other-activities", "filed under those")
	p.click(".other-activities a")
	p.see("[data-pupil=Ed]")
}
