package saves

import (
	"encoding/json"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"

	"dicedollars/app/internal/store"
)

var (
	// games need no Join: see the Library of package play.
	games   = store.Define(store.Kind[Saved]{Name: "dollar-play", Check: Saved.Check})
	current = store.DefinePointer("dollar-playing")
)

// suffixOf keeps each embed's games apart, even on the same board.
func suffixOf(slot string) string {
	if slot == "current" {
		return ""
	}
	return "@" + slot
}

// Games are the stored games of one page or embed.
type Games struct {
	store  *store.Store
	suffix string
	// held is the last game that may be only in memory.
	held string
}

// GamesIn opens a store's games.
func GamesIn(s *store.Store) *Games { return &Games{store: s, suffix: suffixOf(s.Slot())} }

// IDs lists the games, without reading them.
func (g *Games) IDs() (ids []string) {
	for _, key := range games.IDs(g.store) {
		if id, _, _ := strings.Cut(key, "@"); id+g.suffix == key {
			ids = append(ids, id)
		}
	}
	return ids
}

// Game reads one game.
func (g *Games) Game(id string) (Saved, bool) {
	game, found := games.Load(g.store, id+g.suffix)
	game.ID = id
	return game, found
}

// Replace stores a game under its ID, and then drops the one called old, if any.
func (g *Games) Replace(old string, game Saved) {
	games.Save(g.store, game.ID+g.suffix, game)
	// On a full device, the last copy that fitted stays.
	if old != "" && (g.store.Saving() || old == g.held) {
		g.Drop(old)
	}
	if !g.store.Saving() {
		g.held = game.ID
	}
}

// Drop deletes a game for good.
func (g *Games) Drop(id string) { games.Delete(g.store, id+g.suffix) }

// Current is the ID last given to Point, or "".
func (g *Games) Current() string { return current.Get(g.store) }

// Point makes a game the current one.
func (g *Games) Point(id string) { current.Set(g.store, id) }

// gameV1 is the game in progress of format 1, which held a few before it.
type gameV1 struct {
	Saved
	// Undoable says that Undo returned to the game before.
	Undoable bool `json:"undoable"`
	// Past is latest first.
	Past []gameV1 `json:"past"`
}

var _ = store.Retire(store.Kind[gameV1]{Name: "dollar-game", Check: func(old gameV1) error { return old.Check() }}, moveGames)

// moveGames gives each game an ID that sorts in its old order, before any made from the time.
func moveGames(s *store.Store, slot string, old gameV1) {
	latest := ""
	for age, game := range slices.Backward(slices.Concat([]gameV1{old}, old.Past)) {
		replayed, err := game.Replay()
		if game.Undoable {
			game.Before = latest
		}
		if err != nil || game.Untouched() && game.Setup == Starter() {
			continue
		}
		content, _ := json.Marshal(game.Saved) // it was read from JSON
		latest = fmt.Sprintf("%s/0%d%08x", RecordID(replayed.Start(), game.Rule()), max(0, 9-age), crc32.ChecksumIEEE(content))
		games.Save(s, latest+suffixOf(slot), game.Saved)
	}
	if latest != "" {
		current.Adopt(s, slot, latest)
	}
}
