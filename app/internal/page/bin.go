package page

import (
	"time"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/text"
	"dicedollars/app/internal/view"
)

var sortNames = map[store.Sort]text.Message{
	store.Board: "Board", store.Drawing: "Drawing", store.Activity: "Activity", store.Results: "Results", store.Race: "noun|Race", store.LabRuns: "Lab runs",
}

// Discard moves things to "Recently deleted", and offers to bring them back.
func (e *Env) Discard(sort store.Sort, name string, items ...store.Item) {
	e.OfferBack(e.Store.Discard(sort, name, items...))
}

// OfferBack is the second half of Discard, for what a controller has discarded.
func (e *Env) OfferBack(id string) {
	if id != "" {
		e.ToastUndo(text.T("Moved to Recently deleted."), func() { e.recover(id) })
	}
}

func (e *Env) recover(id string) {
	e.dropToast()
	e.Store.Recover(id)
	e.restored()
}

// restored tells screens that what is stored has changed under them, as another
// tab's change does: by a "storage" event.
func (e *Env) restored() {
	e.Restores++
	browser.AnnounceStorage()
	e.StorageChanged(Restored)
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
		what := text.T("{thing}, deleted on {date}", text.Str("thing", text.T(sortNames[thing.Sort])), text.Str("date", text.Date(time.UnixMilli(thing.At), text.DayAndMonth)))
		list.Add(view.Keyed(thing.ID, view.E("li",
			view.E("div", view.Name(thing.Name), view.Note(what)),
			view.Button("", text.T("Bring back"), func() { e.recover(thing.ID) }),
			view.IconButton("delete", text.T("Delete for good"), func() { e.Store.Purge(thing.ID) }),
		).Attr("data-deleted", string(thing.Sort))))
	}
	return view.Fold(text.T("Recently deleted"), list,
		view.Note(text.N(store.BinDays, "Deleted things are kept for at least {n} day.", "Deleted things are kept for at least {n} days.")))
}
