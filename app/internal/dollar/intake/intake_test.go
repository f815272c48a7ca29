package intake

import (
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
	"dicedollars/engine/layout"
	"dicedollars/engine/solve"
)

const one, two = "2$-1$0$0$1$50$50$1$1$2$0$", "2$-2$0$0$2$50$50$1$1$2$0$"

var today = time.Date(2026, 6, 1, 23, 30, 0, 0, time.UTC)

// through sends a value the way it goes to the worker and back.
func through[T any](t *testing.T, value T) (arrived T) {
	t.Helper()
	data, err := json.Marshal(value)
	if err != nil || json.Unmarshal(data, &arrived) != nil {
		t.Fatalf("%+v does not travel", value)
	}
	return arrived
}

func read(t *testing.T, input string, most int) ([]Board, error) {
	t.Helper()
	request, err := Count([]byte(input), most, today)
	if err != nil {
		return nil, err
	}
	return request.Outcome(through(t, through(t, request).Read()))
}

func readOne(t *testing.T, input string) (Board, dollar.Board) {
	t.Helper()
	boards, err := read(t, input, 1)
	if err != nil {
		t.Fatalf("%q: %v", input, err)
	}
	opened, err := boards[0].Open()
	if err != nil {
		t.Fatal(err)
	}
	return boards[0], opened
}

func TestATextHoldsOneBoardOrOneOnEachRow(t *testing.T) {
	for input, want := range map[string]int{
		one:                      1,
		one[:9] + "\n" + one[9:]: 1,
		"1 2\n2 3\n3 1":          1,
		"C~\nCr\nDhc":            3,
		"Monday:\n" + one + "\n\nTuesday:\n" + two:                                    2,
		"\xff\xfe" + strings.Join(strings.Split(one+"\r\n"+two, ""), "\x00") + "\x00": 2,
	} {
		if boards, err := read(t, input, 50); err != nil || len(boards) != want {
			t.Errorf("%q gives %d boards and %v, not %d", input, len(boards), err, want)
		}
	}
}

func TestARefusalNamesItsCauseAndPlace(t *testing.T) {
	for input, want := range map[string]string{
		one + "\n" + two[:9] + "\n" + two: "row 2",
		"C~\nC?":                          "Board 2 cannot be played. The board needs at least one line.",
		"2$-1$0$0$1$50$50$0$0$":           "at least one line",
	} {
		if boards, err := read(t, input, 50); boards != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, not %q", input, err, want)
		}
	}
}

func TestTooManyBoardsAreRefusedBeforeAnyIsRead(t *testing.T) {
	const petersen = "IheA@GUAo\n"
	if _, err := Count([]byte(strings.Repeat(petersen, 1000)), 50, today); err == nil || !strings.Contains(err.Error(), "The limit is 50") {
		t.Errorf("1,000 rows give %v", err)
	}
	if request, err := Count([]byte(strings.Repeat(petersen, 50)), 50, today); err != nil || len(request.Inputs) != 50 {
		t.Errorf("50 rows give %d boards and %v", len(request.Inputs), err)
	}
}

func TestMissingDollarsAreDealtAndStackedSpotsSpread(t *testing.T) {
	if ready, board := readOne(t, "1 2\n2 3"); board.Won() || !solve.Winnable(board) || !strings.Contains(ready.Notice(), "dealt") {
		t.Errorf("dealt %v, saying %q", board.Dollars, ready.Notice())
	}
	if ready, board := readOne(t, "2$-1$0$0$1$0$0$1$1$2$0$"); layout.Closest(board.Points) < 50 || !strings.Contains(ready.Notice(), "spread out") {
		t.Errorf("placed at %v, saying %q", board.Points, ready.Notice())
	}
}

func TestAFileKeepsItsRuleAndNames(t *testing.T) {
	turtle, _ := catalog.Find("turtle")
	for _, writer := range format.Writers() {
		if !writer.Loads {
			continue
		}
		ready, _ := readOne(t, writer.Write(turtle.Board, turtle.Rule))
		if ready.Borrow != writer.KeepsRule || ready.Name != "Turtle" || ready.Entry != "turtle" {
			t.Errorf("%s gives %+v", writer.Name, ready.Setup)
		}
	}
	if ready, _ := readOne(t, format.Code(catalog.Presets()[0].Board)); ready.Name != "Kite" {
		t.Errorf("a menu board is called %q", ready.Name)
	}
	if _, board := readOne(t, "Ann,Bo\nBo,Иван\nИван,Ann"); !slices.Equal(board.Names, []string{"Ann", "Bo", "Иван"}) {
		t.Errorf("the spots are called %q", board.Names)
	}
}

