package ready

import (
	"slices"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/text"
	"dicedollars/engine/race"
)

const (
	boardHelp  text.Message = "Tap a spot to lend a dollar along each of its lines. Get everyone out of debt in as few moves as you can."
	roundsHelp text.Message = "If every spot lends once, nothing changes. So win each board with at least one spot that never lends."
	raceHelp   text.Message = "Your score comes from your first answers in “Keep or roll?”. The races are for practice."
)

// The exit questions.
const (
	lendingExit text.Message = "A spot has −2 dollars and three lines. It lends once. What does it have now, and how do you know?"
	parExit     text.Message = "A board has five spots. In one win they lend 3, 1, 2, 1 and 4 times. Give a shorter win, and say why it works."
	keepExit    text.Message = "Your first roll is a 2, far from the finish. Do you keep it? Use the six faces of the die to explain."
	luckExit    text.Message = "A friend says: “I rolled again and lost, so rolling again was the wrong choice.” What would you answer?"
)

// offered are the lessons' activities and their homework. A lesson's tasks are so
// weighted that a pupil with its misconception scores under 60, which a test holds.
var offered = []entry{
	{"lending-2", "Out of debt", boardHelp, true, func() []activity.Task {
		return byQuestion(
			predict(4, activity.Easy, 1), boards("bow-tie"),
			predict(4, activity.Medium, 2), boards("envelope"),
			predict(4, activity.Hard, 3), boards("ice-cream"),
			predict(4, activity.Hard, 19), predict(4, activity.Hard, 20), question(lendingExit))
	}},
	{"par-2", "Can you make par?", boardHelp, false, func() []activity.Task {
		return byQuestion(boards("kite", "sweet", "paper-plane", "fish", "bridge", "sailboat"), question(parExit))
	}},
	{"keep-2", "Keep or roll again?", raceHelp, false, func() []activity.Task {
		return byQuestion(
			practice(1, race.Careless), keepOrRoll(10, activity.Easy, 33),
			practice(1, race.RuleOfThumb), keepOrRoll(10, activity.Medium, 61), question(keepExit))
	}},
	{"luck-2", "Good choice, bad luck", raceHelp, false, func() []activity.Task {
		return byQuestion(
			practice(1, race.Expert), practice(2, race.RuleOfThumb), keepOrRoll(8, activity.Hard, 21),
			practice(3, race.Expert), keepOrRoll(12, activity.Hard, 8), question(luckExit))
	}},
	{"lending-home-2", "Homework: debts", boardHelp, true, func() []activity.Task { return byQuestion(lendingHomework()) }},
	{"par-home-2", "Homework: par", boardHelp, true, func() []activity.Task { return boards("shield", "lightning", "glasses", "umbrella") }},
	{"keep-home-2", "Homework: keep or roll", raceHelp, false, func() []activity.Task { return byQuestion(keepHomework()) }},
	{"luck-home-2", "Homework: near the finish", raceHelp, false, func() []activity.Task { return byQuestion(luckHomework()) }},
}

func lendingHomework() []activity.Task {
	return slices.Concat(predict(6, activity.Medium, 9), boards("slingshot", "cactus", "gem"), predict(6, activity.Hard, 10))
}

func keepHomework() []activity.Task {
	return slices.Concat(keepOrRoll(10, activity.Easy, 12), practice(1, race.RuleOfThumb), keepOrRoll(10, activity.Medium, 13))
}

func luckHomework() []activity.Task {
	return slices.Concat(keepOrRoll(10, activity.Hard, 14), practice(1, race.Expert), keepOrRoll(10, activity.Hard, 15))
}

// practices has a few minutes' work for each habit, under the habit's ID.
var practices = []entry{
	{"practice-stuck", "Practice: small boards", boardHelp, true, func() []activity.Task {
		return boards("cherries", "tent", "house", "boot")
	}},
	{"practice-drops-minus", "Practice: below zero", "", false, func() []activity.Task {
		return byQuestion(predict(4, activity.Medium, 22), predict(6, activity.Hard, 23))
	}},
	{"practice-takes-one", "Practice: a dollar for each line", "", false, func() []activity.Task {
		return byQuestion(predict(6, activity.Easy, 24), predict(4, activity.Medium, 25))
	}},
	{"practice-spare-rounds", "Practice: shorter wins", roundsHelp, false, func() []activity.Task {
		return boards("house", "arrow", "egg", "lamp")
	}},
	{"practice-leans-on-hints", "Practice: without hints", boardHelp, false, func() []activity.Task {
		return boards("bow-tie", "boot", "arrow", "slingshot")
	}},
	{"practice-keeps-low", "Practice: low rolls", "", false, func() []activity.Task {
		return byQuestion(keepOrRoll(10, activity.Easy, 67), keepOrRoll(6, activity.Medium, 26))
	}},
	{"practice-rolls-high", "Practice: high rolls", "", false, func() []activity.Task {
		return byQuestion(keepOrRoll(10, activity.Easy, 81), keepOrRoll(10, activity.Medium, 85))
	}},
}

