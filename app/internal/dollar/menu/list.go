// Package menu is what the Dollar Game's menu does, without the screen: it lists
// the player's boards with their pars, and says which boards may join.
package menu

import (
	"slices"
	"time"

	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/solve"
)

// parLimit is how long the search for one board's par may take.
const parLimit = 3 * time.Second

// An Item is one of the player's boards, under its ID.
type Item struct {
	ID string
	saves.Board
}

// A List is one page of a saves.BoardList. It finds the pars that are missing, and stores them.
type List struct {
	Items []Item

	store  *store.Store
	stored saves.BoardList
	search play.Search
	// inView picks the page out of all the IDs.
	inView func(ids []string) []string
	run    play.Run
}

// NewList is empty until Load.
func NewList(s *store.Store, stored saves.BoardList, search play.Search, inView func(ids []string) []string) *List {
	return &List{store: s, stored: stored, search: search, inView: inView}
}

// Load reads the page in view.
func (l *List) Load() {
	var ids []string
	var boards map[string]saves.Board
	// Joining twins leaves room on the page for more boards, which may be twins too.
	for hadTwins := true; hadTwins; {
		ids = l.inView(l.stored.IDs(l.store))
		boards, hadTwins = l.stored.Read(l.store, ids)
	}
	l.Items = nil
	for _, id := range ids {
		if kept, found := boards[id]; found {
			l.Items = append(l.Items, Item{id, kept})
		}
	}
	l.findNextPar()
}

// Close stops the search.
func (l *List) Close() {
	if l.run != nil {
		l.run.Stop()
	}
}

func (l *List) findNextPar() {
	l.Close()
	i := slices.IndexFunc(l.Items, func(item Item) bool { return item.Par == 0 && !item.Proven })
	if i < 0 {
		return
	}
	item := &l.Items[i]
	l.run = l.search.Par(play.ParQuestion{Setup: item.Setup, Limit: parLimit}, func(result solve.Result, final bool) {
		if !final {
			return
		}
		item.Par, item.Proven = result.Moves, result.Proven
		if !result.Winnable {
			item.Par = saves.Unwinnable
		}
		l.stored.NotePar(l.store, item.ID, item.Par, item.Proven)
		l.findNextPar()
	})
}

// Rename names a board, if it is still there.
func (l *List) Rename(id, name string) {
	l.stored.Rename(l.store, id, name)
	l.Load()
}

// Delete moves a board to the bin, and gives its ID there.
func (l *List) Delete(item Item) (binID string) {
	defer l.Load()
	return l.store.Discard(store.Board, item.Name, l.stored.Take(l.store, item.ID))
}
