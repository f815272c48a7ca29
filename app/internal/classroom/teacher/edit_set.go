package teacher

import (
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/tile"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

var (
	predictLevels = [...]text.Message{"Nobody is in debt.", "The spot that lends goes into debt.", "The spot that lends is in debt already."}
	keepLevels    = [...]text.Message{"First rolls only.", "First and second rolls.", "In half of them, the position overturns the usual rule."}
)

func (p *buildPage) drawSetSettings(id string, set activity.Set) *view.Node {
	const fewest = 2
	difficulty, levels := p.builder.Difficulty(id), keepLevels
	if _, predicts := set.(activity.Predict); predicts {
		levels = predictLevels
	}
	return view.E("div.stack.set-settings",
		view.Choice(text.T("Difficulty"), translated("Easy", "Medium", "Hard"), int(difficulty), func(i int) {
			p.builder.Redeal(id, activity.Difficulty(i))
		}),
		view.Note(text.T(levels[difficulty])),
		view.E("div.field-pair",
			view.Slider(tile.Kind(set), set.Len(), fewest, activity.MaxItems, func(count int) { p.builder.Resize(id, count) }),
			view.Button("shuffle", text.T("Deal again"), func() { p.builder.Redeal(id, difficulty) }).Repeats(),
		),
		view.Note(text.T("The whole class gets these, and a pupil’s first answer counts.")),
		drawItems(set, activity.Attempt{}),
	)
}
