//go:build !js

package e2e

import (
	"archive/zip"
	"bytes"
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"dicedollars/app/internal/bundle"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/testkit/scormtest"
)

// lmsPage runs scorm-again as the LMS, and notes every call.
const lmsPage = `<!doctype html><meta charset="utf-8"><body style="margin:0"><script src="/scorm12.js"></script><script>
let runtime, calls, refusing = false;
function launch(pupil, saved, popUp) {
	runtime = new Scorm12API({ logLevel: 5 });
	runtime.loadFromJSON({ core: { student_id: pupil, student_name: "Lovelace, " + pupil, lesson_status: saved.status || "not attempted",
		score: { raw: saved.score ?? "" } }, suspend_data: saved.resume ?? "" }, "cmi");
	calls = [];
	window.API = {};
	for (const method of ["LMSInitialize", "LMSFinish", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSGetLastError"]) {
		API[method] = (...args) => {
			const answer = refusing && method === "LMSCommit" ? "false" : runtime[method](...args);
			calls.push({ method, args, error: runtime.LMSGetLastError() });
			return answer;
		};
	}
	if (popUp) window.popUp = open("/package/");
	else document.body.insertAdjacentHTML("beforeend", '<iframe width="800" height="500" src="/package/"></iframe>');
}
const saved = () => ({ status: runtime.cmi.core.lesson_status, score: runtime.cmi.core.score.raw, resume: runtime.cmi.suspend_data });
</script>`

type lmsRecord struct {
	Status string `json:"status"`
	Score  string `json:"score"`
	Resume string `json:"resume"`
}

// openLMS uploads a zip. Like Moodle, the LMS neither compresses nor knows wasm.
func openLMS(t *testing.T, upload []byte) *tab {
	t.Helper()
	archive, err := zip.NewReader(bytes.NewReader(upload), int64(len(upload)))
	if t.Logf("the zip has %d bytes", len(upload)); err != nil || len(upload) > bundle.MaxSCORM {
		t.Fatalf("a zip of %d bytes: %v", len(upload), err)
	}
	runOn(t, upload, "unzip", "-t", "FILE", "imsmanifest.xml", "index.html")
	runtime := npmFile(t, "scorm-again/dist/scorm12.js")
	routes := http.NewServeMux()
	routes.Handle("/package/", http.StripPrefix("/package", http.FileServerFS(archive)))
	routes.HandleFunc("/scorm12.js", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, runtime) })
	routes.HandleFunc("/", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, lmsPage) })
	p := newTab(t)
	p.site = serve(t, routes).URL
	p.visit(p.site)
	p.until(`() => !!window.launch`)
	return p
}

func (p *tab) launchSCO(pupil string, saved lmsRecord) *tab {
	p.t.Helper()
	p.eval(`(pupil, saved) => launch(pupil, saved)`, pupil, saved)
	p.until(`() => calls.length > 0`)
	return p.frame(0)
}

// leaveSCO closes the package, checks its whole session, and gives what the LMS keeps.
func (p *tab) leaveSCO(commits int) (record lmsRecord) {
	p.t.Helper()
	p.eval(`() => { document.querySelector("iframe").src = "about:blank" }`)
	p.until(`() => calls.at(-1).method === "LMSFinish"`)
	p.eval(`() => document.querySelector("iframe").remove()`)
	var calls []struct {
		Method, Error string
		Args          []string
	}
	p.check(json.Unmarshal([]byte(p.eval(`() => JSON.stringify(calls)`).Str()), &calls))
	var order []string
	for _, call := range calls {
		if call.Error != "0" || call.Method == "LMSSetValue" && !scormtest.Allowed(call.Args[0], call.Args[1]) {
			p.t.Errorf("not allowed: %+v", call)
		}
		if !strings.HasSuffix(call.Method, "Value") {
			order = append(order, call.Method)
		}
	}
	// A report takes a second commit if its score is the same as the last, as a race's may be.
	if got := strings.Join(order, " "); !regexp.MustCompile(fmt.Sprintf(`^LMSInitialize (LMSCommit ){%d,%d}LMSFinish$`, commits, commits+1)).MatchString(got) {
		p.t.Errorf("the session was %s, want %d commits or one more", got, commits)
	}
	p.check(json.Unmarshal([]byte(p.eval(`() => JSON.stringify(saved())`).Str()), &record))
	return record
}

