package builder

import (
	"slices"
	"testing"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/store"
)

func TestASetKeepsItsDifficultyWhenItsLengthChanges(t *testing.T) {
	for _, like := range []activity.Set{activity.Predict{}, activity.KeepOrRoll{}} {
		for _, want := range []activity.Difficulty{activity.Easy, activity.Medium, activity.Hard} {
			device := store.Memory{}
			first := openTab(device, "")
			id, _ := first.AddSet(like)
			first.Redeal(id, want)
			later := openTab(device, first.Key)
			later.Resize(id, 2)
			later.Resize(id, 11)
			if set := later.Tasks[0].(activity.Set); set.Len() != 11 || set.Difficulty() != want || later.Difficulty(id) != want {
				t.Errorf("a %T of difficulty %d now has %d questions of %d", like, want, set.Len(), set.Difficulty())
			}
		}
	}
}

func TestWordsBackspacedAwayLeaveNoStub(t *testing.T) {
	b, question := openTab(store.Memory{}, ""), activity.Question{Name: "Question", Text: "What did you notice?"}
	id, _ := b.Add(question)
	draft := b.Draft(id)
	for end := len(question.Text); end >= 0; end-- {
		draft.Ask(question.Text[:end])
		draft.Name(question.Name[:min(end, len(question.Name))])
	}
	if b.Tasks[0] != question {
		t.Errorf("pupils get %+v", b.Tasks[0])
	}
	if draft.Ask("Why?"); b.Tasks[0].(activity.Question).Text != "Why?" {
		t.Errorf("pupils get %+v", b.Tasks[0])
	}
}

func TestVersionsKeepTheirNumbersAfterGoingBack(t *testing.T) {
	b := openTab(store.Memory{}, "")
	var ids []uint32
	for _, name := range []string{"A", "B", "C"} {
		b.library.KeepVersion(b.Key)
		_, _ = b.Add(raceCalled(name))
		ids = append(ids, b.ID())
	}
	for _, back := range []int{0, 1, 0, 2} {
		b.Revert(ids[back])
		for i, version := range b.Versions() {
			if stamp := b.Stamps()[i]; stamp.Number != slices.Index(ids, version.ID())+1 || stamp.Date.IsZero() {
				t.Errorf("after going back to %d, the version of %d tasks is %+v", back+1, len(version.Tasks), stamp)
			}
		}
	}
}

func TestMendedInstructionsMakeNoSecondActivity(t *testing.T) {
	device, original := store.Memory{}, activity.Activity{Title: "Lesson", Tasks: []activity.Task{raceCalled("A")}}
	l := openTab(device, "").library
	b := openTab(device, l.Adopt(original))
	b.Set(func(a *activity.Activity) { a.Instructions = "Work in pairs." })
	opened, _ := l.Open(original)
	if adopted := l.Adopt(original); adopted != b.Key || opened != b.Key {
		t.Errorf("%s is adopted as %s, and opened as %s", b.Key, adopted, opened)
	}
	if all := l.List(); len(all) != 1 || all[0].Instructions != "Work in pairs." || len(all[0].Earlier) != 0 {
		t.Errorf("the library has %+v", all)
	}
}
