// Package play is what the Dollar Game's screen does, without the screen: a
// Controller takes the player's commands, and keeps each game in a Library.
package play

import (
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/engine/dollar"
)

// A Session is a game in progress.
type Session struct {
	saves.Setup
	*dollar.Game
	Hinted, Shown, CalledUnwinnable bool
	Plan                            *saves.Plan
	Beat                            int64
	closedPlan                      *saves.Plan
	aim                             *Way
	reviewed, byLink                bool
	id, before                      string
}

// Resume replays a saved session.
func Resume(saved saves.Saved) (*Session, error) {
	game, err := saved.Replay()
	if err != nil {
		return nil, err
	}
	return &Session{
		Setup:            saved.Setup,
		Game:             game,
		Hinted:           saved.Hinted,
		Shown:            saved.Shown,
		CalledUnwinnable: saved.CalledUnwinnable,
		Plan:             planIfFits(saved.Plan, game),
		Beat:             saved.Beat,
		closedPlan:       planIfFits(saved.ClosedPlan, game),
		aim:              wayIfFits(saved.Aim, game),
		reviewed:         saved.Reviewed,
		byLink:           saved.ByLink,
		id:               saved.ID,
		before:           saved.Before,
	}, nil
}

// Rule is the rule that the game is played under.
func (s *Session) Rule() dollar.Rule { return s.Game.Rule() }

// Attempt is the try so far.
func (s *Session) Attempt() saves.Attempt {
	return saves.Attempt{Steps: dollar.WriteSteps(s.Played()), Hinted: s.Hinted, Shown: s.Shown, CalledUnwinnable: s.CalledUnwinnable}
}

// Save is the opposite of Resume.
func (s *Session) Save() saves.Saved {
	return saves.Saved{
		ID:         s.id,
		Setup:      s.Setup,
		Attempt:    s.Attempt(),
		Redo:       dollar.WriteSteps(s.Undone()),
		Plan:       s.Plan,
		ClosedPlan: s.closedPlan,
		Aim:        (*saves.Way)(s.aim),
		Before:     s.before,
		Beat:       s.Beat,
		Reviewed:   s.reviewed,
		ByLink:     s.byLink,
	}
}

// Over reports whether the board is won, or rightly given up.
func (s *Session) Over() bool { return s.Won() || s.CalledUnwinnable }

// Fresh reports whether a restart would change nothing.
func (s *Session) Fresh() bool { return len(s.Played()) == 0 && !s.Helped() && !s.CalledUnwinnable }

// Helped reports whether the attempt has had a hint or the solution.
func (s *Session) Helped() bool { return s.Hinted || s.Shown }

// Record is what a session that is over has earned.
func (s *Session) Record() saves.Record {
	score := &saves.Score{}
	if !s.CalledUnwinnable {
		score = &saves.Score{Moves: s.Moves(), Steps: dollar.WriteSteps(s.Played())}
	}
	switch {
	case s.Shown:
		return saves.Record{Shown: score}
	case s.Hinted:
		return saves.Record{Hinted: score}
	}
	return saves.Record{Own: score}
}

// A Position is the numbers that a screen shows.
type Position struct {
	Board  dollar.Board
	Script dollar.Script
	Moves  int64
}

// PositionOf is where a game stands.
func PositionOf(game *dollar.Game) Position { return Position{game.Now(), game.Script(), game.Moves()} }
