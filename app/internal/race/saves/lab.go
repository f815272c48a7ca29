package saves

import (
	"cmp"
	"errors"
	"fmt"

	"dicedollars/app/internal/store"
	"dicedollars/engine/odds"
	"dicedollars/engine/race"
)

// A Topic is one experiment of the lab.
type Topic int

// The experiments, in the order of a lesson.
const (
	Turn Topic = iota
	Ways
	Duel
	Map
	Fair
	Length
	Topics
)

// A Setup is all that the experiments can vary.
type Setup struct {
	race.Course
	Rule odds.Rule `json:"rule"`
	// Rival is the rule to race against; the zero Rule is best play.
	Rival odds.Rule `json:"rival"`
	// Seat is the pupil's in a two-player race: 0 or 1.
	Seat    int `json:"seat"`
	Players int `json:"players"`
	// ByRule makes Ways and Fair follow Rule, instead of always rolling three
	// times and of best play.
	ByRule bool `json:"byRule"`
	// Other is the rival's square on the map, or 0 for racing alone.
	Other race.Square `json:"other"`
	// After is the first roll whose second the map is for, or 0 for first rolls.
	After int `json:"after"`
}

// UsualSetup is the lab's first Setup.
var UsualSetup = Setup{Course: race.Course{Finish: race.DefaultFinish}, Rule: odds.Rule{First: 4, Second: 1}, Players: 2}

// A Question is a topic with its settings.
type Question struct {
	Topic Topic `json:"topic"`
	Setup Setup `json:"setup"`
}

// LabPlace is where the lab was left, with all its settings.
var LabPlace = store.Define(store.Kind[Question]{Name: "race-lab-place", Check: Question.check})

// ID starts with the topic's digit.
func (q Question) ID() string {
	s := q.Setup
	return fmt.Sprintf("%d-%d-%d-%d%d-%d%d-%d-%d-%d-%d",
		q.Topic, s.Finish, s.Ending, s.Rule.First, s.Rule.Second, s.Rival.First, s.Rival.Second, s.Seat, s.Players, s.Other, s.After)
}

func (q Question) check() error {
	s := q.Setup
	upTo := func(n, most int) bool { return 0 <= n && n <= most }
	knownTopic := upTo(int(q.Topic), int(Topics)-1)
	seated := upTo(s.Seat, 1) && s.Players >= 2
	onTheMap := upTo(int(s.Other), int(s.Finish)-1) && upTo(s.After, race.Faces)
	knownRival := s.Rival == (odds.Rule{}) || s.Rival.Check() == nil
	if !knownTopic || !seated || !onTheMap || !knownRival {
		return errors.New("no such experiment")
	}
	return errors.Join(s.Check(), s.Rule.Check(), race.CheckPlayers(s.Players))
}

// Ask keeps only the settings that a topic's answer depends on.
func (s Setup) Ask(topic Topic) Question { return Question{topic, s.only(topic)} }

// With takes the settings of a Question that Ask made, and keeps the rest.
func (s Setup) With(q Question) Setup {
	asked := q.Setup
	s.Finish, s.Rule = cmp.Or(asked.Finish, s.Finish), cmp.Or(asked.Rule, s.Rule)
	s.Other = min(s.Other, s.Finish-1)
	switch q.Topic {
	case Ways:
		s.ByRule = asked.Rule != odds.Rule{}
	case Duel:
		s.Ending, s.Seat, s.Rival = asked.Ending, asked.Seat, asked.Rival
	case Map:
		s.Ending, s.Seat, s.Other, s.After = asked.Ending, asked.Seat, asked.Other, asked.After
	case Fair:
		s.ByRule, s.Players = asked.Rule != odds.Rule{}, asked.Players
	}
	return s
}

func (s Setup) only(topic Topic) Setup {
	var rule odds.Rule
	if s.ByRule {
		rule = s.Rule
	}
	switch topic {
	case Turn:
		return Setup{Rule: s.Rule}
	case Ways:
		return Setup{Rule: rule}
	case Duel:
		return Setup{Course: s.Course, Rule: s.Rule, Rival: s.Rival, Seat: s.Seat}
	case Map:
		return Setup{Course: s.Course, Seat: s.Seat, Other: s.Other, After: s.After}
	case Fair:
		return Setup{Course: race.Course{Finish: s.Finish}, Rule: rule, Players: s.Players}
	}
	return Setup{Course: race.Course{Finish: s.Finish}, Players: 2}
}
