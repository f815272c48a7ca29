package game

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// beatStat shows a friend's score.
func (g *game) beatStat() *view.Node {
	beat := g.play.Session.Beat
	if beat == 0 {
		return nil
	}
	node := parts.Stat(text.T("To beat"), text.Number(beat))
	switch {
	case g.parHidden():
	case g.play.Par.RulesOut(beat):
		node.Text(" ").Add(view.E("span.lost").Text(text.T("That score is impossible!")))
	case g.play.Par.RulesOut(beat - 1):
		node = parts.Stat(text.T("To match"), text.Number(beat))
	}
	return node
}

// beatWords sets a win beside the friend's score.
func (g *game) beatWords() string {
	s := g.play.Session
	switch {
	case s.Beat == 0 || s.Shown || g.concealed():
		return ""
	case g.play.Par.RulesOut(s.Beat):
		return text.N(s.Beat, "Nobody can win in your friend’s {n} move.", "Nobody can win in your friend’s {n} moves.")
	case s.Moves() < s.Beat:
		return text.N(s.Beat, "You beat your friend’s {n} move!", "You beat your friend’s {n} moves!")
	case s.Moves() == s.Beat:
		return text.N(s.Beat, "You matched your friend’s {n} move.", "You matched your friend’s {n} moves.")
	}
	return text.N(s.Beat, "Your friend took {n} move.", "Your friend took {n} moves.")
}

// challenge sends the board with this win's score. One with help says so.
func (g *game) challenge() *view.Node {
	s := g.play.Session
	ownWin := s.Won() && s.Moves() > 0 && !s.Shown
	if !ownWin || !g.play.Permits().Sharing || g.projector {
		return nil
	}
	label, helped, dare := text.T("Challenge a friend"), "", text.T("Can you beat that?")
	if s.Beat > 0 {
		label = text.T("Answer your friend")
	}
	if s.Hinted {
		helped = text.T("I had some help.")
	}
	if g.play.Par.RulesOut(s.Moves() - 1) {
		dare = text.T("Can you match that?")
	}
	message := text.Sentences(text.N(s.Moves(), "I won this Dollar Game in {n} move.", "I won this Dollar Game in {n} moves."), helped, dare)
	return g.sharer.Render(label, message, browser.Address()+play.ChallengeLink(s.Setup, s.Moves()))
}

// shareDaily sends a daily board's stars, and nothing of its moves.
func (g *game) shareDaily() *view.Node {
	s := g.play.Session
	earned, rated := g.play.Stars()
	if !isDaily(s) || !rated || g.projector {
		return nil
	}
	return parts.ShareStars(&g.sharer, s.Setup, earned)
}
