package store

import (
	"hash/crc32"
	"slices"
	"strconv"
)

// A SecondHome is the browser's IndexedDB: texts by name, shared by all tabs. It
// takes calls in order, and answers each later.
type SecondHome interface {
	Read(done func(records map[string]string, err error))
	// Write deletes the records whose names start with any of drop, and then
	// stores the text, unless name is "". It does all of that or nothing.
	Write(drop []string, name, text string, done func(error))
}

// A record of the second home is named by its key and its text's checksum. A tab
// that may not have seen every copy drops only those that it has, so two tabs
// never write over each other there. The copies are joined when next read.
func allCopies(key string) string      { return key + "\n" }
func copyName(key, text string) string { return allCopies(key) + checksum(text) + "\n" }
func checksum(text string) string {
	return strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(text))), idBase)
}

// The first home also keeps the books, under keys that no backup includes.
const (
	// markKey holds whole while the first home has all that the second has. Otherwise
	// it holds a token that changes with every write, or it has been cleared away.
	markKey = "dicedollars.mark"
	whole   = "whole"
	// duePrefix and a key say that the second home has yet to confirm the first's value, or
	// its deletion. If the tab closes before then, the next one sends it again.
	duePrefix = "dicedollars.due/"
	// dueDeletion is the note for a deletion, and everything is the key of Forget's.
	dueDeletion = "-"
	everything  = "*"
)

// secondHome is what one tab knows of the second home.
type secondHome struct {
	// mark is the one that this tab last saw or wrote.
	mark string
	// seen has the latest text that this tab has met for each key. It answers for
	// what is only in the second home, and for a first home that was just cleared.
	seen Memory
	// apart has the keys that are only in the second home.
	apart map[string]bool
	// inStep says that, once the writes in flight land, the homes differ only by what is apart.
	inStep   bool
	inFlight int
	// empty says that both homes were, when last read.
	empty bool
	// failing says that the last answer was a refusal. Unsent has the keys made since.
	failing bool
	unsent  map[string]bool
	// reading says that a read is under way, and outdated that this tab has written since it began.
	reading, outdated bool
	// cleared says that the mark went missing before that read.
	cleared bool
	waiting []func()
}

func (s *Store) secondWorks() bool { return s.config.Second != nil && !s.second.failing }

// copiesSeen names the records that a write by this tab takes the place of.
func (s *Store) copiesSeen(key string) (names []string) {
	if s.config.Second == nil {
		return nil
	}
	if text, found := s.stored(key); found {
		names = append(names, copyName(key, text))
	}
	if value := s.held[key]; value != nil {
		names = append(names, copyName(key, value.text))
	}
	return names
}

// sendCopy gives the second home a value that the first has just taken.
func (s *Store) sendCopy(key, text string, replaced []string) {
	if s.config.Second == nil {
		return
	}
	s.second.seen[key] = text
	delete(s.second.apart, key)
	if s.second.failing && len(replaced) == 0 {
		s.second.unsent[key] = true
	}
	if s.second.mark == whole || !joins(key) {
		s.sendDue(key, text, true)
		return
	}
	s.device.Delete(duePrefix + key)
	s.changeMark()
	s.send(replaced, copyName(key, text), text, nil)
}

func (s *Store) sendDeletion(key string) {
	if s.config.Second == nil {
		return
	}
	delete(s.second.seen, key)
	delete(s.second.apart, key)
	if !s.second.unsent[key] {
		s.sendDue(key, "", false)
		return
	}
	// Every move deletes a key. Where the second home is blocked, their notes would fill the first.
	delete(s.second.unsent, key)
	s.device.Delete(duePrefix + key)
	s.send([]string{allCopies(key)}, "", "", nil)
}

// sendDue makes the first home's word on a key the last: its text, or that it is gone.
func (s *Store) sendDue(key, text string, exists bool) {
	note := dueDeletion
	if exists {
		note = checksum(text)
	}
	noted := s.device.Set(duePrefix+key, note) == nil
	if !noted || s.second.mark != whole {
		s.changeMark()
	}
	s.sendNoted(key, note, text, exists)
}

