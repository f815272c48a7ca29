package lab

import (
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
)

func (s *graphLab) stepsPanel() []*view.Node {
	return append(s.stepPlayer(), view.Button("", text.T("Use this position"), s.lab.Adopt))
}

// stepPlayer has its buttons above its words, so that they stay under a finger.
func (s *graphLab) stepPlayer() []*view.Node {
	t := s.lab.Trace()
	seek := func(icon string, label text.Message, to func(*lab.Trace) int) *view.Node {
		at := to(t)
		return view.IconButton(icon, text.T(label), func() {
			now := s.lab.Trace()
			if now != nil {
				s.move(func() dollar.Script { return s.lab.Seek(to(now)) })
			}
		}).Flag("aria-disabled", at == t.At || at < 0 || at > t.Last()).Repeats()
	}
	return []*view.Node{
		view.E("div.step-player",
			seek("first", "First step", func(*lab.Trace) int { return 0 }),
			seek("back", "Step back", func(t *lab.Trace) int { return t.At - 1 }),
			view.E("span").Attr("data-step", "true").Text(text.Maths(text.Number(t.At)+" / "+text.Number(t.Last()))),
			seek("next", "Next step", func(t *lab.Trace) int { return t.At + 1 }).Class("primary", true),
			seek("last", "Last step", (*lab.Trace).Last),
		),
		view.E("p.step-words").Text(t.Words()),
	}
}
