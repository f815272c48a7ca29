package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"time"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
	"dicedollars/engine/solve"
)

var solveCommand = command{
	name:    "solve",
	usage:   "[--borrow] [--limit 10s] [--json] BOARD",
	summary: "Finds the fewest moves that win a board, and how often each spot moves.",
	setUp: func(flags *flag.FlagSet) action {
		var q solveQuestion
		flags.BoolVar(&q.borrow, "borrow", false, "allow borrowing as well as lending")
		q.declare(flags, "stop after this `TIME` with the best answer so far")
		return q.run
	},
}

// A timedQuestion has the flags that solve and explain share.
type timedQuestion struct {
	limit time.Duration
	json  bool
}

func (q *timedQuestion) declare(flags *flag.FlagSet, limitUsage string) {
	q.limit = 10 * time.Second
	flags.Func("limit", limitUsage+" (default "+q.limit.String()+")", func(text string) (err error) {
		q.limit, err = time.ParseDuration(text)
		if err != nil || q.limit < 0 {
			return usageError("give a time with its unit, such as 500ms, 10s or 2m")
		}
		return nil
	})
	flags.BoolVar(&q.json, "json", false, "print JSON")
}

func (q *timedQuestion) deadline() time.Time { return time.Now().Add(q.limit) }

type solveQuestion struct {
	timedQuestion
	borrow bool
}

type solveAnswer struct {
	Winnable bool `json:"winnable"`
	*win
}

type win struct {
	Moves  int64         `json:"moves"`
	Proven bool          `json:"proven"`
	Floor  int64         `json:"floor"`
	Script dollar.Script `json:"script"`
}

func (q *solveQuestion) run(c console, operands []string) error {
	loaded, err := c.readBoard(operands)
	if err != nil {
		return err
	}
	options := solve.Options{Deadline: q.deadline()}
	if q.borrow {
		options.Rule = dollar.WithBorrowing
	} else if loaded.Borrow {
		c.note("This board allows borrowing, but was solved by lending only. Add --borrow for its own par.")
	}
	r := solve.Par(loaded.Board, options)
	if q.json {
		answer := solveAnswer{Winnable: r.Winnable}
		if r.Winnable {
			answer.win = &win{r.Moves, r.Proven, r.Floor, r.Script}
		}
		return json.NewEncoder(c.out).Encode(answer)
	}
	switch {
	case !r.Winnable:
		fmt.Fprintln(c.out, `This board cannot be won. "dicedollars explain" says why.`)
	case r.Moves == 0:
		fmt.Fprintln(c.out, "Par 0: nobody is in debt.")
	case r.Proven:
		fmt.Fprintf(c.out, "Par %d, proven. In any order:\n", r.Moves)
	default:
		fmt.Fprintf(c.out, "Par is between %d and %d; a longer --limit may prove it. In any order:\n", r.Floor, r.Moves)
	}
	printScript(c.out, loaded.Board, r.Script)
	return nil
}

func printScript(w io.Writer, board dollar.Board, script dollar.Script) {
	for _, move := range script.Step() {
		verb, times := "lends", move.Times
		if times < 0 {
			verb, times = "borrows", -times
		}
		often := fmt.Sprintf("%d times", times)
		if times == 1 {
			often = "once"
		}
		fmt.Fprintf(w, "  %s %s %s\n", spotLabel(board, move.Spot), verb, often)
	}
}

// spotLabel quotes a name, so that none can send codes to a terminal.
func spotLabel(board dollar.Board, s graph.Spot) string {
	if board.Names == nil || board.Names[s] == "" {
		return fmt.Sprintf("spot %d", s.Number())
	}
	return fmt.Sprintf("spot %d (%q)", s.Number(), board.Names[s])
}
