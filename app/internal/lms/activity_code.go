package lms

import (
	"encoding/base64"
	"errors"
	"fmt"
	"strings"

	"dicedollars/engine/dollar"
	"dicedollars/engine/format"
	"dicedollars/engine/race"
)

// Code is the whole activity in capitals and digits.
func (a Activity) Code() string {
	var p packer
	p.text(Line(a.Title, MaxTitle))
	p.text(paragraphs(strings.TrimSpace(a.Instructions), MaxInstructions))
	p.flag(a.Hints)
	p.count(len(a.Tasks))
	for _, task := range a.Tasks {
		p.text(Line(task.Name, MaxName))
		task.packRules(&p)
		if task.Race != nil {
			p.flag(task.Race.Coach)
			continue
		}
		p.flag(task.Proven)
		p.text(squeeze(format.Compact(task.Board)))
	}
	return seal(activityMark, p.bytes)
}

// Link is the fragment that opens the activity for a pupil.
func (a Activity) Link() string { return "#/activity?code=" + a.Code() }

func (t Task) packRules(p *packer) {
	p.flag(t.Race != nil)
	if t.Race == nil {
		p.flag(t.Rule == dollar.WithBorrowing)
		p.number(t.Par)
		return
	}
	p.field(uint64(t.Race.Finish), 6)
	p.field(uint64(t.Race.Ending), 1)
	p.field(uint64(t.Race.Computers), 3)
	p.field(uint64(t.Race.Level), 2)
}

// squeeze stores each letter of a board's compact form in six bits, by reading
// it as base 64.
func squeeze(compact string) string {
	data, _ := base64.RawURLEncoding.DecodeString(compact + "---"[:-len(compact)&3]) // letters and digits always decode
	return string(data)
}

func unsqueeze(data string) string {
	return strings.TrimRight(base64.RawURLEncoding.EncodeToString([]byte(data)), "-")
}

// ParseActivity finds an activity's code or link among whatever came with it.
func ParseActivity(text string) (Activity, error) {
	u, err := open(activityMark, text)
	if errors.Is(err, errNoCode) {
		return Activity{}, errors.New("there is no activity here: an activity's link has code=" + activityMark + " in it")
	}
	var a Activity
	if err == nil {
		err = a.unpack(u)
	}
	if err != nil {
		return Activity{}, fmt.Errorf("the activity's link cannot be read: %w", err)
	}
	return a, nil
}

func (a *Activity) unpack(u *unpacker) error {
	a.Title, a.Instructions, a.Hints = Line(u.text(), MaxTitle), paragraphs(u.text(), MaxInstructions), u.flag()
	for i := range u.count(MaxTasks) {
		task, err := unpackTask(u)
		if err == nil {
			err = a.Add(task)
		}
		if err != nil {
			return fmt.Errorf("task %d: %w", i+1, err)
		}
	}
	if !u.finished() {
		return errDamaged
	}
	return nil
}

func unpackTask(u *unpacker) (task Task, err error) {
	task.Name = u.text()
	if u.flag() {
		course := race.Course{Finish: race.Square(u.field(6)), Ending: race.Ending(u.field(1))}
		task.Race = &Race{Course: course, Computers: int(u.field(3)), Level: race.Kind(u.field(2)), Coach: u.flag()}
		return task, nil
	}
	if u.flag() {
		task.Rule = dollar.WithBorrowing
	}
	task.Par, task.Proven = u.number(), u.flag()
	task.Board, err = format.ParseCompact(unsqueeze(u.text()))
	return task, err
}
