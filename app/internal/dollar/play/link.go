package play

import (
	"net/url"
	"strconv"

	"dicedollars/app/internal/dollar/saves"
	"dicedollars/engine/dollar"
)

// ChallengeLink opens a board with a score to beat, or with none for 0. Package intake reads links.
func ChallengeLink(setup saves.Setup, beat int64) string {
	if beat == 0 {
		return setup.Link()
	}
	return setup.Link() + "&beat=" + strconv.FormatInt(beat, 10)
}

// Progress is what a link needs besides, to carry the attempt's moves and help to another device.
func (s *Session) Progress() (parameters string) {
	if steps := s.Attempt().Steps; steps != "" {
		parameters = "&steps=" + url.QueryEscape(steps)
	}
	switch {
	case s.Shown:
		return parameters + "&help=s"
	case s.Hinted:
		return parameters + "&help=h"
	}
	return parameters
}

// ForTheLab is the position on screen. It is the start instead once the game is
// over, if the dollars have passed a board's limit, or while the answer is
// secret: the lab knows such a board only by its start.
func (c *Controller) ForTheLab() dollar.Board {
	now := c.Session.Now()
	if c.Session.Over() || c.Lesson.Ask || now.Check() != nil {
		return c.Session.Start()
	}
	return now
}
