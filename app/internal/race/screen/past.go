package screen

import (
	"cmp"
	"maps"
	"slices"

	"dicedollars/app/internal/chart"
	"dicedollars/app/internal/race/board"
	"dicedollars/app/internal/race/saves"
	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

// drawUnfinished lists the races that can be carried on.
func (s *raceScreen) drawUnfinished() *view.Node {
	list := view.E("ul.race-unfinished")
	for _, saved := range s.unfinished {
		game, _ := saved.Game() // a stored race replays
		p, players := game.Position(), view.E("p")
		for seat, square := range p.Squares[:p.Players] {
			players.Add(view.E("span", board.Piece(saved.Piece(seat)), view.Name(saved.Name(seat)), view.E("b").Text(text.Number(square))))
		}
		list.Add(view.Keyed(saved.ID, view.E("li", players,
			view.Button("", text.T("Continue"), func() { s.start(saved) }),
			view.IconButton("delete", text.T("Delete this race"), func() {
				s.env.OfferBack(s.library.Discard(saved.ID))
				s.reload()
				view.Focus("h1")
			}))))
	}
	return view.If(len(s.unfinished) > 0, view.E("section.card.stack", view.E("h2").Text(text.T("Unfinished races")), list))
}

func drawRecords(records saves.Records) *view.Node {
	head := []string{text.T("Player"), text.T("noun|Wins"), text.T("noun|Races")}
	wins := chart.Table{Caption: text.T("Wins on this device"), Head: head, Names: []int{0}}
	people := slices.Collect(maps.Keys(records.Wins))
	sorting.By(people, func(a, b saves.Person) int {
		return cmp.Or(text.Compare(a.String(), b.String()), cmp.Compare(a.Name, b.Name))
	})
	for _, who := range people {
		wins.Rows = append(wins.Rows, []string{who.String(), text.Number(records.Wins[who].Won), text.Number(records.Wins[who].Races)})
	}
	solo := chart.Table{Caption: text.T("Best runs alone"), Head: []string{text.T("Squares"), text.T("noun|Turns")}}
	for _, run := range records.Solo {
		solo.Rows = append(solo.Rows, []string{text.Number(run.Finish), text.Number(run.Turns)})
	}
	return view.If(wins.Rows != nil || solo.Rows != nil, view.E("section.card.stack", view.E("h2").Text(text.T("best results|Records")),
		view.If(wins.Rows != nil, wins.Draw()), view.If(solo.Rows != nil, solo.Draw())))
}
