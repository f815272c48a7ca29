package main

import (
	"encoding/json"
	"strings"
	"testing"
)

const (
	// lostTriangle holds 1, −1 and 0, and richTriangle 0, 2 and 2.
	lostTriangle = "3$1$0$0$-1$90$0$0$0$90$3$1$2$2$3$3$1$1$"
	richTriangle = "3$0$0$0$2$90$0$2$0$90$3$1$2$2$3$3$1$1$"
	namedPair    = `graph { Ann [dollars=-2]; Bo [dollars=2]; Ann -- Bo }`
)

func wantOutput(t *testing.T, input, line, want string) {
	t.Helper()
	if got := execute(input, strings.Fields(line)...); got.exit != 0 || !strings.Contains(got.out, want) {
		t.Errorf("%s: got %+v, want %q", line, got, want)
	}
}

func TestSolveAsJSON(t *testing.T) {
	wantOutput(t, originalCode, "solve --json -", `{"winnable":true,"moves":26,"proven":true,"floor":26,"script":[1,7,2,2,0,14]}`+"\n")
	wantOutput(t, lostTriangle, "solve --json -", `{"winnable":false}`+"\n")
	wantOutput(t, richTriangle, "solve --json -", `{"winnable":true,"moves":0,"proven":true,"floor":0,"script":[0,0,0]}`)
}

func TestSolveForPeople(t *testing.T) {
	wantOutput(t, originalCode, "solve -", "Par 26, proven. In any order:\n  spot 1 lends once\n  spot 2 lends 7 times\n")
	wantOutput(t, originalCode, "solve --borrow -", "borrows")
	wantOutput(t, originalCode, "solve --limit 0s -", "Par is between")
	wantOutput(t, namedPair, "solve -", `spot 2 ("Bo") lends 2 times`)
	wantOutput(t, lostTriangle, "solve -", "cannot be won")
	wantOutput(t, richTriangle, "solve -", "Par 0")
}

func TestSolveOutOfTimeStillWins(t *testing.T) {
	var got win
	if err := json.Unmarshal([]byte(execute(originalCode, "solve", "--limit", "0", "--json", "-").out), &got); err != nil {
		t.Fatal(err)
	}
	if got.Proven || got.Floor > 26 || got.Moves < 26 || got.Script.Moves() != got.Moves {
		t.Errorf("got %+v", got)
	}
}

func TestSolveAndExplainRefuse(t *testing.T) {
	for _, name := range []string{"solve", "explain"} {
		execute("1 2\n2 3\n", name, "-").wantRefusal(t, 1, "no dollars")
		execute(originalCode, name).wantRefusal(t, 2, "give one BOARD")
		for _, limit := range []string{"10", "-1s", "soon"} {
			execute(originalCode, name, "--limit", limit, "-").wantRefusal(t, 2, "such as 500ms")
		}
	}
}
