package teacher

import (
	"cmp"
	"slices"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
)

// A group is boards under a heading.
type group struct {
	title  text.Message
	boards []activity.Board
}

func (g group) name() string { return text.T(g.title) }

func groupOf(title text.Message, entries []catalog.Entry) group {
	g := group{title: title}
	for _, entry := range entries {
		g.boards = append(g.boards, ready.Board(entry))
	}
	return g
}

func menuGroup() group { return groupOf(ready.MenuTitle, catalog.Presets()) }

func courseGroups() (groups []group) {
	for _, chapter := range catalog.Course() {
		groups = append(groups, groupOf(chapter.Title, chapter.Boards))
	}
	return groups
}

// ownGroup holds the board in progress and the latest that were saved. Their
// pars are left for when one is picked.
func ownGroup(device *store.Store) group {
	const most = 60
	own := group{title: "Your boards"}
	add := func(setup saves.Setup) {
		if board, err := setup.Open(); err == nil {
			own.boards = append(own.boards, activity.Board{Name: cmp.Or(setup.Name, ready.BoardName), Board: board, Rule: setup.Rule()})
		}
	}
	if game, found := play.CurrentSetup(device); found && game.Entry == "" {
		add(game)
	}
	for _, kind := range []saves.BoardList{saves.Menu, saves.Boards} {
		ids := kind.IDs(device)
		for _, id := range slices.Backward(ids[max(0, len(ids)-most):]) {
			if saved, found := kind.Load(device, id); found {
				add(saved.Setup)
			}
		}
	}
	return own
}
