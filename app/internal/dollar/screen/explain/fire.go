package explain

import (
	"slices"
	"time"

	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/divisor"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/solve"
)

// A Fire shows, wave by wave, the proof that a board cannot be won.
type Fire struct {
	board dollar.Board
	proof *solve.Proof
	// waves is how many have burnt. One more than there are is the end.
	waves int
	timer view.Timer
}

// NewFire gives nil for no proof.
func NewFire(b dollar.Board, proof *solve.Proof) *Fire {
	if proof == nil {
		return nil
	}
	return &Fire{board: b, proof: proof}
}

// Stop ends the spreading of a fire, which may be nil.
func (f *Fire) Stop() {
	if f != nil {
		f.timer.Stop()
	}
}

func (f *Fire) over() bool { return f.waves > len(f.proof.Waves) }

func (f *Fire) words() (words string, button text.Message) {
	spot := parts.SpotArg(f.board, f.proof.At)
	switch {
	case f.waves == 0:
		return text.N(-f.proof.Dollars[f.proof.At],
			"First send spot {spot} all the money that the others can spare. It still owes {n} dollar. Could some group lend it more?",
			"First send spot {spot} all the money that the others can spare. It still owes {n} dollars. Could some group lend it more?",
			spot), "Light the fire"
	case f.over():
		return text.Sentences(lab.BurntWords(f.board.Graph, f.proof.Part),
			text.T("So any group that lends puts one of its own in debt, and spot {spot} can never be paid.", spot)), "Start again"
	case f.waves == 1:
		return text.T("A fire starts at spot {spot} and runs along its lines. Each dollar is a firefighter who can stop one line.", spot), "Next"
	}
	return text.N(len(f.proof.Waves[f.waves-1]),
		"{n} more spot caught fire, with more burning lines than dollars. Lending would put it in debt.",
		"{n} more spots caught fire, with more burning lines than dollars. Lending would put them in debt."), "Next"
}

func (f *Fire) next() {
	f.timer.Stop()
	f.waves = (f.waves + 1) % (len(f.proof.Waves) + 2)
}

func (f *Fire) spread() {
	const pace = 1100 * time.Millisecond
	f.waves = min(f.waves, len(f.proof.Waves)) + 1
	if !f.over() {
		f.timer.After(min(pace, 8*pace/time.Duration(len(f.proof.Waves))), f.spread)
	}
}

// Render draws the words and buttons of the wave on show.
func (f *Fire) Render(primary bool) *view.Node {
	words, button := f.words()
	return view.E("div.stack.proof",
		view.P(words).Attr("role", "status"),
		view.Row(
			view.Button("", text.T(button), f.next).Class("primary", primary),
			view.If(!f.over(), parts.Transient("watch", view.Button("play", text.T("Watch it all"), f.spread))),
		),
		view.If(f.over(), view.E("p.arrow-words").Text(lab.ArrowWords(f.board.Graph, f.proof.Part))),
	)
}

// Burn puts the proof on the board in place of the game.
func (f *Fire) Burn(scene *board.Scene) {
	scene.Board.Dollars, scene.Counts = f.proof.Dollars, nil
	scene.Marks = map[graph.Spot]board.Mark{f.proof.At: board.Chosen}
	if f.over() {
		scene.Arrows = divisor.Arrows(f.board.Graph, slices.Concat(f.proof.Waves...))
	}
	for i, wave := range f.proof.Waves[:min(f.waves, len(f.proof.Waves))] {
		for _, spot := range wave {
			scene.Marks[spot] = board.Burnt
			if i == f.waves-1 {
				scene.Marks[spot] = board.Burning
			}
		}
	}
}
