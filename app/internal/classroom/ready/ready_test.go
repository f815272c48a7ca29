package ready

import (
	"strings"
	"testing"

	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/text"
)

// Links in pupils' hands hold these names, and their results these numbers.
var permanent = map[string]uint32{
	"lending":      2864144017,
	"par":          2462640986,
	"keep":         292609794,
	"luck":         1151465329,
	"lending-home": 1439570704,
	"par-home":     3346539010,
	"keep-home":    1695882675,
	"luck-home":    2683818022,
	"lending-exit": 2588026655,
	"par-exit":     2374941307,
	"keep-exit":    812203221,
	"luck-exit":    46157504,
	"sampler":      4252303801,

	"lending-2":               3671547973,
	"par-2":                   4208811459,
	"keep-2":                  1673384219,
	"luck-2":                  4212115032,
	"lending-home-2":          90665566,
	"par-home-2":              695296976,
	"keep-home-2":             2316938621,
	"luck-home-2":             4259308818,
	"practice-stuck":          1933108768,
	"practice-drops-minus":    1419758553,
	"practice-takes-one":      3339939287,
	"practice-spare-rounds":   2329495047,
	"practice-leans-on-hints": 4213791086,
	"practice-keeps-low":      2155197999,
	"practice-rolls-high":     3259657254,
}

func TestAnIDKeepsItsTasks(t *testing.T) {
	if len(permanent) != len(entries) {
		t.Errorf("%d of %d activities are pinned", len(permanent), len(entries))
	}
	for id, want := range permanent {
		a, _ := Find(id)
		read, err := activity.Parse(a.Code())
		if err != nil || read.ID() != want {
			t.Errorf("%s is now %d, %v", id, a.ID(), err)
		}
		if marking, _, _ := Marking(want); marking.Code() != a.Code() || Link(read) != "#/activity?ready="+id {
			t.Errorf("%s is not found by its results, or has the link %s", id, Link(read))
		}
		if typed, _ := Find(strings.ToUpper(id)); typed.ID() != want {
			t.Errorf("%s is not found in capitals", id)
		}
		for _, task := range activity.Only[activity.Race](a.Tasks) {
			if task.Marked() {
				t.Errorf("%s takes a mark from the dice", id)
			}
		}
		a.Instructions = "Edited"
		if Link(a) != a.Link() {
			t.Errorf("%s keeps its short link when it is edited", id)
		}
	}
}

func TestTheFirstEditionCanStillBeMarked(t *testing.T) {
	for id, title := range map[uint32]string{2141040195: "Out of debt", 3162724128: "Keep or roll again?", 2175220464: "Can you make par?", 713097474: "Dice & Dollars"} {
		if a, earlier, _ := Marking(id); !earlier || a.Title != title {
			t.Errorf("%s is found as %q", title, a.Title)
		}
	}
}

func TestOnlyTheAppsOwnWordsAreTranslated(t *testing.T) {
	spanish := text.English()
	spanish.Messages = text.Table{"Out of debt": {"Sin deudas"}, "board name|Kite": {"Cometa"}, "Name": {"Nombre"}}
	text.Use(spanish)
	defer text.Use(text.English())
	if a, _ := Find("lending"); a.ID() != permanent["lending"] || Say(a.Title) != "Sin deudas" || Say("Kite") != "Cometa" || Say("Name") != "Name" {
		t.Errorf("got %q, %q and %q", Say(a.Title), Say("Kite"), Say("Name"))
	}
}
