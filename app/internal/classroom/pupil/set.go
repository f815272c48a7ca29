package pupil

import (
	"strconv"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/player"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// A setScreen asks a set's questions one after another. Each shows its reason
// once it has been answered, and the last is followed by the score.
type setScreen struct {
	*taskScreen
	set activity.Set
	// game names the set's game for an embedding page.
	game string
	open func(*setScreen) setItem
	// at is the question on show, and item is nil past the last.
	at   int
	item setItem
}

// A setItem is one question. It may also be a page.KeyHandler and a page.Closer.
type setItem interface {
	picture() *view.Node
	ask() *view.Node
	reason() *view.Node
}

func openSet(frame *taskScreen, set activity.Set, game string, open func(*setScreen) setItem) *setScreen {
	s := &setScreen{taskScreen: frame, set: set, game: game, open: open}
	s.show(len(s.results()))
	return s
}

func (s *setScreen) results() []bool { return s.set.Results(s.work().Attempt()) }

func (s *setScreen) answered() bool { return s.at < len(s.results()) }

func (s *setScreen) show(at int) {
	s.Close()
	s.at, s.item = at, nil
	if at < s.set.Len() {
		s.item = s.open(s)
	}
}

func (s *setScreen) goTo(at int) {
	s.show(at)
	view.Focus(".set-panel :is(input, h2)")
}

// took follows an answer.
func (s *setScreen) took(ending player.Ending) {
	s.ended(ending, page.Finish{Game: s.game, Score: &ending.Score})
	view.Focus(".set-verdict")
}

func (s *setScreen) Render() *view.Node {
	if s.item == nil {
		return view.Keyed("score", s.drawScore())
	}
	var panel *view.Node
	if at := s.at; s.answered() {
		panel = view.Keyed("reason", view.E("div.set-reason", s.drawVerdict(), s.item.reason(),
			view.Button("next", text.T("question|Next"), func() { s.goTo(at + 1) }).Class("primary", true)))
	} else {
		panel = view.Keyed("ask", s.item.ask())
	}
	return view.Keyed(strconv.Itoa(s.at), view.E("div.fill.set",
		s.drawDots(),
		view.E("div.set-stage", s.item.picture()).Attr("tabindex", "0").Attr("role", "group").Label(text.T("Board")),
		view.E("section.set-panel", panel),
	).Attr("data-set", s.game).Int("data-question", s.at+1))
}

func (s *setScreen) drawVerdict() *view.Node {
	right, words := s.results()[s.at], text.T("Not quite.")
	if right {
		words = text.T("That’s right!")
	}
	return view.E("h2.set-verdict", tick(right)).Text(words).Attr("tabindex", "-1").Flag("data-right", right)
}

// tick shows right or wrong by shape as well as colour.
func tick(right bool) *view.Node {
	if right {
		return view.E("span.set-dot.right", view.Icon("check"))
	}
	return view.E("span.set-dot.wrong", view.Icon("close"))
}

func (s *setScreen) drawDots() *view.Node {
	dots, results := view.E("div.set-dots"), s.results()
	for i := range s.set.Len() {
		dot := view.E("span.set-dot")
		if i < len(results) {
			dot = tick(results[i])
		}
		dots.Add(dot.Class("current", i == s.at))
	}
	if s.item == nil {
		return dots
	}
	return dots.Attr("role", "img").Label(text.T("Question {number} of {count}", text.Num("number", s.at+1), text.Num("count", s.set.Len())))
}

// countsAmounts reports whether a question that is half right earns half its marks.
func (s *setScreen) countsAmounts() bool {
	set, is := s.set.(activity.Predict)
	return is && !set.ByQuestion
}

// tally counts what the score counts, so that the two never seem to disagree.
func (s *setScreen) tally() string {
	right := 0
	if s.countsAmounts() {
		set := s.set.(activity.Predict)
		for i, said := range set.Answers(s.work().Attempt()) {
			right += countTrue(said.Lender == set.Items[i].Right().Lender, said.Neighbour == set.Items[i].Right().Neighbour)
		}
		return text.N(2*set.Len(), "You got {right} of {n} amount right.", "You got {right} of {n} amounts right.", text.Num("right", right))
	}
	right = countTrue(s.results()...)
	return text.N(s.set.Len(), "You got {right} of {n} question right.", "You got {right} of {n} questions right.", text.Num("right", right))
}

func countTrue(results ...bool) (count int) {
	for _, result := range results {
		if result {
			count++
		}
	}
	return count
}

func (s *setScreen) drawScore() *view.Node {
	return view.E("div.sheet.activity.narrow", view.E("section.card.stack.set-panel.set-score",
		scoreRing(s.work().Score),
		view.E("h2").Attr("tabindex", "-1").Text(s.tally()),
		view.If(!s.countsAmounts(), s.drawDots()),
		view.Row(view.Button("restart", text.T("Look at them again"), func() { s.goTo(0) }), s.drawOnward()),
	))
}

func (s *setScreen) Key(e browser.Event) {
	if handler, is := s.item.(page.KeyHandler); is && !s.answered() {
		handler.Key(e)
	}
}

func (s *setScreen) Close() {
	if closer, is := s.item.(page.Closer); is {
		closer.Close()
	}
}
