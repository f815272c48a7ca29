package play

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/sorting"
	"dicedollars/app/internal/store"
)

// A Library holds every game that has been played, each under its board and rule.
//
// A game's ID is its board's RecordID, a slash, and the time of its last change.
// So what is stored under an ID never changes, and two tabs, or a device and a
// backup, are joined by keeping all that either has.
type Library struct {
	*saves.Games
	Now    func() time.Time
	Random *rand.Rand
	// last is the time in the newest ID made, which must rise even if the clock does not.
	last   int64
	device *store.Store
}

// NewLibrary holds the games and records of a store.
func NewLibrary(s *store.Store) *Library {
	random := rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64()))
	return &Library{Games: saves.GamesIn(s), Now: time.Now, Random: random, device: s}
}

// CurrentSetup is the board in play, if there is one.
func CurrentSetup(s *store.Store) (saves.Setup, bool) {
	game, found := NewLibrary(s).InProgress()
	return game.Setup, found
}

// Record reads a board's record, by its RecordID.
func (l *Library) Record(id string) saves.Record {
	record, _ := saves.Records.Load(l.device, id)
	return record
}

func boardPart(id string) string {
	board, _, _ := strings.Cut(id, "/")
	return board
}

func timePart(id string) string {
	_, when, _ := strings.Cut(id, "/")
	return when
}

// newestFirst lists the games of one board, or of all for "".
func (l *Library) newestFirst(board string) []string {
	ids := slices.DeleteFunc(l.IDs(), func(id string) bool { return board != "" && boardPart(id) != board })
	sorting.By(ids, func(a, b string) int { return cmp.Compare(timePart(b), timePart(a)) })
	return ids
}

// keep stores a game as the current one, in place of what it was, and gives its new ID.
func (l *Library) keep(board string, game saves.Saved) string {
	bareStarter := game.Untouched() && game.Setup == saves.Starter() && game.Beat == 0 && !game.ByLink
	if bareStarter && l.Current() == "" {
		return ""
	}
	return l.store(board, game)
}

// The time in an ID is in base 36, with four random digits after it.
const base, fourDigits = 36, 36 * 36 * 36 * 36

// newestTime is the time in the newest stored ID. It lies ahead if the clock was once fast.
func (l *Library) newestTime() (newest int64) {
	for _, id := range l.IDs() {
		stamp, _ := strconv.ParseInt(timePart(id), base, 64) // an ID with no time counts as the oldest
		newest = max(newest, stamp/fourDigits)
	}
	return newest
}

// store is keep, even for the untouched starter.
func (l *Library) store(board string, game saves.Saved) string {
	old := game.ID
	if l.last == 0 {
		l.last = l.newestTime()
	}
	l.last = max(l.last+1, l.Now().UnixMilli())
	game.ID = board + "/" + strconv.FormatInt(l.last*fourDigits+l.Random.Int64N(fourDigits), base)
	l.Replace(old, game)
	l.Point(game.ID)
	return game.ID
}

// InProgress is the current game. If another tab has played on with it, it is that tab's.
func (l *Library) InProgress() (saves.Saved, bool) {
	id := l.Current()
	if id == "" {
		return saves.Saved{}, false
	}
	if game, found := l.Game(id); found {
		return game, true
	}
	for _, id := range l.newestFirst(boardPart(id)) {
		if game, found := l.Game(id); found {
			return game, true
		}
	}
	return saves.Saved{}, false
}

func recordOf(s saves.Setup) string {
	board, err := s.Open()
	if err != nil {
		return "none"
	}
	return saves.RecordID(board, s.Rule())
}

// laidOut puts a game's spots where the setup has them, and takes its name if it has one.
func laidOut(s saves.Saved, setup saves.Setup) saves.Saved {
	setup.Name, setup.Entry = cmp.Or(setup.Name, s.Name), cmp.Or(setup.Entry, s.Entry)
	s.Setup = setup
	return s
}

// GameOf is the board's last game if that is unfinished, or else a new one.
func (l *Library) GameOf(setup saves.Setup) saves.Saved {
	board, unplayed := recordOf(setup), saves.Saved{}
	ids := l.newestFirst(board)
	if boardPart(l.Current()) == board {
		ids = slices.Insert(ids, 0, l.Current())
	}
	for _, id := range ids {
		switch game, found := l.Game(id); {
		case !found:
		case game.Untouched():
			unplayed = cmp.Or(unplayed, laidOut(game, setup))
		case game.Over():
			return saves.Saved{ID: unplayed.ID, Setup: laidOut(game, setup).Setup, Beat: cmp.Or(unplayed.Beat, unmetScore(game))}
		default:
			return laidOut(game, setup)
		}
	}
	return laidOut(unplayed, setup)
}

// unmetScore is the friend's score, unless the finished game has matched it.
func unmetScore(game saves.Saved) int64 {
	if played, err := game.Replay(); err == nil && !game.Shown && played.Moves() <= game.Beat {
		return 0
	}
	return game.Beat
}

// Linked is the game that a link opens. The game in progress resumes even if it
// is over, as on a reload, unless the link brings other moves or a new challenge.
func (l *Library) Linked(link saves.Saved) saves.Saved {
	game, found := l.InProgress()
	inProgress := found && boardPart(game.ID) == recordOf(link.Setup)
	if inProgress {
		link.Name = cmp.Or(game.Name, link.Name) // the player may have named it
		link.ByLink = game.ByLink                // a reload is no link from outside
	}
	if inProgress && !game.Untouched() {
		return bringing(laidOut(game, link.Setup), link)
	}
	return bringing(l.GameOf(link.Setup), link)
}

// bringing adds what a link brings to a game of its board: moves, help and a score to beat.
func bringing(game, link saves.Saved) saves.Saved {
	otherMoves := link.Steps != "" && link.Steps != game.Steps
	newChallenge := link.Beat != 0 && link.Beat != game.Beat
	beat := cmp.Or(link.Beat, game.Beat)
	if otherMoves || newChallenge && game.Over() {
		game = saves.Saved{Setup: game.Setup, Attempt: link.Attempt}
	}
	game.Hinted = game.Hinted || link.Hinted
	game.Shown = game.Shown || link.Shown
	game.ByLink = game.ByLink || link.ByLink
	game.Beat = beat
	return game
}

// Start makes a board's game the current one, for the screen that opens next.
func (l *Library) Start(setup saves.Setup) { l.Bring(saves.Saved{Setup: setup}) }

// Bring is Start for a board that was pasted, with whatever its link holds.
func (l *Library) Bring(link saves.Saved) {
	l.keep(recordOf(link.Setup), bringing(l.GameOf(link.Setup), link))
}

// Earlier lists games other than the current one, newest first. It leaves out
// those with nothing in them, unless they hold a board that the player brought.
func (l *Library) Earlier(most int) (games []saves.Saved) {
	for _, id := range l.newestFirst("") {
		if len(games) == most {
			break
		}
		game, found := l.Game(id)
		brought := game.Entry == "" && boardPart(game.Before) != boardPart(id)
		if found && id != l.Current() && (!game.Blank() || brought) {
			games = append(games, game)
		}
	}
	return games
}
