package editor

import (
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

func (d *Screen) toggleDollars() {
	d.dollarsOpen = !d.dollarsOpen
	view.Focus(".panel h2")
}

func (d *Screen) dollarsPanel() *view.Node {
	const classic, even, own = 0, 1, 2
	chosen, body := classic, view.Note(text.T("Each spot gets −4 to 4. The last spot gets what it takes to be sure of a win."))
	switch {
	case d.editor.Typed:
		chosen, body = own, view.E("div.stack", d.amountField(), d.verdict())
	case d.editor.Dollars != nil:
		chosen, body = -1, view.Note(text.T("The board keeps the dollars that it has. Pick a deal for new ones."))
	case d.options.EvenDeal:
		chosen, body = even, view.Note(text.T("Each spot gets −4 to 4. What it takes to be sure of a win is shared among them all."))
	}
	return parts.Panel(text.T("Dollars"), func() { d.dollarsOpen = false },
		view.Choice(text.T("noun|Deal"), []string{text.T("deal|Classic"), text.T("deal|Even"), text.T("deal|My own")}, chosen, func(i int) {
			if i != own {
				d.options.Change(d.env.Store, func(o *saves.Options) { o.EvenDeal = i == even })
			}
			d.editor.TypeDollars(i == own)
		}).Class("bare", true),
		body,
		view.Switch(text.T("Allow borrowing"), d.editor.Borrow, d.editor.AllowBorrowing),
	).Class("steady", true)
}

func (d *Screen) amountField() *view.Node {
	id := d.editor.Chosen()
	spot, found := d.editor.Spot(id)
	if !found {
		return view.Note(text.T("Tap a spot, then type its dollars."))
	}
	return d.amount.ForSpot(&d.surface, d.board, spot, func(dollars int64) error { return d.editor.SetDollars(id, dollars) })
}

func (d *Screen) verdict() *view.Node {
	var words text.Message
	switch winnable, known := d.editor.Winnable(); {
	case d.board.Won():
		words = "Nobody is in debt yet."
	case d.secret:
		words = "Can it be won?"
	case !known:
		words = "Checking…"
	case winnable:
		words = "This board can be won."
	default:
		words = "This board cannot be won."
	}
	total := view.E("span.total").Text(text.T("Total: {total}", text.Num("total", d.board.Total())))
	return view.E("p", view.E("b").Text(text.T(words)), view.T(" "), total).Attr("role", "status")
}
