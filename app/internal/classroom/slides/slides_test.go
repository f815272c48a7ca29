package slides

import (
	"reflect"
	"testing"

	"dicedollars/app/internal/classroom/marking"
	"dicedollars/engine/dollar"
)

func way(pupils []int, script ...int64) marking.Way {
	return marking.Way{Script: script, Moves: dollar.Script(script).Moves(), Pupils: pupils}
}

func TestABoardGetsItsShortestWayAndOneToLearnFrom(t *testing.T) {
	short, alike := way([]int{0}, 1, 0, 0), way([]int{1}, 0, 1, 0)
	common, rare, spare := way([]int{2, 3, 4}, 2, 1, 0), way([]int{5}, 2, 0, 0), way([]int{6}, 2, 1, 1)
	deck := Of(marking.Class{Ways: [][]marking.Way{nil, {short}, {short, alike}, {short, rare, common}, {short, common, spare}}}, 0)
	if want := []Slide{Pair{3, short, common}, Pair{4, short, spare}}; !reflect.DeepEqual(deck.Slides, want) {
		t.Errorf("the slides are %+v", deck.Slides)
	}
}

func TestNamesAndAnswersAreAskedForOnEachSlide(t *testing.T) {
	class := marking.Class{Mistakes: []marking.Mistake{{Pupils: []int{1}}, {Pupils: []int{2}}}}
	deck := Of(class, 99)
	if deck.At != 1 || deck.Named || deck.Revealed {
		t.Fatalf("it opens as %+v", deck)
	}
	deck.Named, deck.Revealed = true, true
	if deck.Go(2); deck.At != 1 || !deck.Revealed {
		t.Errorf("a step past the end gives %+v", deck)
	}
	if deck.Go(0); deck.Named || deck.Revealed || deck.Slides[deck.At].Pupils()[0] != 1 {
		t.Errorf("a step back gives %+v", deck)
	}
	if empty := Of(marking.Class{}, -5); len(empty.Slides) > 0 || empty.At != 0 {
		t.Errorf("no results give %+v", empty)
	}
}
