package play_test

import (
	"math/rand/v2"
	"testing"
	"time"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/play"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
	"dicedollars/engine/graph"
	"dicedollars/engine/review"
	"dicedollars/engine/solve"
)

// A device has a storage and a clock for all its tabs.
type device struct {
	storage store.Backend
	now     time.Time
	random  *rand.Rand
}

func newDevice() *device {
	return &device{store.Memory{}, time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC), rand.New(rand.NewPCG(9, 9))}
}

// A player is a tab with a controller. It stands in for host, search and screen.
type player struct {
	*play.Controller
	t       *testing.T
	device  *device
	config  store.Config
	store   *store.Store
	library *play.Library
	permits play.Permits
	lesson  play.Lesson
	// searches wait for answer.
	searches []*search
	// reported is what the host was last told.
	reported saves.Attempt
	finished int
}

type search struct {
	answer func()
	over   bool
}

func (s *search) Running() bool { return !s.over }
func (s *search) Stop()         { s.over = true }

// searcher keeps Par and Review apart from the controller's own.
type searcher struct{ *player }

func (s searcher) later(answer func()) play.Run {
	s.searches = append(s.searches, &search{answer: answer})
	return s.searches[len(s.searches)-1]
}

func (s searcher) Par(q play.ParQuestion, report func(solve.Result, bool)) play.Run {
	return s.later(func() { report(q.Answer(nil), true) })
}

func (s searcher) Review(q play.ReviewQuestion, report func(review.Comparison)) play.Run {
	return s.later(func() { report(q.Answer()) })
}

func (p *player) answer() {
	for len(p.searches) > 0 {
		next := p.searches[0]
		p.searches = p.searches[1:]
		if next.Running() {
			next.Stop()
			next.answer()
		}
	}
}

type host struct{ *player }

func (h host) Permits() play.Permits                { return h.permits }
func (h host) Lesson(*play.Session) play.Lesson     { return h.lesson }
func (h host) Changed(s *play.Session)              { h.reported = s.Attempt() }
func (h host) Finished(*play.Session, solve.Result) { h.finished++ }
func (h host) Opened(bool)                          { h.reported = h.Session.Attempt() }
func (h host) Advised()                             {}
func (h host) Failed(err error)                     { h.t.Error(err) }

// Moved checks that the coins lead from the old position to the new.
func (h host) Moved(motion play.Motion) {
	board := motion.From.Board
	for _, step := range motion.ShownAs {
		script := make([]int64, len(board.Dollars))
		for _, m := range step {
			script[m.Spot] += m.Times
		}
		board = board.After(script)
	}
	if board.Key() != h.Session.Now().Key() {
		h.t.Errorf("the coins of %+v end on %v, not %v", motion, board.Dollars, h.Session.Now().Dollars)
	}
}

// open is a new tab on #/dollar.
func (d *device) open(t *testing.T) *player {
	p := &player{t: t, device: d, config: store.Config{Device: d.storage, Tab: store.Memory{}}, permits: play.Permits{Hints: true, Making: true}}
	p.reload()
	return p
}

func (p *player) reload() {
	p.t.Helper()
	p.store, p.searches = store.New(p.config), nil
	p.library = play.NewLibrary(p.store)
	p.library.Random, p.library.Now = p.device.random, func() time.Time {
		p.device.now = p.device.now.Add(time.Second)
		return p.device.now
	}
	p.Controller = play.New(p.library, host{p}, searcher{p}, host{p})
	game, found := p.library.InProgress()
	if !found {
		game = p.library.GameOf(saves.Starter())
	}
	if err := p.Open(game); err != nil {
		p.t.Fatal(err)
	}
}

func (p *player) follow(link saves.Saved) {
	p.t.Helper()
	if err := p.Open(p.library.Linked(link)); err != nil {
		p.t.Fatal(err)
	}
}

func setup(id string) saves.Setup {
	entry, _ := catalog.Find(id)
	return saves.SetupOf(entry)
}

// tap takes spots as people count them.
func (p *player) tap(numbers ...int) {
	for _, number := range numbers {
		p.Move(graph.Spot(number - 1))
	}
}

func (p *player) has(steps string) {
	p.t.Helper()
	if got := p.Session.Attempt().Steps; got != steps {
		p.t.Fatalf("the moves are %q, want %q", got, steps)
	}
}

// earlier checks that a game was left with these steps.
func (p *player) earlier(steps string) {
	p.t.Helper()
	for _, game := range p.Earlier(1000) {
		if game.Steps == steps {
			return
		}
	}
	p.t.Fatalf("no earlier game has the moves %q: %+v", steps, p.Earlier(1000))
}
