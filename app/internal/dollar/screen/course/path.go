package course

import (
	"fmt"

	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A stop is a place on the path: a worked step, a board or a chapter's ending.
type stop struct {
	control *view.Node
	// done colours the road on both sides of the stop, and next the road up to it.
	done, next bool
}

func (m *mapScreen) stops(chapter *catalog.Chapter) []stop {
	first := chapter.First()
	atFirst := m.next.ID == first.ID
	stepIsNext := atFirst && m.progress.StepIsDue(m.next)
	step := view.E("a.stop-button.step",
		view.E("span.stop-mark", view.Icon("hint")),
		view.E("b").Text(text.T("Try the idea")),
	).Attr("href", m.env.Href(catalog.StepLink(&first)))
	stops := []stop{{control: step, next: stepIsNext, done: !stepIsNext && (atFirst || m.progress.Stars(first) > 0)}}

	for _, entry := range chapter.Boards {
		stops = append(stops, stop{control: m.boardButton(entry), done: m.progress.Stars(entry) > 0, next: entry.ID == m.next.ID && !stepIsNext})
	}

	earned := m.progress.HasBadge(chapter)
	ending := view.E("a.stop-button", Badge(chapter, earned), view.E("b").Text(text.T("Badge"))).
		Attr("href", m.env.Href(catalog.EndingLink(chapter)))
	return append(stops, stop{control: ending, done: earned})
}

func (m *mapScreen) boardButton(entry catalog.Entry) *view.Node {
	stars := m.progress.Stars(entry)
	picture := board.Thumbnail
	if stars > 0 {
		picture = parts.Lit
	}
	return view.E("button.stop-button",
		view.E("span.stop-mark", picture(entry.Board)),
		view.E("b").Text(catalog.Title(entry.ID, entry.Name)),
		view.If(stars > 0, parts.Stars(stars)),
	).Attr("type", "button").Attr("data-board", entry.ID).Int("data-stars", stars).
		Click(func() { parts.Launch(m.env, saves.SetupOf(entry)) })
}

// The path winds to and fro with three stops to a row. Its grid has six
// columns, so that a last row of one or two stops can spread to fill it.
const perRow, columns = 3, 6

func rowsFor(stops int) int { return (stops + perRow - 1) / perRow }

// wind lays stops along the path. Each draws its own stretch of road, which
// bends in at the start of a row and out at its end.
func wind(stops []stop, startsBackwards bool) *view.Node {
	list := view.E("ol.stops")
	for i, s := range stops {
		row, along := i/perRow, i%perRow
		inRow := min(perRow, len(stops)-row*perRow)
		backwards := startsBackwards != (row%2 == 1)
		slot, width := along, columns/inRow
		if backwards {
			slot = inRow - 1 - along
		}
		if s.next {
			s.control.Attr("aria-current", "step").Add(view.E("span.go").Attr("aria-hidden", "true").Text(text.T("Play")))
		}
		road := view.E("span.road").Class("backwards", backwards).Class("bends-in", along == 0).Class("bends-out", along == inRow-1)
		list.Add(view.E("li.stop", road, s.control).Class("done", s.done).Class("next", s.next).
			Attr("style", fmt.Sprintf("grid-area:%d/%d/auto/span %d", row+1, slot*width+1, width)))
	}
	return list
}
