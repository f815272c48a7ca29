package play

import (
	"cmp"

	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/text"
	"dicedollars/engine/race"
)

// EndingName names an ending.
func EndingName(ending race.Ending) string {
	return text.T([...]text.Message{race.Furthest: "Furthest past the finish", race.First: "First to the finish"}[ending])
}

// EndingRule explains an ending.
func EndingRule(course race.Course) string {
	return text.T([...]text.Message{
		race.Furthest: "When someone reaches square {square}, the round is played out. Whoever is furthest wins; a tie is shared.",
		race.First:    "The first to reach square {square} wins at once.",
	}[course.Ending], text.Num("square", course.Finish))
}

// KindName names a person or a computer's level.
func KindName(kind race.Kind) string {
	return text.T([...]text.Message{"Person", "Careless bot", "Sensible bot", "Expert bot"}[kind])
}

// BestTurns says how long a lone player should take.
func BestTurns(turns float64) string {
	return text.T("Alone, best play takes {turns} turns on average.", text.Str("turns", text.Decimal(turns, 2)))
}

// Sum spells out a third roll, "2 − 4 = −2, back 2", for a piece on a square,
// or for 0, one that is far from the start.
func Sum(rolls race.Rolls, from race.Square) string {
	move := rolls.Move()
	var message text.Message = "{sum}, back {squares}"
	switch {
	case move > 0:
		message = "{sum}, forward {squares}"
	case move == 0:
		message = "{sum}, stay put"
	case from == 1:
		message = "{sum}, stay on square 1"
	case from > 1 && int(from)+move < 1:
		message = "{sum}, back to square 1"
	}
	return text.T(message, text.Str("sum", Subtraction(rolls)), text.Num("squares", max(move, -move)))
}

// Subtraction is the arithmetic of a third roll: "2 − 4 = −2".
func Subtraction(rolls race.Rolls) string {
	return text.Maths(text.Number(rolls[2]) + " − " + text.Number(rolls.Lower()) + " = " + text.Number(rolls.Move()))
}

// byPlace picks the message for a {square}, for the finish, or for {over} it.
func byPlace(square, finish race.Square, messages ...text.Message) string {
	return text.T(messages[1+cmp.Compare(square, finish)], text.Num("square", square), text.Str("over", text.Signed(square-finish)))
}

// Place labels a square: "Square 12", "Finish +3".
func Place(square, finish race.Square) string {
	return byPlace(square, finish, "Square {square}", "end of the track|Finish", "Finish {over}")
}

// KeepGoes says where Keep lands.
func KeepGoes(square, finish race.Square) string {
	return byPlace(square, finish, "Keep goes to square {square}.", "Keep goes to the finish.", "Keep goes to the finish {over}.")
}

// AtStake says how the race will be decided from here.
func AtStake(p race.Position) string {
	if p.Lead() < p.Finish {
		return EndingRule(p.Course)
	}
	return byPlace(p.Lead(), p.Finish, "", "Last round! The lead is the finish.", "Last round! The lead is the finish {over}.")
}

// ThirdRollRule is for those who cannot see its picture. It is "" unless there have been two rolls.
func ThirdRollRule(rolls race.Rolls) string {
	if rolls.Count() != 2 {
		return ""
	}
	return text.T("A third roll moves what it shows, minus {lower}.", text.Num("lower", rolls.Lower()))
}

// About picks the message that speaks to the one person at the screen, or else the one with a {name}.
func About(r saves.Race, seat int, you, other text.Message, args ...text.Arg) string {
	if r.Person(seat) == (saves.Person{}) {
		return text.T(you, args...)
	}
	return text.T(other, append(args, text.Str("name", r.Name(seat)))...)
}

func rolled(r saves.Race, seat, face int) string {
	return About(r, seat, "You rolled {roll}.", "{name} rolled {roll}.", text.Num("roll", face))
}

func kept(r saves.Race, seat, face int) string {
	return About(r, seat, "You kept {roll}.", "{name} kept {roll}.", text.Num("roll", face))
}

