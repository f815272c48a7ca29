package jobs

import (
	"math/rand/v2"

	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/worker"
)

var intakeJob = worker.Define("intake", func(request intake.Request, _ func(intake.Reply)) intake.Reply { return request.Read() })

func count(s *store.Store, data []byte, most int) (intake.Request, error) {
	request, err := intake.Count(data, most)
	request.Deal, request.Seed = saves.LoadOptions(s).Deal(), rand.Uint64()
	return request, err
}

// ReadBoards reads up to most boards in the worker. It refuses more at once,
// before it returns.
func ReadBoards(s *store.Store, data []byte, most int, done func([]intake.Board, error)) *worker.Run {
	request, err := count(s, data, most)
	if err != nil {
		done(nil, err)
		return nil
	}
	return intakeJob.Start(request, func(reply intake.Reply, _ bool) { done(request.Outcome(reply)) })
}

// ReadLink reads a link's board on the page, since the screen cannot open without it.
func ReadLink(s *store.Store, code string, borrow bool) (intake.Board, error) {
	request, _ := count(s, []byte(code), 1) // one board needs no counting
	boards, err := request.Outcome(request.Read())
	if err != nil {
		return intake.Board{}, err
	}
	boards[0].Borrow = boards[0].Borrow || borrow
	return boards[0], nil
}
