package builder

import (
	"slices"
	"strconv"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/store"
	"dicedollars/engine/dollar"
	"dicedollars/engine/solve"
)

// A Search looks for a board's par for a while. It reports later, never during
// the call, and not once it has been stopped.
type Search func(board activity.Board, report func(best solve.Result, final bool)) (stop func())

// NewBoard starts from the greedy answer, which is quick, and is exact about
// whether the board can be won.
func NewBoard(name string, board dollar.Board, rule dollar.Rule) activity.Board {
	script, winnable := solve.Greedy(board, rule)
	return activity.Board{Name: name, Board: board, Rule: rule, Par: script.Moves(), Proven: !winnable}
}

// Puzzle is the same for boards that have the same answer.
func Puzzle(board activity.Board) string {
	if board.Rule == dollar.WithBorrowing {
		return board.Board.Key() + "-borrow"
	}
	return board.Board.Key()
}

// Holding gives the ID of the task with each puzzle.
func (b *Builder) Holding() map[string]string {
	ids := map[string]string{}
	for i, task := range b.Tasks {
		if board, ok := task.(activity.Board); ok {
			ids[Puzzle(board)] = b.TaskIDs[i]
		}
	}
	return ids
}

// An Added says where a board stands among the tasks, from 0.
type Added struct {
	ID      string
	Place   int
	Already bool
}

// AddBoards adds those that are not there yet, up to the first that is refused.
// So a list can be added again, once its bad line is mended.
func (b *Builder) AddBoards(boards []activity.Board) (added []Added, err error) {
	b.change(func() (changed bool) {
		holding := b.Holding()
		for _, board := range boards {
			puzzle := Puzzle(board)
			_, already := holding[puzzle]
			if !already {
				if board.Par == 0 && !board.Proven {
					board = NewBoard(board.Name, board.Board, board.Rule)
				}
				holding[puzzle] = store.NewID()
				err = b.insert(holding[puzzle], board, activity.MaxTasks)
			}
			if err != nil {
				break
			}
			id := holding[puzzle]
			added = append(added, Added{ID: id, Place: slices.Index(b.TaskIDs, id), Already: already})
			changed = changed || !already
		}
		return changed
	})
	return added, err
}

// Waiting reports whether some board has yet to have its search. Until it has,
// its par may be too high, and a poor win would earn full marks.
func (b *Builder) Waiting() bool { return b.searching != "" }

// Close ends the search. Open takes it up again.
func (b *Builder) Close() {
	if b.Waiting() {
		b.stop()
	}
	b.searching = ""
}

func (b *Builder) searchNext() {
	var due []activity.Board
	for _, task := range b.Tasks {
		if board, ok := task.(activity.Board); ok && !board.Proven && !slices.Contains(b.Searched, searchMark(board)) {
			due = append(due, board)
		}
	}
	if slices.ContainsFunc(due, func(board activity.Board) bool { return Puzzle(board) == b.searching }) {
		return
	}
	b.Close()
	if len(due) > 0 {
		puzzle := Puzzle(due[0])
		b.searching = puzzle
		b.stop = b.search(due[0], func(best solve.Result, final bool) { b.learn(puzzle, best, final) })
	}
}

// searchMark holds the par too, so that a board which comes back with a poorer one is searched again.
func searchMark(board activity.Board) string {
	return Puzzle(board) + " " + strconv.FormatInt(board.Par, 10)
}

func (b *Builder) learn(puzzle string, best solve.Result, final bool) {
	if final {
		b.searching = ""
	}
	b.change(func() (learnt bool) {
		for i, task := range b.Tasks {
			board, ok := task.(activity.Board)
			if !ok || board.Proven || Puzzle(board) != puzzle {
				continue
			}
			if best.Moves <= board.Par {
				board.Par, board.Proven = best.Moves, best.Proven
			}
			if final && !board.Proven {
				b.Searched = append(b.Searched, searchMark(board))
			}
			b.Tasks[i], learnt = board, true
		}
		return learnt
	})
}
