//go:build !js

package e2e

import (
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/engine/format"
	"dicedollars/engine/race"
)

// formLink is only ever shown and put on links: no test opens it.
const formLink = "https://forms.example/f?usp=pp_url&entry.1=CODE"

// runOn gives a file to an outside program, whose arguments name it as FILE.
func runOn(t *testing.T, content []byte, program string, arguments ...string) string {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		missing(t, program)
	}
	path := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(path, content, 0o600); err != nil {
		t.Fatal(err)
	}
	arguments[slices.Index(arguments, "FILE")] = path
	output, err := exec.Command(program, arguments...).Output()
	if err != nil {
		t.Fatalf("%s: %v", program, err)
	}
	return string(output)
}

// adopt brings an activity to the teacher's page, and leaves its builder open.
func (p *tab) adopt(activity activity.Activity) {
	p.t.Helper()
	p.follow("#/teach")
	p.fill("Activity link", activity.Link())
	p.press("Open")
	p.see(".task-list")
}

// scansAs checks what a phone reads from the projector.
func (p *tab) scansAs(link string) {
	p.t.Helper()
	p.press("Show it large")
	p.see(".qr-large .qr")
	if got := p.scan(); got != link {
		p.t.Errorf("the QR code reads\n%s, not\n%s", got, link)
	}
}

// scan reads the QR code on the screen, as a camera would.
func (p *tab) scan() string {
	p.t.Helper()
	return strings.TrimSpace(runOn(p.t, p.screenshot(), "zbarimg", "--quiet", "--raw", "--nodbus", "FILE"))
}

func TestTeacherBuildsAndHandsOut(t *testing.T) {
	p := open(t, "#/teach")
	p.shot("teach-first")
	p.press("New activity")
	p.see(".builder")
	p.fill("Title", awkwardTitle)
	p.fill("Instructions (if you like)", "Line one\nLine two")
	p.press("Add boards")
	p.click(".picker li:nth-child(1) button")
	p.click(".picker li:nth-child(2) button")
	p.audit("teach-picker")
	p.click(".picker li:nth-child(2) button")
	p.press("Course")
	p.click(".picker li:nth-child(3) button")
	p.press("Paste")
	p.fill("Game codes or links, one on each line", "6$-4$-177$")
	p.press("Add")
	p.see("dialog [role=alert]")
	p.press("Done")
	p.see("dialog [role=alert]")
	p.fill("Game codes or links, one on each line", original+"\n3$0$0$90$0$-90$-60$0$90$-60$3$1$2$2$3$3$1$1$")
	p.press("Add")
	p.reads("dialog [role=alert]", "Board 2 cannot be played. Nobody is in debt")
	p.fill("Game codes or links, one on each line", original+"\n"+hopeless)
	p.press("Done")
	p.reads(".task-list li:nth-child(3)", "Par 26")
	p.reads(".task-list li:nth-child(4)", "Cannot be won")
	p.press("Edit task 3")
	p.press("Allow borrowing")
	p.reads("dialog", "Par 20")
	p.press("Done")
	p.press("Add a race")
	p.pick("Computers", "3")
	p.press("First to the finish")
	p.audit("teach-race")
	p.press("Done")
	p.tabTo("Move task 5 up")
	p.keys(input.Enter, input.Enter)
	p.press("Remove task 1")
	p.click(".toast button")
	p.reload()
	p.reads(".task-list li:nth-child(3)", "Race against 3 ")

	p.press("Preview as a pupil")
	p.startAs("Teacher")
	p.press("Start the first task")
	p.winTask(homework().Tasks[0])
	p.press("All tasks")
	p.press("End the preview")
	p.press("Next: hand it out")
	p.shot("teach-share-folded")
	if p.has("Download SCORM zip") {
		t.Error("the other ways are not folded away")
	}
	p.fill("Form link", "http://forms.example/f?entry.1=CODE")
	p.press("Save")
	p.reads(".form-card [role=alert]", "https://")
	p.fill("Form link", formLink)
	p.press("Save")
	p.reload()
	p.reads(".form-card", "at forms.example,")
	p.press("Remove the form")
	p.until(`() => !document.querySelector(".share-link textarea").value.includes("form=")`)
	p.press("Save")
	p.press("Other ways")
	link := p.text(".share-link textarea")
	if !strings.HasSuffix(link, "&form="+url.QueryEscape(formLink)) || !strings.Contains(p.text(".teach-columns textarea"), "form=https") {
		t.Errorf("%s, or its embed code, lacks the form", link)
	}
	got, err := activity.Parse(link)
	if err != nil || got.Title != awkwardTitle || got.Instructions != "Line one\nLine two" || len(got.Tasks) != 5 || got.Tasks[3].(activity.Board).Par != 20 ||
		got.Tasks[2].(activity.Race).Ending != race.First || strings.Contains(link+p.text(".teach-columns textarea"), "$") {
		t.Fatalf("%s holds %+v, %v", link, got, err)
	}
	p.audit("teach-share")
	p.scansAs(link)
	p.visit(link)
	p.see("#pupil-name") // the preview left no pupil behind
	p.load("#/teach")
	p.audit("teach-list")
	p.press("Delete " + awkwardTitle)
	p.gone(".own-activities")
	p.reload()
	p.press("Recently deleted")
	p.press("Bring back")
	p.reads(".own-activities", "5 tasks")
}

