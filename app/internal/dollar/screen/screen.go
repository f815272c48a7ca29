// Package screen forwards to the packages below it.
package screen

import (
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/dollar/jobs"
	"dicedollars/app/internal/dollar/screen/game"
	"dicedollars/app/internal/dollar/screen/parts"
	"dicedollars/app/internal/page"
	"dicedollars/app/internal/worker"
)

// These types have moved.
type (
	Demo     = parts.Demo
	Attempt  = game.Attempt
	Task     = game.Task
	Review   = game.Review
	Reviewed = game.Reviewed
)

// These functions have moved.
var (
	NewDemo      = parts.NewDemo
	ReadAs       = parts.ReadAs
	AcceptBoards = parts.AcceptBoards
	OpenTask     = game.OpenTask
	NewReview    = game.NewReview
	SearchPar    = jobs.SearchPar
)

// ReadBoards has moved to package jobs.
func ReadBoards(env *page.Env, data []byte, most int, done func([]intake.Board, error)) *worker.Run {
	return jobs.ReadBoards(env.Store, data, most, done)
}
