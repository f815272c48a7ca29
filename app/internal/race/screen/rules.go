package screen

import (
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// Rules explains a race in a child's words, for a dialog or a printed page.
func Rules(course race.Course) *view.Node {
	example := race.Rolls{4, 5, 2}
	sum := view.E("span", board.Face(example[2]), view.T("−"), board.Face(example.Lower()), view.T("= "+text.Number(example.Move())))
	rule := func(picture *view.Node, heading, words string, more ...*view.Node) *view.Node {
		return view.E("li", picture, view.E("p", view.E("b").Text(heading)).Text(words).Add(more...))
	}
	return view.E("div.stack",
		view.E("ol.race-rules",
			rule(board.Faces(race.Rolls{4}), text.T("First roll"), text.T("Keep it and move that many squares, or roll again.")),
			rule(board.Faces(race.Rolls{4, 5}), text.T("Second roll"), text.T("Keep this one instead, or risk a third.")),
			rule(board.Faces(example), text.T("Third roll"),
				text.T("You must take it, minus the lower of your first two rolls. You never go below square 1."),
				view.E("span.race-third", sum).Attr("role", "img").Label(play.Sum(example, 0))),
			rule(view.Icon("flag"), play.EndingName(course.Ending),
				text.Sentences(play.EndingRule(course), text.T("Alone, aim for the fewest turns."))),
		),
		view.Note(text.T("Dice Race follows a Scratch member’s maths-class board game, with the “furthest” ending suggested by kudeta.")),
	)
}

func rulesDialog(course race.Course, dismiss func()) *view.Node {
	return view.Dialog(text.T("How to play"), dismiss, Rules(course),
		view.Note(text.T("Keys: Space rolls, K keeps, S skips to your turn. With a real die, type 1 to 6, and U undoes.")))
}
