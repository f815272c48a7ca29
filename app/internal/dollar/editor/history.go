package editor

import (
	"cmp"

	"dicedollars/app/internal/text"
)

const mostUndos = 500

// A SpotID names a spot for as long as the editor is open. A spot's number
// would not do: it changes when an earlier spot is deleted.
type SpotID int

// NoSpot is the ID that no spot has.
const NoSpot SpotID = 0

// A version is a draft at one moment, which Undo can return to.
type version struct {
	Draft
	spots []SpotID
	file  *file
	// starter says that the player has not changed it yet, so it is not work.
	starter bool
}

// A file is the place in the folder that the versions of one drawing share.
type file struct {
	id string
	// seen is the fingerprint of what this editor last read or wrote there.
	seen string
}

func (e *Editor) newSpotID() SpotID {
	e.lastSpot++
	return e.lastSpot
}

func (e *Editor) newVersion(draft Draft, in *file) version {
	v := version{Draft: draft, file: cmp.Or(in, &file{}), starter: in == nil}
	for range draft.Points {
		v.spots = append(v.spots, e.newSpotID())
	}
	return v
}

// stored gives a drawing's versions, oldest first, or none if it is gone.
func (e *Editor) stored(id string) (versions []version) {
	drawing, found := e.config.Folder.Load(e.config.Store, id)
	if !found {
		return nil
	}
	in := &file{id, drawing.Draft.fingerprint()}
	if drawing.Before != nil {
		versions = append(versions, e.newVersion(*drawing.Before, in))
	}
	return append(versions, e.newVersion(drawing.Draft, in))
}

// Start opens an editor on a draft that is not stored until it is changed.
// On the way to a game, Undo takes back New Game or Edit: it shows the drawing
// that was open before, and stops there, so that it never changes that one.
func Start(config Config, draft Draft) *Editor {
	e := &Editor{config: config}
	before := e.stored(cmp.Or(config.Folder.Current.Get(config.Store), config.Folder.Previous.Get(config.Store)))
	if before != nil && !config.NoGame {
		e.earlier = before[len(before)-1:]
	}
	e.show(e.newVersion(draft, nil))
	return e
}

// Resume opens the drawing with the ID, or for "" the current one. If there is
// none, it starts an empty one.
func Resume(config Config, id string) *Editor {
	e := &Editor{config: config}
	versions := e.stored(cmp.Or(id, config.Folder.Current.Get(config.Store)))
	if versions == nil {
		return Start(config, Draft{})
	}
	e.earlier = versions[:len(versions)-1]
	e.show(versions[len(versions)-1])
	config.Folder.Current.Set(config.Store, e.file.id)
	return e
}

// Starter reports whether the draft is still as it was started.
func (e *Editor) Starter() bool { return e.starter }

// CanUndo reports whether there is a change to take back.
func (e *Editor) CanUndo() bool { return len(e.earlier) > 0 }

// Undo takes back the last change.
func (e *Editor) Undo() {
	if !e.CanUndo() {
		return
	}
	last := e.earlier[len(e.earlier)-1]
	e.earlier, e.chosen = e.earlier[:len(e.earlier)-1], NoSpot
	e.show(last)
	e.save()
	e.config.Tell(text.T("Undone."), nil)
}

// New puts the drawing away in the folder, and starts an empty one.
func (e *Editor) New() {
	if len(e.Points) == 0 {
		return
	}
	e.putAway()
	e.earlier = nil // Undo brings the drawing back, and must not go on to change it.
	e.advance(e.newVersion(Draft{}, nil))
	e.config.Tell(text.T("Cleared. Undo brings the drawing back."), nil)
}

func (e *Editor) putAway() {
	if !e.starter {
		e.config.Folder.Previous.Set(e.config.Store, e.file.id)
		e.config.Folder.Current.Set(e.config.Store, "")
	}
}

func (e *Editor) advance(next version) {
	e.earlier = append(e.earlier[max(0, len(e.earlier)-mostUndos):], e.version)
	e.show(next)
}

// change makes and saves a change that Undo can take back.
func (e *Editor) change(next Draft, spots []SpotID, spoken string) {
	e.advance(version{Draft: next, spots: spots, file: e.file})
	e.save()
	e.config.Tell(spoken, nil)
}

func (e *Editor) save() {
	s, folder := e.config.Store, e.config.Folder
	drawing, found := folder.Load(s, e.file.id)
	if !found || drawing.Draft.fingerprint() != e.file.seen {
		// What another tab or a backup has put there stays as it is.
		e.file.id, drawing = e.config.Folder.NextID(e.config.Store), Drawing{}
	}
	if (e.starter || len(e.Points) == 0) && drawing.Rivals == nil {
		folder.Delete(s, e.file.id)
		folder.Current.Set(s, "")
		return
	}
	drawing.Draft, drawing.Before, drawing.Changed = e.Draft, nil, e.config.Now().UnixMilli()
	if last := len(e.earlier) - 1; last >= 0 && e.earlier[last].file == e.file {
		drawing.Before = &e.earlier[last].Draft
	}
	e.file.seen = e.fingerprint()
	folder.Save(s, e.file.id, drawing)
	folder.Current.Set(s, e.file.id)
}