func TestTeacherUsesBoardsFromTheGameAndTheLab(t *testing.T) {
	p := open(t, "#/dollar?code=3$2$0$90$-1$-90$-60$0$90$-60$3$1$2$2$3$3$1$1$")
	p.see("[data-spot]")
	p.follow("#/teach")
	p.press("New activity")
	p.see(".builder")
	p.press("All activities")
	p.press("New activity")
	p.press("Add boards")
	p.press("Mine")
	p.eval(`() => new MutationObserver(() => {
		window.tooSoon ||= document.querySelector(".task-list")?.textContent.includes("Best known") && !!document.querySelector("a[href*=share]");
	}).observe(document.body, { subtree: true, childList: true })`)
	p.click(".picker li button")
	p.press("Done")
	p.reads(".task-list", "3 spots · Par 1")
	if p.control("Next: hand it out", buttons); p.eval(`() => !!window.tooSoon`).Bool() {
		t.Error("it could be handed out before its par was found")
	}
	p.press("All activities")
	if p.see(".own-activities"); p.count(".own-activities > li") != 1 {
		t.Error("the empty activity was left behind")
	}

	fromTheLab := "#/teach/build?borrow=1&add=" + format.Compact(catalog.Presets()[0].Board)
	p.follow(fromTheLab)
	p.see(".add-choices")
	p.shot("teach-add-choices")
	p.click(".add-choices button:last-child")
	p.reads(".task-list li:nth-child(2)", "with borrowing")
	p.press("Remove task 2")
	p.reload()
	p.reads(".task-list li:only-child", "3 spots")
	p.follow(fromTheLab)
	p.press("New activity")
	p.reads(".task-list li:only-child", "Kite")
	p.follow("#/teach/build?add=6$-4$-177$")
	p.see("[role=alert]")
}

func TestBuilderInTwoTabsAndAgainstTheClock(t *testing.T) {
	p := open(t, "#/")
	p.adopt(homework())
	other := p.sibling()
	other.visit(p.eval(`() => location.href`).Str())
	other.see(".task-list")
	p.eval(`() => { const bin = document.querySelector("[aria-label='Remove task 3']"); bin.click(); bin.click() }`)
	other.gone("[aria-label='Remove task 3']")
	other.press("Remove task 1")
	p.reads(".task-list li:only-child", "Fish")
	p.check(other.page.Close())
	p.press("Remove task 1")
	p.press("Results")
	p.fill("Paste your class’s result codes", resultOf(t, homework(), "Ada", 3))
	p.see("[data-pupil=Ada]")
	p.adopt(homework())
	p.reads(".task-list", "3. Duel")

	p.press("Add boards")
	p.press("Paste")
	p.upload("Open a file", "many.g6", []byte(strings.Repeat("IheA@GUAo\n", 1000)))
	p.reads("dialog [role=alert]", "50")
	p.upload("Open a file", "stacked.txt", []byte("3$2$0$0$-1$0$0$0$0$0$2$1$2$2$3$"))
	p.reads(".picker", "spread out")
	p.fill("Game codes or links, one on each line", original)
	p.press("Done")
	p.reads(".task-list", "5. The Original")
	p.press("Add boards")
	p.press("Paste")
	p.fill("Game codes or links, one on each line", "4 3\n0 1\n1 2\n2 3")
	p.press("Done")
	p.click("dialog .tile:nth-child(2) button")
	p.shot("teach-read-as")
	p.press("Done")
	p.reads(".task-list li:last-child", "6. Puzzle")
}

func TestTeacherBuildsTheNewTasks(t *testing.T) {
	p := open(t, "#/teach/build")
	p.eval(`() => { navigator.storage.persist = async () => window.askedToPersist = true }`)
	p.press("Add “What will it have?”")
	p.until(`() => window.askedToPersist`)
	p.press("Hard")
	p.audit("teach-edit-predict")
	p.press("Done")
	p.press("Add “Keep or roll?”")
	p.press("Easy")
	p.press("Done")
	p.press("Add a question")
	p.fill("Your question", "Why <b>not</b>?")
	p.press("Done")
	p.press("Add a race")
	p.press("For practice, not marked")
	p.press("Done")
	p.fill("Instructions (if you like)", "Work in pairs.")
	p.reload()
	p.press("Edit task 1")
	p.reads("dialog [aria-pressed=true]", "Hard")
	p.press("Done")
	p.audit("teach-build")
	p.press("Next: hand it out")
	got, err := activity.Parse(p.text(".share-link textarea"))
	if err != nil || got.Tasks[0].(activity.Predict).Items[0].Before().Lender >= 0 || got.Tasks[1].(activity.KeepOrRoll).Len() != 8 ||
		got.Tasks[2].(activity.Question).Text != "Why <b>not</b>?" || got.Tasks[3].Marked() {
		t.Errorf("it holds %+v, %v", got, err)
	}
}

func TestBuilderSaysWhatDoesNotFit(t *testing.T) {
	long := ready.Race("Long", 7, race.Expert, race.First)
	long.Finish = race.MaxFinish
	p := open(t, "#/")
	p.adopt(activity.Activity{Tasks: slices.Repeat([]activity.Task{long}, activity.MaxTasks)})
	p.reads(".builder", "4,096 characters")
	p.press("Add a race")
	p.reads(".toast", "up to 50 tasks")
	p.press("Hand out")
	p.press("Other ways")
	p.reads("[role=alert]", "from task")

	boards := boardTasks(slices.Repeat(catalog.Presets(), 5))
	p.adopt(activity.Activity{Tasks: boards})
	p.reads(".builder", "too long for a QR code")
	p.press("Hand out")
	p.reads("[role=alert]", "too long for a QR code")
	p.reads(".share-link", "too long for Google Classroom")
	p.press("Other ways")
	p.control("Download SCORM zip", buttons)

	p.adopt(activity.Activity{Tasks: boards[:24]})
	p.press("Hand out")
	p.reads(".share-link", "fine-grained")
	p.scansAs(p.text(".share-link textarea"))
}
