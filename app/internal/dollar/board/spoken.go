package board

import (
	"slices"
	"strings"

	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// Label follows the word "spot" in a sentence: its number, or its own name in quotes.
func Label(b dollar.Board, spot graph.Spot) string {
	if b.Names != nil && b.Names[spot] != "" {
		return "“" + b.Names[spot] + "”"
	}
	return text.Number(spot.Number())
}

var (
	spokenMarks = map[Mark]text.Message{
		Hinted: "The hint.", Chosen: "spot|Chosen.", Burning: "On fire.", Burnt: "On fire.",
		Needy: "Needs money.", Paying: "Can send money.", Spare: "Moved too often.",
	}
	spokenCounts = [...]text.Message{SoFar: "Lends so far: {count}.", Planned: "Lends planned: {count}.", ToGo: "Lends to go: {count}."}
)

func (l look) spoken() string {
	number := text.Num("spot", l.Spot.Number())
	sentences := []string{text.T("Spot {spot}.", number)}
	if l.Name != "" {
		sentences[0] = text.T("Spot {spot}, {name}.", number, text.Str("name", l.Name))
	}
	switch {
	case l.Dollars < 0:
		sentences = append(sentences, text.N(l.Dollars, "{n} dollar, in debt.", "{n} dollars, in debt."))
	case l.Dealt:
		sentences = append(sentences, text.N(l.Dollars, "{n} dollar.", "{n} dollars."))
	}
	if l.Badges[countBadge].Figures != "" {
		sentences = append(sentences, text.T(spokenCounts[l.CountIs], text.Num("count", l.Count)))
	}
	if l.Badges[bestBadge].Figures != "" {
		sentences = append(sentences, text.T("Lends in the best way: {count}.", text.Num("count", l.Best)))
	}
	if l.Mark != "" {
		sentences = append(sentences, text.T(spokenMarks[l.Mark]))
	}
	return text.Sentences(append(sentences, l.Joined)...)
}

func linesWords(lines int) string { return text.N(lines, "{n} line.", "{n} lines.") }

// joinedWords says, for each spot, where its lines go.
func joinedWords(g *graph.Graph) []string {
	const mostListed = 6
	if g == nil {
		return nil
	}
	words := make([]string, g.Spots())
	for spot := range words {
		neighbours := g.Neighbours(graph.Spot(spot))
		if len(neighbours) == 0 || len(neighbours) > mostListed {
			words[spot] = linesWords(len(neighbours))
			continue
		}
		numbers := make([]string, len(neighbours))
		for i, neighbour := range slices.Sorted(slices.Values(neighbours)) {
			numbers[i] = text.Number(neighbour.Number())
		}
		// Commas do for speech. text.List would load Intl, which is a tenth of a start.
		words[spot] = text.T("Joined to {spots}.", text.Str("spots", strings.Join(numbers, ", ")))
	}
	return words
}
