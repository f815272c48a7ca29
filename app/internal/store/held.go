package store

import (
	"errors"
	"slices"
)

// A heldValue did not fit in the first home.
type heldValue struct {
	text string
	// over is the older text that is still stored, or "".
	over string
	// refused says that the second home has not taken it either.
	refused bool
}

// overflow holds a value in memory until the second home has it.
func (s *Store) overflow(key, text string) {
	replaced := s.copiesSeen(key)
	earlier := s.held[key]
	value := &heldValue{text: text, refused: earlier != nil && earlier.refused}
	value.over, _ = s.stored(key)
	s.held[key] = value
	if !s.secondWorks() {
		s.refuse(value)
	}
	s.sendAlone(key, value, replaced)
}

func (s *Store) refuse(value *heldValue) {
	value.refused = true
	if s.config.Device == nil {
		s.warn(ErrBlocked)
	} else {
		s.warn(ErrFull)
	}
}

// withOtherTabs adds what another tab has saved while this one held its own copy back.
func (s *Store) withOtherTabs(key, text string) string {
	value := s.held[key]
	if value == nil {
		return text
	}
	if theirs, found := s.stored(key); found && theirs != value.over {
		return join(key, text, theirs)
	}
	return text
}

// Retry saves the work that is held in memory, if there is now room for it.
func (s *Store) Retry() {
	s.checkMark()
	// Each removal may make room for a save, and each save may let another value be removed.
	for again := true; again; {
		again = s.removeLeavers() || s.saveRefused()
	}
	if s.Saving() && slices.ContainsFunc(s.warned, IsUnsaved) {
		s.warned = slices.DeleteFunc(s.warned, IsUnsaved)
		if s.config.Relieved != nil {
			s.config.Relieved()
		}
	}
}

// IsUnsaved reports whether a trouble is one that Config.Relieved ends.
func IsUnsaved(trouble error) bool {
	return errors.Is(trouble, ErrFull) || errors.Is(trouble, ErrBlocked)
}

// removeLeavers removes the deleted keys that wait for nothing more, and reports whether there were any.
func (s *Store) removeLeavers() (some bool) {
	isHeld := func(key string) bool { return s.held[key] != nil }
	for key, awaited := range s.leaving {
		if !slices.ContainsFunc(awaited, isHeld) {
			s.remove(key)
			some = true
		}
	}
	return some
}

// saveRefused offers the first home what neither would take, and reports whether it took any.
func (s *Store) saveRefused() (some bool) {
	for _, key := range s.refusedKeys() {
		if s.saveOnDevice(key, s.withOtherTabs(key, s.held[key].text)) {
			some = true
		}
	}
	return some
}

// refusedKeys leaves out those that are held so as to spare a newer version's value.
func (s *Store) refusedKeys() []string {
	var keys []string
	for key, value := range s.held {
		if value.refused && !s.newer(key) {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	return keys
}
