//go:build !js

package e2e

import (
	"archive/zip"
	"bytes"
	"fmt"
	"math/rand/v2"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/go-rod/rod/lib/input"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/testkit/scormtest"
)

// A course is the Moodle stand-in with the app uploaded, and Ada's browser.
type course struct {
	*scormtest.Moodle
	page, sco *tab
}

func openCourse(t *testing.T, set activity.Activity) *course {
	t.Helper()
	c := &course{Moodle: scormtest.NewMoodle(t), page: newTab(t)}
	upload, err := built.SCORM(set)
	c.page.check(err)
	archive, err := zip.NewReader(bytes.NewReader(upload), int64(len(upload)))
	c.page.check(err)
	c.Routes.Handle("GET /package/", http.StripPrefix("/package", http.FileServerFS(archive)))
	return c
}

func (c *course) launch(mode string) *tab {
	c.page.t.Helper()
	c.page.visit(c.URL + "/?pupil=ada&mode=" + mode)
	c.sco = c.page.frame(0)
	return c.sco
}

// until waits for the server, which beacons reach when they will.
func (c *course) until(what string, holds func() bool) {
	c.page.t.Helper()
	deadline := time.After(20 * time.Second)
	for tick := time.Tick(20 * time.Millisecond); !holds(); {
		select {
		case <-tick:
		case <-deadline:
			c.page.t.Fatalf("the LMS never had %s: %+v", what, c.Gradebook("ada"))
		}
	}
}

// leave closes the player page, and waits for its last beacon.
func (c *course) leave() {
	c.page.t.Helper()
	_, before := c.Traffic()
	c.page.visit("about:blank")
	c.until("the end of the session", func() bool {
		_, finishes := c.Traffic()
		return finishes > before
	})
}

func (c *course) has(score int) {
	c.page.t.Helper()
	c.until(fmt.Sprint("a score of ", score), func() bool { return fmt.Sprintf("%.5f", c.Gradebook("ada").Score) == fmt.Sprintf("%d.00000", score) })
}

func twoBoards() activity.Activity {
	return activity.Activity{Title: "Homework", Tasks: boardTasks(catalog.Presets()[:2])}
}

func TestMoodleOutagesLoseNothing(t *testing.T) {
	set := twoBoards()
	c := openCourse(t, set)
	sco := c.launch("")
	sco.press("Start the first task")
	c.Set(scormtest.Offline)
	sco.winTask(set.Tasks[0])
	sco.press("All tasks")
	sco.reads(".hand-in", "cannot see whether")
	c.leave()
	c.Set(scormtest.Up)
	sco = c.launch("")
	sco.reads(".activity-pupil", "1 of 2")
	c.has(50)

	c.Set(scormtest.Busy)
	sco.press("Continue")
	sco.winTask(set.Tasks[1])
	sco.reads("[role=alert]", "did not save")
	sco.press("All tasks")
	c.Set(scormtest.Up)
	sco.press("Try saving again")
	sco.reads(".hand-in", "Check your score")
	if grade := c.Gradebook("ada"); grade.Score != 100 || grade.Status != "completed" {
		t.Errorf("after trying again, the LMS has %+v", grade)
	}
	c.leave()
	sco = c.launch("")
	sco.reads(".notice", "preview or a review")
	sco.reads(".hand-in", "Your course has your score")

	c.leave()
	c.NewAttempt("ada")
	sco = c.launch("")
	sco.reads(".activity-pupil", "0 of 2")
	sco.press("Result codes of my earlier attempts")
	if got := sco.handedIn(set); got.Score() != 100 {
		t.Errorf("the earlier attempt's code holds %+v", got)
	}
}

// seenWhole waits until all of the frame is in the window and clear of the fixed bar, with nothing to scroll inside.
func (c *course) seenWhole() {
	c.page.t.Helper()
	c.page.until(`() => {
		const { top, bottom } = document.querySelector("iframe").getBoundingClientRect();
		return top >= 59 && bottom <= innerHeight + 1 && bottom - top > innerHeight - 80;
	}`)
	c.sco.drawn()
	c.sco.fitsItsFrame()
}

func TestMoodleThroughALoginToHandIn(t *testing.T) {
	set := twoBoards()
	set.Hints = true
	c := openCourse(t, set)
	c.page.resize(1366, 650)
	sco := c.launch("")
	sco.press("Start the first task")
	sco.see("[data-game=dollar]")
	c.seenWhole()
	c.Set(scormtest.LoggedOut)
	sco.winTask(set.Tasks[0])
	sco.reads("[role=alert]", "did not save")
	c.leave()

	// The login clears local storage.
	c.page.resize(360, 640)
	sco = c.launch("")
	sco.reads(".activity-pupil", "1 of 2")
	c.has(50)
	sco.press("Hand in")
	sco.reads("dialog", "1 task to do")
	sco.press("Cancel")
	sco.press("Continue")
	sco.see("[data-game=dollar]")
	c.seenWhole()
	sco.press("Hint")
	sco.see(".needy")
	sco.playScript(scriptFor(set.Tasks[1]))
	sco.press("Finish")
	c.has(85)
	c.leave()

	sco = c.launch("")
	sco.reads(".hand-in", "come back and better")
	c.page.shot("moodle-hand-in")
	sco.tabTo("Hand in")
	sco.keys(input.Enter)
	sco.reads(".hand-in", "This attempt is finished")
	class := marking.Collect(set, strings.Join(c.Report()[1], "\t"))
	if status := c.Gradebook("ada").Status; status != "completed" || len(class.Pupils) != 1 || class.Pupils[0].Score() != 85 {
		t.Errorf("the attempt is %s, and the report gives %+v", status, class)
	}
}

