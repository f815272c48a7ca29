package lab

import (
	"strconv"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/text/faults"
	"dicedollars/app/internal/view"
	"dicedollars/engine/dollar"
	"dicedollars/engine/family"
)

// familyWords has each family's name, and then what each of its sizes counts.
var familyWords = map[string][]text.Message{
	"path":         {"graph|Path", "Spots"},
	"ring":         {"graph|Ring", "Spots"},
	"star":         {"graph|Star", "Spots"},
	"wheel":        {"graph|Wheel", "Spots"},
	"complete":     {"graph|Complete", "Spots"},
	"bipartite":    {"graph|Complete bipartite", "Spots above", "Spots below"},
	"grid":         {"graph|Grid", "Rows", "Columns"},
	"rook":         {"graph|Rook", "Rows", "Columns"},
	"banana":       {"graph|Banana", "Lines"},
	"petersen":     {"graph|Petersen"},
	"tetrahedron":  {"Tetrahedron"},
	"cube":         {"Cube"},
	"octahedron":   {"Octahedron"},
	"dodecahedron": {"Dodecahedron"},
	"icosahedron":  {"Icosahedron"},
}

// A familyPicker chooses a named graph and its sizes.
type familyPicker struct {
	chosen int
	typed  []string
	// name and board follow from them, unless there is a failure.
	name    string
	board   dollar.Board
	failure error
}

func (p *familyPicker) choose(i int) {
	p.chosen, p.typed = i, nil
	for _, size := range family.All()[i].Sizes {
		p.typed = append(p.typed, strconv.Itoa(size.Usual))
	}
	p.build()
}

func (p *familyPicker) build() {
	sizes := make([]string, len(p.typed))
	for i, typed := range p.typed {
		size, _ := text.ParseWhole(typed) // what is no number is 0, which is out of range
		sizes[i] = strconv.FormatInt(size, 10)
	}
	p.name = strings.TrimSuffix(family.All()[p.chosen].Name+"-"+strings.Join(sizes, "x"), "-")
	b, err := family.Named(p.name)
	p.failure = faults.Error(err)
	if err == nil {
		p.board = b
	}
}

func (p *familyPicker) render(open func(lab.Starter)) *view.Node {
	families := family.All()
	names := make([]string, len(families))
	for i, f := range families {
		names[i] = text.T(familyWords[f.Name][0])
	}
	submit := func() {
		if p.failure == nil {
			open(lab.Starter{Board: p.board, Name: p.name})
		}
	}
	sizes := view.E("div.sizes")
	for i, label := range familyWords[families[p.chosen].Name][1:] {
		sizes.Add(view.Field(text.T(label), view.TextInput(p.typed[i], func(typed string) {
			if i < len(p.typed) {
				p.typed[i] = typed
				p.build()
			}
		}).Attr("inputmode", "numeric").Enter(submit)))
	}
	name := view.Field(text.T("Named graph"), view.Select(names, p.chosen, p.choose))
	button := view.Button("", text.T("verb|Open"), submit).Class("primary", true).Flag("aria-disabled", p.failure != nil)
	return view.E("div.stack",
		view.E("div.family-picker",
			view.E("div.stack", name, view.Keyed(strconv.Itoa(p.chosen), sizes)),
			view.E("div.stack", board.Thumbnail(p.board), button),
		),
		view.Alert(p.failure),
	)
}

func (s *graphLab) openGraphs() {
	picker := &familyPicker{}
	picker.choose(1)
	paste := parts.GraphBox(s.env, s.take)
	s.earlier = parts.NewDrawingList(s.env, saves.Graphs, linkTo(nil))
	s.earlier.Load()
	var copier view.Copier
	s.env.Ask("Graphs", func(done func()) *view.Node {
		action := func(icon string, label text.Message, do func()) *view.Node {
			return view.Button(icon, text.T(label), func() {
				done()
				do()
			})
		}
		hasLines := len(s.lab.Lines) > 0
		return view.E("div.stack.dollar.graph-lab",
			picker.render(s.switchTo),
			view.E("div.actions",
				view.If(hasLines, action("play", "Play this position", s.sendTo(s.launch))),
				view.If(hasLines && !s.env.Options.HideNav, action("teach", "Add to an activity", s.sendTo(s.addToActivity))),
				action("edit", "Edit this graph", func() { s.open(lab.Draw) }),
				action("spots", "Draw a new graph", func() { s.switchTo(lab.Starter{}) }),
				view.If(hasLines, action("plus", "Subdivide the lines", s.lab.Subdivide)),
				view.Switch(text.T("Projector view"), s.lab.Projector, s.project),
			),
			view.E("div",
				view.Fold(text.T("Open a code or a file"), paste.Render()),
				view.If(len(s.lab.Points) > 0, view.Fold(text.T("Share this board"), s.sharing(&copier)...)),
				view.If(!s.earlier.Empty(), view.Fold(text.T("Your graphs"), s.earlier.Render(true))),
				s.env.RecentlyDeleted(store.Drawing),
			),
		)
	})
}

func (s *graphLab) project(on bool) {
	s.lab.Projector = on
	s.told("", nil)
}

func (s *graphLab) sharing(copier *view.Copier) []*view.Node {
	setup, query, err := s.lab.Share()
	if err != nil {
		return []*view.Node{view.Note(err.Error())}
	}
	return []*view.Node{copier.Render(text.T("Link"), browser.Address()+linkTo(query)), parts.FileButtons(setup.Parsed(), setup.Rule())}
}
