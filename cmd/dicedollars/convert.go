package main

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
)

const targets = "code|json|txt|dot|compact|svg"

var writers = map[string]func(dollar.Board) string{
	"code": format.Code, "json": format.JSON, "txt": format.TXT, "dot": format.DOT, "compact": format.Compact, "svg": format.SVG,
}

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
	write := writers[strings.ToLower(v.to)]
	if write == nil {
		return usageError("--to must be one of " + targets)
	}
	loaded, err := c.readGraph(operands)
	if err != nil {
		return err
	}
	board := loaded.Board
	switch {
	case board.Dollars != nil:
	case v.random != nil:
		if board.Dollars, err = dollar.Classic.Dollars(board.Graph, v.random); err != nil {
			return err
		}
	case strings.EqualFold(v.to, "code"):
		return errors.New("the graph has no dollars, and a game code needs them: add --seed N to deal some")
	}
	c.printNotices(loaded.Notices)
	_, err = fmt.Fprintln(c.out, strings.TrimSuffix(write(board), "\n"))
	return err
}