func TestSCORMThroughLeaveResumeAndFinish(t *testing.T) {
	activity := homework()
	upload := madeOffline(t, "Download SCORM zip")
	p := openLMS(t, upload)
	sco := p.launchSCO("ada", lmsRecord{})
	sco.reads(".activity-pupil", "Hello, Lovelace, ada")
	p.shot("scorm-list")
	sco.press("Start the first task")
	sco.winTask(activity.Tasks[0])
	sco.press("Next task")
	sco.reads("h1", "2 of 3")
	sco.lend(2)
	sco.fitsItsFrame()
	left := p.leaveSCO(3) // at the start, for the task, and on leaving
	if left.Status != "incomplete" || left.Score != "33" {
		t.Errorf("after one task: %+v", left)
	}

	p.launchSCO("ben", lmsRecord{}).reads(".activity-pupil", "0 of 3")
	p.leaveSCO(2)

	p = openLMS(t, upload) // another device
	sco = p.launchSCO("ada", left)
	sco.moves(1)
	sco.press("Undo")
	sco.winTask(activity.Tasks[1])
	sco.press("Next task")
	sco.raceToTheEnd()
	sco.press("Finish")
	sco.reads(".hand-in", "cannot see whether")
	// A race with only best choices leaves nothing to better, and so ends the attempt by itself.
	commits := 4
	if sco.has("Hand in") {
		sco.tabTo("Hand in")
		sco.keys(input.Enter)
		commits += 2
	}
	sco.reads(".hand-in", "This attempt is finished")
	score := strconv.Itoa(sco.handedIn(activity).Score())
	reported := `() => runtime.cmi.interactions.childArray.map(i => i.toJSON().id).join() + " " + runtime.cmi.objectives.childArray[1].score.raw`
	if got := p.eval(reported).Str(); got != "task-01,task-02,task-03,result-code-1 100" {
		t.Errorf("the tasks are reported as %s", got)
	}
	if done := p.leaveSCO(commits); done.Status != "completed" || done.Score != score {
		t.Errorf("at the end: %+v, want score %s", done, score)
	}
}

func TestGeneralSCORMWithARefusalAndANewTab(t *testing.T) {
	activity := ready.General()
	p := openLMS(t, fromDist(t, "dice-and-dollars-scorm.zip"))
	sco := p.launchSCO("ada", lmsRecord{})
	sco.press("Start the first task")
	p.eval(`() => { refusing = true }`)
	sco.winTask(activity.Tasks[0])
	sco.reads("[role=alert]", "did not save")
	sco.press("All tasks")
	sco.see(".hand-in [role=alert]")
	p.shot("scorm-refused")
	if got := sco.handedIn(activity); got.Name != "Lovelace, ada" || got.Tasks[0].Score != 100 {
		t.Errorf("handed in %+v", got)
	}
	p.eval(`() => { refusing = false }`)
	sco.press("Try saving again")
	sco.reads(".hand-in", "cannot see whether")

	outside := p.sibling()
	outside.visit(sco.attr("[aria-label='Open in a new tab']", "href"))
	outside.press("Continue")
	outside.winTask(activity.Tasks[1])
	p.until(`() => saved().score === "25"`)
	if got := p.leaveSCO(6); got.Score != "25" {
		t.Errorf("the LMS has %+v", got)
	}
}

func TestSCORMInAPopUpAndUnderAnotherOrigin(t *testing.T) {
	p := openLMS(t, fromDist(t, "dice-and-dollars-scorm.zip"))
	p.eval(`() => launch("ada", {}, true)`)
	p.until(`() => saved().status === "incomplete"`)
	p.eval(`() => popUp.close()`)
	p.until(`() => calls.at(-1).method === "LMSFinish"`)

	p.host(`<script>API = {LMSInitialize: () => "true"}</script>` + iframe(p.site+"/package/", ""))
	sco := p.frame(0)
	sco.reads(".notice", "could not reach your course")
	sco.startAs("Ada")
}
