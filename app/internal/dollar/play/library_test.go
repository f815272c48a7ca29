package play_test

import (
	"errors"
	"reflect"
	"strings"
	"testing"

	"dicedollars/app/internal/dollar/catalog"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
)

const daily = "daily-2026-03-01"

func TestOtherBoardsAndRestartsNeverWipeAHalfPlayedBoard(t *testing.T) {
	p := newDevice().open(t)
	p.Start(setup(daily))
	p.tap(1, 2, 3)
	for _, entry := range catalog.Presets() {
		p.Start(saves.SetupOf(entry))
		p.tap(1)
	}
	p.follow(saves.Saved{Setup: saves.Setup{Board: setup(daily).Board}})
	p.has("1 2 3")
	if p.Session.Setup != setup(daily) {
		t.Errorf("by its bare code, the board is %+v", p.Session.Setup)
	}
	const restarts = 30
	for range restarts {
		p.Restart()
		p.tap(4)
	}
	p.reload()
	p.earlier("1 2 3")
	for range 2 * restarts {
		p.Undo()
	}
	p.has("1 2 3")
}

func TestEachRuleAndEachEmbedHasItsOwnGame(t *testing.T) {
	d := newDevice()
	p := d.open(t)
	p.Start(setup("fish"))
	p.tap(2)
	p.AllowBorrowing(true)
	p.tap(3)
	p.Start(setup("fish"))
	p.has("2")
	embed := d.open(t)
	embed.config.Frame = "x"
	embed.reload()
	embed.Start(setup("fish"))
	embed.has("")
}

func TestRestartIsUndoneWithItsHelp(t *testing.T) {
	p := newDevice().open(t)
	p.Start(setup("original"))
	p.tap(2, 6)
	p.ShowSolution()
	p.answer()
	p.Undo()
	want := p.Session.Attempt()
	p.Restart()
	p.reload()
	if !want.Shown || !p.Session.Fresh() {
		t.Fatalf("%+v restarted as %+v", want, p.Session.Attempt())
	}
	p.Undo()
	if p.Session.Attempt() != want || !p.CanRedo() {
		t.Errorf("Undo brought back %+v", p.Session.Save())
	}
}

func TestTwoTabsOnOneBoardKeepBothGames(t *testing.T) {
	d := newDevice()
	first := d.open(t)
	first.Start(setup("original"))
	first.tap(1)
	second, idle := d.open(t), d.open(t)
	first.tap(2)
	second.tap(3)
	first.reload()
	first.has("1 2")
	second.reload()
	second.has("1 3")
	second.earlier("1 2")
	idle.reload()
	idle.has("1 3")
}

func TestRestoreBringsBackTheGameThoughABoardWasOpened(t *testing.T) {
	old := newDevice().open(t)
	old.Start(setup("original"))
	old.tap(2, 6)
	for _, opened := range []saves.Setup{saves.Starter(), setup("original")} {
		p := newDevice().open(t)
		p.follow(saves.Saved{Setup: opened})
		for range 2 {
			if _, err := p.store.Restore(old.store.Backup()); err != nil {
				t.Fatal(err)
			}
			p.Restored()
		}
		p.has("2 6")
		p.reload()
		p.has("2 6")
	}
}

func TestFormat1MovesWhole(t *testing.T) {
	game := func(id, rest string) string {
		return `{"board":"` + setup(id).Board + `","name":"` + setup(id).Name + `","entry":"` + id + `",` + rest + `}`
	}
	stored := `{"v":1,"data":` + game("original", `"redo":"1","plan":{"counts":[0,0,0,0,0,0]},"undoable":true,"past":[`+strings.Join([]string{
		game("original", `"steps":"2 6","hinted":true`), game("fish", `"steps":"2","plan":{"counts":[1]}`), game("kite", `"steps":"1 1"`), game("kite", `"steps":"4"`),
	}, ",")+`]`) + `}`
	d := newDevice()
	d.storage = store.Memory{"dicedollars/dollar-game/current": stored}
	backup := store.New(store.Config{Device: store.Memory{"dicedollars/dollar-game/current": stored}}).Backup()
	p := d.open(t)
	if _, err := p.store.Restore(backup); err != nil {
		t.Fatal(err)
	}
	var past []string
	for _, game := range p.Earlier(10) {
		past = append(past, game.Steps)
	}
	if !reflect.DeepEqual(past, []string{"2 6", "2", "1 1", "4"}) || !p.CanRedo() || p.Planning() == nil {
		t.Fatalf("the game is %+v, and before it %q", p.Session.Save(), past)
	}
	p.Undo()
	if p.Session.Attempt() != (saves.Attempt{Steps: "2 6", Hinted: true}) {
		t.Errorf("Undo went back to %+v", p.Session.Attempt())
	}
	p.Start(setup("kite"))
	p.has("1 1")
}

