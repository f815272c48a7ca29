//go:build !js

package e2e

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/go-rod/rod/lib/input"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/ready"
)

func beginTask(t *testing.T, task activity.Task) (*tab, activity.Activity) {
	t.Helper()
	set := activity.Activity{Title: "Friday in room 12", Tasks: []activity.Task{task}}
	p := open(t, set.Link())
	p.startAs("Ada")
	p.click("[data-task='1']")
	return p, set
}

func (p *tab) chooseIn(question int, keep bool) {
	p.t.Helper()
	p.see(fmt.Sprintf("[data-question='%d']", question))
	if keep {
		p.press("Keep")
	} else {
		p.press("Roll Again")
	}
}

func TestKeepOrRollCountsTheFirstAnswer(t *testing.T) {
	task := activity.DealKeepOrRoll("Choices", 4, activity.Hard, 3)
	p, set := beginTask(t, task)
	p.see("[data-question='1']")
	p.gone(".race-answer")
	p.audit("keep-or-roll-ask")
	p.chooseIn(1, !task.Items[0].Keep)
	p.see(".set-verdict[data-right=false]")
	p.see(".race-answer")
	p.audit("keep-or-roll-reason")
	p.keys(input.KeyK, input.KeyR)
	p.reload()
	for i, item := range task.Items[1:] {
		p.chooseIn(i+2, item.Keep)
		p.see(".set-verdict[data-right=true]")
		// Next lies where Roll Again is about to be.
		p.raceDoubleClick("Next")
	}
	p.reads(".set-score", "3 of 4")
	p.press("Finish")
	p.click("[data-task='1']")
	p.press("Look at them again")
	p.see("[data-question='1'] .set-verdict[data-right=false]")
	p.press("All tasks")
	if got := p.handedIn(set); got.Score() != 75 || got.Tasks[0].Tries != 1 {
		t.Errorf("handed in %+v", got)
	}
}

// tapAmount types on the app's own number pad.
func (p *tab) tapAmount(amount int64) {
	p.t.Helper()
	for key := range strings.SplitSeq(strconv.FormatInt(amount, 10), "") {
		p.press(strings.Replace(key, "-", "Minus sign", 1))
	}
}

func TestWhatWillItHaveAsksAgainAndThenFliesTheCoins(t *testing.T) {
	task := activity.DealPredict("Lending", 2, activity.Hard, 3)
	p, set := beginTask(t, task)
	first, second := task.Items[0], task.Items[1]
	const lender, neighbour = "The lender will have", "Its neighbour will have"
	p.see("[data-question='1'] [data-spot]")
	p.gone(".set .badge")
	p.audit("predict-ask")
	p.fill(lender, "lots")
	p.press("Next amount")
	p.reads("[role=alert]", "whole number")
	p.resize(360, 640)
	p.shot("predict-again")
	p.fill(lender, strconv.FormatInt(-first.Right().Lender, 10))
	p.keys(input.Enter)
	p.see("#amount-1:focus")
	p.gone(".set [role=alert]")
	p.tapAmount(first.Right().Neighbour)
	p.animate()
	p.eval(`() => new MutationObserver(() => { window.flew ||= document.querySelectorAll("[data-coin]").length }).observe(document.body, { childList: true, subtree: true })`)
	p.press("Check")
	p.see(fmt.Sprintf("[data-spot='%d'][data-dollars='%d']", first.Spot.Number(), first.Right().Lender))
	if p.eval(`() => window.flew`).Int() == 0 {
		t.Error("no coins flew")
	}
	p.reads(".lending-reason", fmt.Sprint("You said ", -first.Right().Lender))
	p.audit("predict-reason")
	p.press("Next")
	p.see("[data-question='2']")
	p.fill(lender, fmt.Sprint("$- ", -second.Right().Lender))
	p.fill(neighbour, fmt.Sprint("−", -second.Right().Neighbour))
	p.keys(input.Enter)
	p.see(".set-verdict[data-right=true]")
	p.press("Next")
	p.reads(".set-score", "3 of 4 amounts")
	p.audit("predict-score")
	p.press("Finish")
	if got := p.handedIn(set); got.Score() != 75 || task.Answers(got.Tasks[0].Best)[0].Lender != -first.Right().Lender {
		t.Errorf("handed in %+v", got)
	}
}

