package parts

import (
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/text"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// SpotArg fills a message's {spot}.
func SpotArg(b dollar.Board, spot graph.Spot) text.Arg { return text.Str("spot", board.Label(b, spot)) }

// SpareWords tell of rounds in which every spot lends.
func SpareWords(rounds int64) string {
	return text.N(rounds,
		"When every spot lends once, nothing changes. These moves hold {n} such round.",
		"When every spot lends once, nothing changes. These moves hold {n} such rounds.")
}
