package course

import (
	"strconv"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/course"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// Badge is a chapter's medal, one em wide. It is only an outline until it is earned.
func Badge(chapter *catalog.Chapter, earned bool) *view.Node {
	medal := view.E("svg.medal",
		view.E("use").Attr("href", "#art-medal"),
		view.E("use.emblem").Attr("href", "#i-chapter-"+strconv.Itoa(chapter.Number)).Int("x", 18).Int("y", 14).Int("width", 28).Int("height", 28),
	).Attr("viewBox", "0 0 64 64").Int("data-chapter", chapter.Number)
	if !earned {
		return medal.Attr("aria-hidden", "true")
	}
	return medal.Class("earned", true).Attr("role", "img").Label(text.T(chapter.Title))
}

// shelf has a place for every chapter's badge.
func shelf(progress course.Progress) *view.Node {
	row := view.E("div.badge-shelf")
	for i := range catalog.Course() {
		chapter := &catalog.Course()[i]
		row.Add(Badge(chapter, progress.HasBadge(chapter)))
	}
	return row
}
