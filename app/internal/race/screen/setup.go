package screen

import (
	"strconv"

	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/play"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/race"
)

type setUp struct {
	*play.SetUp
	screen *raceScreen
	prefs  saves.Prefs
}

func newSetUp(screen *raceScreen) *setUp {
	s := &setUp{SetUp: play.OpenSetUp(screen.env.Store), screen: screen}
	s.prefs, _ = saves.Preferences.Load(screen.env.Store, saves.All)
	return s
}

func (s *setUp) start() {
	if s.screen.setUp != s {
		return
	}
	saved, ok := s.Race(play.NewSeed())
	if ok {
		s.screen.start(saved)
	}
}

func (s *setUp) showRules() {
	env := s.screen.env
	env.OpenDialog(func() *view.Node { return rulesDialog(s.Course, env.CloseDialog) })
}

func (s *setUp) render() *view.Node {
	people := view.E("div.stack", s.drawPlayers(), s.screen.drawUnfinished(), drawRecords(s.screen.records),
		s.screen.env.RecentlyDeleted(store.Race))
	return view.E("div.sheet.race-setup",
		view.E("div.race-cards", people, s.drawRace()),
		view.E("div.race-start",
			view.Alert(s.Refusal),
			view.If(s.Seeded(), view.Row(view.Note(text.T("Seed {seed} fixes the dice.", text.Str("seed", s.Seed))),
				view.Button("shuffle", text.T("New dice"), func() { s.Edit(func(d *saves.Draft) { d.Seed = "" }) }).Class("quiet", true))),
			view.Row(
				view.If(s.screen.current.UnderWay(), view.IconButton("back", text.T("Back to my race"), func() { s.screen.start(s.screen.current) })),
				view.Button("play", text.T("Start race"), s.start).Class("big primary", true),
				view.IconButton("help", text.T("How to play"), s.showRules),
			)),
	)
}

func (s *setUp) drawPlayers() *view.Node {
	list := view.E("ul.race-entrants")
	for row, entrant := range s.Entrants {
		list.Add(view.Keyed(strconv.Itoa(entrant.ID), s.drawEntrant(row, entrant)))
	}
	add := func(label text.Message, kind race.Kind) *view.Node {
		return view.Button("plus", text.T(label), func() {
			s.Add(kind)
			s.sayCount()
		}).Class("race-add", true).Repeats()
	}
	return view.E("section.card.stack", view.E("h2").Text(text.T("Who is racing?")), list,
		view.Row(add("Add a person", race.Person), add("Add a computer", race.RuleOfThumb)), view.Alert(s.Full),
		view.Note(text.T("A careless bot holds out for a six. A sensible bot follows a rule of thumb. An expert bot knows the odds.")))
}

func (s *setUp) sayCount() { s.screen.env.Say(text.N(len(s.Entrants), "{n} player", "{n} players")) }

func (s *setUp) drawEntrant(row int, entrant saves.Entrant) *view.Node {
	id, number := entrant.ID, text.Num("number", row+1)
	kinds := []string{play.KindName(race.Person), play.KindName(race.Careless), play.KindName(race.RuleOfThumb), play.KindName(race.Expert)}
	change := text.T("Change the piece of player {number}", number)
	return view.E("li",
		view.E("button.icon-button", board.Piece(entrant.Piece)).Attr("type", "button").Attr("title", change).
			Label(change+": "+board.PieceName(entrant.Piece)).Repeats().Click(func() { s.NextPiece(id) }),
		view.TextInput(entrant.Name, func(name string) { s.EditPlayer(id, func(e *saves.Entrant) { e.Name = name }) }).
			Label(text.T("Name of player {number}", number)).Attr("placeholder", s.Listed().Name(row)).
			Int("maxlength", race.MaxName).Attr("translate", "no"),
		view.Select(kinds, int(entrant.Kind), func(kind int) { s.EditPlayer(id, func(e *saves.Entrant) { e.Kind = race.Kind(kind) }) }).
			Label(text.T("Who plays for player {number}", number)),
		view.If(len(s.Entrants) > 1, view.IconButton("close", text.T("Remove player {number}", number), func() {
			s.Remove(id)
			s.sayCount()
			view.Focus(".race-add")
		})),
	)
}

func (s *setUp) drawRace() *view.Node {
	return view.E("section.card.stack", view.E("h2").Text(text.T("The race")),
		EndingChoice(s.Ending, func(ending race.Ending) { s.Edit(func(d *saves.Draft) { d.Ending = ending }) }),
		view.Note(play.EndingRule(s.Course)),
		layoutChoice(s.Finish, 1e4, 1e4, s.prefs.Layout, func(layout int) {
			s.prefs.Layout = layout
			s.screen.preferred(s.prefs)
		}),
		view.E("div.race-preview", view.Pure(preview{s.Finish, saves.Rows[s.prefs.Layout]})),
		view.Field(text.T("Prize (if you like)"), view.TextInput(s.Prize, func(prize string) { s.Edit(func(d *saves.Draft) { d.Prize = prize }) }).
			Attr("placeholder", text.T("First in the lunch queue")).Int("maxlength", race.MaxPrize).Enter(s.start)),
		view.Switch(text.T("Use a real die, and type the rolls in"), s.Table, func(on bool) { s.Edit(func(d *saves.Draft) { d.Table = on }) }),
		view.Fold(text.T("More choices"),
			s.drawOrder(),
			FinishSlider(s.Finish, func(finish race.Square) { s.Edit(func(d *saves.Draft) { d.Finish = finish }) }),
			view.If(!s.Table, view.Field(text.T("Seed (the same number gives the same dice)"),
				view.TextInput(s.Seed, func(seed string) { s.Edit(func(d *saves.Draft) { d.Seed = seed }) }).
					Attr("inputmode", "numeric").Attr("placeholder", text.T("New dice")))),
		),
	)
}

func (s *setUp) drawOrder() *view.Node {
	orders, skipped := []string{text.T("Computers"), text.T("At random"), text.T("As listed")}, 0
	if s.Listed().Settings.People() == len(s.Entrants) {
		skipped = 1
	}
	return view.Choice(text.T("Who goes first?"), orders[skipped:], max(0, int(s.Order)-skipped), func(i int) {
		if i > 0 { // the first on offer is the usual one
			i += skipped
		}
		s.Edit(func(d *saves.Draft) { d.Order = saves.Order(i) })
	})
}

type preview struct {
	Finish race.Square
	Rows   int
}

func (p preview) Draw() *view.Node { return board.Empty(p.Finish, p.Rows) }
