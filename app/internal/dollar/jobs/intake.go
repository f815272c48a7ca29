package jobs

import (
	"math/rand/v2"
	"net/url"

	"dicedollars/app/internal/browser"
	"dicedollars/app/internal/dollar/intake"
	"dicedollars/app/internal/dollar/saves"
	"dicedollars/app/internal/store"
	"dicedollars/app/internal/worker"
)

var intakeJob = worker.Define("intake", func(request intake.Request, _ func(intake.Reply)) intake.Reply { return request.Read() })

func dealing(s *store.Store, request intake.Request) intake.Request {
	request.Deal, request.Seed = saves.LoadOptions(s).Deal(), rand.Uint64()
	return request
}

// ReadBoards reads up to most boards in the worker. It refuses more at once,
// before it returns.
func ReadBoards(s *store.Store, data []byte, most int, done func([]intake.Board, error)) *worker.Run {
	request, err := intake.Count(data, most, browser.Now())
	if err != nil {
		done(nil, err)
		return nil
	}
	return intakeJob.Start(dealing(s, request), func(reply intake.Reply, _ bool) { done(request.Outcome(reply)) })
}

// ReadAddress reads the board of the address bar on the page, since the screen
// cannot open without it. It gives nil if the link names no board.
func ReadAddress(s *store.Store, path string, query url.Values) (*intake.Board, error) {
	request, err := intake.Linked(path, query, browser.Now())
	if request.Inputs == nil {
		return nil, err
	}
	boards, err := request.Outcome(dealing(s, request).Read())
	if err != nil {
		return nil, err
	}
	return &boards[0], nil
}

// ReadLink is ReadAddress for a link that holds its code under another name.
func ReadLink(s *store.Store, code string, borrow bool) (intake.Board, error) {
	read, err := ReadAddress(s, "", url.Values{"code": {code}})
	if err != nil {
		return intake.Board{}, err
	}
	read.Borrow = read.Borrow || borrow
	return *read, nil
}
