package intake

import (
	"bytes"
	"fmt"
	"net/url"
	"strings"
	"time"
	"unicode"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/text"
	"dicedollars/engine/format"
)

// A link is what a board's link holds besides the board itself.
type link struct {
	// entry is the catalog's board that the link names, or nil if it has a code.
	entry   *catalog.Entry
	borrow  bool
	attempt saves.Attempt
	beat    int64
	// badBeat says why a score to beat was left out.
	badBeat error
}

// Linked is the request for the board of a link in the address bar. It has no
// Inputs if the link names no board. The time says which day's board is the daily one.
func Linked(path string, query url.Values, now time.Time) (Request, error) {
	l, err := readLink(path, query, now)
	switch {
	case err != nil:
		return Request{}, err
	case l.entry != nil:
		return Request{Inputs: [][]byte{l.code()}, link: l}, nil
	case query.Has("code"):
		return Request{Inputs: [][]byte{[]byte(query.Get("code"))}, link: l}, nil
	}
	return Request{}, nil
}

func readLink(path string, query url.Values, now time.Time) (link, error) {
	quoted := func(name string) text.Arg { return text.Str("value", fmt.Sprintf("%.40s", query.Get(name))) }
	borrow, help := query.Get("borrow"), query.Get("help")
	if borrow != "" && borrow != "0" && borrow != "1" {
		return link{}, text.Error("Its “borrow” is “{value}”, but must be 0 or 1.", quoted("borrow"))
	}
	l := link{borrow: borrow == "1"}
	l.attempt = saves.Attempt{Steps: query.Get("steps"), Hinted: strings.Contains(help, "h"), Shown: strings.Contains(help, "s")}
	if beat, ok := text.ParseWhole(query.Get("beat")); ok && beat > 0 {
		l.beat = beat
	} else if query.Has("beat") {
		l.badBeat = text.Error("The score to beat is “{value}”, which is not a number of moves. The board opens without it.", quoted("beat"))
	}
	switch {
	case path == "/dollar/daily":
		today := catalog.Today(now, query.Get("size") == "small")
		l.entry = &today
	case query.Has("board") && !query.Has("code"):
		entry, found := catalog.Find(query.Get("board"))
		if !found {
			return link{}, text.Error("There is no board called “{value}”.", quoted("board"))
		}
		l.entry = &entry
	}
	return l, nil
}

// code spells out the board that the link names, for the readers, which know no catalog.
func (l link) code() []byte { return []byte(saves.SetupOf(*l.entry).Link()) }

// pastedLink reads the app's own link among other words, as a message has it.
// A text with none gives the zero link.
func pastedLink(data []byte, now time.Time) (link, error) {
	const marks = ".,;:!?)]>’”»。" // that end a sentence, or close what was opened before the link
	_, rest, found := strings.Cut(string(data[:min(len(data), format.MaxInput)]), "#/dollar")
	if !found {
		return link{}, nil
	}
	if end := strings.IndexFunc(rest, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`"'<`, r) }); end >= 0 {
		rest = rest[:end]
	}
	path, parameters, _ := strings.Cut(strings.TrimRight(rest, marks), "?")
	// A pair with a broken escape is left out, and a broken code is for its own reader to refuse.
	query, _ := url.ParseQuery(strings.ReplaceAll(parameters, "&amp;", "&"))
	return readLink("/dollar"+strings.TrimSuffix(path, "/"), query, now)
}

// spellOut turns each row that links to a board of the catalog into one with that board's code.
func spellOut(data []byte, most int, now time.Time) []byte {
	rows := bytes.Split(data, []byte("\n"))
	spelt := 0
	for i, row := range rows {
		if l, _ := pastedLink(row, now); l.entry != nil { // a bad link stays as it is, for Split to refuse
			rows[i] = l.code()
			if l.borrow {
				rows[i] = append(rows[i], "&borrow=1"...)
			}
			spelt++
		}
		if spelt > most {
			break
		}
	}
	return bytes.Join(rows, []byte("\n"))
}

// onto adds what the link holds to its board.
func (l link) onto(b Board) (Board, error) {
	if l.entry != nil {
		b.Setup = saves.SetupOf(*l.entry)
	}
	b.Borrow = b.Borrow || l.borrow
	b.Attempt, b.Beat, b.BadBeat = l.attempt, l.beat, l.badBeat
	if l.attempt.Steps == "" {
		return b, nil
	}
	return b, b.Game().Check()
}

// Game is the board with all that its link holds.
func (b Board) Game() saves.Saved {
	place, _ := catalog.PlaceOf(b.Entry)
	return saves.Saved{Setup: b.Setup, Attempt: b.Attempt, Beat: b.Beat, ByLink: place.Chapter != nil}
}
