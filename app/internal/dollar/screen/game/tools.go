package game

import (
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

const courseLink = "#/dollar/course"

// A seat is where a tool is offered.
type seat int

const (
	underMore seat = iota
	// whereWide is in the toolbar of a wide screen, and under More on a narrow one.
	whereWide
	inToolbar
)

// A tool is a control of the toolbar, or of More.
type tool struct {
	icon    string
	label   text.Message
	enabled bool
	do      func()
	seat    seat
	repeats bool
	// open is nil for a tool that has no panel.
	open *bool
}

// offers reports whether the host lets the player use one of the course's tools.
func (g *game) offers(t catalog.Tool) bool {
	switch t {
	case catalog.NoTool:
		return false
	case catalog.HintTool, catalog.ReviewTool:
		return g.play.Permits().Hints
	case catalog.ExplainTool:
		return g.play.Permits().Hints || !g.play.Asking()
	}
	return true
}

// tools lists what the host permits, each in the seat that it has for this player.
func (g *game) tools() (tools []tool) {
	s, permits, arrival := g.play.Session, g.play.Permits(), g.host.arrival()
	// A tool leaves More for the seat that it wants once the course has come to comesWith.
	add := func(permitted bool, t tool, comesWith catalog.Tool, wanted seat) {
		if arrival.Has(comesWith) {
			t.seat = wanted
		}
		if permitted {
			tools = append(tools, t)
		}
	}
	explaining := g.explain != nil
	planning := g.play.Planning() != nil && !explaining
	add(true, tool{icon: "undo", label: "Undo", enabled: g.play.CanUndo(), do: g.undo, repeats: true}, catalog.UndoTool, inToolbar)
	add(true, tool{icon: "redo", label: "Redo", enabled: g.play.CanRedo(), do: g.play.Redo, repeats: true}, catalog.PlanTool, inToolbar)
	add(true, tool{icon: "restart", label: "Restart", enabled: !s.Fresh(), do: g.restart}, catalog.ReviewTool, inToolbar)
	add(permits.Hints, tool{icon: "hint", label: "Hint", enabled: !s.Over(), do: g.askHint}, catalog.HintTool, inToolbar)
	// Once it has arrived, Review is on the win card.
	review := tool{icon: "chart", label: "verb|Review", enabled: g.play.CanReview(), do: g.reviewWin}
	add(permits.Hints && !arrival.Has(catalog.ReviewTool), review, catalog.ReviewTool, underMore)
	add(true, tool{icon: "list", label: "verb|Plan", enabled: !s.Over(), do: g.togglePlan, open: &planning}, catalog.PlanTool, inToolbar)
	explain := tool{icon: "help", label: "Explain", enabled: true, do: g.toggleExplain, open: &explaining}
	add(g.offers(catalog.ExplainTool), explain, catalog.ExplainTool, inToolbar)
	add(permits.Sharing, tool{icon: "share", label: "Code", enabled: true, do: g.openCode}, catalog.ExplainTool, whereWide)
	add(permits.Sharing, tool{icon: "save", label: "Save", enabled: true, do: g.openSave}, catalog.ExplainTool, whereWide)
	add(permits.Making, tool{icon: "coin", label: "New $$", enabled: true, do: g.newDollars}, catalog.ExplainTool, whereWide)
	add(permits.Making, tool{icon: "edit", label: "Edit", enabled: true, do: g.edit}, catalog.ExplainTool, whereWide)
	return tools
}

// introduced has the icon of the button that lights up as each of the course's tools arrives.
var introduced = map[catalog.Tool]string{
	catalog.UndoTool: "undo", catalog.HintTool: "hint", catalog.PlanTool: "list", catalog.ExplainTool: "help",
}

func (g *game) toolbar() *view.Node {
	arrival := g.host.arrival()
	// While the tabs are away, this is the way to the map.
	course := view.E("a.tool", view.Icon("course"), view.E("span").Text(text.T("Course"))).Attr("href", g.env.Href(courseLink))
	buttons := []*view.Node{view.If(g.tabsAway(), course)}
	for _, t := range g.tools() {
		button := view.Tool(t.icon, text.T(t.label), t.enabled, t.do).Class("wide", t.seat == whereWide)
		button.Class("arriving", introduced[arrival.New] == t.icon && t.enabled)
		if t.repeats {
			button.Repeats()
		}
		if t.open != nil {
			button.Flag("aria-expanded", *t.open)
		}
		buttons = append(buttons, view.If(t.seat != underMore, button))
	}
	return view.Toolbar(text.T("Game"), append(buttons, view.Tool("more", text.T("More"), true, g.openMore))...)
}

// tabsAway reports whether the top bar has left its tabs out, for a newcomer.
func (g *game) tabsAway() bool { return !g.host.arrival().Complete() && !g.env.Options.HideNav }
