//go:build !js

package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/engine/dollar"
	"dicedollars/engine/race"
	"dicedollars/engine/solve"
)

// Texts that must stay text wherever they go.
const (
	awkwardTitle = `</script><b>Ζάρια & "骰子" $x$`
	awkwardName  = `=SUM(A1) <i>Zoë`
)

// homework is two small boards and a race.
func homework() activity.Activity {
	return activity.Activity{Title: awkwardTitle, Instructions: "Try for par.\n<img src=x> stays text.", Hints: true,
		Tasks: append(boardTasks(catalog.Presets()[:2]), ready.Race("Duel", 1, race.Expert, race.Furthest))}
}

func boardTasks(entries []catalog.Entry) (tasks []activity.Task) {
	for _, entry := range entries {
		tasks = append(tasks, ready.Board(entry))
	}
	return tasks
}

func scriptFor(task activity.Task) dollar.Script {
	board := task.(activity.Board)
	return solve.Par(board.Board, solve.Options{Rule: board.Rule}).Script
}

func (p *tab) startAs(name string) {
	p.t.Helper()
	p.fill("Your name or number", name)
	p.press("Start")
	p.reads(".activity-pupil", name)
}

// winTask wins the board on show in par.
func (p *tab) winTask(task activity.Task) {
	p.t.Helper()
	p.reads("h1", task.Title())
	p.playScript(scriptFor(task))
	p.reads(".task-score", "Score\n100")
}

// handedIn marks the result code on show.
func (p *tab) handedIn(activity activity.Activity) marking.Pupil {
	p.t.Helper()
	class := marking.Collect(activity, p.text(".activity .copier textarea"))
	if len(class.Pupils) != 1 {
		p.t.Fatalf("the result code gives %+v", class)
	}
	return class.Pupils[0]
}

func TestPupilDoesAnActivity(t *testing.T) {
	activity := homework()
	p := open(t, activity.Link())
	p.reads("h1", awkwardTitle)
	p.reads(".activity-instructions", "<img src=x> stays text.")
	p.audit("activity-name")
	p.press("Start")
	p.reads("[role=alert]", "name or number")
	p.startAs(awkwardName)
	p.press("Start the first task")
	p.winTask(activity.Tasks[0])
	p.reload()
	p.reads(".task-score", "Score\n100")
	p.audit("activity-board-won")
	p.press("Next task")
	p.press("Hint")
	p.see(".needy")
	p.playScript(scriptFor(activity.Tasks[1]))
	p.reads(".task-score", "Score\n70")
	p.press("Next task")
	p.press("Roll")
	die := p.text(".race-detail")
	p.reload()
	p.reads(".race-detail", die)
	p.press("All tasks")
	p.reads("[data-task='3']", "Started")
	p.press("Continue")
	p.press("Keep")
	p.raceToTheEnd()
	p.audit("activity-race-won")
	p.press("Finish")
	p.reads(".activity-pupil", "All done")
	p.audit("activity-done")
	first := p.handedIn(activity)
	p.eval(`() => { navigator.share = async content => { window.shared = content } }`)
	p.press("Hand in")
	p.see("dialog .qr")
	p.audit("activity-hand-in")
	p.press("Share the code")
	if got := p.until(`() => window.shared`); got.Has("url") || got.Get("text").Str() != awkwardName+"\n"+p.text("dialog textarea") {
		t.Errorf("the share sheet is given %v", got)
	}
	p.press("Close")

	p.click("[data-task='1']")
	p.press("More")
	p.press("Show Solution")
	p.reads(".task-score", "Score\n0")
	p.reads(".task-score", "Best 100")
	p.press("Finish")
	got := p.handedIn(activity)
	if got.Name != awkwardName || got.Tasks[0].Score != 100 || got.Tasks[0].Tries != 2 || got.Tasks[1].Score != 70 || !got.Complete() || got.Score() != first.Score() {
		t.Errorf("handed in %+v", got)
	}
}

