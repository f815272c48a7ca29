package play

import "dicedollars/app/internal/dollar/saves"

// What is played is also what is stored, so package saves defines these.
type (
	Setup   = saves.Setup
	Attempt = saves.Attempt
	Saved   = saves.Saved
	Plan    = saves.Plan
	Record  = saves.Record
	Score   = saves.Score
)

// MostStars is what par earns.
const MostStars = saves.MostStars

// These go with the stored types.
var (
	NewSetup = saves.NewSetup
	Playable = saves.Playable
	RecordID = saves.RecordID
)
