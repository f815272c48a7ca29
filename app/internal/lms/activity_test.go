package lms

import (
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

const (
	originalCode = "6$-4$-177$77$4$-84$97$-3$2$71$3$-133$-83$-4$-32$-84$7$-85$40$8$1$2$2$3$3$5$5$4$4$1$2$6$1$5$4$3$3$"
	triangleCode = "3$1$0$90$-1$-90$-60$0$90$-60$3$1$2$2$3$3$1$1$"
	atPar        = "1 2x7 3x2 4x2 6x14"
	// overPar lends once more from every spot, for 32 moves.
	overPar = "1+2+3+4+5+6 " + atPar
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// sample has the original board, the same with borrowing, a board that cannot
// be won, and a race.
func sample() Activity {
	original := must(format.Parse([]byte(originalCode))).Board
	return Activity{Title: `Year 7 </script> & "Ζάρια"`, Instructions: "Try for par.\n=SUM(A1) 骰子", Hints: true, Tasks: []Task{
		{Name: "Original", Board: original, Par: 26, Proven: true},
		{Name: "Borrowing", Board: original, Rule: dollar.WithBorrowing, Par: 20},
		{Name: "Triangle", Board: must(format.Parse([]byte(triangleCode))).Board, Proven: true},
		{Name: "Race", Race: &Race{Course: race.Course{Finish: 18, Ending: race.First}, Computers: 2, Level: race.Expert, Coach: true}},
	}}
}

// raced plays a whole race, with every seat on one strategy.
func raced(task Task, seed uint64, strategy odds.Strategy) Attempt {
	game := must(task.replayRace(Attempt{Seed: seed}))
	for !game.Over() {
		if err := game.Play(strategy.Plan(game.Position()).Step(game.Rolls())); err != nil {
			panic(err)
		}
	}
	return Attempt{Seed: seed, Steps: string(game.History())}
}

// mangled is a text as chat, email and handwriting deliver it.
func mangled(text string) map[string]string {
	wrap := func(width int, glue string) string {
		var lines []string
		for line := range slices.Chunk([]byte(text), width) {
			lines = append(lines, string(line))
		}
		return strings.Join(lines, glue)
	}
	return map[string]string{
		"in prose":         "My result 1st time: (" + text + "). Thanks",
		"glued to words":   "code" + text + "thanks",
		"wrapped":          wrap(30, "\r\n"),
		"quoted":           "> > " + wrap(25, "\n> > "),
		"quoted-printable": wrap(31, "=\r\n"),
		"HTML":             "<p>" + wrap(7, "<wbr>") + "<br>",
		"percent-encoded":  wrap(40, "%0D%0A"),
		"hyphenated":       wrap(4, "–\u00ad\u200b"),
		"Markdown":         "**`" + text + "`**",
		"lower case":       strings.ToLower(text),
		"handwritten":      strings.ReplaceAll(text, "0", "O"),
		"UTF-16":           wrap(1, "\x00"),
	}
}

func TestActivitySurvivesItsJourney(t *testing.T) {
	a := sample()
	if !regexp.MustCompile(`^[0-9A-Z]{1,400}$`).MatchString(a.Code()) {
		t.Errorf("the code is long, or has more than capitals and digits: %s", a.Code())
	}
	for how, text := range mangled("https://school.example/maths/" + a.Link()) {
		if got, err := ParseActivity(text); err != nil || !reflect.DeepEqual(got, a) {
			t.Errorf("%s: got %+v, %v", how, got, err)
		}
	}
}

func TestDamagedActivityIsRefused(t *testing.T) {
	code := sample().Code()
	for i := range len(code) - 1 {
		other := string(alphabet[(strings.IndexByte(alphabet, code[i])+33)%32])
		for _, text := range []string{code[:i], code[:i] + other + code[i+1:], code[:i] + code[i+1:]} {
			if got, err := ParseActivity(text); err == nil && !reflect.DeepEqual(got, sample()) {
				t.Fatalf("%s loads as %+v", text, got)
			}
		}
	}
	for text, cause := range map[string]string{
		code[:100]:                          "stops early",
		code[:50] + "ZZZZ" + code[54:]:      "was changed",
		"ACTIVITY2" + code[9:]:              "newer version",
		"my activity 2 is about the result": "no activity here",
	} {
		if _, err := ParseActivity(text); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%s: got %v, want %q", text, err, cause)
		}
	}
}

// Content that passes the check but is nonsense must be refused, not panic.
func TestSealedNonsense(t *testing.T) {
	a, random := sample(), rand.New(rand.NewPCG(5, 5))
	progress := finishedSample(t).Progress
	resume, _ := a.resumeCode(progress)
	refused := 0
	for range 1000 {
		scramble := func(mark, code string) string {
			content := must(open(mark, code)).bytes
			for range 1 + random.IntN(3) {
				content[random.IntN(len(content))] = byte(random.Uint32())
			}
			return seal(mark, content)
		}
		if _, err := ParseActivity(scramble(activityMark, a.Code())); err != nil {
			refused++
		}
		if got, err := a.parseResume(scramble(resumeMark, resume)); err == nil && got.Score() > 100 {
			t.Fatalf("resumed with %+v", got)
		}
		if class := a.Collect(scramble(resultMark, a.ResultCode(progress))); len(class.Pupils)+len(class.Notes) != 1 {
			t.Fatalf("one code gave %+v", class)
		}
	}
	if refused < 500 {
		t.Errorf("only %d of 1,000 scrambled activities were refused", refused)
	}
}

func TestLimits(t *testing.T) {
	a := Activity{Title: "a\x00\u202e\n" + strings.Repeat("é", 200), Instructions: strings.Repeat("骰", 2000)}
	for range MaxTasks {
		if err := a.Add(sample().Tasks[0]); err != nil {
			t.Fatal(err)
		}
	}
	if err := a.Add(sample().Tasks[0]); err == nil || !strings.Contains(err.Error(), "50 tasks") {
		t.Errorf("a 51st task: %v", err)
	}
	got := must(ParseActivity(a.Code()))
	if got.Title != "a "+strings.Repeat("é", MaxTitle-2) || got.Instructions != strings.Repeat("骰", MaxInstructions) || got.ID() != a.ID() {
		t.Errorf("got %q, with ID %x for %x", got.Title, got.ID(), a.ID())
	}
	won := sample().Tasks[2]
	won.Board.Dollars = []int64{0, 0, 0}
	if err := new(Activity).Add(won); err == nil {
		t.Error("a board that starts won was added")
	}
}

func TestIDFollowsOnlyWhatIsMarked(t *testing.T) {
	reworded, harder, retitled := sample(), sample(), sample()
	reworded.Instructions, reworded.Tasks[0].Name = "Mended", "Renamed"
	harder.Tasks[1].Par--
	retitled.Title = "Year 8"
	if id := sample().ID(); reworded.ID() != id || harder.ID() == id || retitled.ID() == id {
		t.Error("the ID follows the wrong changes")
	}
}

func TestScores(t *testing.T) {
	tasks := sample().Tasks
	nearPar, generous := tasks[0], tasks[0]
	nearPar.Par, generous.Par = 6025, 30
	const unfinished = -1
	for name, c := range map[string]struct {
		task    Task
		attempt Attempt
		want    int
	}{
		"par":                     {tasks[0], Attempt{Steps: atPar}, 100},
		"over par":                {tasks[0], Attempt{Steps: overPar}, 81},
		"one in 6,000 over par":   {nearPar, Attempt{Steps: "1x1000+2x1000+3x1000+4x1000+5x1000+6x1000 " + atPar}, 99},
		"beats the best known":    {generous, Attempt{Steps: atPar}, 100},
		"hinted":                  {tasks[0], Attempt{Steps: atPar, Hinted: true}, 70},
		"hinted, below the cap":   {tasks[1], Attempt{Steps: overPar, Hinted: true}, 63},
		"shown":                   {tasks[0], Attempt{Steps: atPar, Shown: true}, 0},
		"shown, then undone":      {tasks[0], Attempt{Shown: true}, unfinished},
		"not won":                 {tasks[0], Attempt{Steps: "1 2"}, unfinished},
		"borrows against the law": {tasks[0], Attempt{Steps: "1x-1 1 " + atPar}, unfinished},
		"rightly unwinnable":      {tasks[2], Attempt{Steps: "1", CalledUnwinnable: true}, 100},
		"wrongly unwinnable":      {tasks[0], Attempt{CalledUnwinnable: true}, unfinished},
		"half a race":             {tasks[3], Attempt{Steps: "rk"}, unfinished},
	} {
		mark, err := c.task.Mark(c.attempt)
		if err != nil {
			mark.Score = unfinished
		}
		if mark.Score != c.want {
			t.Errorf("%s: got %d (%v), want %d", name, mark.Score, err, c.want)
		}
	}
}

func TestRaceScoreIgnoresLuck(t *testing.T) {
	task, winners := sample().Tasks[3], map[int]bool{}
	for range 30 {
		attempt := raced(task, task.NewAttempt().Seed, odds.Best{})
		winners[must(task.replayRace(attempt)).Position().Winners()[0]] = true
		if mark := must(task.Mark(attempt)); mark.Score != 100 {
			t.Fatalf("best play scores %d", mark.Score)
		}
	}
	if len(winners) < 2 {
		t.Error("every attempt had the same winner, as if it had the same dice")
	}
}