type fullDevice struct {
	store.Memory
	full bool
}

func (d *fullDevice) Set(key, text string) error {
	if d.full {
		return errors.New("quota")
	}
	return d.Memory.Set(key, text)
}

func TestAFullDeviceKeepsTheLastGameThatFitted(t *testing.T) {
	d, storage := newDevice(), &fullDevice{Memory: store.Memory{}}
	d.storage = storage
	p := d.open(t)
	p.Start(setup("original"))
	p.tap(1)
	storage.full = true
	p.tap(2, 3, 4)
	p.has("1 2 3 4")
	d.open(t).has("1")
	storage.full = false
	p.tap(5)
	next := d.open(t)
	next.has("1 2 3 4 5")
	if copies := len(next.Earlier(10)); copies > 1 {
		t.Errorf("%d copies piled up", copies)
	}
}

func TestALinkBringsItsMovesHelpAndChallenge(t *testing.T) {
	p := newDevice().open(t)
	p.Start(setup("kite"))
	p.tap(4)
	p.follow(saves.Saved{Setup: setup("kite"), Attempt: saves.Attempt{Steps: "1 1", Hinted: true}, Beat: 7})
	p.earlier("4")
	p.Restart()
	p.reload()
	if p.Session.Beat != 7 {
		t.Errorf("the score to beat became %d", p.Session.Beat)
	}
	p.ShowSolution()
	p.answer()
	p.follow(saves.Saved{Setup: setup("kite"), Beat: 7})
	if !p.Session.Won() || !p.Par.RulesOut(2) || p.Par.RulesOut(3) {
		t.Errorf("a reload gives %+v, with par %+v", p.Session.Save(), p.Par.Result)
	}
	p.follow(saves.Saved{Setup: setup("kite"), Beat: 5})
	p.has("")
}

func TestAClockThatWasFastBringsBackNoAbandonedGame(t *testing.T) {
	d := newDevice()
	d.now = d.now.AddDate(0, 0, 1)
	p := d.open(t)
	p.Start(setup("original"))
	p.tap(1, 2)
	d.now = d.now.AddDate(0, 0, -1)
	p.reload()
	p.Restart()
	p.tap(3)
	p.Start(setup("kite"))
	p.Start(setup("original"))
	p.has("3")
}

func TestAScoreToBeatLastsUntilItIsMatched(t *testing.T) {
	p := newDevice().open(t)
	fromItsTile := func() int64 {
		p.Start(setup("fish"))
		p.library.Start(setup("kite"))
		p.follow(saves.Saved{Setup: setup("kite")})
		return p.Session.Beat
	}
	p.Load(saves.Saved{Setup: setup("kite"), Beat: 4})
	if beat := fromItsTile(); beat != 4 {
		t.Errorf("before a move, the score to beat is %d", beat)
	}
	p.tap(1, 2, 3, 4, 5, 6, 2, 4, 6)
	if beat := fromItsTile(); beat != 4 {
		t.Errorf("after a longer win, the score to beat is %d", beat)
	}
	p.tap(2, 4, 6)
	if beat := fromItsTile(); beat != 0 {
		t.Errorf("after a shorter win, the score to beat is %d", beat)
	}
}

func TestABuiltInBoardKeepsTheNameThatItWasSavedUnder(t *testing.T) {
	p := newDevice().open(t)
	p.library.Start(saves.Setup{Board: setup("kite").Board, Name: "Mine"})
	p.follow(saves.Saved{Setup: setup("kite")})
	if p.Session.Name != "Mine" {
		t.Errorf("the board is called %q", p.Session.Name)
	}
}
