package jobs

import (
	"dicedollars/app/internal/dollar/course"
	"dicedollars/app/internal/worker"
)

// Days works out which daily boards a player's records belong to.
var Days = worker.Define("days", func(query course.Query, _ func([]course.Day)) []course.Day { return query.Days() })
