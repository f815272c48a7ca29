package odds

import "dicedollars/engine/race"

// A Strategy settles a whole turn from the position alone. It is given neither
// the seed nor the game, so it cannot see a die before it is rolled.
type Strategy interface {
	Plan(race.Position) Plan
}

// Best is best play: exact for one or two players, a best reply for more.
type Best struct{}

// Plan gives the best plan for the turn.
func (Best) Plan(p race.Position) Plan { return For(p.Course).Outlook(p).Plan() }

// A habit follows a rule, but takes any roll that puts it over the line and
// level with the leader or better.
type habit Rule

func (h habit) Plan(p race.Position) Plan {
	plan := Rule(h).plan()
	enough := atLeast(min(Never, int(max(p.Finish, p.Lead())-p.Mover())))
	for i := range plan {
		plan[i] |= enough
	}
	return plan
}

// Computer gives the strategy of a computer's level. A careless one holds out
// for a six, wherever it is. The rule of thumb keeps a first roll of 4 or more,
// a second of 3 or more, and any that may win. An expert plays its best.
func Computer(level race.Kind) Strategy {
	switch level {
	case race.Careless:
		return Rule{First: 6, Second: 6}
	case race.RuleOfThumb:
		return habit{First: 4, Second: 3}
	}
	return Best{}
}

// Step gives what the plan does next after these rolls.
func (p Plan) Step(rolls race.Rolls) race.Step {
	if rolls[0] != 0 && p.Keeps(rolls) {
		return race.Keep
	}
	return race.Roll
}
