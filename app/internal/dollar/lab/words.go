package lab

import (
	"dicedollars/app/internal/text"
	"dicedollars/engine/divisor"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// label follows the word "spot" in a sentence: its name in quotes, or else its number.
func label(b dollar.Board, spot graph.Spot) string {
	if b.Names != nil && b.Names[spot] != "" {
		return "“" + b.Names[spot] + "”"
	}
	return text.Number(spot.Number())
}

func spotArg(b dollar.Board, spot graph.Spot) text.Arg { return text.Str("spot", label(b, spot)) }

// moveWords tells of spots that lend together, or borrow if times is negative.
func moveWords(b dollar.Board, spots []graph.Spot, times int64) string {
	spot := spotArg(b, spots[0])
	switch {
	case len(spots) > 1 && times > 0:
		return text.N(len(spots), "{n} spot lends.", "{n} spots lend together.")
	case len(spots) > 1:
		return text.N(len(spots), "{n} spot borrows.", "{n} spots borrow together.")
	case times > 0:
		return text.N(times, "Spot {spot} lends {n} time.", "Spot {spot} lends {n} times.", spot)
	}
	return text.N(-times, "Spot {spot} borrows {n} time.", "Spot {spot} borrows {n} times.", spot)
}

// Words say what the step on view did.
func (t *Trace) Words() string {
	var skipped string
	if t.cut && t.At == t.Last() {
		skipped = text.T("There are too many steps to show, so this is the end.")
	}
	return text.Sentences(skipped, t.stepWords())
}

func (t *Trace) stepWords() string {
	step, source := t.Step(), spotArg(t.board, t.Source)
	switch {
	case t.At == 0 && t.Method == Greedy:
		return text.T("Spots in debt borrow until nobody owes. If every spot has had to borrow, there is no way to win.")
	case t.At == 0:
		return text.T("Dhar's burning sends spot {spot} all that the others can spare.", source)
	}
	switch step.Act {
	case divisor.Borrows:
		return moveWords(t.board, step.Spots, -step.Times)
	case divisor.Lights:
		return text.T("A fire starts at spot {spot}. Each dollar can stop one burning line.", source)
	case divisor.Catches:
		return t.catchWords(step.Spots)
	case divisor.Lends:
		return text.N(step.Times,
			"The fire stops. The spots that it spared lend together {n} time.",
			"The fire stops. The spots that it spared lend together {n} times.")
	case divisor.Won:
		return text.T("Nobody is in debt.")
	case divisor.Hopeless:
		return text.T("This board cannot be won.")
	}
	words := text.Sentences(BurntWords(t.board.Graph, step.Burning),
		text.T("Nothing more can reach spot {spot}. Textbooks call this q-reduced, with that spot as q.", source))
	if step.Dollars[t.Source] < 0 {
		return text.Sentences(words, text.T("This board cannot be won."))
	}
	return words
}

// catchWords names the spots, unless they are too many to take in.
func (t *Trace) catchWords(spots []graph.Spot) string {
	const mostNamed = 4
	if len(spots) > mostNamed {
		return text.N(len(spots),
			"{n} spot catches fire: it has more burning lines than dollars.",
			"{n} spots catch fire: they have more burning lines than dollars.")
	}
	labels := make([]string, len(spots))
	for i, spot := range spots {
		labels[i] = label(t.board, spot)
	}
	return text.N(len(spots),
		"Spot {spots} catches fire: it has more burning lines than dollars.",
		"Spots {spots} catch fire: they have more burning lines than dollars.", text.Str("spots", text.List(labels...)))
}

// BurntWords tell how far a fire that has taken its whole part has got.
func BurntWords(g *graph.Graph, part []graph.Spot) string {
	if len(part) < g.Spots() {
		return text.T("This whole part burnt, and no line joins it to the rest.")
	}
	return text.T("Everything burnt.")
}

// ArrowWords say why divisor.Arrows keep the total of a part that cannot be won below its genus.
func ArrowWords(g *graph.Graph, part []graph.Spot) string {
	genus := g.GenusOf(part)
	return text.Sentences(
		text.T("The arrows show how the fire ran. Each burnt spot holds fewer dollars than it has arrows coming in."),
		text.T("So their total is at most arrows ({arrows}) − spots ({spots}), which is below their genus ({genus}).",
			text.Num("arrows", genus+len(part)-1), text.Num("spots", len(part)), text.Num("genus", genus)),
		text.T("That is why a total as large as the genus is always enough."),
	)
}
