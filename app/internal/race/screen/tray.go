package screen

import (
	"slices"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// drawTray shows the turn's dice, what is going on, and the buttons.
func (g *game) drawTray() *view.Node {
	m := g.race
	detail := view.E("p.race-detail").Attr("id", "race-detail").Text(g.detail()).
		Add(view.If(m.CanKeep(), drawThirdRoll(m.Rolls)))
	if g.refusal != nil {
		detail = view.Alert(g.refusal)
	}
	return view.E("div.race-tray.card."+board.Colour(m.Saved().Piece(m.Position.Seat)),
		g.drawDice(),
		view.E("div.race-words", view.E("p.race-headline").Text(m.Headline()), detail),
		g.drawButtons(),
	)
}

// detail also keeps a third roll's sum on show where it would otherwise flash
// by, because there is no motion.
func (g *game) detail() string {
	m := g.race
	if m.Rolls.Count() > 0 || g.env.Motion(play.TumbleTime) > 0 {
		return m.Detail()
	}
	turns := m.Shown()
	for i := len(turns) - 1; i >= 0; i-- {
		if turn := turns[i]; !m.Saved().Computer(turn.Before.Seat) {
			if turn.Rolls[2] != 0 {
				return play.ThirdRoll(m.Saved(), turn)
			}
			break
		}
	}
	return m.Detail()
}

func (g *game) drawDice() *view.Node {
	m := g.race
	dice, landed := view.E("div.race-dice").Attr("aria-hidden", "true"), m.Landed()
	lower := -1
	thirdInSight := landed[1] != 0 && (m.CanKeep() || m.Phase == play.Tumbling)
	if thirdInSight || landed[2] != 0 {
		lower = slices.Index(landed[:], landed.Lower())
	}
	for i, face := range m.Rolls {
		slot := view.E("div.race-slot").Class("spent", i < m.Rolls.Count()-1 && i != lower).Class("minus", i == lower)
		switch {
		case face == 0:
			slot.Class("empty", true).Attr("data-place", text.T([...]text.Message{"1st", "2nd", "3rd"}[i]))
		case landed[i] == 0 && !m.Game.Settings().Table:
			slot.Add(board.Tumbling(face))
		default:
			slot.Add(board.Face(face))
		}
		dice.Add(slot)
	}
	return dice
}

// drawThirdRoll pictures what a third roll would move, once there have been two.
func drawThirdRoll(rolls race.Rolls) *view.Node {
	return view.If(rolls.Count() == 2, view.E("span.race-third").Attr("role", "img").Label(play.ThirdRollRule(rolls)).
		Text(text.T("Third roll")).Add(view.E("span", view.E("i").Text("?"), view.T("−"), board.Face(rolls.Lower()))))
}

func (g *game) drawButtons() *view.Node {
	m := g.race
	keep := view.If(m.CanKeep(), view.Button("", text.T("Keep"), g.step(race.Keep)).Class("big race-keep", true).Label(text.T("Keep")).
		Attr("data-note", play.Place(m.Kept(), m.Position.Finish)).Attr("aria-describedby", "race-detail").Attr("aria-keyshortcuts", "K"))
	if m.Game.Settings().Table {
		faces := view.E("div.race-pad.race-roll").Attr("role", "group").Attr("tabindex", "-1").Label(text.T("What did the die show?"))
		for face := 1; face <= race.Faces; face++ {
			faces.Add(view.E("button", board.Face(face)).Attr("type", "button").Label(board.Rolled(race.Rolls{face})).
				Click(func() { g.typed(face) }))
		}
		return view.E("div.race-buttons.typed", keep, faces.On("mousedown", func(e browser.Event) {
			e.Prevent() // a face that took the focus would be entered again by Space
			view.Focus(rollButton)
		}))
	}
	// Roll and Roll Again are one element, so that it never loses the focus.
	icon, label := "die", text.T("verb|Roll")
	if m.CanKeep() {
		icon, label = "", text.T("Roll Again")
	}
	roll := view.Button(icon, label, g.step(race.Roll)).Class("big race-roll", true).Class("primary", !m.CanKeep()).
		Flag("aria-disabled", m.Phase != play.Choosing).Attr("aria-keyshortcuts", "Space")
	return view.E("div.race-buttons", keep, roll)
}
