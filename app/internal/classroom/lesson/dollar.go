package lesson

import "dicedollars/app/internal/text"

var dollarGame = Game{
	ID:         "dollar",
	Name:       "Dollar Game",
	Curriculum: "Common Core 6.NS.C.5 and 7.NS.A.1: credit and debt, and counting up and down across zero. Also proof, and a first look at graphs.",
	Lessons: [2]Lesson{{
		Title: "Out of debt",
		Aim:   "Pupils add to and take from amounts on both sides of zero, and find a quantity that never changes.",
		Steps: []Step{
			{Show, "#/dollar?board=kite&projector=1", 6,
				"Tap a spot without a word. What happened? Before each further tap, have the class predict the new numbers."},
			{HandOut, "lending-2", 0,
				"Pupils predict what a spot will have, win three boards, and answer the exit question. Everyone hands in, finished or not."},
			{Discuss, "lending-2", 10, "For each of the commonest wrong answers, ask how someone could arrive at it."},
			{Show, "#/dollar?board=fish&projector=1", 6,
				"Add up all the dollars, tap a spot, and add them up again. Why does the total never change?"},
			{Homework, "lending-home-2", 0, "More predictions, and three harder boards."},
		},
		LookFor: "Look for −5, with one dollar taken off for each line.",
		Questions: []text.Message{
			"When is it worth going into debt on purpose? (To pass money on to someone further away.)",
			"Can a board whose dollars add up to −1 be won? (No: the total stays −1, so someone always owes.)",
		},
		Extension: "A triangle with 1, −1 and 0 dollars has a total of 0, yet cannot be won. Why not? " +
			"(Each move changes the difference between any two spots by 0 or 3.)",
	}, {
		Title: "Can you make par?",
		Aim:   "Pupils find that only how often each spot lends matters, and use that to shorten a win.",
		Steps: []Step{
			{Show, "#/dollar?board=kite&projector=1", 6,
				"Win with moves that the class calls out, and tally how often each spot lends. Restart, and play the same tally in another order."},
			{HandOut, "par-2", 0, "Pupils win six boards, try again to get nearer to par, and answer the exit question."},
			{Discuss, "par-2", 10,
				"Compare the class’s ways to win one board. What do the shortest have in common? Which moves of the longer win could be left out?"},
			{Show, "#/dollar?board=crown&projector=1", 7,
				"Have every spot lend once. What changed? Then let the class guess par, and reveal it."},
			{Homework, "par-home-2", 0, "Four more boards, to win at par."},
		},
		LookFor: "Look for 2, 0, 1, 0 and 3: a round in which every spot lends changes nothing.",
		Questions: []text.Message{
			"Why does the order of moves make no difference? (Each spot ends with the same dollars added and taken away.)",
			"Why is there always a spot that never lends in a best win? (Otherwise a whole round could be left out.)",
		},
		Extension: "Have pupils draw boards and hunt for the smallest total that is always enough to win. " +
			"For a connected board it is lines − spots + 1, called the genus.",
	}},
}