func TestPupilsTakeTurnsOnOneDevice(t *testing.T) {
	link := homework().Link()
	p := open(t, link)
	p.startAs("Ada")
	p.press("Start the first task")
	p.lend(2)
	p.load(link)
	p.reads(".activity-pupil", "Welcome back, Ada")
	p.tabTo("I’m someone else")
	p.keys(input.Enter)
	p.see("#pupil-name:focus")
	p.keys(input.Digit7, input.Enter)
	p.reads(".activity-pupil", "Hello, 7")
	p.tabTo("Start the first task")
	p.keys(input.Enter)
	p.moves(0)
	p.press("All tasks")
	p.press("I’m someone else")
	p.press("Carry on as Ada")
	p.press("Continue")
	p.moves(1)
	p.press("All tasks")
	p.press("I’m someone else")
	p.fill("Your name or number", "ada")
	p.press("Start")
	p.reads("[role=alert]", "tap your name")
	p.startAs("Ben")
	p.reload()
	p.eval(`() => { window.oldScreen = document.querySelector("main > *"); history.back() }`)
	p.until(`() => !oldScreen.isConnected`)
	p.reads(".activity-pupil", "Ben")
	p.reload()
	p.press("Start the first task")
	p.moves(0)

	// Another activity offers the last name typed, and explains only its own kind of task.
	p.follow(activity.Activity{Tasks: homework().Tasks[:1]}.Link())
	p.resize(360, 640)
	p.shot("activity-last-name")
	p.press("Start as Ben")
	p.reads(".activity-pupil", "Hello, Ben")
	p.press("How is it scored?")
	if text := p.text(".activity details"); !strings.Contains(text, "par") || strings.Contains(text, "hint") || strings.Contains(text, "race") {
		t.Errorf("one board without hints is explained as %q", text)
	}
}

func TestHandInOpensTheFormWithTheCode(t *testing.T) {
	asked := make(chan url.Values, 8)
	form := httptest.NewTLSServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/view" {
			asked <- r.URL.Query()
		}
	}))
	t.Cleanup(func() { shutDown(form) })
	set := activity.Activity{Title: "Friday in room 12", Tasks: []activity.Task{activity.Question{Name: "Exit", Text: "Why?"}}}
	p := open(t, set.Link()+"&form="+url.QueryEscape(form.URL+"/view?usp=pp_url&entry.1=CODE")+".")
	p.check(chrome.IgnoreCertErrors(true)) // the form's certificate is the test's own
	p.startAs("Ada")
	p.press("Start the first task")
	p.fill("Your answer", "It adds up")
	p.reload()
	p.press("All tasks")
	p.reads(".hand-in", strings.TrimPrefix(form.URL, "https://"))
	p.audit("activity-form")
	if got := p.handedIn(set); got.Tasks[0].Best.Text != "It adds up" || len(asked) > 0 {
		t.Errorf("before the tap, the code holds %+v and the form was opened %d times", got, len(asked))
	}
	code := p.text(".result-code textarea")
	p.clickAt(p.centre(p.control("Hand in", "a")))
	select {
	case got := <-asked:
		if got.Get("entry.1") != code || got.Get("usp") != "pp_url" {
			t.Errorf("the form is opened with %v", got)
		}
	case <-time.After(patience):
		t.Error("the form is never opened")
	}
}

func TestEveryPupilIsToldWhenWorkIsNotSaved(t *testing.T) {
	set, p := twoBoards(), open(t, "")
	p.blockSecondHome()
	p.load(set.Link())
	p.fillStorage()
	p.resize(360, 640)
	for i, name := range []string{"Ada", "Bob"} {
		if i > 0 {
			p.press("I’m someone else")
		}
		p.startAs(name)
		p.reads(".notice", "not saving your work")
		p.press("Start the first task")
		p.winTask(set.Tasks[0])
		p.press("Show my result code")
		p.shot("activity-unsaved")
		if got := p.handedIn(set); got.Name != name || got.Score() != 50 {
			t.Errorf("%s is shown %+v", name, got)
		}
	}
}

func TestActivityHidesWhichBoardCannotBeWon(t *testing.T) {
	chapters := catalog.Course()
	set := activity.Activity{Tasks: boardTasks(chapters[len(chapters)-1].Boards)}
	p := open(t, set.Link())
	p.startAs("Ada")
	for i, task := range activity.Only[activity.Board](set.Tasks) {
		p.eval(`i => document.querySelectorAll("[data-task]")[i].click()`, i)
		p.see("[data-game=dollar]:not([data-par])")
		if p.press("This can't be won"); task.Par == 0 {
			p.reads(".task-score", "Score\n100")
		} else {
			p.reads("main", "Oh yes, it can")
		}
		p.press("All tasks")
		p.see(".task-grid")
	}
}

func TestBrokenActivityLinkCanBePasted(t *testing.T) {
	link := homework().Link()
	p := open(t, link[:90])
	p.reads("[role=alert]", "stops early")
	p.audit("activity-broken")
	p.fill("The link, or the message with it", strings.Join([]string{"> Homework: " + p.site + link[:90], link[90:], "Thanks"}, "\n> "))
	p.press("Open")
	p.reads("h1", awkwardTitle)
}
