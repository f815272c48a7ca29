package teacher

import (
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/marking"
	"dicedollars/app/internal/classroom/progress"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/classroom/tile"
	dollarscreen "dicedollars/app/internal/dollar/screen/game"
	"dicedollars/app/internal/page"
	racescreen "dicedollars/app/internal/race/screen"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A gameReview is either game's own.
type gameReview interface {
	Render() *view.Node
	Close()
}

// openAttempt shows one pupil's work on one task in a dialog.
func openAttempt(env *page.Env, a activity.Activity, name string, index int, work progress.Work) {
	task, attempt := a.Tasks[index], work.Attempt()
	var review gameReview
	var draw func() *view.Node
	switch task := task.(type) {
	case activity.Board:
		review = dollarscreen.NewReview(env, dollarscreen.Reviewed{Board: task.Board, Rule: task.Rule, Steps: attempt.Steps})
	case activity.Race:
		game, _ := task.Replay(attempt) // marking has replayed it
		review = racescreen.NewReview(game, name)
	case activity.Set:
		draw = func() *view.Node { return drawItems(task, attempt) }
	case activity.Question:
		draw = func() *view.Node {
			return view.E("div.stack", view.E("p.asked", tile.Words(task.Text)), view.E("p", view.Name(attempt.Text)))
		}
	}
	dismiss := env.CloseDialog
	if review != nil {
		draw = review.Render
		env.WhenLeft(review.Close)
		dismiss = func() {
			review.Close()
			env.CloseDialog()
		}
	}
	env.OpenDialog(func() *view.Node {
		heading := text.T("{pupil}, task {number}: {name}",
			text.Str("pupil", name), text.Num("number", index+1), text.Str("name", ready.Say(task.Title())))
		return view.Dialog(heading, dismiss, view.E("div.stack.attempt", view.Note(howDone(task, work)), draw()))
	})
}

// drawItems shows a set's questions with their right answers, and any that an attempt gave.
func drawItems(set activity.Set, attempt activity.Attempt) *view.Node {
	list := view.E("ol.items")
	switch set := set.(type) {
	case activity.KeepOrRoll:
		answers := set.Answers(attempt)
		for i, item := range set.Items {
			var given *view.Node
			if i < len(answers) {
				given = drawGiven(marking.Choice(answers[i]), answers[i] == item.Keep)
			}
			list.Add(view.E("li", tile.Dilemma(item), drawBest(item), given))
		}
	case activity.Predict:
		answers := set.Answers(attempt)
		for i, item := range set.Items {
			var lender, neighbour *view.Node
			if i < len(answers) {
				lender = drawGiven(text.Number(answers[i].Lender), answers[i].Lender == item.Right().Lender)
				neighbour = drawGiven(text.Number(answers[i].Neighbour), answers[i].Neighbour == item.Right().Neighbour)
			}
			list.Add(view.E("li", tile.Lending(item), drawSum(item, false), lender, drawSum(item, true), neighbour))
		}
	}
	return list
}

func drawBest(item activity.Dilemma) *view.Node {
	return view.E("p.right-answer").Text(tile.Best(item))
}

func drawSum(item activity.Lending, neighbour bool) *view.Node {
	return view.E("p.right-answer").Text(tile.Sum(item, neighbour))
}

func drawGiven(answer string, right bool) *view.Node {
	if right {
		return view.E("p.given", view.Icon("check")).Text(text.T("correct|Right"))
	}
	return view.E("p.given.wrong", view.Icon("close")).Text(text.T("Answered {answer}", text.Str("answer", answer)))
}