// sendNoted replaces every copy of a key, and then takes its note away, unless a later change has left another.
func (s *Store) sendNoted(key, note, text string, exists bool) {
	name := ""
	if exists {
		name = copyName(key, text)
	}
	s.send([]string{allCopies(key)}, name, text, func(err error) {
		if now, _ := s.device.Get(duePrefix + key); err == nil && now == note {
			s.device.Delete(duePrefix + key)
		}
	})
}

// sendAlone gives the second home a value that the first has no room for.
func (s *Store) sendAlone(key string, value *heldValue, replaced []string) {
	if s.config.Second == nil {
		return
	}
	if !joins(key) {
		replaced = []string{allCopies(key)}
	}
	s.device.Delete(duePrefix + key)
	s.changeMark()
	s.send(replaced, copyName(key, value.text), value.text, func(err error) {
		switch {
		case s.held[key] != value: // it has been saved again or deleted since
		case err != nil:
			s.refuse(value)
		default:
			s.keepApart(key, value)
		}
	})
}

// keepApart lets go of a held value that the second home now has, and of the first home's older one.
func (s *Store) keepApart(key string, value *heldValue) {
	delete(s.held, key)
	if now, _ := s.device.Get(prefix + key); now == value.over {
		s.device.Delete(prefix + key)
	}
	s.changeMark()
	s.second.seen[key], s.second.apart[key] = value.text, true
}

func (s *Store) send(drop []string, name, text string, then func(error)) {
	s.second.inFlight++
	s.config.Second.Write(drop, name, text, func(err error) {
		if s.config.Second == nil {
			return // detached
		}
		s.checkMark()
		s.second.inFlight--
		s.second.failing = err != nil
		if err == nil {
			clear(s.second.unsent)
		} else {
			s.second.inStep = false
		}
		if then != nil {
			then(err)
		}
		if s.second.inFlight == 0 {
			s.Retry()
		}
		if s.second.inFlight == 0 && err == nil {
			s.caughtUp()
		}
	})
}

// caughtUp runs when the second home has taken every write. A deletion among them may have made room.
func (s *Store) caughtUp() {
	for _, key := range s.refusedKeys() {
		s.overflow(key, s.withOtherTabs(key, s.held[key].text))
	}
	s.markIfWhole()
}

// resend repeats the writes that were never confirmed, and gives their keys.
func (s *Store) resend() (keys []string) {
	for _, note := range s.device.Keys(duePrefix) {
		if key := note[len(duePrefix):]; key != everything {
			keys = append(keys, key)
		}
	}
	slices.Sort(keys)
	for _, key := range keys {
		text, exists := s.device.Get(prefix + key)
		note, _ := s.device.Get(duePrefix + key)
		s.sendNoted(key, note, text, exists)
	}
	return keys
}

// seekSoundCopy drops a damaged text, and looks for a better one in the second home.
func (s *Store) seekSoundCopy(key, text string) {
	if s.config.Second == nil {
		return
	}
	s.checkMark()
	delete(s.second.seen, key)
	s.device.Delete(duePrefix + key)
	s.changeMark()
	s.send([]string{copyName(key, text)}, "", "", nil)
	s.readSecondHome()
}

// forgetSecondHome leaves a note until it is done, so that what is forgotten stays so if the tab closes first.
func (s *Store) forgetSecondHome(done func()) {
	device := s.device
	for _, note := range device.Keys(duePrefix) {
		device.Delete(note)
	}
	if s.config.Second == nil {
		done()
		return
	}
	_ = device.Set(duePrefix+everything, dueDeletion) // if the first home is blocked, the wait for done has to do
	s.config.Second.Write([]string{""}, "", "", func(err error) {
		if err == nil {
			device.Delete(duePrefix + everything)
		}
		done()
	})
}
