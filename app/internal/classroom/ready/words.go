package ready

import (
	"sync"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/text"
)

// What a new task is called, and a new question asks, until the teacher changes it.
const (
	BoardName      = "Puzzle"
	RaceName       = "Dice Race"
	KeepOrRollName = "Keep or roll?"
	PredictName    = "What will it have?"
	QuestionName   = "Question"
	FirstQuestion  = "What did you notice?"
)

// MenuTitle heads the boards of the menu.
const MenuTitle text.Message = "The menu’s games"

var ownWords = sync.OnceValue(func() map[string]func() string {
	messages := []text.Message{
		BoardName, RaceName, KeepOrRollName, PredictName, QuestionName, FirstQuestion, MenuTitle,
		lendingExit, parExit, keepExit, luckExit,
	}
	for _, e := range entries {
		messages = append(messages, e.title, e.instructions)
	}
	words := map[string]func() string{}
	for _, chapter := range append([]catalog.Chapter{{Boards: catalog.Presets()}}, catalog.Course()...) {
		messages = append(messages, chapter.Title)
		for _, board := range chapter.Boards {
			words[board.Name] = func() string { return catalog.Title(board.ID, board.Name) }
		}
	}
	for _, message := range messages {
		words[string(message)] = func() string { return text.T(message) }
	}
	delete(words, "")
	return words
})

// Own reports whether an activity's words came with the app.
func Own(words string) bool { return ownWords()[words] != nil }

// Say translates an activity's words if they came with the app. An activity holds
// those in English, so that its codes are the same in every language.
func Say(words string) string {
	if translate, own := ownWords()[words]; own {
		return translate()
	}
	return words
}