func TestMoodlePreviewAndAReloadOfTheFrame(t *testing.T) {
	set := twoBoards()
	c := openCourse(t, set)
	sco := c.launch("browse")
	sco.reads(".notice", "preview or a review")
	sco.press("Start the first task")
	sco.winTask(set.Tasks[0])
	sco = c.launch("")
	sco.reads(".activity-pupil", "0 of 2")
	if grade := c.Gradebook("ada"); grade.Score != 0 || grade.Status != "incomplete" {
		t.Errorf("after a preview, the LMS has %+v", grade)
	}
	sco.press("Start the first task")
	c.Set(scormtest.Offline)
	sco.winTask(set.Tasks[0])
	c.Set(scormtest.Up)
	sco.eval(`() => dispatchEvent(new Event("online"))`)
	c.has(50)
	sco.press("Next task")
	sco.reads("h1", "2 of 2")
	c.page.eval(`() => new Promise(loaded => { document.querySelector("iframe").onload = () => loaded(); frames[0].location.reload() })`)
	sco = c.page.frame(0)
	sco.reads("[role=alert]", "Open the activity again")
	c.page.shot("moodle-cut-off")
	sco.fitsItsFrame()
	sco.winTask(set.Tasks[1])
	c.launch("")
	c.has(100)
}

// The long walk is in package scorm. This one has the real page's events and beacons.
func TestMoodleWalkEndsWithTheBestWork(t *testing.T) {
	const tasks = 6
	random, set := rand.New(rand.NewPCG(3, 10)), activity.Activity{Title: "Walk"}
	for seed := range uint64(tasks) {
		set.Tasks = append(set.Tasks, activity.DealKeepOrRoll("Choice", 1, activity.Easy, seed))
	}
	c, sum := openCourse(t, set), 0
	c.launch("")
	var story []string
	for i, task := range activity.Only[activity.KeepOrRoll](set.Tasks) {
		state, right := scormtest.State(random.IntN(4)), random.IntN(4) > 0
		c.Set(state)
		player := c.sco
		if random.IntN(5) == 0 {
			player = c.page.sibling()
			player.visit(c.sco.attr("[aria-label='Open in a new tab']", "href"))
		}
		player.click(fmt.Sprintf("[data-task='%d']", i+1))
		player.chooseIn(1, task.Items[0].Keep == right)
		player.press("All tasks")
		if right {
			sum += 100
		}
		if player != c.sco {
			c.page.check(player.page.Close())
		}
		story = append(story, fmt.Sprint("state ", state, ", new tab ", player != c.sco))
		if random.IntN(2) == 0 && i < tasks-1 {
			continue
		}
		c.leave()
		c.Set(scormtest.Up)
		c.launch("").reads(".activity-pupil", fmt.Sprintf("%d of %d", i+1, tasks))
		c.has(progress.Mean(sum, tasks))
		story = append(story, "relaunch")
	}
	t.Log(strings.Join(story, "; "))
	if c.Gradebook("ada").Status != "completed" {
		t.Errorf("at the end the LMS has %+v", c.Gradebook("ada"))
	}
}

func TestBackupAfterAPupilHasTypedTheirName(t *testing.T) {
	set := twoBoards()
	old := open(t, set.Link())
	old.startAs("Ada")
	old.press("Start the first task")
	old.winTask(set.Tasks[0])
	old.press("Settings")
	_, backup := old.download("Download a backup")

	p := open(t, set.Link())
	p.startAs("Ada")
	p.press("Settings")
	p.upload("Restore a backup", "backup.json", backup)
	p.reads(".activity-pupil", "1 of 2")
}

func TestSafariInAnotherSitesFrameKeepsTheCodeInView(t *testing.T) {
	set, p := twoBoards(), open(t, "")
	_, err := p.page.EvalOnNewDocument(`Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." })`)
	p.check(err)
	p.host(iframe(p.site+set.Link(), ""))
	frame := p.frame(0)
	frame.reads(".notice", "may not last")
	frame.startAs("Ada")
	frame.press("Start the first task")
	frame.winTask(set.Tasks[0])
	frame.press("Show my result code")
	frame.until(`() => document.querySelector(".result-code textarea")?.getBoundingClientRect().bottom < innerHeight`)
	p.shot("safari-frame")
	if got := frame.handedIn(set); got.Score() != 50 {
		t.Errorf("handed in %+v", got)
	}
}
