package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"slices"
	"strconv"

	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

var oddsCommand = command{
	name:    "odds",
	usage:   "[--ending first|furthest] [--finish 18] [--keep 4,1] [--json] SQUARE...",
	summary: "Gives each seat's share of a Dice Race from the start of a round; for one SQUARE, the mean turns to finish.",
	setUp: func(flags *flag.FlagSet) action {
		var q oddsQuestion
		flags.StringVar(&q.ending, "ending", race.Furthest.String(),
			"who wins: the `first` to the finish, or the furthest past it when that round ends")
		flags.IntVar(&q.finish, "finish", int(race.DefaultFinish), "the finish `SQUARE`, from 6 to 50")
		flags.Func("keep", "instead of best play, all keep a first roll of at least A and a second of at least B, written `A,B` (7 never keeps)",
			func(text string) error { q.keep = &text; return nil })
		flags.BoolVar(&q.json, "json", false, "print JSON, at full precision")
		return q.run
	},
}

type oddsQuestion struct {
	ending string
	finish int
	// keep is nil without --keep.
	keep *string
	json bool
}

type oddsAnswer struct {
	Share []float64 `json:"share,omitempty"`
	Exact *bool     `json:"exact,omitempty"`
	Turns float64   `json:"turns,omitempty"`
}

func (q *oddsQuestion) run(c console, operands []string) error {
	if len(operands) == 0 {
		return usageError("give one SQUARE for each player, such as 1 1")
	}
	p, err := q.position(operands)
	if err != nil {
		return err
	}
	answer, play, err := q.answer(p)
	switch {
	case err != nil:
		return err
	case q.json:
		return json.NewEncoder(c.out).Encode(answer)
	case p.Players == 1:
		fmt.Fprintf(c.out, "%.4f turns on average from square %d to square %d, with %s.\n", answer.Turns, p.Mover(), p.Finish, play)
		return nil
	}
	for seat, share := range answer.Share {
		fmt.Fprintf(c.out, "Seat %d, on square %2d: %6.2f%%\n", seat+1, p.Squares[seat], 100*share)
	}
	certainty := "Exact"
	if !*answer.Exact {
		certainty = "An estimate (best play is exact for up to two players)"
	}
	fmt.Fprintf(c.out, "%s, with %s, the %q ending and the finish on square %d.\n", certainty, play, p.Ending, p.Finish)
	return nil
}

func (q *oddsQuestion) position(operands []string) (race.Position, error) {
	ending, err := race.ParseEnding(q.ending)
	if err != nil {
		return race.Position{}, err
	}
	squares := make([]race.Square, len(operands))
	for seat, text := range operands {
		square, err := strconv.Atoi(text)
		if err != nil {
			return race.Position{}, fmt.Errorf("player %d's square must be a whole number from 1 to just before the finish, not %.20q",
				seat+1, text)
		}
		squares[seat] = race.Square(square)
	}
	return race.Course{Finish: race.Square(q.finish), Ending: ending}.At(squares...)
}

// answer also says in words how everyone plays.
func (q *oddsQuestion) answer(p race.Position) (oddsAnswer, string, error) {
	if q.keep == nil {
		if p.Players == 1 {
			return oddsAnswer{Turns: odds.For(p.Course).Turns(p.Mover())}, "best play", nil
		}
		return oddsAnswer{Share: odds.For(p.Course).Shares(p), Exact: new(odds.Exact(p.Players))}, "best play", nil
	}
	rule, err := odds.ParseRule(*q.keep)
	if err != nil {
		return oddsAnswer{}, "", err
	}
	play := "the keep rule " + rule.String()
	if p.Players == 1 {
		return oddsAnswer{Turns: rule.Turns(p.Finish, p.Mover())}, play, nil
	}
	return oddsAnswer{Share: odds.RuleShares(p, slices.Repeat([]odds.Rule{rule}, p.Players)), Exact: new(true)}, play, nil
}
