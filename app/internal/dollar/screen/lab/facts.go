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
		return parts.Transient("stop", view.E("div.working", view.Progress(text.T("Working it out"), -1), view.Button("", text.T("Stop"), func() { s.lab.Stop(topic) })))
	case settled:
		return nil
	}
	return parts.Transient("go on", view.E("div.working", view.Note(text.T("Not proven yet.")), view.Button("", text.T("Search longer"), func() { s.lab.GoOn(topic) })))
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

func (s *graphLab) comparePanel() []*view.Node {
	l, in := s.lab, s.lab.Inquiry(lab.Equivalence)
	keep := view.Button("", text.T("Keep this position"), l.Keep)
	if l.Kept() == nil {
		return []*view.Node{view.P(text.T("Two positions are equivalent if moves can turn one into the other. Keep this one, then change the dollars.")), keep.Class("primary", true)}
	}
	const question text.Message = "Equivalent?"
	verdict := parts.Fact(question, text.T("No"), text.T("The totals are the same, but no moves lead from one to the other."))
	switch {
	case !in.Known:
		verdict = parts.Fact(question, unknown, "")
	case in.Script != nil:
		verdict = parts.Fact(question, text.T("Yes"), text.T("To get here from the kept position, the spots lend this often:")).Add(vector(in.Script))
	case dollar.Board{Dollars: l.Kept()}.Total() != l.Now().Total():
		verdict = parts.Fact(question, text.T("No"), text.T("The totals differ, and no move changes a total."))
	}
	return []*view.Node{
		verdict.Attr("role", "status").Attr("data-fact", "equivalent"),
		view.E("div.fact", view.E("h3").Text(text.T("Kept position")), vector(l.Kept())),
		view.Row(keep, view.Button("", text.T("verb|Swap"), l.Swap)),
	}
}

func (s *graphLab) rankPanel() []*view.Node {
	now, in := s.lab.Now(), s.lab.Inquiry(lab.Ranks)
	known := in.Rank
	rank := parts.Fact("Rank", span(in.Known, known.AtLeast, known.AtMost), text.T("The most dollars that can be taken away, from any spots, with the board still winnable."))
	var loss *view.Node
	switch {
	case !in.Known:
	case known.AtMost < 0:
		loss = view.P(text.T("This board cannot be won."))
	default:
		var robbed []graph.Spot
		for spot, d := range known.Loss {
			if d > 0 {
				robbed = append(robbed, graph.Spot(spot))
			}
		}
		left := lab.Less(now.Dollars, dollar.Board{Dollars: known.Loss})
		loss = view.E("div",
			view.P(text.N(known.AtMost+1, "It is no higher: without this {n} dollar, the board cannot be won.", "It is no higher: without these {n} dollars, the board cannot be won.")),
			vector(known.Loss),
			s.showButton("Show the loss", "After that loss, the board cannot be won.", left.Dollars, robbed...),
		)
	}
	return []*view.Node{
		rank.Add(loss).Attr("data-fact", "rank").Flag("data-proven", in.Known && known.Proven()),
		s.progress(lab.Ranks, in.Mirror != nil && in.Mirror.Proven()),
		s.riemannRoch(now, in),
	}
}

func (s *graphLab) riemannRoch(now dollar.Board, in lab.Inquiry) *view.Node {
	signed := func(n int64) string {
		if n < 0 {
			return "(" + text.Number(n) + ")"
		}
		return text.Number(n)
	}
	left, genus := "r(D) − r(K − D)\n= "+unknown, int64(now.Graph.Genus())
	if in.Mirror != nil && in.Mirror.Proven() {
		left = "r(D) − r(K − D)\n= " + text.Number(in.Rank.AtLeast) + " − " + signed(in.Mirror.AtLeast) + " = " + text.Number(in.Rank.AtLeast-in.Mirror.AtLeast)
	}
	right := "deg(D) + 1 − g\n= " + text.Number(now.Total()) + " + 1 − " + text.Number(genus) + " = " + text.Number(now.Total()+1-genus)
	canonical := divisor.Canonical(now.Graph)
	return view.E("div.stack",
		parts.Fact("Canonical divisor", "K", text.T("Each spot has its number of lines, less 2.")).Add(vector(canonical), view.Row(
			s.showButton("Show K", "This is K.", canonical),
			s.showButton("Show K − D", "This is K − D.", lab.Mirror(now).Dollars),
		)),
		parts.Fact("Riemann–Roch", "", text.T("On a connected graph these two sides are equal. D is the position, r its rank, deg its total and g the genus.")).
			Add(view.E("div.sides", formula(left), formula(right))).Attr("data-fact", "riemann-roch"),
	)
}

func (s *graphLab) factsPanel() []*view.Node {
	l, g := s.lab, s.lab.Now().Graph
	group, gonality := l.Inquiry(lab.Group), l.Inquiry(lab.Gonality)
	trees, jacobian := unknown, unknown
	if group.Known {
		trees, jacobian = group.Trees, groupWords(group.Factors)
	}
	ranks := make([]string, lab.MostThefts)
	for i := range ranks {
		ranks[i] = text.Number(i + 1)
	}
	best := gonality.Placement
	return []*view.Node{
		view.E("div.stats", parts.Stat(text.T("Spots"), text.Number(g.Spots())), parts.Stat(text.T("Lines"), text.Number(len(g.Lines()))), parts.Stat(text.T("Genus"), text.Number(g.Genus()))),
		parts.Fact("Gonality", span(gonality.Known, best.Floor, best.Total), text.T("The fewest dollars that give a position this rank:")).Add(
			view.Choice(text.T("Rank"), ranks, l.Thefts()-1, func(i int) { l.SetThefts(i + 1) }).Class("bare", true),
			view.If(gonality.Known, view.Button("", text.T("Show an answer"), s.showPlacement)),
		).Attr("data-fact", "gonality").Flag("data-proven", gonality.Known && best.Proven()),
		s.progress(lab.Gonality, gonality.Known && best.Proven()),
		parts.Fact("Spanning trees", "", text.T("The ways to keep just enough lines to join every spot.")).Add(formula(trees).Attr("data-fact", "trees")),
		parts.Fact("Jacobian", "", text.T("The group of positions with a total of 0, where equivalent ones count as the same.")).Add(formula(jacobian).Attr("data-fact", "jacobian")),
		s.progress(lab.Group, group.Known),
		parts.Fact("Laplacian", "", text.T("Each row is what the spots lose when one spot lends.")).Add(view.Button("grid", text.T("Show the matrix"), s.openLaplacian)),
	}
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
	s.dialog = func() *view.Node {
		title := text.T("Laplacian")
		return view.Dialog(title, s.closeDialog,
			view.E("pre.matrix").Attr("translate", "no").Attr("dir", "ltr").Attr("tabindex", "0").Attr("role", "group").Label(title).Text(matrix.String()),
			view.Row(view.Button("download", text.T("Save as a file"), func() { browser.Download("laplacian.txt", "text/plain", []byte(matrix.String())) })),
		)
	}
}
