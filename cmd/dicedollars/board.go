package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"dicedollars/engine/format"
)

// readBoard loads the one operand, a file or "-", and prints its notices on
// standard error. It refuses a graph without dollars.
func (c console) readBoard(operands []string) (format.Loaded, error) {
	loaded, err := c.readGraph(operands)
	if err != nil {
		return loaded, err
	}
	if loaded.Board.Dollars == nil {
		return loaded, errors.New(`the graph has no dollars: deal some with "dicedollars convert --to code --seed N"`)
	}
	c.printNotices(loaded)
	return loaded, nil
}

// readGraph loads the one operand, with or without dollars.
func (c console) readGraph(operands []string) (format.Loaded, error) {
	if len(operands) != 1 {
		return format.Loaded{}, usageError(fmt.Sprintf("give one BOARD, a file or - for standard input, not %d", len(operands)))
	}
	data, err := c.readInput(operands[0])
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = fmt.Errorf("cannot read the file %q: %w", operands[0], pathErr.Err)
	}
	if err != nil {
		return format.Loaded{}, err
	}
	return format.ParseAs(data, c.from)
}

func (c *console) declareFrom(flags *flag.FlagSet) {
	choices := spell(format.Readings())
	flags.Func("from", "read the board in this `FORMAT`: "+choices, func(name string) error {
		c.from = format.Reading(strings.ToLower(name))
		if !slices.Contains(format.Readings(), c.from) {
			return errors.New("it must be one of " + choices)
		}
		return nil
	})
}

func spell(readings []format.Reading) string {
	names := make([]string, len(readings))
	for i, reading := range readings {
		names[i] = string(reading)
	}
	return strings.Join(names, "|")
}

// readInput stops one byte past the limit, so that an endless input is refused too.
func (c console) readInput(path string) ([]byte, error) {
	in := c.in
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, err
		}
		defer file.Close()
		in = file
	}
	return io.ReadAll(io.LimitReader(in, format.MaxInput+1))
}

func (c console) printNotices(loaded format.Loaded) {
	for _, warning := range loaded.Warnings {
		c.note(warning.Text)
	}
	if loaded.Readings != nil {
		c.note("Choose with --from " + spell(loaded.Readings) + ".")
	}
}

func (c console) note(words string) { fmt.Fprintln(c.err, "note:", words) }
