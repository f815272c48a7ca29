package activity

import (
	"errors"
	"slices"
	"strings"

	"dicedollars/app/internal/classroom/codes"
	"dicedollars/app/internal/text"
)

// The kinds of task, as a code numbers them. Version 1 has the first two, and version 2 the first five.
const (
	boardKind = iota
	raceKind
	keepOrRollKind
	predictKind
	questionKind
	keepOrRollByQuestionKind
	predictByQuestionKind
)

var readers = [...]func(*codes.Reader) Task{
	boardKind:                readBoard,
	raceKind:                 readRace,
	keepOrRollKind:           readKeepOrRoll,
	predictKind:              readPredict,
	questionKind:             readQuestion,
	keepOrRollByQuestionKind: func(r *codes.Reader) Task { return MarkedByQuestion(readKeepOrRoll(r)) },
	predictByQuestionKind:    func(r *codes.Reader) Task { return MarkedByQuestion(readPredict(r)) },
}

func writeKind(w *codes.Writer, kind, version int) {
	if version == 1 {
		w.Flag(kind == raceKind)
	} else {
		w.Count(kind)
	}
}

func readKind(r *codes.Reader) int {
	if r.Version == 1 {
		return int(r.Field(1))
	}
	return r.Count(len(readers) - 1)
}

// Code is the whole activity in capitals and digits.
func (a Activity) Code() string {
	var w codes.Writer
	version := a.version()
	w.Text(Line(a.Title, MaxTitle))
	w.Text(paragraphs(strings.TrimSpace(a.Instructions), MaxInstructions))
	w.Flag(a.Hints)
	w.Count(len(a.Tasks))
	for _, task := range a.Tasks {
		w.Text(Line(task.Title(), MaxName))
		task.write(&w, version)
	}
	if slices.ContainsFunc(a.Tasks, isMarkedByQuestion) {
		version = codes.LatestActivity // so that an earlier release asks for an update, and does not call the code damaged
	}
	return w.Seal(codes.Activity, version)
}

// Link is the fragment that opens the activity for a pupil.
func (a Activity) Link() string { return "#/activity?code=" + a.Code() }

// Parse finds an activity's code or link among whatever came with it.
func Parse(pasted string) (Activity, error) {
	r, err := codes.Open(codes.Activity, pasted)
	if errors.Is(err, codes.ErrNone) {
		return Activity{}, text.Error("There is no activity here. An activity's link has code=ACTIVITY in it.")
	}
	if err != nil {
		return Activity{}, err
	}
	a := Activity{Title: Line(r.Text(), MaxTitle), Instructions: paragraphs(r.Text(), MaxInstructions), Hints: r.Flag()}
	for range r.Count(MaxTasks) {
		name := r.Text()
		task := readers[readKind(r)](r)
		if err := a.Add(task.Renamed(name)); err != nil {
			return Activity{}, codes.ErrDamaged // the builder adds no such task
		}
	}
	if !r.Finished() {
		return Activity{}, codes.ErrDamaged
	}
	if r.Version == 1 {
		a.asVersion1 = a.fingerprint("", codes.Latest)
	}
	return a, nil
}