func TestAFileThatIsNotUnicodeSaysSo(t *testing.T) {
	if ready, _ := readOne(t, "Ann,Bo\nBo,\xc8\xe2\xe0\xed\n\xc8\xe2\xe0\xed,Ann"); !strings.Contains(ready.Notice(), "Windows-1252") {
		t.Errorf("the notice is %q", ready.Notice())
	}
}

func TestATextThatFitsTwoReadingsOffersBoth(t *testing.T) {
	ready, first := readOne(t, "4 3\n0 1\n1 2\n2 3")
	if len(ready.Choices) != 2 || ready.Choices[0].Board.Setup != ready.Setup || !strings.Contains(ready.Notice(), "another board") {
		t.Fatalf("the choices are %+v, and the notice %q", ready.Choices, ready.Notice())
	}
	if other, err := ready.Choices[1].Board.Open(); err != nil || first.Graph.Spots()+other.Graph.Spots() != 4+5 {
		t.Errorf("the other reading is %+v (%v)", other, err)
	}
	if plain, _ := readOne(t, one); plain.Choices != nil {
		t.Errorf("a game code has the choices %+v", plain.Choices)
	}
}

func TestALinkReadsTheSamePastedAsInTheAddressBar(t *testing.T) {
	setup := func(id string) saves.Setup {
		entry, _ := catalog.Find(id)
		return saves.SetupOf(entry)
	}
	borrowing := setup("kite")
	borrowing.Borrow = true
	for fragment, want := range map[string]saves.Saved{
		"/dollar?board=kite":             {Setup: setup("kite")},
		"/dollar?board=turtle":           {Setup: setup("turtle"), ByLink: true},
		"/dollar?board=kite&borrow=1":    {Setup: borrowing},
		"/dollar?board=daily-2026-03-01": {Setup: setup("daily-2026-03-01")},
		"/dollar/daily":                  {Setup: setup("daily-2026-06-01")},
		"/dollar/daily?size=small":       {Setup: setup("daily-small-2026-06-01")},
		"/dollar?code=" + setup("fish").Board + "&beat=9&steps=2+1&help=h": {
			Setup: setup("fish"), Beat: 9, Attempt: saves.Attempt{Steps: "2 1", Hinted: true},
		},
	} {
		path, parameters, _ := strings.Cut(fragment, "?")
		query, _ := url.ParseQuery(parameters)
		request, _ := Linked(path, query, today)
		if boards, err := request.Outcome(request.Read()); err != nil || boards[0].Game() != want {
			t.Errorf("in the address bar, %s gives %+v (%v)", fragment, boards, err)
		}
		for _, around := range []string{"%s", "Can you beat that? %s.\n", `<a href="%s">Play</a>`} {
			if pasted, _ := readOne(t, fmt.Sprintf(around, "https://example.org/#"+fragment)); pasted.Game() != want {
				t.Errorf("pasted as %s, %s gives %+v", around, fragment, pasted.Game())
			}
		}
	}
}

func TestAPastedLinkNamesItsFault(t *testing.T) {
	for parameters, want := range map[string]string{"board=nowhere": "nowhere", "board=kite&borrow=yes": "0 or 1", "board=kite&steps=7": "no spot 7"} {
		if _, err := read(t, "https://example.org/#/dollar?"+parameters, 1); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", parameters, err)
		}
	}
	if kite, _ := readOne(t, "#/dollar?board=kite&beat=soon"); kite.BadBeat == nil || kite.Beat != 0 {
		t.Errorf("a bad score gives %+v", kite)
	}
}

func TestRowsOfLinksMayNameTheirBoards(t *testing.T) {
	boards, err := read(t, "https://example.org/#/dollar?board=kite\r\n"+one+"\r\n#/dollar?board=fish&borrow=1", 50)
	if err != nil || len(boards) != 3 || boards[0].Name != "Kite" || !boards[2].Borrow {
		t.Errorf("the rows give %+v (%v)", boards, err)
	}
}
