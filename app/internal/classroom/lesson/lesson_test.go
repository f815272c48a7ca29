package lesson

import (
	"strings"
	"testing"

	"dicedollars/app/internal/classroom/ready"
	"dicedollars/app/internal/dollar/catalog"
)

func TestEveryLessonCanBeRun(t *testing.T) {
	for _, game := range Games {
		for _, plan := range game.Lessons {
			minutes, handedOut := 0, map[string]bool{}
			for _, step := range plan.Steps {
				_, found := ready.Find(step.Target)
				switch step.Action {
				case Show:
					_, board, isBoard := strings.Cut(strings.TrimSuffix(step.Target, "&projector=1"), "board=")
					_, found = catalog.Find(board)
					found = found || !isBoard
				case Discuss:
					found = handedOut[step.Target]
				default:
					handedOut[step.Target] = true
				}
				if !found {
					t.Errorf("%s: %s is not there for its step", plan.Title, step.Target)
				}
				if step.Action != Homework {
					minutes += step.Minutes()
				}
			}
			if plan.ExitQuestion().Check() != nil || plan.LookFor == "" {
				t.Errorf("%s has no exit question", plan.Title)
			}
			if end := plan.Steps[len(plan.Steps)-1]; minutes < 42 || minutes > 46 || end.Action != Homework {
				t.Errorf("%s takes %d minutes, and ends with %+v", plan.Title, minutes, end)
			}
		}
	}
}
