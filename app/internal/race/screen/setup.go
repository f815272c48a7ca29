package screen

import (
	"strconv"
	"strings"

	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

type setUp struct {
	screen              *raceScreen
	draft               play.Draft
	prefs               play.Prefs
	underWay, rulesOpen bool
	// full and refusal are why a player was not added, and why the race did not start.
	full, refusal error
}

func newSetUp(screen *raceScreen, underWay bool) *setUp {
	s := &setUp{screen: screen, underWay: underWay}
	var found bool
	if s.draft, found = play.StoredDraft.Load(screen.env.Store, play.ID); !found {
		s.draft = play.NewDraft()
	}
	s.prefs, _ = play.StoredPrefs.Load(screen.env.Store, play.ID)
	return s
}

// edited saves the draft, so that a reload or the next race starts from it.
func (s *setUp) edited() {
	s.full, s.refusal = nil, nil
	play.StoredDraft.Save(s.screen.env.Store, play.ID, s.draft)
}

func (s *setUp) start() {
	saved, err := s.draft.Start(play.NewSeed())
	if s.refusal = err; err == nil {
		s.screen.env.ShowLink(raceLink)
		s.screen.start(saved)
		view.Focus(rollButton)
	}
}

func (s *setUp) render() *view.Node {
	var rules *view.Node
	if s.rulesOpen {
		rules = rulesDialog(s.draft.Course, func() { s.rulesOpen = false })
	}
	return view.E("div.sheet.race-setup",
		view.E("div.race-cards", view.E("div.stack", s.drawPlayers(), s.drawRecords()), s.drawRace()),
		view.E("div.race-start",
			view.Alert(s.refusal),
			view.Row(
				view.Button("help", "Rules", func() { s.rulesOpen = true }).Class("quiet", true),
				view.Button("play", "Start race", s.start).Class("big primary", true),
				view.If(s.underWay, view.LinkButton("back", "Back to my race", s.screen.env.Href(raceLink)).Class("quiet", true)),
			)),
		rules,
	)
}

func (s *setUp) drawPlayers() *view.Node {
	list := view.E("ul.race-entrants")
	for row := range s.draft.Entrants {
		list.Add(view.Keyed(strconv.Itoa(len(s.draft.Entrants)), s.drawEntrant(row)))
	}
	add := func(label string, kind race.Kind) *view.Node {
		return view.Button("plus", label, func() {
			err := s.draft.Add(kind)
			s.edited()
			s.full = err
			s.sayCount()
		}).Class("race-add", true).Label("Add a " + strings.ToLower(label))
	}
	return view.E("section.card.stack", view.E("h2").Text("Who is racing?"), list,
		view.Row(add("Person", race.Person), add("Computer", race.RuleOfThumb)), view.Alert(s.full),
		view.Note("A careless bot holds out for a six. A sensible bot follows a rule of thumb. An expert bot knows the odds."))
}

func (s *setUp) sayCount() { s.screen.env.Say(view.Count(len(s.draft.Entrants), "player") + ".") }

func (s *setUp) drawEntrant(row int) *view.Node {
	entrant, who := &s.draft.Entrants[row], "player "+strconv.Itoa(row+1)
	return view.E("li",
		view.E("button.icon-button", board.Piece(entrant.Piece)).Attr("type", "button").Attr("title", "Change piece").
			Label("Change the piece of "+who+": "+board.PieceName(entrant.Piece)).
			Click(func() { s.draft.NextPiece(row); s.edited() }),
		view.TextInput(entrant.Name, func(name string) { entrant.Name = name; s.edited() }).
			Label("Name of "+who).Attr("placeholder", s.draft.Listed().Name(row)).Int("maxlength", race.MaxName),
		view.Select(play.KindNames, int(entrant.Kind), func(kind int) { entrant.Kind = race.Kind(kind); s.edited() }).
			Label("Who plays for "+who),
		view.If(len(s.draft.Entrants) > 1, view.IconButton("close", "Remove "+who, func() {
			s.draft.Remove(row)
			s.edited()
			s.sayCount()
			view.Focus(".race-add")
		})),
	)
}

func (s *setUp) drawRace() *view.Node {
	d := &s.draft
	layouts := make([]string, len(play.Rows))
	for i, rows := range play.Rows {
		layouts[i] = layoutName(d.Finish, rows)
	}
	return view.E("section.card.stack", view.E("h2").Text("The race"),
		EndingChoice(d.Ending, func(ending race.Ending) { d.Ending = ending; s.edited() }),
		view.Note(play.EndingRule(d.Course)),
		view.Choice("Board", layouts, s.prefs.Layout, func(layout int) {
			s.prefs.Layout = layout
			s.screen.preferred(s.prefs)
		}),
		view.E("div.race-preview", view.Pure(preview{d.Finish, play.Rows[s.prefs.Layout]})),
		view.Field("Prize (if you like)", view.TextInput(d.Prize, func(prize string) { d.Prize = prize; s.edited() }).
			Attr("placeholder", "First in the lunch queue").Int("maxlength", race.MaxPrize).Enter(s.start)),
		view.Switch("Use a real die, and type the rolls in", d.Table, func(on bool) { d.Table = on; s.edited() }),
		view.Fold("More choices",
			s.drawOrder(),
			FinishSlider(d.Finish, func(finish race.Square) { d.Finish = finish; s.edited() }),
			view.If(!d.Table, view.Field("Seed (the same number gives the same dice)",
				view.TextInput(d.Seed, func(seed string) { d.Seed = seed; s.edited() }).Attr("inputmode", "numeric").Attr("placeholder", "New dice every time"))),
		),
	)
}

func (s *setUp) drawOrder() *view.Node {
	orders, skipped := []string{"Computers", "At random", "As listed"}, 0
	if s.draft.Listed().Settings.People() == len(s.draft.Entrants) {
		skipped = 1
	}
	return view.Choice("Who goes first?", orders[skipped:], max(0, int(s.draft.Order)-skipped), func(i int) {
		if s.draft.Order = play.Usual; i > 0 {
			s.draft.Order = play.Order(i + skipped)
		}
		s.edited()
	})
}

type preview struct {
	Finish race.Square
	Rows   int
}

func (p preview) Draw() *view.Node { return board.Empty(p.Finish, p.Rows) }

func (s *setUp) drawRecords() *view.Node {
	records := s.screen.records
	if records.Wins == nil && records.Solo == nil {
		return nil
	}
	var wins [][]string
	for _, w := range records.Wins {
		wins = append(wins, []string{w.Name, strconv.Itoa(w.Won), strconv.Itoa(w.Races)})
	}
	card := view.E("section.card.stack", view.E("h2").Text("Records"),
		view.If(wins != nil, view.Table("Wins on this device", []string{"Player", "Wins", "Races"}, wins)))
	for _, run := range records.Solo {
		card.Add(view.P("Best run alone on " + view.Count(int(run.Finish), "square") + ": " + view.Count(run.Turns, "turn") + "."))
	}
	return card
}
