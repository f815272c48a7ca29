package store

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
)

// WhenReady calls do once all that is stored can be read. That is at once,
// unless the first home has been cleared or does not hold everything.
func (s *Store) WhenReady(do func()) {
	s.checkMark()
	if s.second.reading {
		s.second.waiting = append(s.second.waiting, do)
	} else {
		do()
	}
}

// HeardSecondHome is told that another tab has written to the second home
// with no mark to show for it, as when the first is blocked or has no room at all.
func (s *Store) HeardSecondHome() {
	if s.config.Second != nil {
		s.second.outdated = true
		s.readSecondHome()
	}
}

func (s *Store) openSecondHome() {
	if s.config.Second == nil {
		return
	}
	s.second.mark = s.mark()
	if s.second.mark == whole {
		s.second.inStep = true
		s.resend()
	} else {
		s.readSecondHome()
	}
}

func (s *Store) mark() string {
	mark, _ := s.device.Get(markKey)
	return mark
}

// checkMark notices that the first home has been cleared, or that another tab has written past it.
func (s *Store) checkMark() {
	if s.config.Second == nil {
		return
	}
	mark := s.mark()
	if mark == s.second.mark {
		return
	}
	s.second.mark = mark
	if mark == whole {
		s.second.inStep, s.second.empty = true, false
		clear(s.second.apart)
		return
	}
	s.second.cleared = s.second.cleared || mark == ""
	s.readSecondHome()
}

// changeMark tells other tabs, and the next start, to read the second home.
func (s *Store) changeMark() {
	before := s.second.mark
	s.writeToken()
	s.second.outdated, s.second.empty = true, false
	// While there was no mark, the first home may have been cleared unnoticed.
	if before == "" && s.second.mark != "" {
		s.readSecondHome()
	}
}

// writeToken writes a mark as long as whole, so that either fits in place of the other on a full device.
func (s *Store) writeToken() {
	s.second.mark = "~" + strconv.FormatInt(fourDigits+rand.Int64N(fourDigits), idBase)[1:]
	if s.device.Set(markKey, s.second.mark) != nil {
		s.device.Delete(markKey)
		s.second.mark = ""
	}
}

// markIfWhole spares later starts a read, once the first home has everything.
func (s *Store) markIfWhole() {
	h := &s.second
	busy := h.reading || h.inFlight > 0
	if busy || !h.inStep || len(h.apart) > 0 || h.mark == whole {
		return
	}
	if h.empty {
		s.device.Delete(markKey) // a visit that saves nothing leaves nothing
		h.mark = ""
	} else if s.device.Set(markKey, whole) == nil {
		h.mark = whole
	}
}

// beyondDevice reports whether what this tab last saw of a key stands, though the first home lacks it.
func (s *Store) beyondDevice(key string) bool {
	return s.second.mark != whole && (s.second.reading || s.second.apart[key])
}

func (s *Store) readSecondHome() {
	if s.second.reading {
		return // the read that is under way will find that it is out of date
	}
	s.guardRead()
	mark := s.second.mark
	s.second.reading, s.second.outdated = true, false
	s.config.Second.Read(func(records map[string]string, err error) {
		if s.config.Second == nil {
			return // detached
		}
		s.checkMark()
		s.second.reading, s.second.failing = false, err != nil
		if len(records) > 0 {
			s.second.empty = false
		}
		s.guardRead()
		// Another tab may have finished the job meanwhile.
		brought := s.second.mark == whole
		switch {
		case brought:
		case err != nil:
			s.second.inStep = false
		case s.second.outdated || s.second.mark != mark:
			s.readSecondHome()
			return
		default:
			brought = s.reunite(records)
		}
		s.finishReading(brought)
	})
}

// guardRead writes a token if there is no mark. If that token is still there after
// a read, nothing was written or cleared meanwhile. Empty homes are left empty.
func (s *Store) guardRead() {
	if s.second.mark == "" && !s.second.empty {
		s.writeToken()
	}
}

func (s *Store) finishReading(brought bool) {
	waiting, cleared := s.second.waiting, s.second.cleared
	s.second.waiting, s.second.cleared = nil, false
	s.markIfWhole()
	if brought {
		s.revision++
		s.migrate()
	}
	s.Retry()
	for _, do := range waiting {
		do()
	}
	if brought && len(waiting) == 0 && s.config.Changed != nil {
		s.config.Changed(cleared)
	}
}

// reunite gives each home what the other has, and reports whether this tab has anything new to show.
func (s *Store) reunite(records map[string]string) (brought bool) {
	copies := s.copiesByKey(records)
	s.second.empty = len(copies) == 0
	for _, key := range s.resend() {
		delete(copies, key)
	}
	before, wasApart := s.second.seen, len(s.second.apart)
	s.second.seen, s.second.apart = Memory{}, map[string]bool{}
	s.second.inStep = s.second.mark != ""
	mended := Memory{}
	// A refusal is slow, so nothing as long as a refused text is offered to the first home.
	tooLong := math.MaxInt
	for key, texts := range copies {
		local, isLocal := s.device.Get(prefix + key)
		text := s.joinCopies(key, texts, local, isLocal)
		s.second.seen[key] = text
		if isLocal && text == local {
			continue
		}
		if isLocal && isDamaged(key, local) {
			mended[key] = local
		}
		if len(text) < tooLong && s.device.Set(prefix+key, text) == nil {
			brought = true
			continue
		}
		tooLong = min(tooLong, len(text))
		s.second.apart[key] = true
		brought = brought || before[key] != text
		if isLocal {
			s.dropOutgrown(key, local)
		}
	}
	for key, text := range mended {
		s.keepDamaged(key, text)
	}
	return brought || len(s.second.apart) != wasApart
}

// copiesByKey lists the second home's texts for each key that either home has. It
// first finishes a Forget that was cut short.
func (s *Store) copiesByKey(records map[string]string) map[string][]string {
	if _, forgotten := s.device.Get(duePrefix + everything); forgotten {
		records = nil
		s.send([]string{""}, "", "", func(err error) {
			if err == nil {
				s.device.Delete(duePrefix + everything)
			}
		})
	}
	copies := map[string][]string{}
	for _, key := range s.device.Keys(prefix) {
		copies[key[len(prefix):]] = nil
	}
	for name, text := range records {
		key, _, _ := strings.Cut(name, "\n")
		copies[key] = append(copies[key], text)
	}
	return copies
}

// joinCopies makes one text of all that the homes have for a key, and leaves the second with only that.
func (s *Store) joinCopies(key string, texts []string, local string, isLocal bool) string {
	slices.Sort(texts)
	all := texts
	// The first home's copy comes last. It is not due, so where there is no Join it is not the later one.
	if isLocal {
		all = append(slices.Clone(texts), local)
	}
	joined := all[0]
	for _, text := range all[1:] {
		joined = join(key, joined, text)
	}
	if len(texts) != 1 || texts[0] != joined {
		var read []string
		for _, text := range texts {
			read = append(read, copyName(key, text))
		}
		s.send(read, copyName(key, joined), joined, nil)
	}
	return joined
}

// dropOutgrown holds a joined value that does not fit in place of the first
// home's older one. That is deleted once the second home confirms the new.
func (s *Store) dropOutgrown(key, local string) {
	if s.held[key] != nil {
		return
	}
	value := &heldValue{text: s.second.seen[key], over: local}
	s.held[key] = value
	s.sendAlone(key, value, nil)
}