func TestAQuestionKeepsItsDraftAndItsLastAnswer(t *testing.T) {
	p, set := beginTask(t, activity.Question{Name: "Exit", Text: "Why is <b>order</b> no matter?"})
	p.reads(".question h2", "<b>order</b>")
	p.press("That’s my answer")
	p.reads("[role=alert]", "answer first")
	p.fill("Your answer", "It adds up")
	p.reload()
	p.press("That’s my answer")
	p.reads(".question", "in your result")
	p.audit("question")
	p.fill("Your answer", awkwardName)
	p.press("That’s my answer")
	p.press("Finish")
	p.reads("[data-task='1']", "Done")
	p.gone(".score-ring")
	if got := p.handedIn(set); got.Tasks[0].Best.Text != awkwardName {
		t.Errorf("handed in %+v", got)
	}

	// Leaving gives what is typed, and Home leads back.
	const longer = "Every spot gets back what it gave, so nothing changes"
	p.resize(360, 640)
	p.click("[data-task='1']")
	p.fill("Your answer", longer)
	p.press("All tasks")
	p.press("Home")
	p.press("Your activity")
	if got := p.handedIn(set); got.Tasks[0].Best.Text != longer {
		t.Errorf("handed in %+v", got)
	}
	p.until(`() => [...document.querySelectorAll(".result-code textarea")].every(box => box.scrollHeight <= box.clientHeight)`)
}

func TestReviewFollowsTheChoiceAboutHints(t *testing.T) {
	p := open(t, "")
	for _, hints := range []bool{true, false} {
		set := twoBoards()
		set.Hints = hints
		p.load(set.Link())
		p.startAs("Ada") // the version without hints knows nothing of her practice
		p.press("Start the first task")
		p.winTask(set.Tasks[0])
		if p.has("Review") != hints {
			t.Errorf("with hints %v, Review is there: %v", hints, !hints)
		}
	}
}

func TestShortLinkAndACodeBeforeAnyWin(t *testing.T) {
	set, _ := ready.Find("lending")
	p := open(t, "#/activity?ready=Lending.")
	p.startAs("Ada")
	board := slices.IndexFunc(set.Tasks, func(task activity.Task) bool {
		b, is := task.(activity.Board)
		return is && b.Par > 2
	})
	p.click(fmt.Sprintf("[data-task='%d']", board+1))
	p.lend(1)
	p.moves(1)
	p.reload()
	p.press("All tasks")
	p.audit("ready-list")
	if got := p.handedIn(set).Tasks[board]; !got.Tried() || got.Attempt().Size() != 1 || !strings.Contains(p.eval(`() => location.hash`).Str(), "ready=") {
		t.Errorf("handed in %+v", got)
	}
}

func TestASlowDoubleTapOnNextAnswersNothing(t *testing.T) {
	p, _ := beginTask(t, activity.DealKeepOrRoll("Choices", 2, activity.Easy, 3))
	p.useTouch()
	p.chooseIn(1, true)
	// The taps carry their own times, 600 ms apart, however slow the machine is.
	p.control("Next", buttons)
	tapAt := `(selector, timeStamp) => {
		for (const type of ["pointerdown", "click"]) {
			const event = new PointerEvent(type, { pointerType: "touch", detail: 1, bubbles: true, cancelable: true });
			document.querySelector(selector).dispatchEvent(Object.defineProperty(event, "timeStamp", { value: timeStamp }));
		}
	}`
	p.eval(tapAt, ".set-reason > .primary", 1e7)
	p.see("[data-question='2'] .dilemma-choices")
	p.eval(tapAt, ".dilemma-choices > :last-child", 1e7+600)
	p.drawn()
	p.eval(tapAt, ".dilemma-choices > :first-child", 1e7+3000)
	p.reads(".set-reason", "You chose to keep.")
}
