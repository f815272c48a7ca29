// Package screen draws Dice Race: set-up, the game, the coach, the review, the rivals and the lab.
package screen

import (
	"slices"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/rivals"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

const (
	raceLink  = "#/race"
	setUpLink = "#/race?setup=1"
)

// PlayLink is raceLink, but starts a race against the next rival where none is under way.
const PlayLink = "#/race?play=1"

// A raceScreen is #/race. It shows set-up or a game.
type raceScreen struct {
	env       *page.Env
	library   play.Library
	projector bool
	setUp     *setUp
	game      *game
	sharer    view.Sharer

	current    saves.Race
	unfinished []saves.Race
	records    saves.Records
	// standing is with the rival of the race on show, once that has ended.
	standing rivals.Standing
}

func newLibrary(env *page.Env) play.Library {
	return play.Library{Store: env.Store, Frame: browser.FrameName(), Seed: play.NewSeed}
}

// Open resumes the race in progress, shows the one that the link asks for, or
// shows set-up.
func Open(env *page.Env, link page.Link) page.Screen {
	s := &raceScreen{env: env, library: newLibrary(env), projector: onProjector(link)}
	s.library.Ended = s.ended
	current, found := s.library.Current()
	asked, isAsked, err := s.library.Asked(link.Query, link.Revisited)
	if err != nil {
		env.Fail(err)
	}
	switch {
	case isAsked && link.Revisited:
		s.show(s.library.Look(asked))
	case isAsked:
		s.open(asked)
		dropFrom(env, link, "fresh", "race")
	case link.Query.Get("setup") == "1":
		s.showSetUp()
	case link.Query.Get("play") == "1":
		s.show(s.library.CarryOn())
		dropFrom(env, link, "play")
	case found:
		s.show(s.library.Look(current))
	default:
		s.showSetUp()
	}
	return s
}

// dropFrom takes values that have done their job out of the address bar, so that a reload does not do it again.
func dropFrom(env *page.Env, link page.Link, names ...string) {
	if slices.ContainsFunc(names, link.Query.Has) {
		for _, name := range names {
			link.Query.Del(name)
		}
		env.ShowLink(link.String())
	}
}

// Reload lets another tab's steps wait: a race on show catches up with them at its next step.
func (s *raceScreen) Reload(change page.Change) {
	switch {
	case s.setUp != nil && change == page.Restored:
		s.showSetUp()
	case s.setUp != nil:
		s.reload()
	case change == page.Restored:
		if restored, differs := s.library.Restored(s.game.race.Saved()); differs {
			s.show(s.library.Look(restored))
		}
	}
}

func onProjector(link page.Link) bool { return link.Query.Get("projector") == "1" }

// projected adds the projector view to a link, or takes it off.
func projected(fragment string, on bool) string {
	link := page.ParseLink(fragment)
	link.Query.Del("projector")
	if on {
		link.Query.Set("projector", "1")
	}
	return link.String()
}

func (s *raceScreen) link(fragment string) string { return projected(fragment, s.projector) }

func (s *raceScreen) reload() {
	s.current, _ = s.library.Current()
	s.unfinished = s.library.Unfinished()
	s.records = saves.LoadRecords(s.env.Store)
}

func (s *raceScreen) showSetUp() {
	s.reload()
	s.setUp = newSetUp(s)
}

// start opens a race that was chosen on this screen, whose link is another's.
func (s *raceScreen) start(saved saves.Race) {
	if saved.Link == "" || saved.ID != "" {
		s.env.ShowLink(s.link(raceLink))
	}
	s.env.Clear()
	s.open(saved)
	view.Focus(rollButton)
}

// open makes a race the current one. For a new race, a toast offers the way back.
func (s *raceScreen) open(saved saves.Race) {
	old, _ := s.library.Current()
	resultOnShow := s.game != nil && old.Over()
	if saved.ID == "" && (old.UnderWay() || resultOnShow) {
		s.env.ToastAction(text.T("Started a new race."), text.T("Go back"), func() { s.start(old) })
	}
	s.show(s.library.Open(saved))
}

func (s *raceScreen) show(m *play.Controller) {
	if s.game != nil {
		s.game.Close()
	}
	prefs, _ := saves.Preferences.Load(s.env.Store, saves.All)
	// A rival's star is for the player's own choices, so those races have no coach.
	coachAllowed := !s.env.Options.NoCoach && m.Rival() == nil
	s.setUp = nil
	s.game = &game{env: s.env, race: m, host: s, prefs: prefs, coachAllowed: coachAllowed, projector: s.projector}
	s.game.start()
}

func (s *raceScreen) ended(m *play.Controller) {
	finish := page.RaceFinish(m.Game, odds.Score(m.Game))
	if !slices.ContainsFunc(m.Game.Turns(), func(turn race.Turn) bool { return !m.Saved().Computer(turn.Before.Seat) }) {
		finish.Score = nil // no person had a choice to make
	}
	s.env.Finished(finish)
}

func (s *raceScreen) finished(m *play.Controller) {
	s.records = saves.LoadRecords(s.env.Store)
	if rival := m.Rival(); rival != nil {
		s.standing = rival.Standing(s.env.Store)
	}
}

func (s *raceScreen) extras(m *play.Controller) *view.Node {
	// A link can name neither real dice nor a rival's habit.
	repeatable := !m.Saved().Settings.Table && m.Rival() == nil
	link := browser.Address() + play.SameDice(m.Saved())
	return view.E("div.race-more",
		view.If(repeatable, s.sharer.Render(text.T("Pass on with the same dice"), text.T("Race with the same dice as I had!"), link)),
		view.Switch(text.T("Projector view"), s.projector, func(on bool) {
			s.projector, s.game.projector = on, on
			s.game.revealed = false
			s.env.ShowLink(s.link(browser.Fragment()))
		}))
}

func (s *raceScreen) preferred(prefs saves.Prefs) {
	saves.Preferences.Save(s.env.Store, saves.All, prefs)
}

// newTool offers another race against a rival where the banner's main button leads on.
func (s *raceScreen) newTool(m *play.Controller) *view.Node {
	if m.Rival() != nil && m.Phase == play.Won && s.standing.Stage() != rivals.Racing {
		return view.Tool("restart", text.T("Play again"), true, func() { s.again(m) })
	}
	return view.Tool("plus", text.T("New race"), true, func() { s.env.Go(s.link(setUpLink)) })
}

func (s *raceScreen) again(m *play.Controller) {
	if s.game.race == m {
		s.start(s.library.Again(m))
	}
}

func (s *raceScreen) afterword(m *play.Controller) afterword {
	after := afterword{next: view.Button("restart", text.T("Play again"), func() { s.again(m) })}
	if rival := m.Rival(); rival != nil {
		s.addRival(&after, m, rival)
	} else {
		after.note = m.Standing(s.records)
		after.prize = m.Prize()
	}
	after.next.Class("primary", true)
	return after
}

// addRival gives the banner a rival's prize and stars, and leads on up the ladder.
func (s *raceScreen) addRival(after *afterword, m *play.Controller, rival *rivals.Rival) {
	after.picture = Face(rival)
	after.stars = drawStars(s.standing.Stars())
	if m.PersonWon() {
		after.picture, after.prize = drawPrize(s.standing), text.T(rival.Prize)
	} else if m.WellChosen() {
		after.note = text.T("Those were good choices!")
	}
	switch s.standing.Stage() {
	case rivals.Asking:
		after.next = view.LinkButton("star", text.T("Earn stars"), s.env.Href(rivalLink(rival)))
	case rivals.Passed:
		after.next = onward(s.env, rival)
	}
}

func (s *raceScreen) Title() string { return text.T("Dice Race") }

func (s *raceScreen) Render() *view.Node {
	if s.game == nil {
		return view.Keyed("race set-up", s.setUp.render())
	}
	return view.Keyed("race", s.game.Render())
}

func (s *raceScreen) Key(e browser.Event) {
	if s.game != nil {
		s.game.Key(e)
	}
}

func (s *raceScreen) Close() {
	if s.game != nil {
		s.game.Close()
	}
}

func (s *raceScreen) LinkWithProgress() string {
	if s.game == nil {
		return s.link(setUpLink)
	}
	return s.link(play.Carried(s.game.race.Saved()))
}
