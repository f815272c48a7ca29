package lab

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/lab"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/divisor"
	"dicedollars/engine/dollar"
	"dicedollars/engine/graph"
)

// unknown stands for a figure that is still being worked out.
const unknown = "…"

// progress offers to stop a search, or to go on with one that has not settled.
func (s *graphLab) progress(topic lab.Topic, settled bool) *view.Node {
	switch {
	case s.lab.Inquiry(topic).Running:
		stop := view.Button("", text.T("Stop"), func() { s.lab.Stop(topic) })
		return parts.Transient("stop", view.E("div.working", view.Progress(text.T("Working it out"), -1), stop))
	case settled:
		return nil
	}
	goOn := view.Button("", text.T("Search longer"), func() { s.lab.GoOn(topic) })
	return parts.Transient("go on", view.E("div.working", view.Note(text.T("Not proven yet.")), goOn))
}

// span is a figure if its bounds have met, and otherwise both of them.
func span[N text.Integer](known bool, least, most N) string {
	switch {
	case !known:
		return unknown
	case least == most:
		return text.Number(least)
	}
	return text.T("{least} to {most}", text.Num("least", least), text.Num("most", most))
}

// formula is maths, which reads the same in every language.
func formula(written string) *view.Node {
	return view.E("p.formula").Attr("translate", "no").Attr("dir", "ltr").Text(written)
}

// vector lists a figure for each spot.
func vector(values []int64) *view.Node {
	words := make([]string, len(values))
	for i, value := range values {
		words[i] = strings.Replace(strconv.FormatInt(value, 10), "-", "−", 1)
	}
	return formula("(" + text.Series(words) + ")")
}

func (s *graphLab) showButton(label, caption text.Message, dollars []int64, marked ...graph.Spot) *view.Node {
	return view.Button("", text.T(label), func() { s.lab.Show(lab.Preview{Caption: caption, Dollars: dollars, Marked: marked}) })
}

// An answer is a fact as it is drawn. Its value and details wait while it is hidden.
type answer struct {
	fact           lab.Fact
	name           text.Message
	value, meaning string
	// setting stays in view, since it is part of the question.
	setting *view.Node
	details []*view.Node
}

func (s *graphLab) draw(a answer) *view.Node {
	value := view.E("b").Text(a.value)
	if s.lab.Hidden(a.fact) {
		a.details = nil
		value = view.Button("", text.T("Reveal"), func() {
			s.lab.Reveal(a.fact)
			view.Focus("[data-fact=" + string(a.fact) + "]")
		}).Class("reveal", true)
	}
	heading := view.E("h3", view.T(text.T(a.name)+" "), value)
	return view.E("div.fact", heading, view.If(a.meaning != "", view.P(a.meaning)), a.setting).Add(a.details...).
		Attr("data-fact", string(a.fact)).Attr("tabindex", "-1")
}

func (s *graphLab) comparePanel() []*view.Node {
	l, in := s.lab, s.lab.Inquiry(lab.Equivalence)
	keep := view.Button("", text.T("Keep this position"), l.Keep)
	if l.Kept() == nil {
		return []*view.Node{
			view.P(text.T("Two positions are equivalent if moves can turn one into the other. Keep this one, then change the dollars.")),
			keep.Class("primary", true),
		}
	}
	verdict := answer{fact: lab.EquivalentFact, name: "Equivalent?", value: text.T("No")}
	switch {
	case !in.Known:
		verdict.value = unknown
	case in.Script != nil:
		verdict.value = text.T("Yes")
		verdict.details = []*view.Node{view.P(text.T("To get here from the kept position, the spots lend this often:")), vector(in.Script)}
	case dollar.Board{Dollars: l.Kept()}.Total() != l.Now().Total():
		verdict.details = []*view.Node{view.P(text.T("The totals differ, and no move changes a total."))}
	default:
		verdict.details = []*view.Node{view.P(text.T("The totals are the same, but no moves lead from one to the other."))}
	}
	return []*view.Node{
		s.draw(verdict).Attr("role", "status"),
		view.E("div.fact", view.E("h3").Text(text.T("Kept position")), vector(l.Kept())),
		view.Row(keep, view.Button("", text.T("verb|Swap"), l.Swap)),
	}
}

