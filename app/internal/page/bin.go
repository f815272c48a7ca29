package page

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

var sortNames = map[store.Sort]text.Message{
	store.Board:     "Board",
	store.Drawing:   "Drawing",
	store.Activity:  "Activity",
	store.Results:   "Results",
	store.Class:     "Class",
	store.Race:      "noun|Race",
	store.LabRuns:   "Lab runs",
	store.PupilWork: "Pupils’ work",
}

// Discard moves things to "Recently deleted", and offers to bring them back.
func (e *Env) Discard(sort store.Sort, name string, items ...store.Item) {
	e.OfferBack(e.Store.Discard(sort, name, items...))
}

// OfferBack is the second half of Discard, for what a controller has discarded.
func (e *Env) OfferBack(id string) {
	if id == "" {
		return
	}
	notice := text.T("Moved to Recently deleted.")
	if !e.Store.Binned(id) {
		notice = text.T("This deletion could not be saved. To finish it, choose Delete for good in Recently deleted.")
	}
	e.ToastUndo(notice, func() { e.recover(id) })
}

func (e *Env) recover(id string) {
	e.dropToast()
	e.Store.Recover(id)
	e.StorageChanged(Restored)
	e.keepFocusNearTheBin()
}

// RecentlyDeleted lists the bin's things of these sorts, or else of all. It is
// nil when there are none.
func (e *Env) RecentlyDeleted(sorts ...store.Sort) *view.Node {
	things := e.Store.Bin(sorts...)
	if len(things) == 0 {
		return nil
	}
	list := view.E("ul.deleted")
	for _, thing := range things {
		list.Add(view.Keyed(thing.ID, e.drawDeleted(thing)))
	}
	return view.Fold(text.T("Recently deleted"), list,
		view.Note(text.N(store.BinDays, "Deleted things are kept for at least {n} day.", "Deleted things are kept for at least {n} days.")))
}

func (e *Env) drawDeleted(thing store.Deleted) *view.Node {
	what := text.T("{thing}, deleted on {date}",
		text.Str("thing", text.T(sortNames[thing.Sort])), text.Str("date", text.Date(time.UnixMilli(thing.At), text.DayAndMonth)))
	actions := view.Row(
		view.Button("", text.T("Bring back"), func() { e.recover(thing.ID) }),
		view.Button("", text.T("Delete for good"), func() { e.askToPurge(thing.ID) }).Class("quiet", true),
	)
	if e.purging == thing.ID {
		actions = view.Keyed("sure", view.E("div.stack.purging",
			view.P(text.T("This cannot be undone. A backup would keep a copy.")),
			view.Row(
				view.Button("", text.T("Cancel"), func() { e.askToPurge("") }),
				view.Button("download", text.T("Download a backup"), e.downloadBackup),
				view.Button("delete", text.T("Delete for good"), func() { e.purge(thing.ID) }).Class("danger", true).Final(),
			),
		))
	}
	return view.E("li", view.E("div.what", view.Name(thing.Name), view.Note(what)), actions).Attr("data-deleted", string(thing.Sort))
}

// askToPurge asks whether to delete a thing for good, or stops asking for "".
func (e *Env) askToPurge(id string) {
	e.purging = id
	e.dropToast()
	view.AfterRender(func() {
		browser.Find(".purging").Reveal()
		browser.Find(".purging button").Focus()
	})
	e.keepFocusNearTheBin()
}

func (e *Env) purge(id string) {
	e.Store.Purge(id)
	e.keepFocusNearTheBin()
}

// keepFocusNearTheBin is for when the pressed button leaves the page with its row.
func (e *Env) keepFocusNearTheBin() {
	view.AfterRender(func() {
		for _, selector := range []string{".fold:has(.deleted) > summary", ".dialog-body", "h1"} {
			if browser.Focused().Is("body") {
				browser.Find(selector).Focus()
			}
		}
	})
}
