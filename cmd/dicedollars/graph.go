package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"strings"

	"dicedollars/engine/divisor"
)

// maxRank keeps a mistyped --rank from asking for billions of dollars.
const maxRank = 99

var graphCommand = command{
	name:    "graph",
	usage:   "[--rank 1] [--limit 10s] [--json] BOARD",
	summary: "Gives a graph's genus, spanning trees, Jacobian and gonality. It needs no dollars.",
	setUp: func(flags *flag.FlagSet) action {
		var q graphQuestion
		flags.IntVar(&q.rank, "rank", 1, "give the higher gonality for this `RANK`: the thief takes so many dollars")
		q.declare(flags, "stop after this `TIME` with the gonality's range so far")
		return q.run
	},
}

type graphQuestion struct {
	timedQuestion
	rank int
}

type graphAnswer struct {
	Spots    int      `json:"spots"`
	Lines    int      `json:"lines"`
	Genus    int      `json:"genus"`
	Trees    string   `json:"trees"`
	Jacobian []string `json:"jacobian"`
	Gonality int      `json:"gonality"`
	Floor    int      `json:"floor"`
	Proven   bool     `json:"proven"`
	Dollars  []int64  `json:"dollars"`
}

func (q *graphQuestion) run(c console, operands []string) error {
	if q.rank < 1 || q.rank > maxRank {
		return usageError(fmt.Sprintf("--rank must be from 1 to %d", maxRank))
	}
	loaded, err := c.readGraph(operands)
	if err != nil {
		return err
	}
	c.printNotices(loaded)
	g := loaded.Board.Graph
	best := divisor.Gonality(g, divisor.GonalityOptions{Rank: q.rank, Deadline: q.deadline()})
	group := divisor.Jacobian(g)
	answer := graphAnswer{
		Spots: g.Spots(), Lines: len(g.Lines()), Genus: g.Genus(), Trees: group.Trees.String(), Jacobian: []string{},
		Gonality: best.Total, Floor: best.Floor, Proven: best.Proven(), Dollars: best.Dollars,
	}
	for _, factor := range group.Factors {
		answer.Jacobian = append(answer.Jacobian, factor.String())
	}
	if q.json {
		return json.NewEncoder(c.out).Encode(answer)
	}
	answer.print(c.out, q.rank)
	return nil
}

func (a graphAnswer) print(w io.Writer, rank int) {
	fmt.Fprintf(w, "Spots %d, lines %d, genus %d.\nSpanning trees: %s\n", a.Spots, a.Lines, a.Genus, a.Trees)
	if len(a.Jacobian) == 0 {
		fmt.Fprintln(w, "Jacobian: trivial")
	} else {
		fmt.Fprintf(w, "Jacobian: Z/%s\n", strings.Join(a.Jacobian, " x Z/"))
	}
	name := "Gonality"
	if rank > 1 {
		name = fmt.Sprintf("Gonality for rank %d", rank)
	}
	if a.Proven {
		fmt.Fprintf(w, "%s: %d, proven.\n", name, a.Gonality)
	} else {
		fmt.Fprintf(w, "%s: from %d to %d; a longer --limit may settle it.\n", name, a.Floor, a.Gonality)
	}
	fmt.Fprintf(w, "These dollars can lose any $%d and still be won: %s\n", rank, strings.Trim(fmt.Sprint(a.Dollars), "[]"))
}
