package play

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

// EndingName names an ending.
func EndingName(ending race.Ending) string {
	if ending == race.First {
		return "First to the finish"
	}
	return "Furthest past the finish"
}

// EndingRule explains an ending.
func EndingRule(course race.Course) string {
	if course.Ending == race.First {
		return fmt.Sprintf("The first to reach square %d wins at once.", course.Finish)
	}
	return fmt.Sprintf("When someone reaches square %d, the round is played out. Whoever is furthest wins; a tie is shared.", course.Finish)
}

// KindNames names each race.Kind.
var KindNames = []string{"Person", "Careless bot", "Sensible bot", "Expert bot"}

// Percent writes a chance to a tenth of a percent. It never rounds a chance
// that is not certain to 0% or 100%.
func Percent(share float64) string {
	const rounding = 1e-6 // more than the estimate for three or more neglects
	switch {
	case share < rounding:
		return "0%"
	case share > 1-rounding:
		return "100%"
	case share < 0.001:
		return "<0.1%"
	case share > 0.999:
		return ">99.9%"
	}
	return Fixed(100*share, 1) + "%"
}

// Fixed writes a number to some decimal places, with a true minus sign.
func Fixed(value float64, places int) string {
	text := strconv.FormatFloat(math.Abs(value), 'f', places, 64)
	if value < 0 && strings.Trim(text, "0.") != "" {
		return "−" + text
	}
	return text
}

// Signed writes a move as "+3", "0" or "−2".
func Signed(move int) string {
	if move > 0 {
		return "+" + strconv.Itoa(move)
	}
	return view.Number(int64(move))
}

// Sum spells out a third roll: "2 − 4 = −2, back 2".
func Sum(rolls race.Rolls) string {
	move, way := rolls.Move(), "stay put"
	if move > 0 {
		way = "forward " + strconv.Itoa(move)
	} else if move < 0 {
		way = "back " + strconv.Itoa(-move)
	}
	return fmt.Sprintf("%d − %d = %s, %s", rolls[2], rolls.Lower(), view.Number(int64(move)), way)
}

// Place writes a square: "square 12", "the finish", "the finish +3".
func Place(square, finish race.Square) string {
	switch {
	case square < finish:
		return "square " + strconv.Itoa(int(square))
	case square == finish:
		return "the finish"
	}
	return "the finish " + Signed(int(square-finish))
}

// Faces lists rolls: "2, then 5".
func Faces(rolls race.Rolls) string {
	var faces []string
	for _, face := range rolls[:rolls.Count()] {
		faces = append(faces, strconv.Itoa(face))
	}
	return strings.Join(faces, ", then ")
}

// Whose writes "Your" or "Ana’s".
func (s Saved) Whose(seat int) string {
	if s.Name(seat) == you {
		return "Your"
	}
	return s.Name(seat) + "’s"
}

// Story tells one turn.
func (s Saved) Story(turn race.Turn) string {
	p := turn.Before
	name, place := s.Name(p.Seat), Place(turn.After().Squares[p.Seat], p.Finish)
	if turn.Rolls[2] != 0 {
		return name + " rolled three times: " + Sum(turn.Rolls) + ". Now on " + place + "."
	}
	if turn.Rolls[1] != 0 {
		name += " rolled " + strconv.Itoa(turn.Rolls[0]) + ", then"
	}
	return fmt.Sprintf("%s kept %d. Now on %s.", name, turn.Rolls.Move(), place)
}

// Headline says in a few words what is happening.
func (m *Match) Headline() string {
	seat := m.Position.Seat
	switch rolls := m.Landed(); {
	case m.Phase == Won:
		return m.verdict()
	case rolls[2] != 0:
		return Sum(rolls)
	case m.Phase == Hopping:
		return m.saved.Name(seat) + " kept " + strconv.Itoa(rolls.Move())
	case rolls[0] != 0 && m.Phase != Tumbling:
		return m.saved.Name(seat) + " rolled " + strconv.Itoa(rolls.Move())
	}
	return m.saved.Whose(seat) + " turn"
}

// Detail says what a person can do now, or needs to know.
func (m *Match) Detail() string {
	p := m.Position
	switch {
	case m.Phase == Won:
		return ""
	case m.Landed()[2] != 0:
		return "Third roll, minus the lower of the first two."
	case m.CanKeep() && m.Rolls[1] != 0:
		return fmt.Sprintf("Keep goes to %s. A third roll loses %d.", m.KeepPlace(), m.Rolls.Lower())
	case m.CanKeep() && m.saved.Settings.Table:
		return "Keep goes to " + m.KeepPlace() + ". Or roll again, and tap it."
	case m.CanKeep():
		return "Keep goes to " + m.KeepPlace() + "."
	case m.Phase == Choosing && m.saved.Computer(p.Seat) && m.Rolls.Count() > 0:
		return m.saved.Name(p.Seat) + " will not keep that. Roll the die again."
	case m.Phase == Choosing && m.saved.Computer(p.Seat):
		return "Roll the die for " + m.saved.Name(p.Seat) + "."
	case p.Lead() >= p.Finish:
		return "Last round! The lead is " + Place(p.Lead(), p.Finish) + "."
	case m.saved.Settings.Table && m.Phase == Choosing:
		return "Roll your die, then tap what it shows."
	}
	return "Round " + strconv.Itoa(m.Round())
}

// KeepPlace names where Keep would land.
func (m *Match) KeepPlace() string {
	return Place(m.Position.Mover().Moved(m.Rolls.Move()), m.Position.Finish)
}

// Round counts from 1.
func (m *Match) Round() int {
	turns := len(m.Game.Turns())
	if m.Position != m.Game.Position() || m.Phase == Hopping {
		turns--
	}
	return turns/m.Position.Players + 1
}

func (m *Match) verdict() string {
	if m.Position.Players == 1 {
		return "Finished in " + view.Count(len(m.Game.Turns()), "turn") + "!"
	}
	var names []string
	for _, seat := range m.Position.Winners() {
		names = append(names, m.saved.Name(seat))
	}
	switch last := len(names) - 1; {
	case last > 0:
		return strings.Join(names[:last], ", ") + " and " + names[last] + " share the win!"
	case names[0] == you:
		return "You win!"
	}
	return names[0] + " wins!"
}

// EstimateNote labels best play among three or more. Its error comes from make bench.
const EstimateNote = "With three or more players, best-play chances are estimates. Checked against a full calculation for three, they are out by 0.1 points on average, and 2.2 at worst."
