package screen

import (
	"fmt"
	"slices"
	"strconv"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// Render lays out the tabletop: players, board, tray, coach and tools.
func (g *game) Render() *view.Node {
	m := g.race
	state := "moving"
	var tray *view.Node
	switch m.Phase {
	case play.Won:
		state, tray = "won", view.Keyed("banner", g.drawBanner())
	case play.Choosing:
		state = "choosing"
	}
	if tray == nil {
		tray = view.Keyed("tray", g.drawTray())
	}
	field := view.E("div.race-board", view.Pure(g.scene()), view.If(m.Phase == play.Won && m.PersonWon(), drawConfetti())).
		Attr("data-game", "race").Attr("data-state", state).Attr("role", "group").Label(text.T("Board"))
	return view.E("div.fill.race",
		view.E("div.race-top", g.drawPlayers(), view.Mounted(fmt.Sprintf("board %p", g), field, g.measure),
			view.E("div.race-side", tray, view.E("div.race-aside", g.drawCoach(), g.drawLog()))),
		g.drawTools(),
	).Class("projector", g.projector).Attr("style", "--beat:"+strconv.FormatInt(g.env.Motion(play.TumbleTime).Milliseconds(), 10)+"ms")
}

// measure is mounted afresh for each game, as it reports to that game alone.
func (g *game) measure(element browser.Element) func() {
	return element.OnResize(func(box browser.Rect) {
		if min(box.Width, box.Height) >= 50 {
			view.Do(func() { g.box = box })
		}
	})
}

func (g *game) scene() board.Scene {
	m := g.race
	p, saved := m.Board(), m.Saved()
	scene := board.Scene{Layout: board.Fit(p.Finish, saves.Rows[g.prefs.Layout], g.box.Width, g.box.Height)}
	for seat, square := range p.Squares[:p.Players] {
		mover := m.Phase != play.Won && seat == m.Position.Seat
		scene.Runners = append(scene.Runners, board.Runner{
			Name: saved.Name(seat), Piece: saved.Piece(seat), Square: square,
			Active: mover, Hopping: mover && m.Phase == play.Hopping,
			Winner: m.Phase == play.Won && slices.Contains(p.Winners(), seat),
		})
	}
	computerDeciding := m.Phase == play.Thinking && m.Rolls.Count() > 0
	if m.CanKeep() || computerDeciding || m.Phase == play.Summing {
		scene.Target = m.Kept()
	}
	if g.advising() {
		scene.Tags = landingTags(m.Tip(), p.Finish)
	}
	return scene
}

func (g *game) drawPlayers() *view.Node {
	m := g.race
	saved, p := m.Saved(), m.Board()
	var chances []float64
	var written []string
	if g.coaching() && p.Players > 1 {
		chances = m.Chances()
		written = play.Unit(p.Players).Worths(chances)
	}
	var cameFrom [race.MaxPlayers]race.Square
	for _, turn := range m.Shown() {
		cameFrom[turn.Before.Seat] = turn.Before.Mover()
	}
	list := view.E("ol.race-players").Label(text.T("Players")).Class("crowd", p.Players > 2)
	for seat, square := range p.Squares[:p.Players] {
		from := view.E("small").Text(text.Number(cameFrom[seat]) + "→")
		moved := cameFrom[seat] != 0 && cameFrom[seat] != square
		status := view.E("span.race-status", view.If(moved && square <= p.Finish, from), view.E("b").Text(text.Number(min(square, p.Finish))))
		chip := view.E("li." + board.Colour(saved.Piece(seat)))
		if chances != nil {
			status = view.E("span.race-status").Text(written[seat]).Attr("title", play.Unit(p.Players).Name())
			chip.Attr("style", "--chance:"+view.Decimal(100*chances[seat])+"%")
		}
		status.Add(view.If(square > p.Finish, view.E("b.race-over").Text(text.Signed(square-p.Finish))))
		if m.Phase != play.Won && seat == m.Position.Seat {
			chip.Attr("aria-current", "true")
		}
		kind := play.KindName(saved.Settings.Players[seat].Kind)
		token := board.Piece(saved.Piece(seat))
		if rival := m.Rival(); rival != nil && saved.Computer(seat) {
			kind, token = text.T(rival.Habit), Face(rival)
		}
		spokenKind := view.If(saved.Computer(seat), view.E("span.unseen").Text(kind))
		list.Add(chip.Attr("title", kind).Add(token, view.Name(saved.Name(seat)), spokenKind, status))
	}
	return list
}

// drawLog lists the latest turns, where there is room for it.
func (g *game) drawLog() *view.Node {
	turns, saved := g.race.Shown(), g.race.Saved()
	log := view.E("ol.race-log").Label(text.T("Latest turns, newest first"))
	for i := len(turns) - 1; i >= max(0, len(turns)-race.MaxPlayers); i-- {
		turn := turns[i]
		move := text.Signed(turn.Rolls.Move())
		if turn.Rolls[2] != 0 {
			move = play.Sum(turn.Rolls, turn.Before.Mover())
		}
		log.Add(view.E("li", board.Piece(saved.Piece(turn.Before.Seat)), view.Name(saved.Name(turn.Before.Seat)).Class("unseen", true),
			board.Faces(turn.Rolls), view.E("span").Text(move)))
	}
	return view.If(len(turns) > 0, log)
}

func (g *game) drawTools() *view.Node {
	settings := g.race.Game.Settings()
	racing := g.race.Phase != play.Won
	withComputers := !settings.Table && settings.People() < len(settings.Players)
	paced := g.env.Motion(play.TumbleTime) > 0
	return view.Toolbar(text.T("Race tools"),
		g.host.newTool(g.race),
		view.If(racing && g.coachAllowed, g.coachTool()),
		view.If(settings.Table, view.Tool("undo", text.T("Undo"), g.race.CanUndo(), func() { g.do(g.race.Undo) }).Repeats()),
		view.If(racing && withComputers && paced, view.Tool("next", text.T("Skip"), g.canSkip(), func() { g.do(g.race.Skip) })),
		view.Tool("more", text.T("More"), true, func() { g.openDialog(g.drawMore) }),
	).On("click", g.refocus)
}

// refocus keeps Space from pressing again whatever was last tapped.
func (g *game) refocus(e browser.Event) {
	if e.Clicks() > 0 && !g.inDialog && g.race.Phase != play.Won {
		view.Focus(rollButton)
	}
}