func (s *graphLab) rankPanel() []*view.Node {
	now, in := s.lab.Now(), s.lab.Inquiry(lab.Ranks)
	canonical := divisor.Canonical(now.Graph)
	return []*view.Node{
		s.draw(answer{
			fact: lab.RankFact, name: "Rank", value: span(in.Known, in.Rank.AtLeast, in.Rank.AtMost),
			meaning: text.T("The most dollars that can be taken away, from any spots, with the board still winnable."),
			details: s.loss(in),
		}).Flag("data-proven", in.Known && in.Rank.Proven()),
		s.progress(lab.Ranks, in.Mirror != nil && in.Mirror.Proven()),
		s.draw(answer{
			fact: lab.CanonicalFact, name: "Canonical divisor", value: "K",
			meaning: text.T("Each spot has its number of lines, less 2."),
			details: []*view.Node{vector(canonical), view.Row(
				s.showButton("Show K", "This is K.", canonical),
				s.showButton("Show K − D", "This is K − D.", lab.Mirror(now).Dollars),
			)},
		}),
		s.draw(answer{
			fact: lab.RiemannRochFact, name: "Riemann–Roch",
			meaning: text.T("On a connected graph these two sides are equal. D is the position, r its rank, deg its total and g the genus."),
			setting: s.sides(now, in),
		}),
	}
}

// loss shows why the rank is no higher.
func (s *graphLab) loss(in lab.Inquiry) []*view.Node {
	switch {
	case !in.Known:
		return nil
	case in.Rank.AtMost < 0:
		return []*view.Node{view.P(text.T("This board cannot be won.")), s.whyNotButton()}
	}
	var robbed []graph.Spot
	for spot, d := range in.Rank.Loss {
		if d > 0 {
			robbed = append(robbed, graph.Spot(spot))
		}
	}
	left := lab.Less(s.lab.Now().Dollars, dollar.Board{Dollars: in.Rank.Loss})
	return []*view.Node{
		view.P(text.N(in.Rank.AtMost+1,
			"It is no higher: without this {n} dollar, the board cannot be won.",
			"It is no higher: without these {n} dollars, the board cannot be won.")),
		vector(in.Rank.Loss),
		s.showButton("Show the loss", "After that loss, the board cannot be won.", left.Dollars, robbed...),
	}
}

// sides are the two of Riemann–Roch, with their figures unless those are hidden.
func (s *graphLab) sides(now dollar.Board, in lab.Inquiry) *view.Node {
	difference := func(a string, b, result int64) string {
		less := text.Number(b)
		if b < 0 {
			less = "(" + less + ")"
		}
		return a + " − " + less + " = " + text.Number(result)
	}
	genus := int64(now.Graph.Genus())
	left, right := unknown, difference(text.Number(now.Total())+" + 1", genus, now.Total()+1-genus)
	switch {
	case s.lab.Hidden(lab.RiemannRochFact):
		left, right = "?", "?"
	case in.Mirror != nil && in.Mirror.Proven():
		left = difference(text.Number(in.Rank.AtLeast), in.Mirror.AtLeast, in.Rank.AtLeast-in.Mirror.AtLeast)
	}
	return view.E("div.sides", formula("r(D) − r(K − D)\n= "+left), formula("deg(D) + 1 − g\n= "+right))
}

