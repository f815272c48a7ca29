package main

import (
	"strings"
	"testing"
)

// twoParts is a line with −1 and 3, and a lone spot with 1.
const twoParts = "3$-1$0$0$3$90$0$1$0$90$1$1$2$-1$"

func TestExplainAsJSON(t *testing.T) {
	wantOutput(t, richTriangle, "explain --json -", `{"spots":3,"lines":3,"genus":1,"total":4,"winnable":true,"reduced":[4,0,0],"rank":3}`+"\n")
	wantOutput(t, lostTriangle, "explain --json --at 2 -", `"winnable":false,"reduced":[1,-1,0],"rank":-1}`)
	wantOutput(t, twoParts, "explain --json -", `"genus":0,"total":3,"winnable":true,"reduced":null,"rank":1}`)
	wantOutput(t, namedPair, "explain --json --at Bo -", `"reduced":[0,0]`)
}

func TestExplainForPeople(t *testing.T) {
	wantOutput(t, richTriangle, "explain -", "Spots 3, lines 3, genus 1, total 4.\nReduced at spot 1: 4 0 0\nIt can be won. Rank 3: any $3")
	wantOutput(t, namedPair, "explain -", "Rank 0")
	wantOutput(t, twoParts, "explain -", "several parts")
	wantOutput(t, lostTriangle, "explain -", "step 1: spot 3 with $0\n  step 2: spot 1 with $1\n")
	wantOutput(t, "2$-3$0$0$1$90$0$1$1$2$0$", "explain -", "owes $2 in all")
}

func TestExplainNeedsASpotOnTheBoard(t *testing.T) {
	for _, at := range []string{"0", "4", "Zoe", ""} {
		execute(twoParts, "explain", "--at", at, "-").wantRefusal(t, 1, "from 1 to 3")
	}
}

func TestExplainSaysWhenANumberIsAlsoAName(t *testing.T) {
	const board = "graph { 0 [dollars=1]; 1 [dollars=-1]; 2 [dollars=1]; 0 -- 1 -- 2 }"
	if got := execute(board, "explain", "-", "--at", "2"); got.exit != 0 || !strings.Contains(got.err, `named "2", give --at 3`) {
		t.Errorf("--at 2: %+v", got)
	}
	if got := execute(board, "explain", "-", "--at", "3"); got.exit != 0 || strings.Contains(got.err, "--at") {
		t.Errorf("--at 3: %+v", got)
	}
}
