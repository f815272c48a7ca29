// Package lab is what the graph lab does, without the screen. A graph and its
// positions are a draft of the editor, which saves them and can undo any change.
package lab

import (
	"maps"
	"net/url"
	"slices"

	"dicedollars/app/internal/dollar/editor"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/text/faults"
	"dicedollars/engine/dollar"
	"dicedollars/engine/family"
	"dicedollars/engine/graph"
)

// A Tool is the part of the lab that is open. Its value stands in links.
type Tool string

// The tools.
const (
	FreePlay Tool = ""
	Draw     Tool = "draw"
	Steps    Tool = "steps"
	Compare  Tool = "compare"
	Rank     Tool = "rank"
	Facts    Tool = "facts"
	Thief    Tool = "thief"
)

var tools = []Tool{FreePlay, Draw, Steps, Compare, Rank, Facts, Thief}

// The names of a draft's other positions, as they are stored.
const (
	keptName   = "kept"
	guardsName = "guards"
)

// Config is what a lab is handed. It needs no Judge.
type Config struct {
	editor.Config
	// Ask works a question out, at once or later. Nothing is heard after stop.
	Ask func(q Question, hear func(a Answer, final bool)) (stop func())
}

// A Lab is a graph with dollars on it, and whatever is being asked about them.
// A command that is refused, or whose spot has gone, changes nothing.
type Lab struct {
	*editor.Editor
	// Projector hides each answer until it is revealed.
	Projector bool

	// handed is the config as it came, and config the one that the editor tells.
	handed, config Config
	// origin is the part of a link that opens the starter.
	origin url.Values
	tool   Tool
	// now and guards follow from the draft. With no spots, now has no Graph.
	now    dollar.Board
	guards []int64

	picked  []editor.SpotID
	preview *Preview

	method Method
	source editor.SpotID
	trace  *Trace

	challenged bool
	// thefts is the rank that the gonality among the facts is for.
	thefts    int
	inquiries [topics]Inquiry

	// secret says that the rank would give away an answer of the course.
	secret bool
	// revealed has the question that each fact answered when it was revealed.
	revealed map[Fact]Question
}

// Start opens a lab on a graph, which is not stored until it is changed.
func Start(config Config, starter Starter) *Lab {
	l := newLab(config)
	l.Editor, l.origin = editor.Start(l.config.Config, starter.draft()), starter.query()
	return l.opened()
}

// Resume opens the graph with the ID, or for "" the current one. If there is
// none, it starts with a small one.
func Resume(config Config, id string) *Lab {
	l := newLab(config)
	l.Editor = editor.Resume(l.config.Config, id)
	if l.Starter() {
		first, _ := family.Named("complete-4") // a name that the tests open
		first.Dollars[0] = 3
		l.Editor = editor.Start(l.config.Config, Starter{Board: first}.draft())
	}
	return l.opened()
}

func newLab(config Config) *Lab {
	l := &Lab{handed: config, config: config, thefts: 1, revealed: map[Fact]Question{}}
	l.config.NoGame = true
	l.config.Judge = func(dollar.Board, func(bool)) func() { return nil }
	l.config.Tell = func(spoken string, err error) {
		l.follow()
		config.Tell(spoken, err)
	}
	return l
}

func (l *Lab) opened() *Lab {
	l.Doubles = true
	l.follow()
	return l
}

// Idle reports whether the lab shows only its small first graph, which nobody has asked for.
func (l *Lab) Idle() bool { return l.Starter() && l.origin == nil }

// follow brings all that depends on the draft up to date.
func (l *Lab) follow() {
	before, guards := l.now, l.guards
	l.now, _ = l.Board() // commands make only sound drafts, and the store checks them
	l.now.Dollars, l.guards = l.orZeros(l.Dollars), l.orZeros(l.Others[guardsName])
	sameGraph := before.Graph != nil && len(before.Dollars) == len(l.Points) && slices.Equal(before.Graph.Lines(), l.Lines)
	if sameGraph {
		l.now.Graph = before.Graph
	}
	if l.now.Graph == nil {
		l.tool = Draw
	}
	if sameGraph && slices.Equal(l.now.Dollars, before.Dollars) && slices.Equal(l.guards, guards) {
		l.inquire()
		return
	}
	l.secret = l.holdsSecret()
	l.Open(l.tool)
}

func (l *Lab) orZeros(dollars []int64) []int64 {
	if dollars == nil {
		return make([]int64, len(l.Points))
	}
	return dollars
}

// Close stops the lab's searches.
func (l *Lab) Close() {
	for topic := range Topic(topics) {
		l.Stop(topic)
	}
}

// Now is the graph with the dollars of free play.
func (l *Lab) Now() dollar.Board { return l.now }

// Tool is the one that is open.
func (l *Lab) Tool() Tool { return l.tool }

// Open changes to a tool. With no spots, there is only Draw.
func (l *Lab) Open(tool Tool) {
	if slices.Contains(tools, tool) && l.now.Graph != nil {
		l.tool = tool
	}
	l.preview, l.trace, l.challenged = nil, nil, false
	if l.tool == Steps {
		l.trace = newTrace(l.now, l.method, l.Source())
	}
	l.inquire()
}

// Shown is the board that is on view, and whether it is only a picture: not the
// position that a tap would change.
func (l *Lab) Shown() (board dollar.Board, picture bool) {
	board = l.now
	switch {
	case l.preview != nil:
		board.Dollars = l.preview.Dollars
	case l.trace != nil:
		board.Dollars = l.trace.Step().Dollars
	case l.tool == Thief:
		board.Dollars = l.guards
	}
	return board, l.preview != nil || l.trace != nil
}

var errPastLimit = text.Error("In the lab a spot can hold −9,999 to 9,999 dollars.")

// put stores a position: that of free play for "", or else one of the others.
func (l *Lab) put(name string, dollars []int64, spoken string) error {
	if pastLimit(dollars) {
		return errPastLimit
	}
	l.Replace(with(l.Draft, name, dollars), spoken)
	return nil
}

func with(draft editor.Draft, name string, dollars []int64) editor.Draft {
	if name == "" {
		draft.Dollars, draft.Typed = dollars, true
		return draft
	}
	others := map[string][]int64{}
	maps.Copy(others, draft.Others)
	others[name], draft.Others = dollars, others
	return draft
}

// done tells of a refusal, and reports whether there was none.
func (l *Lab) done(err error) bool {
	if err != nil {
		l.config.Tell("", err)
	}
	return err == nil
}

// Subdivide puts a new spot in the middle of every line.
func (l *Lab) Subdivide() {
	if len(l.Lines) == 0 {
		return
	}
	cut, err := family.Subdivide(l.now)
	if !l.done(faults.Error(err)) {
		return
	}
	next := Starter{Board: cut, Borrow: l.Borrow}.draft()
	for name, other := range l.Others {
		next = with(next, name, slices.Concat(other, make([]int64, len(l.Lines))))
	}
	l.Replace(next, text.T("Every line has a new spot in its middle."))
}

func (l *Lab) spotsOf(ids []editor.SpotID) (spots []graph.Spot) {
	for _, id := range ids {
		spot, found := l.Spot(id)
		if found {
			spots = append(spots, spot)
		}
	}
	return spots
}
