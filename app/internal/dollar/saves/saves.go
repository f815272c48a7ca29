// Package saves names what the Dollar Game keeps on the device.
package saves

import (
	"dicedollars/app/internal/store"
	"dicedollars/engine/dollar"
)

// Records are kept by RecordID.
var Records = store.Define(store.Kind[Record]{Name: "dollar-record", Check: Record.Check, Join: Record.Join})

// Options are the player's standing choices for this game.
type Options struct {
	ShowCounts bool `json:"showCounts,omitempty"`
	EvenDeal   bool `json:"evenDeal,omitempty"`
	// Newcomer says that the player's very first move was in the course, which then brings in its controls one by one.
	Newcomer bool `json:"newcomer,omitempty"`
	// FirstWin is the RecordID of the board on whose win sound is offered.
	FirstWin string `json:"firstWin,omitempty"`
}

const optionsID = "all"

var options = store.Define(store.Kind[Options]{Name: "dollar-options"})

// LoadOptions reads the options.
func LoadOptions(s *store.Store) Options {
	o, _ := options.Load(s, optionsID)
	return o
}

// Change saves a change on top of whatever other tabs have changed.
func (o *Options) Change(s *store.Store, change func(*Options)) {
	*o = LoadOptions(s)
	change(o)
	options.Save(s, optionsID, *o)
}

// Deal is the deal that the player has chosen.
func (o Options) Deal() dollar.Deal {
	if o.EvenDeal {
		return dollar.Even
	}
	return dollar.Classic
}
