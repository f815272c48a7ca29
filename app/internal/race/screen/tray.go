package screen

import (
	"strconv"

	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// drawTray shows the turn's dice, what is going on, and the buttons.
func (g *game) drawTray() *view.Node {
	m := g.match
	detail := view.E("p.race-detail").Attr("id", "race-detail").Text(g.detail())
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
	m := g.match
	if m.Rolls.Count() > 0 || g.env.Motion(play.TumbleTime) > 0 {
		return m.Detail()
	}
	turns := m.Shown()
	for i := len(turns) - 1; i >= 0; i-- {
		if turn := turns[i]; !m.Saved().Computer(turn.Before.Seat) {
			if turn.Rolls[2] != 0 {
				return m.Saved().Whose(turn.Before.Seat) + " third roll: " + play.Sum(turn.Rolls) + "."
			}
			break
		}
	}
	return m.Detail()
}

func (g *game) drawDice() *view.Node {
	m := g.match
	dice, landed := view.E("div.race-dice").Attr("aria-hidden", "true"), m.Landed()
	lower := -1
	if landed[2] != 0 {
		if lower = 0; landed[1] < landed[0] {
			lower = 1
		}
	}
	for i, face := range m.Rolls {
		slot := view.E("div.race-slot").Class("spent", i < m.Rolls.Count()-1 && i != lower).Class("minus", i == lower)
		switch {
		case face == 0:
			slot.Class("empty", true).Attr("data-place", [...]string{"1st", "2nd", "3rd"}[i])
		case landed[i] == 0 && !m.Game.Settings().Table:
			slot.Add(board.Tumbling(face))
		default:
			slot.Add(board.Face(face))
		}
		dice.Add(slot)
	}
	return dice
}

func (g *game) drawButtons() *view.Node {
	m := g.match
	waiting := m.Phase != play.Choosing
	var keep *view.Node
	if m.CanKeep() {
		keep = view.Button("", "Keep", func() { g.step(race.Keep) }).Class("big race-keep", true).Label("Keep").
			Attr("data-note", "to "+m.KeepPlace()).
			Attr("aria-describedby", "race-detail").Attr("aria-keyshortcuts", "K")
	}
	if m.Game.Settings().Table {
		faces := view.E("div.race-pad").Attr("role", "group").Label("What did the die show?")
		for face := 1; face <= race.Faces; face++ {
			faces.Add(view.E("button", board.Face(face)).Attr("type", "button").Label("Rolled "+strconv.Itoa(face)).
				Class("race-roll", face == 1).Flag("aria-disabled", waiting).Click(func() { g.typed(face) }))
		}
		return view.E("div.race-buttons.typed", keep, faces)
	}
	// Roll and Roll Again are one element, so that it never loses the focus.
	icon, label := "die", "Roll"
	if m.CanKeep() {
		icon, label = "", "Roll Again"
	}
	roll := view.Button(icon, label, func() { g.step(race.Roll) }).Class("big race-roll", true).Class("primary", !m.CanKeep()).
		Flag("aria-disabled", waiting).Attr("aria-keyshortcuts", "Space")
	return view.E("div.race-buttons", keep, roll)
}

func (g *game) drawBanner() *view.Node {
	m := g.match
	saved, winners := m.Saved(), view.E("div.race-winners")
	for _, seat := range m.Position.Winners() {
		winners.Add(board.Piece(saved.Piece(seat)))
	}
	note, next := g.host.afterword(m)
	return view.E("div.race-banner.card",
		winners,
		view.E("div.race-words",
			view.E("h2").Attr("tabindex", "-1").Text(m.Headline()),
			view.If(saved.Settings.Prize != "", view.E("p.race-prize").Text("Prize: "+saved.Settings.Prize)),
			view.If(note != "", view.Note(note)),
		),
		view.E("div.race-buttons", view.Button("chart", "Review", g.openReview), next),
	)
}

func drawConfetti() *view.Node {
	confetti := view.E("div.race-confetti").Attr("aria-hidden", "true")
	for i := range 24 {
		confetti.Add(view.E("i."+board.Colour(i%race.MaxPlayers)).Attr("style", "--x:"+strconv.Itoa(2+i*4)+"%;--lag:"+strconv.Itoa(i*7%12)))
	}
	return confetti
}
