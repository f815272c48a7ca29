package divisor

import "dicedollars/engine/graph"

// Arrows points each line between two burnt spots from A, which caught fire
// first, to B. The spots are given in the order they caught.
//
// A spot catches when more of its lines burn than it has dollars, so it holds
// fewer dollars than it has arrows coming in. If the fire took a whole part and
// began at a spot in debt, that is true of every spot. The part's total is then
// at most lines − spots, which is one less than its genus.
func Arrows(g *graph.Graph, burnt []graph.Spot) []graph.Line {
	var arrows []graph.Line
	caught := make([]bool, g.Spots())
	for _, spot := range burnt {
		for _, earlier := range g.Neighbours(spot) {
			if caught[earlier] {
				arrows = append(arrows, graph.Line{A: earlier, B: spot})
			}
		}
		caught[spot] = true
	}
	return arrows
}
