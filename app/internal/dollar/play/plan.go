package play

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// mostPlanned is above any count that a best script can need.
const mostPlanned = 99_999_999_999

// A Plan is moves that have been set out and not yet played.
type Plan struct {
	// Together makes it a set of spots that each move once, at the same time.
	Together bool          `json:"together,omitempty"`
	Counts   dollar.Script `json:"counts"`
}

// NewPlan starts an empty plan.
func NewPlan(game *dollar.Game, together bool) *Plan {
	return &Plan{together, make(dollar.Script, len(game.Start().Dollars))}
}

func (p *Plan) fits(game *dollar.Game) bool {
	return len(p.Counts) == len(game.Start().Dollars) &&
		!slices.ContainsFunc(p.Counts, func(count int64) bool { return allowed(count, game.Rule()) != nil })
}

func allowed(count int64, rule dollar.Rule) error {
	switch {
	case count < 0 && rule == dollar.LendOnly:
		return errors.New("a count must be 0 or more, as borrowing is off")
	case count < -mostPlanned || count > mostPlanned:
		return errors.New("a count must be below 100,000,000,000")
	}
	return nil
}

// Set changes one spot's count, unless the rule forbids the new one.
func (p *Plan) Set(spot graph.Spot, count int64, rule dollar.Rule) error {
	if err := allowed(count, rule); err != nil {
		return err
	}
	p.Counts = slices.Clone(p.Counts)
	p.Counts[spot] = count
	return nil
}

// ParseWhole reads a whole number as people type it: "−4", "1,200", "$3".
// Nothing at all, or only a sign so far, is zero.
func ParseWhole(text string) (int64, error) {
	text = strings.NewReplacer("−", "-", "–", "-", "$", "", " ", "").Replace(text)
	if text == "" || text == "-" {
		return 0, nil
	}
	groups := strings.Split(text, ",")
	// "1,5" is a decimal in much of the world, and must not be read as 15.
	grouped := !slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 })
	number, err := strconv.ParseInt(strings.Join(groups, ""), 10, 64)
	if !grouped || err != nil && !errors.Is(err, strconv.ErrRange) {
		return 0, errors.New("type a whole number, such as 3")
	}
	return number, nil // one out of range is now the largest, which the caller refuses
}

// mostSteps is the most steps that anyone wants to watch.
const mostSteps = 40

// Shuffled splits a script into steps in a random order: single moves if there
// are few, or else each spot's moves in bulk.
func Shuffled(script dollar.Script, random *rand.Rand) []dollar.Step {
	moves := script.Step()
	if script.Moves() <= mostSteps {
		moves = nil
		for _, m := range script.Step() {
			for range max(m.Times, -m.Times) {
				moves = append(moves, dollar.Move{Spot: m.Spot, Times: sign(m.Times)})
			}
		}
	}
	random.Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	return slices.Collect(slices.Chunk(moves, max(1, (len(moves)+mostSteps-1)/mostSteps)))
}

// Narrated splits a script into steps as a person would play it: move by move
// if it is short, or else in a few even rounds.
func Narrated(from dollar.Board, script dollar.Script) []dollar.Step {
	const rounds = 10
	var steps []dollar.Step
	left := slices.Clone(script)
	for round := int64(rounds); left.Moves() > 0; round-- {
		part := make(dollar.Script, len(left))
		if script.Moves() <= mostSteps {
			move := NextMove(from, left)
			part[move.Spot] = move.Times
			from = from.After(part)
		} else {
			for spot, count := range left {
				part[spot] = count / round
			}
		}
		for spot := range left {
			left[spot] -= part[spot]
		}
		if step := part.Step(); step != nil {
			steps = append(steps, step)
		}
	}
	return steps
}

func sign(n int64) int64 { return min(1, max(-1, n)) }
