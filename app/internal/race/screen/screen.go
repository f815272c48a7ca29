// Package screen draws Dice Race: set-up, the game, the coach and the review.
package screen

import (
	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/view"
	"dicedollars/engine/odds"
)

const (
	raceLink  = "#/race"
	setUpLink = "#/race?setup=1"
)

// A raceScreen is #/race. It shows set-up or a game, and owns their storage.
type raceScreen struct {
	env     *page.Env
	setUp   *setUp
	game    *game
	records play.Records
}

// Open resumes the race in progress, starts the one that the link asks for, or
// shows set-up.
func Open(env *page.Env, link page.Link) page.Screen {
	s := &raceScreen{env: env}
	s.records, _ = play.StoredRecords.Load(env.Store, play.ID)
	current, found := play.StoredRace.LoadCurrent(env.Store)
	asked, err := play.FromLink(link.Query, play.NewSeed())
	if err != nil {
		env.Fail(err)
	}
	switch {
	case err == nil && asked.Link != "" && asked.Link != current.Link:
		s.start(asked)
	case found && link.Query.Get("setup") != "1":
		s.show(current)
	default:
		s.setUp = newSetUp(s, current.UnderWay())
	}
	return s
}

// UnderWay reports whether there is a race to continue.
func UnderWay(env *page.Env) bool {
	current, _ := play.StoredRace.LoadCurrent(env.Store)
	return current.UnderWay()
}

// start replaces the race in progress, or the finished one on show, which a
// toast offers to bring back.
func (s *raceScreen) start(saved play.Saved) {
	if old, _ := play.StoredRace.LoadCurrent(s.env.Store); old.UnderWay() || s.game != nil && s.game.match.Game.Over() {
		s.env.ToastUndo("Started a new race.", func() {
			s.env.ShowLink(raceLink)
			s.start(old)
		})
	}
	play.StoredRace.SaveCurrent(s.env.Store, saved)
	s.show(saved)
}

func (s *raceScreen) show(saved play.Saved) {
	s.Close()
	match, err := play.Resume(saved)
	if err != nil {
		panic(err) // the store, links and set-up all check a race before it gets here
	}
	s.setUp, s.game = nil, &game{env: s.env, match: match, host: s, coachAllowed: !s.env.Options.NoCoach}
	s.game.prefs, _ = play.StoredPrefs.Load(s.env.Store, play.ID)
	s.game.run()
}

func (s *raceScreen) changed(m *play.Match) {
	play.StoredRace.SaveCurrent(s.env.Store, m.Saved())
	if m.Game.Over() {
		play.Record(s.env.Store, m)
		s.records, _ = play.StoredRecords.Load(s.env.Store, play.ID)
		s.env.Finished(page.RaceFinish(m.Game, odds.Score(m.Game)))
	}
}

func (s *raceScreen) finished(*play.Match) {}

func (s *raceScreen) preferred(prefs play.Prefs) { play.StoredPrefs.Save(s.env.Store, play.ID, prefs) }

func (s *raceScreen) newTool() *view.Node {
	return view.Tool("plus", "New race", true, func() { s.env.Go(setUpLink) })
}

func (s *raceScreen) afterword(m *play.Match) (string, *view.Node) {
	return s.standing(m), view.Button("restart", "Play again", func() {
		again := m.Saved().Again(play.NewSeed())
		if asked := page.ParseLink("#/race?" + again.Link).Query; asked.Has("seed") || asked.Has("race") {
			again.Link = "" // that link means those dice, and these are new
			s.env.ShowLink(raceLink)
		}
		s.start(again)
		view.Focus(rollButton)
	}).Class("primary", true)
}

// standing sets a result beside the records.
func (s *raceScreen) standing(m *play.Match) string {
	saved, end := m.Saved(), m.Position
	if end.Players == 1 {
		text := "Best play takes " + play.Fixed(odds.For(end.Course).Turns(1), 2) + " turns on average."
		if best, found := s.records.Best(end.Finish); found {
			text += " Your record is " + view.Count(best.Turns, "turn") + "."
		}
		return text
	}
	for _, wins := range s.records.Wins {
		if winners := end.Winners(); len(winners) == 1 && !saved.Settings.Table && !saved.Computer(winners[0]) && wins.Name == saved.Name(winners[0]) {
			return "That makes " + view.Count(wins.Won, "win") + " in " + view.Count(wins.Races, "race") + "."
		}
	}
	return ""
}

func (s *raceScreen) Title() string { return title }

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
		return setUpLink
	}
	return s.game.match.Saved().Carried()
}
