package lab

import (
	"net/url"
	"strconv"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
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

func (p *familyPicker) render(open func(dollar.Board, url.Values)) *view.Node {
	families := family.All()
	names := make([]string, len(families))
	for i, f := range families {
		names[i] = text.T(familyWords[f.Name][0])
	}
	submit := func() {
		if p.failure == nil {
			open(p.board, url.Values{"graph": {p.name}})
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
	return view.E("div.stack",
		view.E("div.family-picker",
			view.E("div.stack", view.Field(text.T("Named graph"), view.Select(names, p.chosen, p.choose)), view.Keyed(strconv.Itoa(p.chosen), sizes)),
			view.E("div.stack", board.Thumbnail(p.board), view.Button("", text.T("verb|Open"), submit).Class("primary", true).Flag("aria-disabled", p.failure != nil)),
		),
		view.Alert(p.failure),
	)
}

func (s *graphLab) openGraphs() {
	picker := &familyPicker{}
	picker.choose(1)
	paste := &parts.PasteBox{Env: s.env, Take: s.take, Action: "verb|Load"}
	earlier := parts.NewDrawingList(s.env, saves.Graphs, "#"+parts.LabPath)
	earlier.Load()
	var copier view.Copier
	var link string
	now := s.lab.Now()
	if now.Graph != nil {
		link = browser.Address() + page.Link{Path: parts.LabPath, Query: codeQuery(now)}.String()
	}
	action := func(icon string, label text.Message, do func()) *view.Node {
		return view.Button(icon, text.T(label), func() {
			s.closeDialog()
			do()
		})
	}
	s.dialog = func() *view.Node {
		var share *view.Node
		if now.Graph != nil {
			share = view.Fold(text.T("Share this board"), copier.Render(text.T("Link"), link), parts.FileButtons(now, dollar.LendOnly))
		}
		dialog := view.Dialog(text.T("Graphs"), s.closeDialog,
			picker.render(s.switchTo),
			view.E("div.actions",
				action("edit", "Edit this graph", func() { s.open(lab.Draw) }),
				action("spots", "Draw a new graph", s.lab.New),
				view.If(len(now.Points) > 1, action("plus", "Subdivide the lines", s.lab.Subdivide)),
			),
			view.E("div",
				view.Fold(text.T("Open a code or a file"), paste.Render()),
				share,
				view.If(!earlier.Empty(), view.Fold(text.T("Your graphs"), earlier.Render(true))),
				s.env.RecentlyDeleted(store.Drawing),
			),
		)
		return view.Mounted("graphs", view.E("div", dialog), func(browser.Element) func() {
			return browser.Listen("storage", func(browser.Event) { view.Do(earlier.Load) })
		})
	}
}
