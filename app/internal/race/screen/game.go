package screen

import (
	"strconv"
	"strings"
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

const (
	title = "Dice Race"
	// rollButton finds Roll, Roll Again, or the first face at a table.
	rollButton = ".race-roll"
)

// A host is whatever a game is part of: the race screen, or a teacher's task.
type host interface {
	changed(*play.Match)
	finished(*play.Match)
	preferred(play.Prefs)
	newTool() *view.Node
	// afterword gives the winner's banner a line of text and its main button.
	afterword(*play.Match) (string, *view.Node)
}

// A game runs one match: it takes the player's steps and keeps the pace.
type game struct {
	env          *page.Env
	host         host
	match        *play.Match
	prefs        play.Prefs
	coachAllowed bool

	pace view.Timer
	// skipping drops the pauses until it is a person's go.
	skipping bool
	// box is the room that the board has, once it has been measured.
	box   browser.Rect
	guess guess
	// refusal is why the last key typed at a table was no roll.
	refusal error

	rulesOpen, whyOpen bool
	review             *review
}

func (g *game) Title() string { return title }

func (g *game) Close() {
	g.pace.Stop()
	g.closeReview()
}

func (g *game) Key(e browser.Event) {
	key, table := strings.ToLower(e.Key()), g.match.Game.Settings().Table
	face, err := strconv.Atoi(key)
	switch {
	case e.Repeat() || e.Alt():
		return
	case e.Ctrl() && key == "z", !e.Ctrl() && key == "u":
		g.undo()
	case e.Ctrl():
		return
	case key == " " && !table:
		g.step(race.Roll)
	case key == "k":
		g.step(race.Keep)
	case key == "s":
		g.skip()
	case err == nil && table:
		if g.match.Pause() > 0 { // a real roll must not be lost to a piece that is still hopping
			g.skipping = true
			g.run()
		}
		g.typed(face)
	default:
		return
	}
	e.Prevent()
}

func (g *game) typed(face int) {
	step, err := race.Typed(face)
	if g.refusal = err; err == nil {
		g.step(step)
	}
}

// step ignores a press that comes at the wrong moment.
func (g *game) step(step race.Step) {
	if g.match.Play(step) == nil {
		g.stepped()
	}
}

func (g *game) stepped() {
	g.refusal = nil
	if browser.Focused().Is(".race-keep, .race-coach *, .race-banner *") { // these are about to leave the page
		view.Focus(rollButton)
	}
	g.host.changed(g.match)
	g.run()
}

func (g *game) undo() {
	if g.match.CanUndo() {
		g.match.Undo()
		g.stepped()
	}
}

func (g *game) canSkip() bool {
	return g.match.Pause() > 0 && g.match.Saved().Computer(g.match.Position.Seat)
}

func (g *game) skip() {
	if g.canSkip() {
		g.skipping = true
		g.advance()
		g.run()
	}
}

func (g *game) advance() {
	before := g.match.Game.History()
	if g.match.Advance(); g.match.Game.History() != before {
		g.host.changed(g.match)
	}
}

// run shows the match's phase, and moves on through any that take no time.
func (g *game) run() {
	g.pace.Stop()
	var news []string
	for m := g.match; ; g.advance() {
		if m.Phase == play.Hopping {
			news = append(news, m.Saved().Story(race.Turn{Before: m.Position, Rolls: m.Rolls}))
		}
		if m.Pause() == 0 {
			g.skipping = false
			news = append(news, g.rest())
			break
		}
		if pause := g.env.Motion(m.Pause()); pause > 0 && !g.skipping {
			g.animate(pause)
			g.pace.After(pause, func() {
				g.advance()
				g.run()
			})
			break
		}
	}
	if news != nil {
		g.env.Say(strings.Join(news, " "))
	}
}

// rest hands over to a person or ends the race, and gives the words for that.
func (g *game) rest() string {
	m := g.match
	if m.Phase == play.Won {
		if m.PersonWon() {
			g.env.Fanfare()
		}
		view.Focus(".race-banner h2")
		g.host.finished(m)
		return m.Headline()
	}
	text := m.Headline() + ". " + m.Detail()
	if g.advising() {
		text += " Coach: " + m.Tip().Verdict()
	}
	return text
}

func (g *game) animate(pause time.Duration) {
	m := g.match
	switch m.Phase {
	case play.Tumbling:
		g.env.Chime(196, 247)
	case play.Hopping:
		g.env.Chime(440)
		seat, path := m.Position.Seat, m.Path()
		hops := g.scene().Hops(seat, path)
		view.AfterRender(func() {
			// The pause has one hop's time to spare, as a rest after landing.
			flight := max(pause*time.Duration(len(path)-1)/time.Duration(len(path)), pause/2)
			browser.Find(`[data-player="`+strconv.Itoa(seat+1)+`"]`).Animate(flight, "linear", hops...)
		})
	}
}

func (g *game) prefer(change func(*play.Prefs)) {
	change(&g.prefs)
	g.host.preferred(g.prefs)
}