var sampler = entry{"sampler", "Dice & Dollars", boardHelp, true, func() []activity.Task {
	return slices.Concat(boards("kite", "fish", "sailboat", "crown", "original"), predict(6, activity.Medium, 16),
		practice(1, race.RuleOfThumb), keepOrRoll(10, activity.Medium, 17), keepOrRoll(8, activity.Hard, 18))
}}

// replaced are no longer on offer, but their links still open and their results are still marked.
var replaced = []entry{
	{"lending", "Out of debt", boardHelp, true, func() []activity.Task {
		return slices.Concat(predict(4, activity.Easy, 1), boards("bow-tie", "house", "envelope"),
			predict(6, activity.Medium, 2), boards("tent", "arrow", "ice-cream"), predict(6, activity.Hard, 3))
	}},
	{"par", "Can you make par?", boardHelp, false, func() []activity.Task {
		return slices.Concat(predict(6, activity.Hard, 4), boards("kite", "sweet", "paper-plane", "fish", "bridge", "sailboat"))
	}},
	{"keep", "Keep or roll again?", raceHelp, false, func() []activity.Task {
		return slices.Concat(practice(1, race.Careless), keepOrRoll(12, activity.Easy, 5),
			practice(1, race.RuleOfThumb), keepOrRoll(12, activity.Medium, 6))
	}},
	{"luck", "Good choice, bad luck", raceHelp, false, func() []activity.Task {
		return slices.Concat(practice(1, race.Expert), practice(2, race.RuleOfThumb), practice(3, race.Expert),
			keepOrRoll(8, activity.Medium, 7), keepOrRoll(12, activity.Hard, 8))
	}},
	{"lending-home", "Homework: debts", boardHelp, true, lendingHomework},
	{"par-home", "Homework: par", boardHelp, true, func() []activity.Task {
		return slices.Concat(predict(4, activity.Hard, 11), boards("shield", "lightning", "glasses", "umbrella"))
	}},
	{"keep-home", "Homework: keep or roll", raceHelp, false, keepHomework},
	{"luck-home", "Homework: near the finish", raceHelp, false, luckHomework},
	{"lending-exit", "Exit question: debts", "", false, func() []activity.Task { return question(lendingExit) }},
	{"par-exit", "Exit question: par", "", false, func() []activity.Task { return question(parExit) }},
	{"keep-exit", "Exit question: keep or roll", "", false, func() []activity.Task { return question(keepExit) }},
	{"luck-exit", "Exit question: luck", "", false, func() []activity.Task { return question(luckExit) }},
}

var entries = slices.Concat(offered, practices, []entry{sampler}, replaced)

// Board makes a task of an entry.
func Board(entry catalog.Entry) activity.Board {
	return activity.Board{Name: entry.Name, Board: entry.Board, Rule: entry.Rule, Par: entry.Par, Proven: true}
}

// Race is a race on the usual board.
func Race(name string, computers int, level race.Kind, ending race.Ending) activity.Race {
	return activity.Race{Name: name, Course: race.Course{Finish: race.DefaultFinish, Ending: ending}, Computers: computers, Level: level}
}

func boards(ids ...string) (tasks []activity.Task) {
	for _, id := range ids {
		entry, _ := catalog.Find(id) // a test pins the tasks
		tasks = append(tasks, Board(entry))
	}
	return tasks
}

func predict(count int, difficulty activity.Difficulty, seed uint64) []activity.Task {
	return []activity.Task{activity.DealPredict(PredictName, count, difficulty, seed)}
}

func keepOrRoll(count int, difficulty activity.Difficulty, seed uint64) []activity.Task {
	return []activity.Task{activity.DealKeepOrRoll(KeepOrRollName, count, difficulty, seed)}
}

// practice ends as the positions of "Keep or roll?" do.
func practice(computers int, level race.Kind) []activity.Task {
	task := Race(RaceName, computers, level, race.First)
	task.Practice = true
	return []activity.Task{task}
}

func question(asked text.Message) []activity.Task {
	return []activity.Task{activity.Question{Name: QuestionName, Text: string(asked)}}
}

// byQuestion joins tasks, and has each set among them marked by question.
func byQuestion(parts ...[]activity.Task) (tasks []activity.Task) {
	for _, task := range slices.Concat(parts...) {
		tasks = append(tasks, activity.MarkedByQuestion(task))
	}
	return tasks
}
