package teacher

import (
	"time"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/solve"
)

// searchPar gives a board ten seconds in the worker, after which its best known will do.
func searchPar(board activity.Board, report func(best solve.Result, final bool)) (stop func()) {
	return jobs.SearchPar(saves.NewSetup(board.Board, board.Rule), 10*time.Second, report).Stop
}

func drawSearching() *view.Node {
	searching := text.T("Finding the fewest moves, for up to ten seconds a board…")
	return view.E("div", view.Note(searching), view.Progress(searching, -1))
}
