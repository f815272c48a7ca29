package paper

import (
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/screen"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// A page is wide enough for seven squares that take a piece each.
const squaresAcross = 7

// A RaceKit is all that a table needs for a race, but the die.
type RaceKit race.Course

// Draw draws the board with its rules, then the tally sheet with the pieces. A
// long board has its page to itself.
func (k RaceKit) Draw() *view.Node {
	pieces := view.E("div.paper-pieces")
	for piece := range race.MaxPlayers {
		pieces.Add(view.E("span", board.Piece(piece)))
	}
	rows := max(3, (int(k.Finish)+squaresAcross-1)/squaresAcross)
	track := sheet(view.T(text.T("Dice Race"))).Add(view.E("div.paper-track", board.Empty(k.Finish, rows)).Int("data-rows", rows))
	rules := []*view.Node{
		view.P(text.T("You need one die, and a piece each. Everyone starts on square 1. Take turns, with up to three rolls in a turn.")),
		screen.Rules(race.Course(k)),
	}
	var rulesPage *view.Node
	if rows > 3 {
		rulesPage = sheet(view.T(text.T("How to play"))).Add(rules...)
	} else {
		track.Add(view.E("h3").Text(text.T("How to play"))).Add(rules...)
	}
	return view.E("div", track, rulesPage,
		pupilsSheet(view.T(text.T("Tally sheet"))).Add(
			blank(text.T("My lowest first roll to keep:")), blank(text.T("My lowest second roll to keep:")),
			grid("My turns", words("noun|Turn", "1st roll", "2nd roll", "3rd roll", "noun|Move", "New square"), numbers(12)),
			grid("Every die rolled at our table", append(words("of a die|Face"), numbers(race.Faces)...), words("Tally", "Total")).Class("tall", true),
			grid("Who won, by the order of play", append(words("Seat"), numbers(race.MaxPlayers)...), words("noun|Wins")).Class("tall", true),
			view.E("h3").Text(text.T("Pieces to cut out")),
			pieces,
		),
	)
}

func words(messages ...text.Message) (translated []string) {
	for _, message := range messages {
		translated = append(translated, text.T(message))
	}
	return translated
}

func numbers(last int) (written []string) {
	for n := range last {
		written = append(written, text.Number(n+1))
	}
	return written
}

// grid is an empty table to fill in.
func grid(caption text.Message, columns, rows []string) *view.Node {
	var cells [][]string
	for _, name := range rows {
		cells = append(cells, append([]string{name}, make([]string, len(columns)-1)...))
	}
	return view.Table(text.T(caption), columns, cells).Class("paper-grid", true)
}