// ThirdRoll tells a turn that went to a third roll.
func ThirdRoll(r saves.Race, turn race.Turn) string {
	sum := text.Str("sum", Sum(turn.Rolls, turn.Before.Mover()))
	return About(r, turn.Before.Seat, "Your third roll: {sum}.", "{name}’s third roll: {sum}.", sum)
}

// Story tells one turn.
func Story(r saves.Race, turn race.Turn) string {
	seat := turn.Before.Seat
	var story string
	switch turn.Rolls.Count() {
	case 1:
		story = kept(r, seat, turn.Rolls[0])
	case 2:
		story = text.Sentences(rolled(r, seat, turn.Rolls[0]), kept(r, seat, turn.Rolls[1]))
	default:
		story = ThirdRoll(r, turn)
	}
	return text.Sentences(story, text.T("Now on square {square}.", text.Num("square", turn.After().Squares[seat])))
}

// Headline says in a few words what is happening.
func (c *Controller) Headline() string {
	seat := c.Position.Seat
	switch rolls := c.Landed(); {
	case c.Phase == Won:
		return c.verdict()
	case rolls[2] != 0:
		return Sum(rolls, c.Position.Mover())
	case c.Phase == Hopping:
		return kept(c.saved, seat, rolls.Move())
	case rolls[0] != 0 && c.Phase != Tumbling:
		return rolled(c.saved, seat, rolls.Move())
	}
	return About(c.saved, seat, "Your turn.", "{name}’s turn.")
}

// Detail says what a person can do now, or needs to know.
func (c *Controller) Detail() string {
	p := c.Position
	keepGoes := KeepGoes(c.Kept(), p.Finish)
	switch {
	case c.Phase == Won:
		return ""
	case c.Landed()[2] != 0:
		return text.T("Third roll, minus the lower of the first two.")
	case c.CanKeep() && c.saved.Settings.Table && c.Rolls[1] == 0:
		return text.Sentences(keepGoes, text.T("Or roll again, and tap it."))
	case c.CanKeep():
		return keepGoes
	case c.Phase == Choosing && c.saved.Computer(p.Seat) && c.Rolls.Count() > 0:
		return text.T("{name} will not keep that. Roll the die again.", text.Str("name", c.saved.Name(p.Seat)))
	case c.Phase == Choosing && c.saved.Computer(p.Seat):
		return text.T("Roll the die for {name}.", text.Str("name", c.saved.Name(p.Seat)))
	case p.Lead() >= p.Finish:
		return AtStake(p)
	case c.saved.Settings.Table && c.Phase == Choosing:
		return text.T("Roll your die, then tap what it shows.")
	}
	if rival := c.Rival(); rival != nil && c.saved.Computer(p.Seat) {
		return text.T(rival.Habit)
	}
	return text.T("Round {round}", text.Num("round", c.Round()))
}

// Prize is what the winner of a race off the ladder gets. As in the original game, there always is one.
func (c *Controller) Prize() string {
	if c.saved.Settings.Prize == "" && c.Position.Players > 1 {
		return text.T("a round of applause")
	}
	return c.saved.Settings.Prize
}

// Kept is where the rolls on show would land.
func (c *Controller) Kept() race.Square { return c.Position.Mover().Moved(c.Rolls.Move()) }

// Round counts from 1.
func (c *Controller) Round() int {
	turns := len(c.Game.Turns())
	if c.Position != c.Game.Position() || c.Phase == Hopping {
		turns--
	}
	return turns/c.Position.Players + 1
}

func (c *Controller) verdict() string {
	winners := c.Position.Winners()
	switch {
	case c.Position.Players == 1:
		return text.N(len(c.Game.Turns()), "Finished in {n} turn!", "Finished in {n} turns!")
	case len(winners) == 1:
		return About(c.saved, winners[0], "You win!", "{name} wins!")
	}
	var names []string
	for _, seat := range winners {
		names = append(names, c.saved.Name(seat))
	}
	return text.T("Shared win: {names}!", text.Str("names", text.List(names...)))
}
