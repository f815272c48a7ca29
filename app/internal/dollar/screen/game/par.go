package game

import (
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

func parStat(p *play.Par) *view.Node {
	name := text.T("Par")
	switch {
	case !p.Known:
		return parts.Stat(name, "…")
	case !p.Winnable:
		return view.E("span.stat.lost").Text(text.T("Cannot be won"))
	case p.Proven:
		return parts.Stat(name, text.Number(p.Moves))
	}
	control := view.IconButton("play", text.T("Keep looking for par"), p.KeepLooking)
	if p.Running() {
		control = view.IconButton("stop", text.T("Stop looking for par"), p.Stop)
	}
	return parts.Transient("searching", view.E("span.searching",
		parts.Stat(name, text.T("between {least} and {most}", text.Num("least", p.Floor), text.Num("most", p.Moves))),
		view.If(p.Running(), view.Progress(text.T("Looking for par"), -1)),
		control,
	))
}
