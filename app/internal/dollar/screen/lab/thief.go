package lab

import (
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
)

func (s *graphLab) thiefHands() (choice, detail *view.Node) {
	chosen := 0
	if s.takingBack {
		chosen = 1
	}
	hands := []string{text.T("Put down"), text.T("Take back")}
	choice = view.Choice(text.T("What a tap does"), hands, chosen, func(i int) { s.takingBack = i == 1 })
	return choice.Class("bare", true), view.E("div.stats",
		parts.Stat(text.T("Dollars"), text.Number(s.lab.Guards().Total())),
		view.Button("restart", text.T("verb|Clear"), s.lab.Clear).Class("quiet", true),
	)
}

func (s *graphLab) thiefPanel() []*view.Node {
	l := s.lab
	if l.Trace() != nil {
		return s.stepPlayer()
	}
	robbed, spot := l.Theft()
	safe := text.T("The thief cannot stop you!")
	var headline, words string
	var action *view.Node
	switch l.Verdict() {
	case lab.Untried:
		words = text.T("A thief will take $1 from any spot, even an empty one. Put down as few dollars as you can, so that you can still win.")
		action = view.Button("thief", text.T("Let the thief try"), s.challenge).Class("primary", true)
	case lab.Trying:
		action = view.Progress(text.T("Working it out"), -1)
	case lab.Robbed:
		headline = text.T("The thief wins.")
		words = text.T("Take $1 from spot {spot}, and that debt can never be paid. Move your dollars, or add one.", parts.SpotArg(robbed, spot))
		action = view.Button("fire", text.T("Show me why"), l.ExplainTheft)
	case lab.Wasteful:
		headline, words = safe, text.T("It can be done with fewer dollars. Can you find how?")
	case lab.Safe:
		headline, words = safe, text.T("Could it be done with fewer? The computer does not know yet.")
	case lab.Fewest:
		headline, words = safe, text.T("Nobody can do it with fewer dollars. That number is called the graph's gonality.")
	}
	if l.Verdict() >= lab.Safe && !robbed.Won() && len(l.Lines) > 0 {
		action = view.Button("play", text.T("Play after a theft"), func() { s.launch(saves.NewSetup(robbed, dollar.WithBorrowing)) })
	}
	best := l.Inquiry(lab.Gonality)
	offersAnswer := best.Known && l.Verdict() != lab.Fewest && !s.env.Options.NoHints
	verdict := view.E("div.verdict", view.If(headline != "", view.E("h3").Text(headline)), view.P(words))
	return []*view.Node{
		verdict.Attr("role", "status").Class("robbed", l.Verdict() == lab.Robbed),
		view.Row(
			parts.Transient("action", action),
			view.If(offersAnswer, view.Button("", text.T("Show an answer"), s.showPlacement).Class("quiet", true)),
		),
		view.If(l.Verdict() == lab.Safe, s.progress(lab.Gonality, false)),
	}
}

func (s *graphLab) challenge() {
	s.lab.Challenge()
	if s.lab.Verdict() == lab.Fewest {
		s.env.Fanfare()
	}
}
