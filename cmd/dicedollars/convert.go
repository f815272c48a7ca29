package main

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
)

const targets = "code|json|txt|dot|compact|svg|tikz"

var convertCommand = command{
	name:    "convert",
	usage:   "--to " + targets + " [--seed N] BOARD",
	summary: "Prints the board in another format.",
	setUp: func(flags *flag.FlagSet) action {
		var c conversion
		flags.StringVar(&c.to, "to", "", "the `FORMAT` to print: "+targets)
		flags.Func("seed", "deal a graph that has no dollars; the same `N` gives the same deal", c.setSeed)
		flags.Bool("json", false, "changes nothing here: --to chooses the format")
		return c.run
	},
}

type conversion struct {
	to string
	// random is nil without --seed.
	random *rand.Rand
}

func (v *conversion) setSeed(text string) error {
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return errors.New("a seed is a whole number from 0 up")
	}
	v.random = rand.New(rand.NewPCG(seed, 0))
	return nil
}

func (v *conversion) run(c console, operands []string) error {
	writers := format.Writers()
	chosen := slices.IndexFunc(writers, func(w format.Writer) bool { return strings.EqualFold(w.Name, v.to) })
	if chosen < 0 {
		return usageError("--to must be one of " + targets)
	}
	loaded, err := c.readGraph(operands)
	if err != nil {
		return err
	}
	board, rule, writer := loaded.Board, dollar.LendOnly, writers[chosen]
	switch {
	case board.Dollars != nil:
	case v.random != nil:
		board.Dollars, err = dollar.Classic.Dollars(board.Graph, v.random)
		if err != nil {
			return err
		}
	case writer.Name == "code":
		return errors.New("the graph has no dollars, and a game code needs them: add --seed N to deal some")
	}
	if loaded.Borrow {
		rule = dollar.WithBorrowing
	}
	c.printNotices(loaded)
	if loaded.Borrow && !writer.KeepsRule {
		c.note("This board allows borrowing, but this format has no room to say so.")
	}
	_, err = fmt.Fprintln(c.out, strings.TrimSuffix(writer.Write(board, rule), "\n"))
	return err
}
