package screen

import (
	"strconv"
	"strings"
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// rollButton finds Roll or Roll Again, or at a table, the group of faces.
const rollButton = ".race-roll"

// A host is whatever a game is shown in: the race screen, or a teacher's task.
type host interface {
	finished(*play.Controller)
	preferred(saves.Prefs)
	newTool(*play.Controller) *view.Node
	// extras go in the More sheet.
	extras(*play.Controller) *view.Node
	afterword(*play.Controller) afterword
}

// A game shows one race: it passes on the player's steps and keeps the pace.
type game struct {
	env          *page.Env
	host         host
	race         *play.Controller
	prefs        saves.Prefs
	coachAllowed bool
	// projector shows the odds only when asked, and only until the next step.
	projector bool
	revealed  bool

	pace view.Timer
	// told counts the turns that a screen reader has been told of.
	told int
	// box is the room that the board has, once it has been measured.
	box browser.Rect
	// refusal is why the last key typed at a table was no roll.
	refusal error
	// inDialog says that the page's dialog is this game's, and so must close with it.
	inDialog bool
	review   *Review
}

func (g *game) start() *game {
	g.told = len(g.race.Shown())
	g.box = browser.Rect{Width: 600, Height: 300}
	g.run()
	return g
}

func (g *game) Title() string { return text.T("Dice Race") }

func (g *game) Close() {
	g.pace.Stop()
	g.closeDialog()
}

func (g *game) openDialog(draw func() *view.Node) {
	g.inDialog = true
	g.env.OpenDialog(draw)
}

func (g *game) closeDialog() {
	if g.inDialog {
		g.env.CloseDialog()
	}
	g.inDialog = false
	g.review.Close()
}

func (g *game) Key(e browser.Event) {
	key, table := strings.ToLower(e.Key()), g.race.Game.Settings().Table
	face, isNumber := text.ParseWhole(key)
	switch {
	case e.Repeat() || e.Alt():
		return
	case e.Ctrl() && key == "z", !e.Ctrl() && key == "u":
		g.do(g.race.Undo)
	case e.Ctrl():
		return
	case key == " ":
		g.step(race.Roll)() // which a race at a table refuses
	case key == "k":
		g.step(race.Keep)()
	case key == "s" && g.canSkip():
		g.do(g.race.Skip)
	case isNumber && table:
		g.typed(int(face))
	default:
		return
	}
	e.Prevent()
}

func (g *game) typed(face int) { g.do(func() { g.refusal = g.race.Type(face) }) }

// step is a command for the game as it stands now, and for no later moment.
func (g *game) step(step race.Step) func() {
	at := g.race.Game.History()
	return func() {
		g.env.DropOffer() // the way back to the last race lies over the top bar
		g.do(func() { g.race.Play(at, step) })
	}
}

// do gives the race a command, and shows what has come of it, if anything.
func (g *game) do(command func()) {
	phase, history := g.race.Phase, g.race.Game.History()
	caughtUp := g.race.CaughtUp
	g.refusal = nil
	command()
	if g.race.CaughtUp != caughtUp {
		g.env.Toast(text.T("This race has moved on in another tab."))
	}
	if g.race.Phase == phase && g.race.Game.History() == history {
		return
	}
	if browser.Focused().Is(".race-keep, .race-coach *, .race-banner *") { // these are about to leave the page
		view.Focus(rollButton)
	}
	g.run()
}

func (g *game) canSkip() bool {
	return g.race.Pause() > 0 && g.race.Saved().Computer(g.race.Position.Seat)
}

// run shows the race's phase, and moves on when its time is up.
func (g *game) run() {
	m, news := g.race, ""
	g.pace.Stop()
	g.revealed = false
	if g.env.Motion(m.Pause()) == 0 {
		m.Skip()
	}
	turns := m.Shown()
	for _, turn := range turns[min(g.told, len(turns)):] {
		news = text.Sentences(news, play.Story(m.Saved(), turn))
	}
	g.told = len(turns)
	if pause := g.env.Motion(m.Pause()); pause > 0 {
		g.animate(pause)
		g.pace.After(pause, func() {
			m.Advance()
			g.run()
		})
	} else {
		news = text.Sentences(news, g.rest())
	}
	if news != "" {
		g.env.Say(news)
	}
}

// rest hands over to a person or ends the race, and gives the words for that.
func (g *game) rest() string {
	m := g.race
	if m.Phase == play.Won {
		if m.PersonWon() {
			g.env.Fanfare()
		}
		view.Focus(".race-banner h2")
		g.host.finished(m)
	}
	words := text.Sentences(m.Headline(), m.Detail(), play.ThirdRollRule(m.Rolls))
	if g.advising() {
		words = text.Sentences(words, m.Tip().Verdict())
	}
	return words
}

func (g *game) animate(pause time.Duration) {
	m := g.race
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

func (g *game) prefer(change func(*saves.Prefs)) {
	change(&g.prefs)
	g.host.preferred(g.prefs)
}
