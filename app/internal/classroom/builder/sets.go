package builder

import (
	"math/rand/v2"

	"dicedollars/app/internal/classroom/activity"
)

// A dealing is how a set was last dealt. With its seed, a length that the
// teacher comes back to has the same questions.
type dealing struct {
	difficulty activity.Difficulty
	seed       uint64
}

// deal makes a set of the same kind and name.
func (d dealing) deal(like activity.Set, count int) activity.Task {
	if _, predicts := like.(activity.Predict); predicts {
		return activity.MarkedByQuestion(activity.DealPredict(like.Title(), count, d.difficulty, d.seed))
	}
	return activity.MarkedByQuestion(activity.DealKeepOrRoll(like.Title(), count, d.difficulty, d.seed))
}

// AddSet adds a Medium set of the same kind and name as an empty one, and gives its ID.
func (b *Builder) AddSet(like activity.Set) (id string, err error) {
	const usualCount = 8
	d := dealing{activity.Medium, rand.Uint64()}
	id, err = b.Add(d.deal(like, usualCount))
	b.dealings[id] = d
	return id, err
}

// Difficulty is the one chosen for a set here, or else the one that its questions show.
func (b *Builder) Difficulty(id string) activity.Difficulty {
	if d, dealt := b.dealings[id]; dealt {
		return d.difficulty
	}
	task, _ := b.Task(id)
	if set, is := task.(activity.Set); is {
		return set.Difficulty()
	}
	return activity.Medium
}

// Redeal gives a set other questions, and as many as it had.
func (b *Builder) Redeal(id string, difficulty activity.Difficulty) {
	d := dealing{difficulty, rand.Uint64()}
	b.dealings[id] = d
	Edit(b, id, func(set activity.Set) activity.Set { return d.deal(set, set.Len()).(activity.Set) })
}

// Resize changes how many questions a set has, and keeps its difficulty.
func (b *Builder) Resize(id string, count int) {
	d, dealt := b.dealings[id]
	if !dealt {
		d = dealing{b.Difficulty(id), rand.Uint64()}
		b.dealings[id] = d
	}
	Edit(b, id, func(set activity.Set) activity.Set { return d.deal(set, count).(activity.Set) })
}
