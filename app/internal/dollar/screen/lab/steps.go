package lab

import (
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
)

func (s *graphLab) stepsPanel() []*view.Node {
	t := s.lab.Trace()
	var more *view.Node
	switch {
	case t.At == 0:
		more = view.Note(text.T("In textbooks a spot is a vertex, a line is an edge, and a position is a divisor."))
	case t.Lost() && t.Method == lab.Greedy:
		more = s.whyNotButton()
	}
	return append(s.stepPlayer(), more, parts.Transient("use", view.If(t.At > 0, view.Button("", text.T("Use this position"), s.lab.Adopt))))
}

func (s *graphLab) whyNotButton() *view.Node {
	return parts.Transient("why not", view.Button("fire", text.T("Show me why"), s.lab.ShowWhyNot))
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
	var arrows *view.Node
	if t.Lost() && t.Method == lab.Burning {
		arrows = view.E("p.arrow-words").Text(lab.ArrowWords(s.lab.Now().Graph, t.Step().Burning))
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
		arrows,
	}
}
