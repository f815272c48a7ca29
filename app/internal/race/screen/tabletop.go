package screen

import (
	"fmt"
	"slices"
	"strconv"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/view"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// Render lays out the tabletop: players, board, tray, coach and tools.
func (g *game) Render() *view.Node {
	m := g.match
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
		Attr("data-game", "race").Attr("data-state", state).Attr("role", "group").Label("Board")
	return view.E("div.fill.race",
		view.E("div.race-top", g.drawPlayers(), view.Mounted(fmt.Sprintf("board %p", g), field, g.measure),
			view.E("div.race-side", tray, g.drawCoach(), g.drawLog())),
		g.drawTools(),
		g.drawDialog(),
	).Attr("style", "--beat:"+strconv.FormatInt(g.env.Motion(play.TumbleTime).Milliseconds(), 10)+"ms")
}

// measure is mounted afresh for each game, as it reports to that game alone.
func (g *game) measure(element browser.Element) func() {
	return element.OnResize(func(box browser.Rect) { view.Do(func() { g.box = box }) })
}

func (g *game) scene() board.Scene {
	m, box := g.match, g.box
	if box.Width < 50 || box.Height < 50 {
		box = browser.Rect{Width: 600, Height: 300}
	}
	p, saved := m.Board(), m.Saved()
	scene := board.Scene{Layout: board.Fit(p.Finish, play.Rows[g.prefs.Layout], box.Width, box.Height)}
	for seat, square := range p.Squares[:p.Players] {
		mover := m.Phase != play.Won && seat == m.Position.Seat
		scene.Runners = append(scene.Runners, board.Runner{
			Name: saved.Name(seat), Piece: saved.Piece(seat), Square: square,
			Active: mover, Hopping: mover && m.Phase == play.Hopping,
			Winner: m.Phase == play.Won && slices.Contains(p.Winners(), seat),
		})
	}
	if m.CanKeep() || m.Phase == play.Summing || m.Phase == play.Thinking && m.Rolls.Count() > 0 {
		scene.Target = p.Mover().Moved(m.Rolls.Move())
	}
	if g.advising() {
		for _, landing := range m.Tip().Landings {
			if landing.Square <= p.Finish || len(scene.Chances) == 0 || scene.Chances[len(scene.Chances)-1].Square < p.Finish {
				scene.Chances = append(scene.Chances, board.Chance{Square: landing.Square})
			}
			scene.Chances[len(scene.Chances)-1].Share += float64(landing.Ways) / odds.Outcomes
		}
	}
	return scene
}

func (g *game) drawPlayers() *view.Node {
	m := g.match
	saved, p := m.Saved(), m.Board()
	var chances []float64
	if g.coaching() && p.Players > 1 {
		chances = m.Chances()
	}
	var cameFrom [race.MaxPlayers]race.Square
	for _, turn := range m.Shown() {
		cameFrom[turn.Before.Seat] = turn.Before.Mover()
	}
	list := view.E("ol.race-players").Label("Players, in turn order").Class("crowd", p.Players > 4)
	for seat, square := range p.Squares[:p.Players] {
		from := view.E("small").Attr("aria-hidden", "true").Text(strconv.Itoa(int(cameFrom[seat])) + "→")
		status := view.E("span.race-status", view.E("span.race-wordy").Text("square "),
			view.If(cameFrom[seat] != 0 && cameFrom[seat] != square, from), view.E("b").Text(strconv.Itoa(int(square))))
		chip := view.E("li." + board.Colour(saved.Piece(seat)))
		if chances != nil {
			status = view.E("span.race-status").Text(play.Percent(chances[seat])).Add(view.E("span.race-wordy").Text(" to win"))
			chip.Attr("style", "--chance:"+view.Decimal(100*chances[seat])+"%")
		}
		if m.Phase != play.Won && seat == m.Position.Seat {
			chip.Attr("aria-current", "true")
		}
		name := view.E("b").Text(saved.Name(seat)).Attr("title", play.KindNames[saved.Settings.Players[seat].Kind])
		list.Add(chip.Add(board.Piece(saved.Piece(seat)), name, view.If(saved.Computer(seat), view.E("span.unseen").Text(", a computer, ")), status))
	}
	return list
}

// drawLog lists the latest turns, where there is room for it.
func (g *game) drawLog() *view.Node {
	turns, saved := g.match.Shown(), g.match.Saved()
	log := view.E("ol.race-log").Label("Latest turns, newest first")
	for i := len(turns) - 1; i >= max(0, len(turns)-race.MaxPlayers); i-- {
		turn := turns[i]
		move := play.Signed(turn.Rolls.Move())
		if turn.Rolls[2] != 0 {
			move = play.Sum(turn.Rolls)
		}
		log.Add(view.E("li", board.Piece(saved.Piece(turn.Before.Seat)), view.E("span.unseen").Text(saved.Name(turn.Before.Seat)),
			board.Faces(turn.Rolls), view.E("span").Text(move)))
	}
	return view.If(len(turns) > 0, log)
}

func layoutName(finish race.Square, rows int) string {
	return strconv.Itoa(rows) + "×" + strconv.Itoa((int(finish)+rows-1)/rows)
}

func (g *game) drawTools() *view.Node {
	settings := g.match.Game.Settings()
	coach := view.Tool("hint", "Coach", true, func() { g.prefer(func(p *play.Prefs) { p.Coach = !p.Coach }) })
	layout := view.Tool("grid", "Layout", true, func() {
		g.prefer(func(p *play.Prefs) { p.Layout = (p.Layout + 1) % len(play.Rows) })
		g.env.Say("The board is now " + layoutName(settings.Finish, play.Rows[g.prefs.Layout]) + ".")
	})
	return view.Toolbar("Race tools",
		g.host.newTool(),
		view.Tool("help", "Rules", true, func() { g.rulesOpen = true }),
		view.If(g.coachAllowed, coach.Flag("aria-pressed", g.prefs.Coach)),
		layout,
		view.If(settings.Table, view.Tool("undo", "Undo", g.match.CanUndo(), g.undo)),
		view.If(!settings.Table && settings.People() < len(settings.Players), view.Tool("next", "Skip", g.canSkip(), g.skip)),
	).On("click", func(e browser.Event) {
		// After a tap on a tool, Space must still roll, not press that tool again.
		if e.Clicks() > 0 && !g.rulesOpen {
			view.Focus(rollButton)
		}
	})
}

func (g *game) drawDialog() *view.Node {
	switch {
	case g.rulesOpen:
		return rulesDialog(g.match.Position.Course, func() {
			g.rulesOpen = false
			view.Focus(rollButton) // they have just read that Space rolls
		})
	case g.whyOpen && g.advising():
		return g.drawWhy()
	case g.review != nil:
		return view.Dialog("Review", g.closeReview, g.review.render())
	}
	return nil
}
