package screen

import (
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// EndingChoice picks who wins a race.
func EndingChoice(ending race.Ending, set func(race.Ending)) *view.Node {
	return view.Choice(text.T("Who wins?"), []string{play.EndingName(race.Furthest), play.EndingName(race.First)}, int(ending),
		func(n int) { set(race.Ending(n)) })
}

// FinishSlider picks the board's length.
func FinishSlider(finish race.Square, set func(race.Square)) *view.Node {
	label := text.N(finish, "Board length: {n} square", "Board length: {n} squares")
	return view.Slider(label, int(finish), int(race.MinFinish), int(race.MaxFinish), func(n int) { set(race.Square(n)) })
}
