package play

import "dicedollars/app/internal/dollar/saves"

//go:fix inline
type Setup = saves.Setup

//go:fix inline
type Attempt = saves.Attempt

//go:fix inline
type Saved = saves.Saved

//go:fix inline
type Plan = saves.Plan

//go:fix inline
type Record = saves.Record

//go:fix inline
type Score = saves.Score

//go:fix inline
const MostStars = saves.MostStars

var (
NewSetup = saves.NewSetup
Playable = saves.Playable
RecordID = saves.RecordID
)
