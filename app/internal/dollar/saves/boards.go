package saves

import (
	"cmp"
	"time"

	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/store"
)

// Drawings are the editor's work.
var Drawings = editor.Folder{
	Kind:     store.Define(store.Kind[editor.Drawing]{Name: "dollar-drawings", Check: editor.Drawing.Check, Join: editor.Drawing.Join}),
	Current:  store.DefinePointer("dollar-drawing-current"),
	Previous: store.DefinePointer("dollar-drawing-previous"),
}

var _ = store.Retire(store.Kind[editor.Drawing]{Name: "dollar-drawing", Check: editor.Drawing.Check}, Drawings.Migrate)

// A Board is one that the player has named and kept.
type Board struct {
	Setup
	// Par is the fewest moves found so far: 0 before any search, or Unwinnable.
	Par    int64 `json:"par,omitempty"`
	Proven bool  `json:"proven,omitempty"`
	// Renamed is in Unix milliseconds.
	Renamed int64 `json:"renamed,omitempty"`
}

// Unwinnable is the Par of a board that cannot be won.
const Unwinnable = -1

func (b Board) check() error {
	_, err := b.Open()
	return err
}

// join keeps the later name, and the better par.
func (b Board) join(other Board) Board {
	if cmp.Or(cmp.Compare(b.Renamed, other.Renamed), cmp.Compare(b.Name, other.Name)) < 0 {
		b, other = other, b
	}
	if b.Par == 0 || other.Par != 0 && other.Par < b.Par {
		b.Par = other.Par
	}
	b.Proven = b.Proven || other.Proven
	return b
}

// A BoardList is a list of the player's boards, in the order that they were added.
type BoardList struct{ *store.Kind[Board] }

// Boards are the player's saved games, and Menu those added to their menu.
var (
	Boards = BoardList{store.Define(store.Kind[Board]{Name: "dollar-saved", Check: Board.check, Join: Board.join})}
	Menu   = BoardList{store.Define(store.Kind[Board]{Name: "dollar-menu", Check: Board.check, Join: Board.join})}
)

// Find looks for a board that is wanted. Its ID is "" if there is none.
func (l BoardList) Find(s *store.Store, wanted func(Setup) bool) (id string, board Board) {
	for _, id := range l.IDs(s) {
		if board, found := l.Load(s, id); found && wanted(board.Setup) {
			return id, board
		}
	}
	return "", Board{}
}

// Keep adds a board, unless it is there already under that name.
func (l BoardList) Keep(s *store.Store, board Board) {
	id, _ := l.Find(s, func(kept Setup) bool { return kept == board.Setup })
	l.SaveJoined(s, cmp.Or(id, l.NextID(s)), board)
}

// change reads the board afresh, as another tab may have changed or deleted it.
func (l BoardList) change(s *store.Store, id string, change func(Board) Board) {
	if board, found := l.Load(s, id); found {
		l.Save(s, id, change(board))
	}
}

// Rename names a board, if it is still there.
func (l BoardList) Rename(s *store.Store, id, name string) {
	l.change(s, id, func(b Board) Board {
		b.Name, b.Renamed = name, max(b.Renamed+1, time.Now().UnixMilli())
		return b
	})
}

// NotePar keeps what a search found, if the board is still there.
func (l BoardList) NotePar(s *store.Store, id string, par int64, proven bool) {
	l.change(s, id, func(b Board) Board { return b.join(Board{Par: par, Proven: proven}) })
}

// Read loads some of the list's boards, by ID. Twins among them, which two tabs
// or a backup can make, become one in storage too.
func (l BoardList) Read(s *store.Store, ids []string) (boards map[string]Board, hadTwins bool) {
	boards, first := map[string]Board{}, map[Setup]string{}
	for _, id := range ids {
		board, found := l.Load(s, id)
		switch twin, isTwin := first[board.Setup]; {
		case isTwin:
			l.Delete(s, id)
			boards[twin], hadTwins = l.SaveJoined(s, twin, board), true
		case found:
			boards[id], first[board.Setup] = board, id
		}
	}
	return boards, hadTwins
}
