package editor

import (
	"cmp"
	"slices"

	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/store"
)

// A Drawing is a draft as storage holds it.
type Drawing struct {
	Draft Draft `json:"draft"`
	// Before lets a slip be undone after a reload.
	Before *Draft `json:"before,omitempty"`
	// Changed is in Unix milliseconds.
	Changed int64 `json:"changed,omitempty"`
	// Rivals are what other copies held, until Separate makes drawings of them.
	Rivals []Draft `json:"rivals,omitempty"`
}

// Check says why a stored drawing cannot be opened.
func (d Drawing) Check() error {
	for _, draft := range append([]Draft{d.Draft, d.before()}, d.Rivals...) {
		if _, err := draft.Board(); err != nil {
			return err
		}
	}
	return nil
}

func (d Drawing) before() Draft { return *cmp.Or(d.Before, &Draft{}) }

func compareDrafts(a, b Draft) int {
	return cmp.Or(cmp.Compare(a.fingerprint(), b.fingerprint()), cmp.Compare(a.Stage, b.Stage))
}

// Join keeps the later copy in front, and the other among its rivals.
func (d Drawing) Join(other Drawing) Drawing {
	drafts := slices.Concat([]Draft{d.Draft, other.Draft}, d.Rivals, other.Rivals)
	if cmp.Or(cmp.Compare(d.Changed, other.Changed), compareDrafts(d.Draft, other.Draft), compareDrafts(d.before(), other.before())) < 0 {
		d = other
	}
	sorting.By(drafts, compareDrafts)
	d.Rivals = nil
	seen := map[string]bool{d.Draft.fingerprint(): true}
	for _, draft := range drafts {
		if !seen[draft.fingerprint()] {
			seen[draft.fingerprint()], d.Rivals = true, append(d.Rivals, draft)
		}
	}
	return d
}

// A Folder is where an editor keeps its drawings, each under its own ID.
type Folder struct {
	*store.Kind[Drawing]
	// Current is the drawing to resume. Previous is the one last put away,
	// which Undo brings back.
	Current, Previous store.Pointer
}

// Separate gives each rival of a drawing an ID of its own.
func (f Folder) Separate(s *store.Store, id string) {
	drawing, _ := f.Load(s, id)
	for _, rival := range drawing.Rivals {
		f.adopt(s, Drawing{Draft: rival})
	}
	// On a full device, they stay where they are safe.
	if len(drawing.Rivals) > 0 && s.Saving() {
		drawing.Rivals = nil
		f.Save(s, id, drawing)
	}
}

// adopt stores a drawing under an ID that follows from it, so that adopting it
// again makes no twin. Such IDs sort before those of store.NewID.
func (f Folder) adopt(s *store.Store, drawing Drawing) (id string) {
	if len(drawing.Draft.Points) > 0 {
		id = "0" + drawing.Draft.fingerprint()
		f.SaveJoined(s, id, drawing)
	}
	return id
}

// Migrate moves in the one drawing that a tab or frame used to have. After New
// Game, Edit or Play, its Before was another drawing altogether.
func (f Folder) Migrate(s *store.Store, slot string, old Drawing) {
	shared := min(len(old.Draft.Points), len(old.before().Points))
	if shared == 0 || !slices.Equal(old.Draft.Points[:shared], old.before().Points[:shared]) {
		f.Previous.Adopt(s, slot, f.adopt(s, Drawing{Draft: old.before()}))
	}
	f.Current.Adopt(s, slot, f.adopt(s, old))
}
