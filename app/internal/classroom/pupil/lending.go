package pupil

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/classroom/activity"
	"dicedollars/app/internal/classroom/player"
	"dicedollars/app/internal/dollar/board"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
	"dicedollars/engine/graph"
)

// A lending is one question of "What will it have?". It has a number pad of its
// own, as a phone's has no minus key and would cover the board.
type lending struct {
	activity.Lending
	set  *setScreen
	demo *parts.Demo
	// typed holds the lender's field and then the neighbour's. The pad types into the active one.
	typed   [2]string
	active  int
	refusal error
}

func openLending(s *setScreen) setItem {
	l := &lending{Lending: s.set.(activity.Predict).Items[s.at], set: s}
	l.demo = parts.NewDemo(s.env, l.Board())
	l.demo.Unnumbered = true
	l.demo.Marks = map[graph.Spot]board.Mark{l.Spot: board.Chosen, l.Neighbour: "asked"}
	if s.answered() {
		view.AfterRender(func() { view.Do(l.fly) })
	}
	return l
}

func (l *lending) Close() { l.demo.Close() }

func (l *lending) picture() *view.Node { return l.demo.Render() }

func (l *lending) fly() {
	l.demo.Reset()
	l.demo.Lend(l.Spot, nil)
}

// ring is a small copy of the ring round the lender (0) or its neighbour (1).
func ring(spot int) *view.Node { return view.E("span.lending-ring").Class("neighbour", spot == 1) }

func (l *lending) ask() *view.Node {
	fields := view.E("div.lending-fields")
	for i, label := range []string{text.T("The lender will have"), text.T("Its neighbour will have")} {
		field := view.TextInput(l.typed[i], func(typed string) { l.typed[i], l.refusal = typed, nil }).
			Attr("inputmode", "none").Attr("dir", "ltr").Attr("id", "amount-"+strconv.Itoa(i)).
			On("focus", func(browser.Event) { l.active = i }).Enter(l.check)
		fields.Add(view.E("label.field", view.E("span", ring(i)).Text(label), field).Class("active", i == l.active).Class("neighbour", i == 1))
	}
	action := view.Button("coin", text.T("verb|Check"), l.check)
	if l.typed[1-l.active] == "" {
		action = view.Button("next", text.T("Next amount"), l.check)
	}
	return view.E("div.set-ask",
		view.E("h2", ring(0)).Attr("tabindex", "-1").Text(text.T("This spot is about to lend $1 along each of its lines.")),
		view.E("p.unseen").Text(l.describe()),
		fields, view.Alert(l.refusal), l.drawPad(),
		action.Class("primary", true),
	)
}

// describe says what the picture shows.
func (l *lending) describe() string {
	before := l.Before()
	return text.N(l.Lines(),
		"It has {dollars} and {n} line. Its neighbour has {other}.", "It has {dollars} and {n} lines. Its neighbour has {other}.",
		text.Str("dollars", text.Dollars(before.Lender)), text.Str("other", text.Dollars(before.Neighbour)))
}

func (l *lending) drawPad() *view.Node {
	// A press leaves the keyboard with the field.
	pad := view.E("div.number-pad").Attr("role", "group").Label(text.T("Number pad")).On("mousedown", browser.Event.Prevent)
	key := func(face *view.Node, edit func(string) string) *view.Node {
		return view.E("button.button", face).Attr("type", "button").Repeats().Click(func() {
			l.typed[l.active], l.refusal = edit(l.typed[l.active]), nil
		})
	}
	digits := func(all string) {
		for digit := range strings.SplitSeq(all, "") {
			pad.Add(key(view.T(digit), func(typed string) string { return typed + digit }))
		}
	}
	pad.Add(key(view.Icon("minus"), flipSign).Label(text.T("Minus sign")).Class("sign", true))
	digits("12345")
	pad.Add(key(view.Icon("undo"), dropLast).Label(text.T("Delete the last digit")))
	digits("67890")
	return pad
}

func flipSign(typed string) string {
	if plain := strings.TrimLeft(typed, "−-"); plain != typed {
		return plain
	}
	return "−" + typed
}

func dropLast(typed string) string {
	_, size := utf8.DecodeLastRuneInString(typed)
	return typed[:len(typed)-size]
}

// check asks again for whichever field holds no amount, and otherwise answers.
func (l *lending) check() {
	var amounts [2]int64
	for i, typed := range l.typed {
		amounts[i], l.refusal = player.Amount(typed)
		if l.refusal == nil {
			continue
		}
		if typed == "" && i != l.active { // only moving on to the other field
			l.refusal = nil
		}
		l.active = i
		view.Focus("#amount-" + strconv.Itoa(i))
		return
	}
	if l.set.item == l && !l.set.answered() {
		l.set.took(l.set.Predict(l.set.at, activity.Amounts{Lender: amounts[0], Neighbour: amounts[1]}))
		l.fly()
	}
}

func (l *lending) reason() *view.Node {
	said := activity.Predict{}.Answers(l.set.work().Attempt())[l.set.at]
	before, right := l.Before(), l.Right()
	gives := text.N(l.Lines(), "The lender has {n} line, so it gives ${n}.", "The lender has {n} lines, so it gives ${n}.")
	return view.E("div.lending-reason", view.E("ul",
		drawSum(gives, text.Number(before.Lender)+" − "+text.Number(l.Lines()), right.Lender, said.Lender),
		drawSum(text.T("Its neighbour gets $1."), text.Number(before.Neighbour)+" + "+text.Number(1), right.Neighbour, said.Neighbour),
	), view.IconButton("restart", text.T("Show the coins again"), l.fly))
}

func drawSum(words, sum string, right, said int64) *view.Node {
	return view.E("li", tick(said == right), view.E("div",
		view.P(words),
		view.E("p.lending-sum",
			view.E("b").Attr("dir", "ltr").Text(text.Maths(sum+" = "+text.Number(right))),
			view.If(said != right, view.E("span.note").Text(text.T("You said {amount}.", text.Str("amount", text.Number(said))))),
		),
	))
}
