package review

import (
	"slices"
	"time"

	"dicedollars/engine/dollar"
	"dicedollars/engine/solve"
)

// The values of Comparison.Slip that are not steps.
const (
	// NoSlip says that the game, as far as it goes, can be finished in Best's moves.
	NoSlip = -1
	// SlipUnknown says that time ran out.
	SlipUnknown = -2
)

// A Comparison sets a game, won or not, beside the best ways to win its board.
type Comparison struct {
	// Best is the shortest win found, or nil for a board that cannot be won.
	Best dollar.Script
	// Proven says that Best is par, and Nearest that no other win at par shares
	// more moves with what Cancel leaves of the game.
	Proven, Nearest bool
	// Slip indexes the first step after which no win was as short as Best.
	Slip int
	// Onward is a win as short as Best that begins with the steps before Slip,
	// or with all of them for NoSlip. It is nil for SlipUnknown.
	Onward dollar.Script
}

// improved spends up to half of the time on par, unless it is proven already.
func improved(par solve.Result, game *dollar.Game, deadline time.Time) solve.Result {
	if par.Proven && par.Script != nil {
		return par
	}
	if !deadline.IsZero() {
		deadline = deadline.Add(-time.Until(deadline) / 2)
	}
	found := solve.Par(game.Start(), solve.Options{Rule: game.Rule(), Deadline: deadline})
	if par.Script != nil && par.Moves < found.Moves {
		found.Script = par.Script
	}
	found.Floor = max(found.Floor, par.Floor)
	return found
}

// Compare reviews the moves played. It starts from what is known of par, which
// may be nothing. With the zero deadline, every answer is exact.
func Compare(game *dollar.Game, par solve.Result, deadline time.Time) Comparison {
	par = improved(par, game, deadline)
	if !par.Winnable {
		return Comparison{Slip: NoSlip}
	}
	own, best := Cancel(game).Left, par.Script
	if game.Won() && own.Moves() <= best.Moves() {
		best = own
	}
	options := solve.Options{Rule: game.Rule(), Deadline: deadline}
	s := &search{board: game.Start(), options: options, moves: best.Moves(), ways: []dollar.Script{best}}
	found := Comparison{Best: best, Proven: best.Moves() == par.Floor}
	found.Slip, found.Onward = s.slip(game.Played())
	if found.Proven {
		s.unsure = false
		s.approach(own, make(dollar.Script, len(own)))
		found.Best = slices.MaxFunc(s.ways, func(a, b dollar.Script) int { return int(shared(a, own) - shared(b, own)) })
		found.Nearest = !s.unsure
	}
	return found
}

// A search asks the par solver which beginnings can be finished in so many moves.
type search struct {
	board   dollar.Board
	options solve.Options
	moves   int64
	// ways are the wins found, and deadEnds the beginnings that have none.
	ways, deadEnds []dollar.Script
	// approached holds the beginnings that approach has been through.
	approached []dollar.Script
	// unsure says that some question ran out of time.
	unsure bool
}

// shared counts the moves that two scripts have in common.
func shared(a, b dollar.Script) (moves int64) {
	for spot := range a {
		moves += max(0, min(a[spot], b[spot]), -max(a[spot], b[spot]))
	}
	return moves
}

func includes(whole, part dollar.Script) bool { return shared(whole, part) == part.Moves() }

func (s *search) late() bool {
	return !s.options.Deadline.IsZero() && !time.Now().Before(s.options.Deadline)
}

// finish completes a beginning that took spent moves, or gives nil.
func (s *search) finish(begun dollar.Script, spent int64) dollar.Script {
	for _, way := range s.ways {
		if spent == begun.Moves() && includes(way, begun) {
			return way
		}
	}
	if spent > s.moves || slices.ContainsFunc(s.deadEnds, func(end dollar.Script) bool { return includes(begun, end) }) {
		return nil
	}
	if s.late() {
		s.unsure = true
		return nil
	}
	rest := solve.Par(s.board.After(begun), s.options)
	switch {
	case spent+rest.Moves <= s.moves:
		way := slices.Clone(begun)
		for spot, count := range rest.Script {
			way[spot] += count
		}
		s.ways = append(s.ways, way)
		return way
	case spent+rest.Floor <= s.moves:
		s.unsure = true
	case spent == begun.Moves():
		s.deadEnds = append(s.deadEnds, begun)
	}
	return nil
}

// slip halves the steps, since par never comes back once it is out of reach.
func (s *search) slip(steps []dollar.Step) (int, dollar.Script) {
	inReach, outOfReach, onward := 0, len(steps)+1, s.ways[0]
	for outOfReach-inReach > 1 {
		middle := (inReach + outOfReach) / 2
		begun, spent := make(dollar.Script, len(onward)), int64(0)
		for _, m := range slices.Concat(steps[:middle]...) {
			begun[m.Spot] += m.Times
			spent += max(m.Times, -m.Times)
		}
		if way := s.finish(begun, spent); way != nil {
			inReach, onward = middle, way
		} else {
			outOfReach = middle
		}
	}
	switch {
	case s.unsure:
		return SlipUnknown, nil
	case inReach == len(steps):
		return NoSlip, onward
	}
	return inReach, onward
}

// approach finds, among the ways that include begun, one that shares most with
// own. To share more than a given way does, another must take some spot further
// towards own's count: so each such spot is tried in turn.
func (s *search) approach(own, begun dollar.Script) {
	if slices.ContainsFunc(s.approached, func(done dollar.Script) bool { return includes(begun, done) }) {
		return
	}
	way := s.finish(begun, begun.Moves())
	if way == nil {
		return
	}
	for spot, count := range way {
		further := slices.Clone(begun)
		switch {
		case own[spot] > max(count, 0):
			further[spot] = max(count, 0) + 1
		case own[spot] < min(count, 0):
			further[spot] = min(count, 0) - 1
		default:
			continue
		}
		if s.late() {
			s.unsure = true
			return
		}
		s.approach(own, further)
	}
	s.approached = append(s.approached, begun)
}