func (s *graphLab) factsPanel() []*view.Node {
	g, group := s.lab.Now().Graph, s.lab.Inquiry(lab.Group)
	trees, jacobian := unknown, unknown
	if group.Known {
		trees, jacobian = group.Trees, groupWords(group.Factors)
	}
	matrix := view.Button("grid", text.T("Show the matrix"), s.openLaplacian)
	gonality, search := s.gonality()
	return []*view.Node{
		view.E("div.stats", parts.Stat(text.T("Spots"), text.Number(g.Spots())), parts.Stat(text.T("Lines"), text.Number(len(g.Lines())))),
		s.draw(answer{fact: lab.GenusFact, name: "Genus", value: text.Number(g.Genus())}),
		gonality,
		search,
		s.draw(answer{
			fact: lab.TreesFact, name: "Spanning trees", details: []*view.Node{formula(trees)},
			meaning: text.T("The ways to keep just enough lines to join every spot."),
		}),
		s.draw(answer{
			fact: lab.JacobianFact, name: "Jacobian", details: []*view.Node{formula(jacobian)},
			meaning: text.T("The group of positions with a total of 0, where equivalent ones count as the same."),
		}),
		s.progress(lab.Group, group.Known),
		parts.Fact("Laplacian", "", text.T("Each row is what the spots lose when one spot lends.")).Add(matrix),
	}
}

func (s *graphLab) gonality() (fact, search *view.Node) {
	l, in := s.lab, s.lab.Inquiry(lab.Gonality)
	ranks := make([]string, lab.MostThefts)
	for i := range ranks {
		ranks[i] = text.Number(i + 1)
	}
	proven := in.Known && in.Placement.Proven()
	return s.draw(answer{
		fact: lab.GonalityFact, name: "Gonality", value: span(in.Known, in.Placement.Floor, in.Placement.Total),
		meaning: text.T("The fewest dollars that give a position this rank:"),
		setting: view.Choice(text.T("Rank"), ranks, l.Thefts()-1, func(i int) { l.SetThefts(i + 1) }).Class("bare", true),
		details: []*view.Node{view.If(in.Known, view.Button("", text.T("Show an answer"), s.showPlacement))},
	}).Flag("data-proven", proven), s.progress(lab.Gonality, proven)
}

func (s *graphLab) showPlacement() {
	best := s.lab.Inquiry(lab.Gonality).Placement
	var caption text.Message = "This is the best answer found so far."
	if best.Proven() {
		caption = "No answer has fewer dollars than this."
	}
	s.lab.Show(lab.Preview{Caption: caption, Dollars: best.Dollars})
}

// groupWords writes a product of cyclic groups, with equal factors as a power.
func groupWords(factors []string) string {
	var terms []string
	for _, factor := range slices.Compact(slices.Clone(factors)) {
		term := "ℤ/" + factor
		times := len(factors) - len(slices.DeleteFunc(slices.Clone(factors), func(other string) bool { return other == factor }))
		if times > 1 {
			term = "(" + term + ")" + strings.Map(func(digit rune) rune { return []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")[digit-'0'] }, strconv.Itoa(times))
		}
		terms = append(terms, term)
	}
	if terms == nil {
		return "0"
	}
	return strings.Join(terms, " × ")
}

// openLaplacian shows the matrix as text, as a table of 40,000 cells would stall the page.
func (s *graphLab) openLaplacian() {
	rows := divisor.Laplacian(s.lab.Now().Graph)
	width := 1
	for _, row := range rows {
		width = max(width, len(strconv.FormatInt(-slices.Max(row), 10)))
	}
	var matrix strings.Builder
	for _, row := range rows {
		for _, entry := range row {
			fmt.Fprintf(&matrix, " %*d", width, entry)
		}
		matrix.WriteByte('\n')
	}
	s.env.Ask("Laplacian", func(func()) *view.Node {
		save := func() { browser.Download("laplacian.txt", "text/plain", []byte(matrix.String())) }
		return view.E("div.stack.graph-lab",
			view.E("pre.matrix").Text(matrix.String()).Label(text.T("Laplacian")).
				Attr("translate", "no").Attr("dir", "ltr").Attr("tabindex", "0").Attr("role", "group"),
			view.Row(view.Button("download", text.T("Save as a file"), save)),
		)
	})
}
