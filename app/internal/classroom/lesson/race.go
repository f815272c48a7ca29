package lesson

import "dicedollars/app/internal/text"

var diceRace = Game{
	ID:         "race",
	Name:       "Dice Race",
	Curriculum: "Common Core 7.SP.C.5–8, HSS-MD.B.5 and B.7: chance, long-run frequency, simulation, expected value and weighing decisions.",
	Lessons: [2]Lesson{{
		Title: "Keep or roll again?",
		Aim:   "Pupils decide under uncertainty, compare their choices with best play, and test a rule by experiment.",
		Steps: []Step{
			{Show, "#/race?people=1&computers=1&ending=first&projector=1", 8,
				"Race the class against one computer. At each roll, take a vote: keep or roll again? Work one third roll through together."},
			{HandOut, "keep-2", 0, "Pupils play two races, choose in 20 positions that are the same for everyone, and answer the exit question."},
			{Discuss, "keep-2", 10,
				"On which rolls does the class differ most from best play? Agree on a rule for a first roll."},
			{Show, "#/race/lab?topic=turn&projector=1", 8,
				"Set the class’s rule, and predict its mean move. Roll 10, 1,000 and 100,000 turns, then reveal the exact answer."},
			{Homework, "keep-home-2", 0, "Twenty more positions, and a race."},
		},
		LookFor: "Look for rolling again: four faces are better than a 2, and only one is worse.",
		Questions: []text.Message{
			"Is a first roll of 3 worth keeping? (No: rolling on averages 3.75 squares. A 4 is worth keeping.)",
			"You rolled 4, then 5. What is the chance that a third roll takes you backwards? (1 in 2: a 1, 2 or 3.)",
			"When is a third roll worth the risk? (It averages 3.5 less your lower roll: so after a second roll of 1, or a 1 and then a 2.)",
		},
		Extension: "Older pupils can use a tree of the 216 outcomes to show that the best mean move is 79/18, about 4.39 squares.",
	}, {
		Title: "Good choice, bad luck",
		Aim:   "Pupils learn that a good choice and a good outcome are different things, and that the best choice depends on the position.",
		Steps: []Step{
			{Show, "#/race?people=1&computers=1&level=expert&ending=first&finish=10&projector=1", 6,
				"Play a short race against the expert. Vote on each choice, and only then reveal the odds."},
			{HandOut, "luck-2", 0,
				"Pupils play three races and open Review after each. They choose in positions where the usual rule can fail, and answer the exit question."},
			{Discuss, "luck-2", 10, "Who chose well and lost? Open one such race. Then set the class’s dice beside the exact odds."},
			{Show, "#/race/lab?topic=fair&ending=first&projector=1", 7,
				"Is the race fair? Predict the first seat’s share of wins, then simulate it under each ending."},
			{Homework, "luck-home-2", 0, "Twenty hard positions, and a race against the expert."},
		},
		LookFor: "Look for the idea that a choice is judged by its chances, not by one outcome.",
		Questions: []text.Message{
			"Should your rule change near the finish, or when you are far behind? (Yes: a roll that wins is enough, and one that must lose is not.)",
			"Why is the class’s chart closer to the odds than one pupil’s? (It has many more rolls.)",
		},
		Extension: "With best play by two, going first wins 72% of the time if the first to the finish wins, but 49% if the round is played out. " +
			"Why might going last help?",
	}},
}
